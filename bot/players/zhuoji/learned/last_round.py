"""Stands in for the network at the end of the wall, where self-play seldom gets to learn."""

import numpy as np

from bot.players.arrays import Array
from bot.players.zhuoji.learned.choices import Choices
from bot.players.zhuoji.learned.estimates import Estimates
from bot.players.zhuoji.learned.expected_points import Ending, Term, if_drawn
from rules.zhuoji.winnings import self_draw_bonus


def is_ready_in_time(choices: Choices) -> Array:
    """Return by choice whether it leaves the hand ready, or else with more than one draw to get there."""
    own = choices.own
    in_time: Array = choices.is_ready | (own.is_win > 0) | (own.wall > own.before + choices.options.players)
    return in_time


def with_last_round(found: Estimates) -> Estimates:
    """Work out the endings for a seat that will not draw again. Its hand cannot change, so that is short."""
    choices, sheet = found.choices, found.sheet
    own, rivals, is_ready = choices.own, choices.rivals, choices.is_ready
    is_last = (own.wall <= own.before) & (own.is_kong == 0)
    if not is_last.any():
        return found

    turns = np.minimum(own.wall / (choices.options.players - 1), 1)  # that each rival has left, on average
    by_draw = rivals.drawn[:, None] * turns[:, None, None]
    lost = 1 - (1 - (rivals.waits * by_draw).sum(2)).prod(1)
    each = 1 + self_draw_bonus(choices.options) + choices.others.added_to_win + own.declared[:, None]
    paid = ((rivals.waits * each[..., None] + rivals.big * (rivals.value - 1)) * by_draw).sum((1, 2))
    claimed = (rivals.thrown * (choices.waits > 1 - own.has_permit[:, None])).sum(1)
    won = (1 - lost) * np.minimum(turns * claimed, 1)

    chances = np.zeros_like(found.chances)
    chances[:, Ending.WINS] = won
    chances[:, Ending.COLLECTS] = won + lost * is_ready
    chances[:, Ending.UNREADY] = lost * ~is_ready
    points = np.einsum("ne,net->nt", chances, sheet.prices)
    points[:, Term.RIVALS] -= paid
    points[:, Term.DRAW] = (1 - won - lost) * if_drawn(choices)
    chances[:, Ending.READY_AT_DRAW] = (1 - won - lost) * is_ready

    chances, later = (
        np.where(is_last[:, None], *both) for both in ((chances, found.chances), (points, found.later))
    )
    return found._replace(chances=chances, later=later, worth=sheet.points(later).sum(1))
