"""Puts the hard player's parts together, from views to the worth of every choice."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.players.arrays import Array
from bot.players.networks import outputs_of
from bot.players.zhuoji.learned.choices import Choices, choices_in
from bot.players.zhuoji.learned.expected_points import Sheet, sheet_for
from bot.players.zhuoji.learned.networks import Networks
from bot.players.zhuoji.learned.rivals import Signs, guess, signs_in
from rules.zhuoji.tiles import WILD
from rules.zhuoji.view import View


class Estimates(NamedTuple):
    signs: Signs
    choices: Choices
    sheet: Sheet
    chances: Array  # by choice and `Ending`, if the hand goes on
    later: Array  # by choice and `Term`, if the hand goes on
    worth: Array  # by choice


def estimate(networks: Networks, views: Sequence[View]) -> Estimates:
    """Estimate every choice at tables that have the same options and weekday."""
    signs = signs_in(views)
    return estimate_choices(networks, views, signs, choices_in(views, guess(networks.rivals, signs)))


def estimate_choices(networks: Networks, views: Sequence[View], signs: Signs, choices: Choices) -> Estimates:
    sheet = sheet_for(views, choices)
    chances, later = sheet.if_it_goes_on(outputs_of(networks.endings, sheet.inputs))
    return Estimates(signs, choices, sheet, chances, later, sheet.points(later).sum(1))


def may_play(choices: Choices) -> Array:
    """Return by choice whether the hard player would consider it.

    It passes up a win only to discard a wild, now or after its next draw, and never at the risk of 包牌.
    """
    own, options = choices.own, choices.options
    is_pass = np.array([move.verb == "pass" for move in choices.moves])
    waits_to_throw = is_pass & (choices.hands.wilds > 0) & (not options.missed_win_penalty)
    throws = options.wild & (own.offered == WILD) & (own.is_discard > 0)
    can_win = np.bincount(choices.tables, own.is_win)[choices.tables] > 0
    allowed: Array = ~can_win | (own.is_win > 0) | throws | waits_to_throw
    return allowed
