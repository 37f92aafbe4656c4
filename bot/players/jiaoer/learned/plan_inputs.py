"""Describes a hand to a network by the plays that `hand_splitting` would split it into."""

from array import array

import numpy as np

from bot.players.arrays import Floats, Ints, at_most, side_by_side
from bot.players.jiaoer.hand_splitting import STRETCH_PLANS, Packed, stretches
from bot.players.jiaoer.learned.numbered_plays import (
    BURDEN,
    FORM,
    FORMS,
    MOST_CARDS,
    NUMBER,
    PASS,
    RANK,
    RANKS,
    SIZE,
    packed,
)
from bot.players.jiaoer.learned.threats import STRENGTH
from rules.memo import Memo

_WEAKEST = 6  # plays whose risk is given one by one
_SAFE = 0.1  # a play with less risk than this will keep the lead

# Singles and pairs are counted by rank, and other plays by form.
_GROUP = np.where((SIZE == 1) | (SIZE == 2), (SIZE - 1) * RANKS + RANK, 2 * RANKS - 2 + FORM)
_GROUPS = 2 * RANKS - 1 + len(FORMS)

_NO_PLAYS = array("h", [PASS] * MOST_CARDS).tobytes()


def _numbers(stretch: Packed) -> bytes:
    return array("h", [NUMBER[lot] for lot in STRETCH_PLANS[stretch].lots]).tobytes()


def _row(hand: Packed) -> bytes:
    planned = b"".join(map(_NUMBERS.__getitem__, stretches(hand)))
    return planned + _NO_PLAYS[len(planned) :]


_NUMBERS: Memo[Packed, bytes] = Memo(_numbers, 80_000)


def plans(hands: Ints) -> Ints:
    """Return a row for each hand: the numbers of its planned plays, with nothing attached, then `PASS`."""
    distinct, of_hand = np.unique(packed(hands), return_inverse=True)
    rows = np.frombuffer(b"".join(map(_row, distinct.tolist())), np.int16).reshape(-1, MOST_CARDS)
    return rows[of_hand].astype(np.intp)


def shape_inputs(plans: Ints) -> Floats:
    """Return how many plays each plan has, of which kinds, and their burden."""
    rows = np.arange(len(plans))[:, None]
    groups = np.bincount((rows * _GROUPS + _GROUP[plans]).ravel(), minlength=len(plans) * _GROUPS)
    count = (plans != PASS).sum(axis=1)
    return side_by_side(
        groups.reshape(-1, _GROUPS)[:, :-1],
        at_most(count, range(6)),
        count / 3,
        BURDEN[plans].sum(axis=1) / 2,
    )


def risk_inputs(plans: Ints, threats: Floats, rows: Ints) -> Floats:
    """Return how likely each plan's plays are to be beaten, given which row of `threats` it faces."""
    risks = np.sort(threats[rows[:, None], STRENGTH[plans]], axis=1)
    unsafe = (risks > _SAFE).sum(axis=1)
    safe = (plans != PASS).sum(axis=1) - unsafe
    return side_by_side(
        risks[:, -_WEAKEST:], risks.sum(axis=1) / 3, at_most(unsafe, range(3)), at_most(safe, range(3))
    )
