"""Describes a position in the play, and each move in it, to the network."""

import numpy as np

from bot.players.arrays import Flags, Floats, Ints, at_most, one_hot, side_by_side
from bot.players.jiaoer.learned.knowledge import WUDI, YANG, Knowledge
from bot.players.jiaoer.learned.network import Inputs
from bot.players.jiaoer.learned.numbered_plays import (
    BURDEN,
    COUNTS,
    FORM,
    FORMS,
    MOST_CARDS,
    RANK,
    RANKS,
    SIZE,
    as_cards,
)
from bot.players.jiaoer.learned.plan_inputs import plans, risk_inputs, shape_inputs
from bot.players.jiaoer.learned.threats import STRENGTH, by_any, threats
from rules.jiaoer.cards import SEATS, TWO

# The network's outputs: the chance that the seat's side wins, and that each other seat is on it.
WINS, PARTNERS = 0, slice(1, SEATS)

_SIZES = (1, 2, 3, 4, 5, 7, 10)
_PLAYS = side_by_side(one_hot(FORM, len(FORMS) + 1), one_hot(RANK, RANKS), RANK % RANKS / 7, SIZE / 3, BURDEN)


def threats_to(known: Knowledge) -> Floats:
    """Return each other seat's chance of beating each strength of play."""
    is_open = one_hot(known.declarer, SEATS)[:, 1:] & (known.bid >= YANG)[:, None]
    pools = np.where(is_open[:, :, None], known.face_up[:, None], known.unseen[:, None])
    return threats(pools, known.sizes[:, 1:])


def play_inputs(known: Knowledge, position_of: Ints, moves: Ints) -> Inputs:
    """Describe the positions, and the moves with the hands that they leave."""
    partners, rivals = known.sides()
    each_seat = threats_to(known)
    any_rival = by_any(each_seat * ~partners[:, :, None])
    rest = known.hand[position_of] - COUNTS[moves]
    plan = plans(rest)
    keeps_secret = (known.holder == 0) & ~known.is_revealed
    described = side_by_side(
        _PLAYS[moves],
        each_seat[position_of, :, STRENGTH[moves]],
        any_rival[position_of, STRENGTH[moves]],
        SIZE[moves][:, None] == known.sizes[position_of, 1:],
        keeps_secret[position_of] & (rest[:, TWO] == 0),
        as_cards(rest),
        shape_inputs(plan),
        risk_inputs(plan, any_rival, position_of),
    )
    return Inputs(_position(known, partners, rivals, each_seat), described, position_of)


def _position(known: Knowledge, partners: Flags, rivals: Flags, each_seat: Floats) -> Floats:
    rows, others, owner = np.arange(len(known.hand)), known.sizes[:, 1:], one_hot(known.owner, SEATS)
    open_plan = plans(known.face_up)
    return side_by_side(
        one_hot(known.bid, WUDI + 1),
        one_hot(known.declarer, SEATS),
        one_hot(known.holder, SEATS),
        known.is_revealed,
        partners,
        rivals,
        at_most(known.sizes, _SIZES),
        at_most(others.min(axis=1, where=partners, initial=MOST_CARDS), _SIZES),
        at_most(others.min(axis=1, where=~partners, initial=MOST_CARDS), _SIZES),
        _PLAYS[known.standing],
        each_seat[rows, :, STRENGTH[known.standing]],
        owner,
        (owner[:, 1:] & partners).sum(axis=1),
        (owner[:, 1:] & rivals).sum(axis=1),
        at_most(known.sizes[rows, known.owner], _SIZES),
        as_cards(known.unseen),
        known.face_up / 2,
        shape_inputs(open_plan) * known.face_up.any(axis=1, keepdims=True),
        np.sqrt(known.history),
    )
