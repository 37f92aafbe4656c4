"""Adds the hidden cards and sides to a position's inputs, for the critic. Only training may see them."""

import numpy as np

from bot.players.arrays import Flags, Ints, side_by_side
from bot.players.jiaoer.learned.network import Inputs
from bot.players.jiaoer.learned.numbered_plays import COUNTS
from bot.players.jiaoer.learned.plan_inputs import plans, risk_inputs, shape_inputs
from bot.players.jiaoer.learned.threats import STRENGTH, threats
from rules.jiaoer.cards import SEATS


def critic_inputs(seen: Inputs, moves: Ints, hands: Ints, is_partner: Flags, is_sparring: Flags) -> Inputs:
    """Extend what the seat sees. The last three arrays have a column for each seat, from its own."""
    rows, position_of = np.arange(len(hands)), seen.position_of
    each_seat = threats(hands, hands.sum(axis=2))
    by_rivals, by_partners = (
        (each_seat * side[:, :, None]).max(axis=1) for side in (~is_partner, is_partner)
    )
    others = plans(hands[:, 1:].reshape(len(hands) * (SEATS - 1), -1))
    faced = (rows[:, None] + len(hands) * ~is_partner[:, 1:]).ravel()
    shapes = shape_inputs(others).reshape(len(hands), SEATS - 1, -1)
    risks = risk_inputs(others, np.vstack([by_rivals, by_partners]), faced).reshape(len(hands), SEATS - 1, -1)
    positions = side_by_side(
        seen.positions,
        is_partner,
        is_sparring,
        hands[:, 1:] / 2,
        shapes,
        risks,
        (np.dstack([shapes[:, :, -8:], risks]) * np.where(is_partner[:, 1:, None], 1, -1)),
    )
    described = side_by_side(
        seen.moves,
        each_seat[position_of, 1:, STRENGTH[moves]],
        by_rivals[position_of, STRENGTH[moves]],
        risk_inputs(plans(hands[position_of, 0] - COUNTS[moves]), by_rivals, position_of),
    )
    return Inputs(positions, described, position_of)
