"""Estimates how likely a hand is to hold something that beats each play."""

from math import comb

import numpy as np

from bot.players.arrays import Floats, Ints, one_hot
from bot.players.jiaoer.learned.numbered_plays import (
    BEATS,
    COUNTS,
    FORM,
    FORMS,
    MOST_CARDS,
    PASS,
    RANK,
    SIZE,
    WHOLE_DECK,
)
from rules.jiaoer.cards import DECK, SEATS
from rules.jiaoer.plays import Form

_NEVER, _ALWAYS = 1e-9, 1 + 1e-6  # for 0 and 1, so that no logarithm is taken of 0
_COPIES = np.arange(5)

# Plays that differ only in what is attached are equally strong, and the first of them stands for all.
_, _FIRST, STRENGTH = np.unique(np.stack([FORM, SIZE, RANK]), axis=1, return_index=True, return_inverse=True)

_DECIDING = COUNTS[_FIRST] * (COUNTS[_FIRST] == COUNTS[_FIRST].max(axis=1, keepdims=True))
_NEEDS = one_hot(_DECIDING - 1, 4).reshape(len(_FIRST), -1).T.astype(np.float32)
_FITS = (np.arange(MOST_CARDS + 1)[:, None] >= SIZE[_FIRST]) & (_FIRST != PASS)
# The strengths that beat one come straight after it, and the bombs come last but for the pass.
_BEATS = BEATS[np.ix_(_FIRST, _FIRST)]
_IS_BOMB = FORM[_FIRST] == FORMS.index(Form.BOMB)
_HIGHEST_ALIKE = np.arange(len(_FIRST)) + (_BEATS & (_IS_BOMB[:, None] == _IS_BOMB)).sum(axis=0)
_CAN_BE_BOMBED = (~_IS_BOMB & (_FIRST != PASS)).astype(np.float32)


def _log_chances_of_holding() -> Floats:
    """Return the log chance of at least 1 to 4 of a rank, by cards in a pool, of that rank, and dealt."""
    ways = np.array([[comb(n, k) for k in range(MOST_CARDS + 1)] for n in range(len(DECK) + 1)], float)
    pool, alike, dealt, held = np.ix_(np.arange(len(DECK) + 1), _COPIES, np.arange(MOST_CARDS + 1), _COPIES)
    exactly = ways[alike, held] * ways[pool - alike, dealt - held] * (held <= dealt)
    at_least = exactly[..., ::-1].cumsum(axis=-1)[..., -2::-1] / np.maximum(ways[pool, dealt], 1)
    logs: Floats = np.log(at_least.clip(_NEVER, 1), dtype=np.float32)
    return logs


_LOG_HOLDS = _log_chances_of_holding()


def threats(pools: Ints, sizes: Ints) -> Floats:
    """Return, for hands of these sizes dealt from these pools, the chance of beating each `STRENGTH`.

    It is exact for a hand that is its whole pool, except that it assumes something to attach to a triple.
    Otherwise it treats the ranks as independent.
    """
    holds = _LOG_HOLDS[pools.sum(axis=-1)[..., None], pools, sizes[..., None]].reshape(sizes.size, -1)
    lacks = np.log(_ALWAYS - np.exp(np.maximum(holds @ _NEEDS, -20)) * _FITS[sizes.ravel()])
    up_to = lacks.cumsum(axis=1)
    lacks_bombs = lacks[:, _IS_BOMB].sum(axis=1, keepdims=True) * _CAN_BE_BOMBED
    missed = np.exp(np.clip(up_to.take(_HIGHEST_ALIKE, axis=1) - up_to + lacks_bombs, -20, 0))
    beaten: Floats = (1 - missed).reshape(*sizes.shape, -1)
    return beaten


def by_any(threats: Floats) -> Floats:
    """Combine the threats of several seats, along the second axis, into the chance that one can beat."""
    beaten: Floats = 1 - (1 - threats).prod(axis=1)
    return beaten


def threats_at_deal(hands: Ints) -> Floats:
    """Return, for each hand as it is dealt, the chance that some other seat can beat each `STRENGTH`."""
    out = np.repeat((WHOLE_DECK - hands)[:, None], SEATS - 1, axis=1)
    return by_any(threats(out, np.full(out.shape[:2], len(DECK) // SEATS)))
