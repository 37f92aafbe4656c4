"""The hard player, which is also the coach: it estimates the expected points of every legal move."""

from collections.abc import Sequence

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
_ROUNDING = 0.001  # points: far more than a worth changes when it is estimated among other tables'

# How far a move's distance from the best may be wrong: these points, times `scale_of`, and this share of it.
_LEAST_NOISE, _NOISE_SHARE = 0.3, 0.25


def choose(view: View) -> Move:
    if len(view.mine.legal) == 1:
        return view.mine.legal[0]
    if view.phase is Phase.WAGER:
        return _wagers(view)[0].move
    found = estimates_for(view)
    return found.choices.moves[_ranked(found)[0][0]]


def advise(view: View) -> list[Advice]:
    """Return advice on every legal move, best first."""
    if view.phase is Phase.WAGER:
        return _wagers(view)
    found = estimates_for(view)
    choices, comparison, (rows,) = found.choices, Comparison(trained(), view, found), _ranked(found)
    best, advice = rows[0], []
    for row, rated in zip(rows, _rated(found, rows), strict=True):
        if choices.own.is_win[row]:
            facts: object = WinWhy(is_best=row == best)
        else:
            pair = [best, row] if row != best else rows[:2]
            is_plain = len(pair) == 2 and not choices.own.is_win[pair].any()
            is_clear = is_plain and found.worth[pair[0]] - found.worth[pair[1]] >= _CLOSE
            factor = comparison.deciding(*pair) if is_clear else None
            facts = why(view, choices, row, factor, float(comparison.danger[row]), is_best=row == best)
        advice.append(rated._replace(why=facts))
    return advice


def rate(views: Sequence[View]) -> list[list[Advice]]:
    """Return what `advise` does for each view, without the reasons. All have the same options and weekday.

    Estimating them together is several times faster, but rounds differently. So a view in which that
    could change the best move is estimated again alone.
    """
    with_tiles = [view for view in views if view.phase is not Phase.WAGER]
    rated = []
    if with_tiles:
        found = with_last_round(estimate(trained(), with_tiles))
        for view, rows in zip(with_tiles, _ranked(found), strict=True):
            is_unsure = len(with_tiles) > 1 and _is_tied(found, rows[0])
            rated.append(rate([view])[0] if is_unsure else _rated(found, rows))
    return [_wagers(view) if view.phase is Phase.WAGER else rated.pop(0) for view in views]


def estimates_for(view: View) -> Estimates:
    return with_last_round(estimate(trained(), [view]))


def _ranked(found: Estimates) -> list[list[int]]:
    """Return by view the best row for each move: first the one to play, and then the rest by worth."""
    choices, ranked = found.choices, []
    is_playable, is_in_time = may_play(choices), is_ready_in_time(choices)
    by_worth = np.argsort(-found.worth, kind="stable")
    for table in range(choices.tables[-1] + 1):
        order = by_worth[choices.tables[by_worth] == table]
        playable = order[is_playable[order]]
        in_time = playable[is_in_time[playable]]
        by_move: dict[Move, int] = {}
        for row in [(in_time if in_time.size else playable)[0], *order]:
            by_move.setdefault(choices.moves[row], int(row))
        ranked.append(list(by_move.values()))
    return ranked


def _rated(found: Estimates, rows: list[int]) -> list[Advice]:
    """Return the worth of one view's ranked rows. None is put above the move to play."""
    best, rated = rows[0], []
    for row in rows:
        behind = max(0, float(found.worth[best] - found.worth[row]))
        noise = 0 if row == best else _LEAST_NOISE * scale_of(found.choices.options) + _NOISE_SHARE * behind
        rated.append(Advice(found.choices.moves[row], float(found.worth[best]) - behind, None, noise))
    return rated


def _is_tied(found: Estimates, row: int) -> bool:
    """Return whether another row of the same view is worth the same, to within rounding."""
    worths = found.worth[found.choices.tables == found.choices.tables[row]]
    return int(np.count_nonzero(abs(worths - found.worth[row]) < _ROUNDING)) > 1


def _wagers(view: View) -> list[Advice]:
    """Rate each wager. It is won or lost with each payment for a win, so it favours the better player."""
    advice = [Advice(move, _EDGE * int(move.args[0]), None) for move in view.mine.legal]
    return sorted(advice, key=lambda each: -each.worth)
