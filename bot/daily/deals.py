"""Choosing a day's deals, and playing the coach's line on each."""

from collections.abc import Callable

from bot.games import AnyEntry
from rules.daily import DEALS, SEAT
from rules.game import Json
from storage.daily.models import Deal
from storage.models import Level, Seed


def chosen_deals(entry: AnyEntry, options: Json, weekday: int, new_seed: Callable[[], bytes]) -> list[Deal]:
    """Return a day's deals. It takes a second or so, and so needs a thread."""
    return [_coached(entry, options, weekday, Seed(new_seed())) for _ in range(DEALS)]


def _coached(entry: AnyEntry, options: Json, weekday: int, seed: Seed) -> Deal:
    """Play a deal with the hard player in every seat. As at a table, computers answer before the person."""
    game, moves = entry.rules, []
    state = game.start(game.deal(options, seed, None, weekday))
    while (outcome := game.outcome(state)) is None:
        seat = next((each for each in game.waiting(state).seats if each != SEAT), SEAT)
        move = entry.players[Level.HARD](game.view(state, seat))
        state = game.play(state, move)
        moves.append(str(move))
    return Deal(seed, tuple(moves), outcome.scores[SEAT])
