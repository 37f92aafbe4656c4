"""Asks computer players for their moves. One that fails is replaced, so that it cannot stop a table."""

import logging
from collections.abc import Callable, Mapping
from typing import Protocol

from bot.host.table.state import Table
from bot.host.table.steps.match import Mover, autoplay
from rules.game import AnyGame, Feint, Move, Seat, SeatView, SecretState
from rules.shortcuts import Shortcut
from storage.models import Level
from storage.tables.models import Presence, SeatRow

log = logging.getLogger(__name__)


class HostedGame(Protocol):
    """What the host needs of a game."""

    @property
    def rules(self) -> AnyGame: ...

    @property
    def players(self) -> Mapping[Level, Callable[[SeatView], Move]]: ...

    def automatic_move(self, view: SeatView, on: frozenset[Shortcut]) -> Move | None: ...

    @property
    def has_allies(self) -> Callable[[SeatView, Seat], bool]: ...

    @property
    def is_evident(self) -> Callable[[SeatView], bool]: ...

    @property
    def feint(self) -> Callable[[SecretState, Move | None], Feint[SecretState] | None]: ...


class ComputerPlayers:
    def __init__(self, games: Mapping[str, HostedGame]) -> None:
        self._games = games

    def choose(self, table: Table, seat: Seat) -> tuple[Move, Mover]:
        """Choose a move. That takes a few milliseconds, which is less than a thread would cost."""
        level = self._level(table, seat)
        if level is None:
            return autoplay(table, seat), Mover.MACHINE
        return self._move(table, seat, level), _mover(table, seat)

    def finish(self, table: Table, seat: Seat) -> tuple[Move, Mover]:
        """Choose a move for a hand that is being played out at once, because its table is closing.

        Nobody can come back to their seat, so none is left to plain autoplay. With only one person, the
        normal player is used, since the hard one would hold up other tables.
        """
        level = self._level(table, seat) or Level.HARD
        return self._move(table, seat, level if table.has_company else Level.NORMAL), _mover(table, seat)

    def _level(self, table: Table, seat: Seat) -> Level | None:
        """Return which computer player moves for a seat, or None for plain autoplay.

        The hard player stands in for a person. One who has given up the hand gets only autoplay, unless a
        partner could suffer for that.
        """
        row = table.row.seats[seat]
        if row.person is None:
            return row.level
        if not _has_given_up(row):
            return Level.HARD
        has_allies = self._games[table.row.terms.game].has_allies(table.view(None), seat)
        return Level.HARD if has_allies and table.has_company else None

    def _move(self, table: Table, seat: Seat, level: Level) -> Move:
        """Choose a legal move. If the player fails, the easy one tries, and then autoplay."""
        view = table.view(seat)
        for each in dict.fromkeys((level, Level.EASY)):
            try:
                move = self._games[table.row.terms.game].players[each](view)
                table.game.play(table.state, move)
            except Exception:
                log.exception("table %s hand %d: the %s player failed", table.row.id, table.hand_number, each)
            else:
                return move
        return table.game.autoplay(view)


def _has_given_up(row: SeatRow) -> bool:
    """Return whether a person who was dealt this hand has stopped playing it, other than by being kicked."""
    is_put_out = row.presence is Presence.KICKED and not row.has_stopped
    return row.player is not None and row.presence.is_auto and not is_put_out


def _mover(table: Table, seat: Seat) -> Mover:
    """Return `HELPER` for a real choice made for someone who has given up, whose win is then unranked."""
    has_choice = len(table.game.legal_moves(table.state, seat)) > 1
    return Mover.HELPER if has_choice and _has_given_up(table.row.seats[seat]) else Mover.MACHINE
