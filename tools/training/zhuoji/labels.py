"""Reads the right answers for both networks from the full state of a hand."""

from typing import Any

import numpy as np

from bot.players.arrays import Array
from bot.players.zhuoji.learned.expected_points import Ending, Term
from bot.players.zhuoji.learned.rivals import MOST_VALUE, Guess
from bot.players.zhuoji.learned.shape_arrays import FACES
from rules.game import Seat
from rules.zhuoji.events import Happening
from rules.zhuoji.settlement import settle
from rules.zhuoji.state import State

_INDICATORS = 4  # a settlement is averaged over this many, to lessen its luck
_PAYERS_OWN = ("unready chickens", "unready kong", "duty chicken reversed", "void tiles", "missed win")


def ending(end: State) -> Array:
    """Return a row for each seat: whether each `Ending` came about, and then the points of each `Term`."""
    endings, points = np.zeros((len(end.players), len(Ending))), np.zeros((len(end.players), len(Term)))
    for seat, player in enumerate(end.players):
        is_ready = seat in end.winners or player.hand.is_ready()
        endings[seat, Ending.WINS] = seat in end.winners
        endings[seat, Ending.COLLECTS] = bool(end.winners) and is_ready
        endings[seat, Ending.UNREADY] = bool(end.winners) and not is_ready
        endings[seat, Ending.READY_AT_DRAW] = not end.winners and is_ready

    walls = [end.wall[skipped:] for skipped in range(min(_INDICATORS, len(end.wall)))] or [()]
    for wall in walls:
        for payment in settle(end.but(wall=wall)).payments:
            collected, paid = _terms(payment.kind) if end.winners else (Term.DRAW, Term.DRAW)
            points[payment.payee, collected] += payment.points / len(walls)
            points[payment.payer, paid] -= payment.points / len(walls)
    return np.hstack([endings, points]).astype(np.float32)


def rival(state: State, end: State, seat: Seat) -> Array:
    """Return the successes and the trials of each `Guess` about a seat, by face."""
    hand = state.players[seat].hand
    held, in_wall = (np.bincount(np.array(tiles, int), minlength=FACES) for tiles in (hand.tiles, state.wall))
    value, is_big = np.zeros(FACES), np.zeros(FACES)
    for tile in hand.waits():
        reading = hand.plus(tile).reading(tile)
        value[tile], is_big[tile] = reading.value + reading.hard_bonus, reading.value > 1
    later = end.events[len(state.events) :]
    thrown = next((each.tile for each in later if each.what is Happening.DISCARD and each.seat == seat), None)

    answers: dict[Guess, tuple[Any, Any]] = {
        Guess.HOLDS: (held, held + in_wall),
        Guess.READY: (value.any(), 1),
        Guess.WAITS: (value > 0, value.any()),
        Guess.BIG: (is_big, value > 0),
        Guess.VALUE: (is_big * value / MOST_VALUE, is_big),
        Guess.PUNGS: (held >= 2, 1),
        Guess.KONGS: (held >= 3, 1),
        Guess.THROWS: (np.arange(FACES) == thrown, thrown is not None),
    }
    labels = np.empty((FACES, 2, len(Guess)), np.float32)
    for guess, (successes, trials) in answers.items():
        labels[:, 0, guess], labels[:, 1, guess] = successes, trials
    return labels


def _terms(kind: str) -> tuple[Term, Term]:
    """Return the term that a payment falls under for its payee, and for its payer."""
    if kind == "win":
        return Term.WINNINGS, Term.RIVALS
    return (Term.RIVALS, Term.CHICKENS) if kind in _PAYERS_OWN else (Term.CHICKENS, Term.RIVALS)
