"""Compares two players on duplicate deals, which takes most of the luck out of the comparison.

Each deal is played once with the measured player in each seat, and its rival in the others. With a fixed
call, it is played twice, with the measured player on one whole side and then the other. The hands of one
deal are not independent, so a 95% interval treats each deal as one sample.
"""

import statistics
import time
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import NamedTuple

from bot.games import GAMES, AnyEntry
from bot.players.advice import Player
from bot.simulation.fixed_contracts import BIDDING
from bot.simulation.invariants import seed_for, weekday_for
from rules.game import AnyGame, Json, Seat, SeatView, SecretState
from storage.models import Level

Thinking = list[tuple[Seat, float]]


class PlayerFailed(Exception):
    """A player raised an exception or made an illegal move. The arguments are its name and the error."""


class Contest(NamedTuple):
    """The settings of a comparison between `player` and `against`."""

    game: str
    options: Json
    player: str  # a level, or `module:function`
    against: str
    seed: int
    is_call_fixed: bool = False

    @property
    def hands_a_deal(self) -> int:
        return 2 if self.is_call_fixed else GAMES[self.game].rules.seats(self.options)


class Played(NamedTuple):
    """The result of one hand for the player that is being measured."""

    points: float  # the mean over its seats
    is_won: bool
    thinking: list[float]  # seconds of CPU for each decision with a choice
    contract: str | None
    is_own_bid: bool
    declarer_points: int


class Estimate(NamedTuple):
    mean: float
    margin: float  # half of the 95% interval


def player_named(game: str, name: str) -> Player[SeatView]:
    """Return the player for a level's name or for `module:function`.

    Raises `ValueError`, `ImportError` or `AttributeError` if there is none.
    """
    module, colon, function = name.partition(":")
    player: Player[SeatView] = (
        getattr(import_module(module), function) if colon else GAMES[game].players[Level(name.lower())]
    )
    if not callable(player):
        raise ValueError(name)
    return player


def play_deal(contest: Contest, number: int) -> list[Played]:
    """Play one deal with the measured player in each seat, or on each side, and return the results."""
    entry = GAMES[contest.game]
    game, seed = entry.rules, seed_for(contest.seed, number)
    start = game.start(game.deal(contest.options, seed, None, weekday_for(seed)))
    seats = frozenset(range(game.seats(contest.options)))
    sides = [frozenset([seat]) for seat in sorted(seats)]
    if contest.is_call_fixed and entry.rules.name in BIDDING:
        start, declarers = BIDDING[entry.rules.name].fixed(start)
        sides = [declarers, seats - declarers]
    if contest.player == contest.against:  # every round of seats would be the same hand
        end = _play(contest, game, start, seats)
        return [_result(entry, *end, side) for side in sides]
    return [_result(entry, *_play(contest, game, start, side), side) for side in sides]


def estimate(deals: Iterator[Sequence[float]]) -> Estimate:
    """Return the mean and its 95% margin. Each deal is one sample, as its hands are not independent."""
    means = [statistics.fmean(deal) for deal in deals]
    error = statistics.stdev(means) / len(means) ** 0.5 if len(means) > 1 else float("inf")
    return Estimate(statistics.fmean(means), 1.96 * error)


def _play(
    contest: Contest, game: AnyGame, state: SecretState, side: frozenset[Seat]
) -> tuple[SecretState, Thinking]:
    """Play a hand with the measured player in the seats of `side`. Return its end and the thinking times."""
    player, against = (player_named(game.name, name) for name in (contest.player, contest.against))
    thinking = []
    while seats := game.waiting(state).seats:
        seat = seats[0]
        view, started = game.view(state, seat), time.process_time()
        try:
            move = (player if seat in side else against)(view)
            if len(game.legal_moves(state, seat)) > 1:
                thinking.append((seat, time.process_time() - started))
            state = game.play(state, move)
        except Exception as error:
            raise PlayerFailed(contest.player if seat in side else contest.against, repr(error)) from error
    return state, thinking


def _result(entry: AnyEntry, state: SecretState, thinking: Thinking, side: frozenset[Seat]) -> Played:
    outcome = entry.rules.outcome(state)
    if outcome is None:
        raise ValueError("nobody is asked and the hand is not over")
    points, is_won = (
        statistics.fmean(outcome.scores[seat] for seat in side),
        not side.isdisjoint(outcome.winners),
    )
    own = [seconds for seat, seconds in thinking if seat in side]
    if entry.rules.name not in BIDDING:
        return Played(points, is_won, own, None, False, 0)
    contract, declarer = BIDDING[entry.rules.name].result(entry.rules.view(state, None))
    return Played(points, is_won, own, contract, declarer in side, outcome.scores[declarer])
