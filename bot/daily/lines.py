"""Compares two lines of one deal. A line is the way that one person, or the coach, played it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.daily_scene import Fork
from rules.daily import SEAT
from rules.game import AnyGame, Move, SecretState
from rules.record import Record, parse_move


class _Decision(NamedTuple):
    state: SecretState
    move: Move
    others: list[Move]  # the computers' moves before it


class Parting(NamedTuple):
    fork: Fork | None  # none if they chose alike for as long as both played
    had_same_computers: bool


def parting(ours: Record, theirs: Record) -> Parting:
    """Find the first choice that differs. Playing other suits of the same cards is no difference."""
    game = ours.game
    for number, (own, other) in enumerate(zip(_decisions(ours), _decisions(theirs), strict=False), start=1):
        if not _agree(own.others, other.others):
            return Parting(None, had_same_computers=False)
        if game.listed(own.move) != game.listed(other.move):
            fork = Fork(number, game.view(own.state, SEAT), own.move, other.move)
            return Parting(fork, had_same_computers=True)
    return Parting(None, _agree(*(_others(game, each.moves) for each in (ours, theirs))))


def forced_since_last_choice(record: Record) -> tuple[str, ...]:
    """Return the verbs of the seat's last moves, for which it had no alternative."""
    verbs: tuple[str, ...] = ()
    for state, move in zip(record.states(), map(parse_move, record.moves), strict=False):
        if move.seat == SEAT:
            verbs = (*verbs, move.verb) if len(record.game.legal_moves(state, SEAT)) == 1 else ()
    return verbs


def _decisions(record: Record) -> Iterator[_Decision]:
    game = record.game
    for at, (state, move) in enumerate(zip(record.states(), map(parse_move, record.moves), strict=False)):
        if move.seat == SEAT and len(game.legal_moves(state, SEAT)) > 1:
            yield _Decision(state, move, _others(game, record.moves[:at]))


def _others(game: AnyGame, moves: tuple[str, ...]) -> list[Move]:
    return [game.listed(move) for move in map(parse_move, moves) if move.seat != SEAT]


def _agree(one: list[Move], other: list[Move]) -> bool:
    """Return whether one list is the start of the other. A shortcut may answer before a computer has."""
    return all(ours == theirs for ours, theirs in zip(one, other, strict=False))
