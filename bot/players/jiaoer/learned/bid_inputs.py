"""Describes a turn to bid to the network, and turns its outputs into points."""

from typing import NamedTuple

import numpy as np

from bot.players.arrays import Floats, Ints, one_hot, side_by_side
from bot.players.jiaoer.learned.knowledge import WUDI
from bot.players.jiaoer.learned.network import Inputs
from bot.players.jiaoer.learned.numbered_plays import as_cards
from bot.players.jiaoer.learned.plan_inputs import plans, risk_inputs, shape_inputs
from bot.players.jiaoer.learned.threats import threats_at_deal
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Contract, Options

# What a seat may say, where None is a pass. A dragon needs no judgement.
CHOICES = (Contract.CALL, Contract.HIDDEN_BAO, Contract.BAO, Contract.YANG, Contract.WUDI, None)
NO_BID = WUDI + 1

# How the bidding may end for a seat: the contract, and whether the seat plays it alone.
# The network gives the chances of winning each, and then of losing each, so that it suits any stakes.
ROLES = (
    (Contract.CALL, False),
    *((contract, is_alone) for contract in CHOICES[1:] if contract for is_alone in (False, True)),
)


class Turns(NamedTuple):
    """What a seat knows when it is to bid. Each array has a row for each such seat."""

    hand: Ints
    spoken: Ints  # how many seats have bid or passed
    bid: Ints  # the highest, as in `Knowledge`, or `NO_BID`
    bidder: Ints  # counted from the seat, which is 0; 0 if there is no bid
    holds_called: Ints


def bid_inputs(turns: Turns, position_of: Ints, choices: Ints) -> Inputs:
    plan, rows = plans(turns.hand), np.arange(len(turns.hand))
    positions = side_by_side(
        as_cards(turns.hand),
        shape_inputs(plan),
        risk_inputs(plan, threats_at_deal(turns.hand), rows),
        one_hot(turns.spoken, SEATS + 1),
        one_hot(turns.bid, NO_BID + 1),
        one_hot(turns.bidder, SEATS),
        turns.holds_called,
    )
    return Inputs(positions, side_by_side(one_hot(choices, len(CHOICES))), position_of)


def expected_points(chances: Floats, options: Options) -> Floats:
    """Return the points that each row of the network's outputs is worth at these stakes."""
    stakes = np.array([options.stake(contract) * (SEATS - 1 if alone else 1) for contract, alone in ROLES])
    points: Floats = chances @ np.concatenate([stakes, -stakes]) / chances.sum(axis=1)
    return points
