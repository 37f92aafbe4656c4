"""The facts that the coach gives for a move. The presenter puts them into words."""

from typing import NamedTuple

import numpy as np

from bot.players.zhuoji.factors import Factor
from bot.players.zhuoji.learned.choices import Choices
from bot.players.zhuoji.learned.plans import Aim
from bot.players.zhuoji.simple import would_charge
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import WILD, Suit, Tile, Tiles, suit_of
from rules.zhuoji.view import View

# To name the pattern that a hand is heading for: roughly what each pays, and what a step away leaves of that.
_PAYS = {Aim.PLAIN: 2.5, Aim.PUNGS: 6, Aim.PAIRS: 9, Aim.FLUSH: 11, Aim.EARTH_DRAGON: 9}
_A_STEP_AWAY = 0.3
_FURTHEST_AIM = 4


class Why(NamedTuple):
    """The hand that a move leaves, and what sets the move apart. A wager has none."""

    hand: Hand
    factor: Factor | None  # that most sets it behind the best move or, if it is the best, ahead of the next
    is_best: bool
    aim: Aim
    suit: Suit | None  # of a flush
    distance: int  # from ready, for the pattern aimed at
    useful: Tiles  # that have unseen copies; at distance 0, all the waits
    unseen: int
    has_draws: bool  # whether the wall will last until the seat's next draw
    is_last_offer: bool  # whether the hand is drawn unless somebody claims the tile
    discard: Tile | None  # after a pung, the one to follow it
    is_charge: bool
    danger: float  # the chance that a rival wins on the tile that it puts out


class WinWhy(NamedTuple):
    is_best: bool  # if not, the plan is to discard a wild first


def why(
    view: View, choices: Choices, row: int, factor: Factor | None, danger: float, *, is_best: bool
) -> Why:
    position, unseen = choices.positions[row], choices.rivals.unseen[row]
    if choices.is_ready[row]:
        aim, distance, useful = Aim.PLAIN, 0, choices.waits[row] > 0
    else:
        aim = _aim(choices, row, is_for_size=is_best and factor is Factor.SIZE)
        plan = choices.plans[aim]
        distance = max(1, int(plan.distance[row]))  # a hand that lacks only a fifth copy is not ready
        useful = plan.draws[row] | (view.options.wild & (np.arange(len(unseen)) == WILD))
        useful &= unseen > 0
    discard = None if choices.moves[row].verb == "void" else position.discard
    draws = view.draws_from(view.mine.seat - position.before)
    return Why(
        hand=position.hand,
        factor=factor,
        is_best=is_best,
        aim=aim,
        suit=suit_of(int(choices.plans[aim].draws[row].argmax())) if aim is Aim.FLUSH else None,
        distance=distance,
        useful=tuple(np.flatnonzero(useful).tolist()),
        unseen=int(unseen[useful].sum()),
        has_draws=draws > position.before,
        is_last_offer=not draws,
        discard=discard,
        is_charge=discard is not None and would_charge(view, discard),
        danger=danger,
    )


def _aim(choices: Choices, row: int, *, is_for_size: bool) -> Aim:
    """Return the pattern with most promise. A move that is made for the size of its win aims at a big one."""
    distances = {aim: int(plan.distance[row]) for aim, plan in choices.plans.items()}
    if not choices.options.earth_dragon or not choices.rivals.unseen[row, choices.hands.punged[row]].any():
        del distances[Aim.EARTH_DRAGON]
    aims: list[Aim] = [
        aim for aim, distance in distances.items() if aim != Aim.PLAIN and distance <= _FURTHEST_AIM
    ]
    if not aims or not is_for_size or choices.moves[row].verb == "kong":
        aims.append(Aim.PLAIN)
    return max(aims, key=lambda aim: _PAYS[aim] * _A_STEP_AWAY ** distances[aim])
