"""Who comes first, in a match and in an event."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import TypeVar

Player = TypeVar("Player")


def places(merits: Mapping[Player, tuple[int, ...]]) -> dict[Player, int]:
    """Return each player's place, highest merit first. Equals share one, as in 1, 2, 2, 4."""
    ordered = sorted(merits.values())
    return {player: 1 + len(ordered) - bisect_right(ordered, own) for player, own in merits.items()}


def match_places(results: Iterable[tuple[Player, int]], stopped: Container[Player] = ()) -> dict[Player, int]:
    """Place players by the sum of their points. Those who `stopped` playing share the last place."""
    totals = Counter[Player]()
    for player, points in results:
        totals[player] += points
    return places({player: () if player in stopped else (total,) for player, total in totals.items()})
