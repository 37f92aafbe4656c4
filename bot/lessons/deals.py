"""Making a whole deal of each game from the few pieces that a lesson's position names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from bot.lessons.lesson import Position
from rules.chance import SEED_BYTES, Chance
from rules.game import Json
from rules.jiaoer import cards
from rules.zhuoji import tiles
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options

_ROUNDS_PLAYED = 2  # before a Zhuoji lesson, so that nobody can still declare or win as dealt


class Deal(NamedTuple):
    setup: Json
    opening: tuple[str, ...] = ()  # moves that are made before the first step


def _zhuoji(position: Position) -> Deal:
    """Deal tiles written as `123m 55p`.

    The opening rounds draw and discard tiles that none of the position's hands can claim or win on.
    """
    options = Options()
    seats = [(position.dealer + step) % options.players for step in range(options.players)]
    hands = {seat: _tiles(position.hands.get(seat, "")) for seat in seats}
    draws, back = _tiles(position.draws), _tiles(position.replacement)
    named = [*draws, *back, *(tile for hand in hands.values() for tile in hand)]
    spare = _shuffled_without(options.tile_set, named)
    whole = (Hand(options, tuple(sorted(hand))) for hand in hands.values() if len(hand) == 13)
    wanted = {*named, tiles.CHICKEN, *(wait for hand in whole for wait in hand.waits())}
    opening = [tile for tile in spare if tile not in wanted][: _ROUNDS_PLAYED * len(seats)]
    spare = _shuffled_without(options.tile_set, [*named, *opening])
    for hand in hands.values():
        hand += (spare.pop() for _ in range(13 - len(hand)))
    dealt = [tile for at in range(0, 13, 4) for seat in seats for tile in hands[seat][at : at + 4]]
    wall = " ".join(tiles.NAMES[tile] for tile in (*dealt, *opening, *draws, *spare, *back))
    moves = (f"{seats[at % len(seats)]} discard {tiles.NAMES[tile]}" for at, tile in enumerate(opening))
    return Deal({"dealer": position.dealer, "wall": wall}, tuple(moves))


def _tiles(text: str) -> list[tiles.Tile]:
    groups = re.findall(r"(\d+)(\D)", text)
    return [tiles.parse_tile(rank + suit) for ranks, suit in groups for rank in ranks]


def _jiaoer(position: Position) -> Deal:
    """Deal cards written as `3 3 T 2h BJ`. A rank with no suit takes any that is left."""
    named = [(seat, name) for seat, hand in position.hands.items() for name in hand.split()]
    hands: dict[int, list[cards.Card]] = {seat: [] for seat in range(cards.SEATS)}
    spare = _shuffled_without(cards.DECK, ())
    for seat, name in sorted(named, key=lambda each: each[1] not in cards.NAMES):
        fitting = [card for card in spare if cards.NAMES[card].startswith(name)]
        if not fitting:
            raise ValueError(f"the deck has too few of {name}")
        spare.remove(fitting[0])
        hands[seat].append(fitting[0])
    deck = [(hands[(position.dealer + at) % cards.SEATS] or spare).pop() for at in cards.DECK]
    return Deal({"dealer": position.dealer, "deck": " ".join(cards.NAMES[card] for card in deck)})


def _shuffled_without(pieces: Iterable[int], taken: Iterable[int]) -> list[int]:
    return Chance(bytes(SEED_BYTES)).shuffled((Counter(pieces) - Counter(taken)).elements())


DEALS: Mapping[str, Callable[[Position], Deal]] = {"zhuoji": _zhuoji, "jiaoer": _jiaoer}
