"""Choosing a day's deals, and playing the coach's line on each.

Many deals give the seat little to decide, or score the same whoever plays them. So more are dealt than
are needed, and each is played twice: by the coach, and by the coach taking its second choices.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.games import AnyEntry
from bot.players.advice import Advice
from rules.daily import DEALS, SEAT
from rules.game import AnyGame, Json, Move, SeatView, SecretState
from storage.daily.models import DailyDeal
from storage.models import Seed

CANDIDATES = 8  # deals, from which a day's are chosen

_PLAUSIBLE = 2  # times the coach's own error: a move further behind its best is one that few would make
_ENOUGH_DECISIONS = 10  # more do not make a deal better, only longer
# In decisions, what it adds to a deal's merit if second choices score less than the coach, and if more.
_IF_CARE_PAYS, _IF_COACH_IS_BEATEN = 3, 1

# Picks the seat's move, given its view and the coach's ratings.
Style: TypeAlias = Callable[[SeatView, list[Advice]], Move]


@dataclass
class Playthrough:
    """A deal as one style plays it against hard players."""

    state: SecretState
    style: Style
    moves: list[Move] = field(default_factory=list)  # every seat's
    decisions: int = 0  # the seat's, between moves that are not all worth the same
    points: int = 0  # the seat's, once the hand is over


def chosen_deals(
    entry: AnyEntry, options: Json, weekday: int, new_seed: Callable[[], bytes]
) -> list[DailyDeal]:
    """Return a day's deals, in the order dealt. It takes a second or so, and so needs a thread."""
    game, seeds = entry.rules, [Seed(new_seed()) for _ in range(CANDIDATES)]
    starts = [game.start(game.deal(options, seed, None, weekday)) for seed in seeds]
    coached = [Playthrough(start, first_choice) for start in starts]
    varied = [Playthrough(start, _second_choice) for start in starts]
    play_out(entry, coached + varied)
    by_merit = sorted(range(CANDIDATES), key=lambda at: -_merit(coached[at], varied[at]))
    return [
        DailyDeal(seeds[at], tuple(map(str, coached[at].moves)), coached[at].points)
        for at in sorted(by_merit[:DEALS])
    ]


def play_out(entry: AnyEntry, hands: Sequence[Playthrough]) -> None:
    """Play hands with the same options to their ends, a move of each at a time, which is faster."""
    game = entry.rules
    while asked := [(hand, view) for hand in hands if (view := _next_choice(game, hand)) is not None]:
        for (hand, view), rated in zip(asked, entry.rate([view for _, view in asked]), strict=True):
            is_own = view.mine.seat == SEAT
            hand.decisions += is_own and rated[-1].worth < rated[0].worth
            _play(game, hand, hand.style(view, rated) if is_own else rated[0].move)


def first_choice(view: SeatView, rated: list[Advice]) -> Move:
    return rated[0].move


def _second_choice(view: SeatView, rated: list[Advice]) -> Move:
    """Return the best move that is worth less than the coach's, if it is plausible, and else the coach's."""
    best = rated[0]
    second = next((each for each in rated if each.worth < best.worth), best)
    return second.move if best.worth - second.worth <= _PLAUSIBLE * second.noise else best.move


def _merit(coached: Playthrough, varied: Playthrough) -> int:
    return (
        min(coached.decisions, _ENOUGH_DECISIONS)
        + _IF_CARE_PAYS * (varied.points < coached.points)
        + _IF_COACH_IS_BEATEN * (varied.points > coached.points)
    )


def _next_choice(game: AnyGame, hand: Playthrough) -> SeatView | None:
    """Make any forced moves, and return the view of whoever must then choose, or None if the hand is over.

    As at a table, computers answer before the person.
    """
    while seats := game.waiting(hand.state).seats:
        view = game.view(hand.state, next((seat for seat in seats if seat != SEAT), SEAT))
        if len(view.mine.legal) > 1:
            return view
        _play(game, hand, view.mine.legal[0])
    return None


def _play(game: AnyGame, hand: Playthrough, move: Move) -> None:
    hand.state = game.play(hand.state, move)
    hand.moves.append(move)
    if outcome := game.outcome(hand.state):
        hand.points = outcome.scores[SEAT]
