"""Computes a match's places and the new ratings of its players, without touching the database."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from rules.placings import match_places


class Skill(NamedTuple):
    """An openskill rating (`mu`), its uncertainty (`sigma`) and the number of matches behind it."""

    mu: float = 1500
    sigma: float = 100
    matches: int = 0


class Attendance(NamedTuple):
    """How much of a match a person played."""

    joined_at_hand: int = 0  # 0 unless they came late
    has_stopped: bool = False


class Contest(NamedTuple):
    """The places of those who played the same hands. Only the ratings of `rates` follow from it."""

    places: dict[int, int]
    rates: list[int]


# Bradley-Terry makes first place worth what last place costs. Plackett-Luce, openskill's usual model,
# does not, and so favours whoever bids alone most. Beta is wide because a match is mostly luck.
_MODEL = BradleyTerryFull(mu=Skill().mu, sigma=Skill().sigma, beta=150, tau=3)


def contests(rows: Sequence[tuple[int, int, int]], seated: Mapping[int, Attendance]) -> list[Contest]:
    """Place a match's people, given each result's hand, user and points in order of play.

    Everyone is compared over the hands since their own first, with those who played in that time and were
    there by then. So a latecomer gains nothing from what the others had lost, or from their having stopped,
    and changes the place of nobody who came earlier.
    """
    joined = {user: seated.get(user, Attendance()).joined_at_hand for _, user, _ in rows}
    found = []
    for start in sorted(set(joined.values())):
        first = max(start, rows[0][0])  # one person's hands among computers are not in the rows
        since = ((user, points) for hand, user, points in rows if hand >= first >= joined[user])
        stopped = [user for user, each in seated.items() if each.has_stopped and each.joined_at_hand >= start]
        placed = match_places(since, stopped)
        if len(placed) > 1:
            found.append(Contest(placed, [user for user in placed if joined[user] == start]))
    return found


def rated(before: Mapping[int, Skill], placed: Mapping[int, int]) -> dict[int, Skill]:
    """Return each user's skill after a match.

    Everyone is rated as a team of one, because openskill adds up a team's skill, which would be unfair when
    one plays against three.
    """
    teams = [[_MODEL.rating(mu=before[user_id].mu, sigma=before[user_id].sigma)] for user_id in placed]
    return {
        user_id: Skill(mu=after.mu, sigma=after.sigma, matches=before[user_id].matches + 1)
        for user_id, (after,) in zip(placed, _MODEL.rate(teams, ranks=list(placed.values())), strict=True)
    }
