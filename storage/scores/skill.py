"""What a match does to the ratings of the people in it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from openskill.models import BradleyTerryFull


class Skill(NamedTuple):
    mu: float = 1500
    sigma: float = 100
    matches: int = 0


# Bradley-Terry makes first place worth what last place costs. Plackett-Luce, openskill's usual model,
# does not, and so favours whoever bids alone most. Beta is wide because a match is mostly luck.
_MODEL = BradleyTerryFull(mu=Skill().mu, sigma=Skill().sigma, beta=150, tau=3)


def places(rows: Iterable[tuple[int, int | None, int]]) -> dict[int, int]:
    """Each person's place, from the seat, user and points of each result in the order of play.

    A leaver answers for what the computer then loses in the seat, and gets nothing of what it wins.
    So leaving neither dodges a loss nor banks a lead.
    """
    own: Counter[int] = Counter()
    after: Counter[int] = Counter()
    sitters: dict[int, int] = {}
    for seat, user_id, points in rows:
        if user_id is not None:
            sitters[seat] = user_id
            own[user_id] += points
        elif seat in sitters:
            after[sitters[seat]] += points
    totals = {user_id: points + min(after[user_id], 0) for user_id, points in own.items()}
    return {user_id: 1 + sum(other > total for other in totals.values()) for user_id, total in totals.items()}


def rated(before: Mapping[int, Skill], placed: Mapping[int, int]) -> dict[int, Skill]:
    """By user. Everyone is a team of one: openskill sums a team's skill, which one against three wrecks."""
    teams = [[_MODEL.rating(mu=before[user_id].mu, sigma=before[user_id].sigma)] for user_id in placed]
    return {
        user_id: Skill(mu=after.mu, sigma=after.sigma, matches=before[user_id].matches + 1)
        for user_id, (after,) in zip(placed, _MODEL.rate(teams, ranks=list(placed.values())), strict=True)
    }
