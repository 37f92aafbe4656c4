"""The hard player, which is also the coach: it estimates the expected points of every legal move."""

import numpy as np

from bot.players.advice import Advice
from bot.players.zhuoji.explanations import WinWhy, why
from bot.players.zhuoji.factors import Comparison
from bot.players.zhuoji.learned.estimates import Estimates, estimate, may_play
from bot.players.zhuoji.learned.expected_points import scale_of
from bot.players.zhuoji.learned.last_round import is_ready_in_time, with_last_round
from bot.players.zhuoji.learned.networks import trained
from rules.game import Move
from rules.zhuoji.events import Phase
from rules.zhuoji.view import View

_EDGE = 0.1  # how many more payments for a win it collects than it makes, in a hand against normal players
_CLOSE = 0.05  # points, within which nothing is said to decide between two moves

# How far a move's distance from the best may be wrong: these points, times `scale_of`, and this share of it.
_LEAST_NOISE, _NOISE_SHARE = 0.3, 0.25


def choose(view: View) -> Move:
    if len(view.mine.legal) == 1:
        return view.mine.legal[0]
    if view.phase is Phase.WAGER:
        return _wagers(view)[0].move
    found = estimates_for(view)
    return found.choices.moves[_ranked(found)[0]]


def advise(view: View) -> list[Advice]:
    """Return advice on every legal move, best first."""
    if view.phase is Phase.WAGER:
        return _wagers(view)
    found = estimates_for(view)
    choices, comparison, rows = found.choices, Comparison(trained(), view, found), _ranked(found)
    best, advice = rows[0], []
    for row in rows:
        behind = max(0, float(found.worth[best] - found.worth[row]))
        noise = 0 if row == best else _LEAST_NOISE * scale_of(view.options) + _NOISE_SHARE * behind
        if choices.own.is_win[row]:
            facts: object = WinWhy(is_best=row == best)
        else:
            pair = [best, row] if row != best else rows[:2]
            is_plain = len(pair) == 2 and not choices.own.is_win[pair].any()
            is_clear = is_plain and found.worth[pair[0]] - found.worth[pair[1]] >= _CLOSE
            factor = comparison.deciding(*pair) if is_clear else None
            facts = why(view, choices, row, factor, float(comparison.danger[row]), is_best=row == best)
        advice.append(Advice(choices.moves[row], float(found.worth[best]) - behind, facts, noise))
    return advice


def estimates_for(view: View) -> Estimates:
    return with_last_round(estimate(trained(), [view]))


def _ranked(found: Estimates) -> list[int]:
    """Return the best row for each move: first the one to play, and then the rest by worth."""
    order = np.argsort(-found.worth, kind="stable")
    playable = order[may_play(found.choices)[order]]
    in_time = playable[is_ready_in_time(found.choices)[playable]]
    by_move: dict[Move, int] = {}
    for row in [(in_time if in_time.size else playable)[0], *order]:
        by_move.setdefault(found.choices.moves[row], int(row))
    return list(by_move.values())


def _wagers(view: View) -> list[Advice]:
    """Rate each wager. It is won or lost with each payment for a win, so it favours the better player."""
    advice = [Advice(move, _EDGE * int(move.args[0]), None) for move in view.mine.legal]
    return sorted(advice, key=lambda each: -each.worth)
