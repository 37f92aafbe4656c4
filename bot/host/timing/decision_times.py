"""Remembering how long each person takes to decide. Automatic moves copy that, to give nothing away."""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from rules.game import PASS

_KEPT = 32  # decisions of each kind, for each person
_ENOUGH = 4  # decisions to draw from, below which less similar ones are added
_HABIT = 2  # passes made ahead
_NEAREST = 5  # decisions to draw from, among those made with about as much notice
_USUAL_SECONDS, _USUAL_SPREAD = 3.5, 0.5  # a log-normal guess at someone who has not been timed yet
_JITTER = 0.15  # so that no time is ever repeated exactly
_SHORTEST_SECONDS = 0.5  # in which anyone can answer
_LONGEST_SECONDS = 20
_LONGEST_SHARE = 0.75  # of the clock


class DecisionKind(NamedTuple):
    """What an observer can tell two decisions apart by, other than their timing."""

    verb: str
    is_secret: bool


SECRET_PASS = DecisionKind(PASS, is_secret=True)
OPEN_PASS = DecisionKind(PASS, is_secret=False)
FORCED_PASS = DecisionKind("forced pass", is_secret=False)  # which auto-pass made, or was about to


class Decision(NamedTuple):
    kind: DecisionKind
    seconds: float  # from being asked, or 0 if it was made ahead
    notice: float = 0  # the seconds before that in which it could have been made


def remembered(past: Sequence[Decision], new: Decision) -> tuple[Decision, ...]:
    """Add a decision to a person's past ones, and forget the oldest of its kind if there are too many."""
    alike = [each for each in past if each.kind == new.kind]
    return (*(each for each in past if each.kind != new.kind), *alike[1 - _KEPT :], new)


def is_new_habit(past: Sequence[Decision], notice: float) -> bool:
    """Return whether the person has passed ahead too seldom for auto-pass to copy that."""
    ahead = sum(each.kind == OPEN_PASS and not each.seconds for each in past)
    return notice >= _SHORTEST_SECONDS and ahead < _HABIT


def draw_is_ahead(past: Sequence[Decision], notice: float, dice: Random) -> bool:
    """Draw whether an automatic pass is made at once, as often as the person chooses to pass ahead.

    The forced passes that they make ahead by hand count towards that share.
    """
    if notice < _SHORTEST_SECONDS or is_new_habit(past, notice):
        return False
    chosen, by_hand = (_share_ahead(past, kind, notice) for kind in (OPEN_PASS, FORCED_PASS))
    return dice.random() * (1 - by_hand) < chosen - by_hand


def draw_delay(
    past: Sequence[Decision], kind: DecisionKind, allowance: float, dice: Random, notice: float = 0
) -> float:
    """Draw the seconds that an automatic move takes, from a person's own recent decisions of its kind.

    While there are few of those, their other decisions fill in, and then a guess.
    """
    longest = min(_LONGEST_SECONDS, _LONGEST_SHARE * allowance)
    timed = [each for each in past if each.seconds and each.kind != FORCED_PASS]
    times = _nearest((each for each in timed if each.kind == kind), notice)
    others = [each for each in timed if each.kind != kind]
    if (index := dice.randrange(max(len(times), _ENOUGH))) < len(times):
        seconds = times[index].seconds
    elif (index := dice.randrange(max(len(others), _ENOUGH))) < len(others):
        seconds = others[index].seconds
    else:
        seconds = _USUAL_SECONDS * dice.lognormvariate(0, _USUAL_SPREAD)
    seconds = max(seconds, _SHORTEST_SECONDS - notice) * dice.lognormvariate(0, _JITTER)
    # Spread out, since a move at exactly the limit would be known for an automatic one.
    return seconds if seconds < longest else dice.uniform(longest / 2, longest)


def _share_ahead(past: Sequence[Decision], kind: DecisionKind, notice: float) -> float:
    chances = (each for each in past if each.kind == kind and each.notice >= _SHORTEST_SECONDS)
    nearest = _nearest(chances, notice)
    return sum(not each.seconds for each in nearest) / max(1, len(nearest))


def _nearest(decisions: Iterable[Decision], notice: float) -> list[Decision]:
    """Return the decisions whose notice was most like this, with any that are just as like it."""

    def distance(decision: Decision) -> float:
        return abs(math.log1p(decision.notice) - math.log1p(notice))

    ordered = sorted(decisions, key=distance)
    return [each for each in ordered if distance(each) <= distance(ordered[:_NEAREST][-1])]
