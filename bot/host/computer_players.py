"""Asking computer players for moves, so that none can hold up or stop a table."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from bot.host.clock import Clock
from bot.host.table import Table
from rules.game import AnyGame, Move, Seat
from storage.models import Level, Shortcut

log = logging.getLogger(__name__)

_MOST_WAITING = 8


class HostedGame(Protocol):
    """What the host needs of a game."""

    @property
    def rules(self) -> AnyGame: ...

    @property
    def players(self) -> Mapping[Level, Callable[[Any], Move]]: ...

    def automatic_move(self, view: Any, on: frozenset[Shortcut]) -> Move | None: ...


class ComputerPlayers:
    def __init__(self, games: Mapping[str, HostedGame], clock: Clock) -> None:
        self._games = games
        self._clock = clock
        # Threads share one interpreter, so a second one would only slow the first and the event loop.
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def choose(self, table: Table, seat: Seat) -> Move:
        """Choose a legal move in a thread. Under load the easy player chooses, since it is quick."""
        is_busy = self._waiting >= _MOST_WAITING or self._clock.is_overloaded
        self._waiting += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(
                    self.move, table, seat, Level.EASY if is_busy else table.row.seats[seat].level
                )
        finally:
            self._waiting -= 1

    def move(self, table: Table, seat: Seat, level: Level = Level.NORMAL) -> Move:
        """Choose a legal move in this thread. If the player fails, the easy one tries, and then autoplay."""
        view = table.game.view(table.state, seat)
        for each in dict.fromkeys((level, Level.EASY)):
            try:
                move = self._games[table.row.terms.game].players[each](view)
                table.game.play(table.state, move)
            except Exception:
                log.exception("table %s hand %d: the %s player failed", table.row.id, table.hand_number, each)
            else:
                return move
        return table.game.autoplay(view)
