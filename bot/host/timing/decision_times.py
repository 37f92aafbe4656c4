"""Remembering how long each person takes to decide. Automatic moves copy that, to give nothing away."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

_KEPT = 16  # decisions of each kind, for each person
_ENOUGH = 4  # decisions to draw from, below which less similar ones are added
_USUAL_SECONDS, _USUAL_SPREAD = 3.5, 0.5  # a log-normal guess at someone who has not been timed yet
_JITTER = 0.15  # so that no time is ever repeated exactly
_SHORTEST_SECONDS = 0.5
_LONGEST_SECONDS = 20
_LONGEST_SHARE = 0.75  # of the clock


class DecisionKind(NamedTuple):
    """What an observer can tell two decisions apart by, other than their timing."""

    verb: str
    is_secret: bool


class Decision(NamedTuple):
    kind: DecisionKind
    seconds: float


def remembered(past: Sequence[Decision], new: Decision) -> tuple[Decision, ...]:
    """Add a decision to a person's past ones, and forget the oldest of its kind if there are too many."""
    alike = [each for each in past if each.kind == new.kind]
    return (*(each for each in past if each.kind != new.kind), *alike[1 - _KEPT :], new)


def draw_delay(past: Sequence[Decision], kind: DecisionKind, allowance: float, dice: Random) -> float:
    """Draw the seconds that an automatic move takes, from a person's own recent decisions of its kind.

    While there are few of those, their other decisions fill in, and then a guess.
    """
    longest = min(_LONGEST_SECONDS, _LONGEST_SHARE * allowance)
    times = [each.seconds for each in past if each.kind == kind]
    others = [each.seconds for each in past if each.kind != kind]
    if (index := dice.randrange(max(len(times), _ENOUGH))) < len(times):
        seconds = times[index]
    elif (index := dice.randrange(max(len(others), _ENOUGH))) < len(others):
        seconds = others[index]
    else:
        seconds = _USUAL_SECONDS * dice.lognormvariate(0, _USUAL_SPREAD)
    seconds = max(seconds, _SHORTEST_SECONDS) * dice.lognormvariate(0, _JITTER)
    # Spread out, since a move at exactly the limit would be known for an automatic one.
    return seconds if seconds < longest else dice.uniform(longest / 2, longest)
