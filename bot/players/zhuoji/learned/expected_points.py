"""Estimates each choice's points: the network gives the chance of each ending, and the rules its price."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from bot.players.arrays import Array
from bot.players.networks import sigmoid
from bot.players.zhuoji.learned.choices import Choices
from bot.players.zhuoji.learned.inputs import inputs_for
from bot.players.zhuoji.learned.positions import has_just_konged
from rules.zhuoji.events import Phase
from rules.zhuoji.options import Options
from rules.zhuoji.settlement import VOID_TILE
from rules.zhuoji.tiles import WILD
from rules.zhuoji.view import View
from rules.zhuoji.winnings import self_draw_bonus, three_bonus

_WILD_SCALE = 7  # how many times more points change hands with wilds
_UNTOUCHED = 10  # 天胡 and 地胡
_REPLACEMENT = 3  # 杠上花
_KONG = 3


class Ending(IntEnum):
    """How a hand may end for a seat. What is left over is a drawn hand in which it is not ready."""

    WINS = 0
    COLLECTS = 1  # it wins, or is ready when another does
    UNREADY = 2  # when another wins
    READY_AT_DRAW = 3


class Term(IntEnum):
    """The parts of a seat's score."""

    WINNINGS = 0  # for its own win
    CHICKENS = 1  # for its own chickens and kongs, less its 包鸡
    RIVALS = 2  # for rivals' wins, chickens and kongs
    DRAW = 3


class Sheet(NamedTuple):
    """By choice, all that its estimate needs besides the network."""

    inputs: Array
    prices: Array  # by `Ending` and `Term`, as things stand
    goes_on: Array  # the chance that the hand does not end at once
    at_once: Array  # by `Term`, the points from the ways in which it may, each times its chance
    scale: Array

    def if_it_goes_on(self, outputs: Array) -> tuple[Array, Array]:
        """Return the chance of each `Ending`, and the points of each `Term`.

        The network's later outputs are what the prices leave out, such as a pattern or a kong yet to come.
        """
        chances = sigmoid(outputs[:, : len(Ending)])
        priced = np.einsum("ne,net->nt", chances, self.prices)
        return chances, priced + self.scale[:, None] * outputs[:, len(Ending) :]

    def points(self, if_it_goes_on: Array) -> Array:
        points: Array = self.goes_on[:, None] * if_it_goes_on + self.at_once
        return points


class Risks(NamedTuple):
    """By choice and rival, the chance that the rival takes the tile that the seat offers."""

    wins: Array
    paid: Array  # the points paid for that win, times its chance
    pungs: Array
    kongs: Array


def scale_of(options: Options) -> int:
    return _WILD_SCALE if options.wild else 1


def risks_of(choices: Choices) -> Risks:
    own, rivals, others, options = choices.own, choices.rivals, choices.others, choices.options
    rows, faces = np.arange(len(choices.moves)), own.offered.astype(int)
    waits, big, value, pungs, kongs = (
        by_face[rows, :, faces] * (faces >= 0)[:, None]
        for by_face in (rivals.waits, rivals.big, rivals.value, rivals.pungs, rivals.kongs)
    )
    plain = (waits - big) * (others.has_permit + (own.is_hot + own.declared)[:, None] > 0)
    added = others.added_to_win + (own.declared + own.is_hot)[:, None]
    paid = big * (value + three_bonus(options, 2) + added) + plain * (1 + three_bonus(options, 1) + added)
    if options.rob_pays_all:
        paid *= np.where(own.is_kong, options.players - 1, 1)[:, None]
    is_discard = own.is_discard[:, None]
    return Risks(big + plain, paid, np.maximum(pungs - kongs, 0) * is_discard, kongs * is_discard)


def sheet_for(views: Sequence[View], choices: Choices) -> Sheet:
    own, risks = choices.own, risks_of(choices)
    danger = 1 - (1 - risks.wins).prod(1)
    is_drawn = (own.wall == 0) & (own.is_kong == 0)
    at_once = _dealing_in(choices, risks, danger)
    at_once[:, Term.DRAW] = is_drawn * (1 - danger) * if_drawn(choices)
    for row in np.flatnonzero(own.is_win).tolist():
        at_once[row] = _winning_now(views[choices.tables[row]], choices, row)
    return Sheet(
        inputs=inputs_for(choices, np.stack([risks.pungs.sum(1), risks.kongs.sum(1)], 1)),
        prices=_prices(choices, risks),
        goes_on=((1 - danger) * (1 - own.is_win) * ~is_drawn).astype(np.float32),
        at_once=at_once,
        scale=np.full(len(danger), scale_of(choices.options), np.float32),
    )


def _collectors(choices: Choices) -> Array:
    """Return how many rivals are likely to collect, when one of them wins."""
    ready = _ready_in_the_end(choices)
    count: Array = 1 + ready.sum(1) - ready.mean(1)
    return count


def _ready_in_the_end(choices: Choices) -> Array:
    """Return a rough chance by rival. The network makes up for what it misses."""
    ready: Array = (1 + choices.rivals.ready) / 2
    return ready


def _prices(choices: Choices, risks: Risks) -> Array:
    own, others, ready = choices.own, choices.others, _ready_in_the_end(choices)
    melded = (risks.pungs + risks.kongs).sum(1)
    stake = own.stake + melded * (own.stake_if_taken - own.stake)
    debt = (
        own.debt
        + melded * (own.debt_if_taken - own.debt)
        + _void_fine(choices) * choices.rivals.ready.mean(1)
    )
    owed = (ready * (others.stake + _given_away(choices, risks))).sum(1)

    prices = np.zeros((len(stake), len(Ending), len(Term)), np.float32)
    prices[:, Ending.WINS, Term.WINNINGS] = _usual_win(choices)
    prices[:, Ending.COLLECTS, Term.CHICKENS] = stake
    prices[:, Ending.COLLECTS, Term.RIVALS] = ((1 - ready) * others.debt).sum(1) - owed
    prices[:, Ending.UNREADY, Term.CHICKENS] = -debt * _collectors(choices)
    prices[:, Ending.UNREADY, Term.RIVALS] = -owed
    prices[:, Ending.READY_AT_DRAW, Term.DRAW] = choices.waits.max(1, initial=1) * (1 - ready).sum(1)
    return prices


def _given_away(choices: Choices, risks: Risks) -> Array:
    """Return by rival what melding the seat's discard would add to its stake, times the chance of that."""
    faces = choices.own.offered.astype(int)
    chicken = np.take(choices.values.fixed, faces) * (1 + (choices.own.first_chicken > 0))
    is_wild = choices.options.wild & (faces == WILD)
    gain = (chicken + is_wild * choices.values.thrown[WILD])[:, None]
    given: Array = risks.pungs * gain + risks.kongs * (gain + _KONG)
    return given


def _usual_win(choices: Choices) -> Array:
    """Return the mean points of a win on the hand's waits, or of a plain self-draw if it has none."""
    options, own, waits = choices.options, choices.own, choices.waits
    rivals = options.players - 1
    added = choices.others.added_to_win.mean(1) + own.declared
    each = np.maximum(waits, 1) + np.where(waits > 1, three_bonus(options, 2), three_bonus(options, 1))
    each += added[:, None]
    drawn = choices.rivals.drawn * (waits > 0) + 1e-6
    claimed = choices.rivals.thrown * (waits > 1 - own.has_permit[:, None])
    points = drawn * rivals * (each + self_draw_bonus(options)) + claimed * each
    mean: Array = points.sum(1) / (drawn + claimed).sum(1)
    return mean


def _dealing_in(choices: Choices, risks: Risks, danger: Array) -> Array:
    own, others, ready = choices.own, choices.others, choices.rivals.ready
    collects = choices.is_ready & ~(choices.options.burn & (own.is_hot > 0))
    # By rival, the chance that the tile is won on and that this rival collects.
    collecting = risks.wins + np.maximum(danger[:, None] - risks.wins, 0) * ready
    debt = (own.debt_if_taken + _void_fine(choices)) * collecting.sum(1)
    unready = collects * ((danger[:, None] - collecting) * others.debt).sum(1)

    points = np.zeros((len(danger), len(Term)), np.float32)
    points[:, Term.CHICKENS] = collects * danger * own.stake_if_taken - ~choices.is_ready * debt
    points[:, Term.RIVALS] = unready - (risks.paid + collecting * others.stake).sum(1)
    return points


def if_drawn(choices: Choices) -> Array:
    """Return the points if the wall ran out with every hand as it is now."""
    rivals = choices.rivals
    value = 1 + (rivals.big * (rivals.value - 1)).sum(2) / (rivals.waits.sum(2) + 1e-6)
    owed = (rivals.ready * (value + _void_fine(choices)[:, None])).sum(1)
    points: Array = np.where(choices.is_ready, choices.waits.max(1) * (1 - rivals.ready).sum(1), -owed)
    return points


def _winning_now(view: View, choices: Choices, row: int) -> Array:
    options, hand, others, ready = view.options, view.mine.hand, choices.others, choices.rivals.ready[row]
    offer = view.offer if view.phase is Phase.CLAIM else None
    reading = hand.plus(offer.tile).reading(offer.tile) if offer else hand.reading(view.mine.drawn)
    is_untouched = not hand.melds and not view.sides[view.mine.seat].river
    shares = others.added_to_win[row] + choices.own.declared[row] + _UNTOUCHED * is_untouched
    shares += reading.value + reading.hard_bonus + three_bonus(options, reading.value)

    points = np.zeros(len(Term), np.float32)
    if offer and not (offer.kong and options.rob_pays_all):
        giver = (offer.giver - view.mine.seat - 1) % options.players
        points[Term.WINNINGS] = shares[giver] + (offer.hot or offer.kong)
    else:
        points[Term.WINNINGS] = (
            shares + self_draw_bonus(options) + _REPLACEMENT * has_just_konged(view)
        ).sum()
    won_on = choices.values.melded[offer.tile] * (options.players - 1) if offer else 0
    points[Term.CHICKENS] = choices.own.stake[row] + won_on
    points[Term.RIVALS] = ((1 - ready) * others.debt[row] - ready * others.stake[row]).sum()
    return points


def _void_fine(choices: Choices) -> Array:
    fine: Array = choices.options.void_penalty * VOID_TILE * choices.hands.void_tiles
    return fine
