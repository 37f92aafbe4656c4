"""Looks one tile ahead on the way to a plain hand: each draw or pung, and then the best discard."""

from typing import NamedTuple

import numpy as np

from bot.players.arrays import Array
from bot.players.zhuoji.learned.plans import Hands, Plan
from bot.players.zhuoji.learned.shape_arrays import Shapes, near

_FURTHEST = 2  # the distance from ready beyond which it does not look
_FURTHEST_WIDENING = 1  # and beyond which it looks only at tiles that bring the hand nearer
_USUAL_CHANCE = 0.15  # of a step in one round


class Supply(NamedTuple):
    """By hand and face, the tiles that may come in one round."""

    drawn: Array
    thrown: Array
    unseen: Array
    has_permit: Array  # by hand


class Ahead(NamedTuple):
    """By hand, what the next tile may do for the chance of a step in one round."""

    second: Array  # that chance after a step, on average
    steady: Array  # the same, from 0 to 1, with a narrow outcome counting for more than a wide one
    widening: Array  # what draws that are no step add to it, on average


def look_ahead(hands: Hands, plan: Plan, supply: Supply) -> Ahead:
    shapes, size = hands.shapes, len(plan.distance)
    missing = shapes.missing()
    is_stepping = ((missing > 1) & (missing <= _FURTHEST + 1))[:, None]
    is_widening = (missing <= _FURTHEST_WIDENING + 1)[:, None] & ~plan.draws & near(shapes.counts > 0, 1)
    draws = (plan.draws & is_stepping | is_widening) & hands.usable & (supply.unseen > 0)
    is_pung, rows, faces = np.nonzero(np.stack([draws, plan.pungs & is_stepping & (supply.unseen > 0)]))

    best = _best_chance(shapes.changed(rows, faces, 1 - 3 * is_pung), rows, faces, hands, supply)
    weights = np.where(is_pung, supply.thrown[rows, faces], supply.drawn[rows, faces])
    is_step = (is_pung == 1) | plan.draws[rows, faces]
    steps = weights * is_step / (np.bincount(rows, weights * is_step, size)[rows] + 1e-9)
    now = _chances(shapes, missing, np.arange(size), supply, hands.usable).sum(1)
    return Ahead(
        np.bincount(rows, steps * best, size),
        np.bincount(rows, steps * best / (best + _USUAL_CHANCE), size),
        np.bincount(rows, weights * ~is_step * np.maximum(best - now[rows], 0), size),
    )


def _best_chance(taken: Shapes, rows: Array, faces: Array, hands: Hands, supply: Supply) -> Array:
    """Return the chance of a step for hands that have just taken a face, after their best discards."""
    missing = taken.missing()
    is_spare = (taken.missing_after(-1) == missing[:, None]) & (taken.counts > 0)
    keeps_all = (hands.void_tiles[rows] > 0) | ~is_spare.any(1)  # it discards a void tile or a wild
    is_spare[keeps_all] = np.arange(is_spare.shape[1]) == 0
    parents, discards = np.nonzero(is_spare)
    left = taken.changed(parents, discards, keeps_all[parents].astype(int) - 1)
    rows, faces = rows[parents], faces[parents]
    chances = _chances(left, missing[parents], rows, supply, hands.usable)
    gone = chances[np.arange(len(rows)), faces] / supply.unseen[rows, faces]  # the copy that was taken
    best = np.zeros(len(missing), np.float32)
    np.maximum.at(best, parents, chances.sum(1) - gone)
    return best


def _chances(shapes: Shapes, missing: Array, rows: Array, supply: Supply, usable: Array) -> Array:
    """Return by face the chance in one round that it comes, and is a step or a win."""
    is_useful = shapes.missing_after(1) < missing[:, None]
    may_claim = np.where((missing > 1)[:, None], shapes.counts == 2, supply.has_permit[rows, None])
    drawn, thrown = (supply.drawn * usable).take(rows, 0), (supply.thrown * usable).take(rows, 0)
    chances: Array = (drawn + thrown * may_claim) * is_useful
    return chances
