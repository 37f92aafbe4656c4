"""The host: its parts, and starting and stopping every table's clock."""

import secrets
from collections.abc import Callable, Mapping
from random import Random

from bot.clock.clock import Clock
from bot.host.computer_players import HostedGame
from bot.host.context import HostContext, secret_seed
from bot.host.front_end import FrontEnd
from bot.host.origins import OriginListener
from bot.host.parts.adjourning import Adjourning
from bot.host.parts.lobbies import Lobbies
from bot.host.parts.moderating import Moderating
from bot.host.parts.play import Play
from bot.host.parts.seating import Seating
from bot.host.registry import MOST_TABLES, Registry
from storage.tables.journal import Journal


class Host:
    """`tables` finds tables, and the other parts change them."""

    def __init__(
        self,
        games: Mapping[str, HostedGame],
        journal: Journal,
        clock: Clock,
        new_seed: Callable[[], bytes] = secret_seed,
        most_tables: int = MOST_TABLES,
        dice: Random | None = None,
        false_waits: float = 0,
    ) -> None:
        context = HostContext(games, journal, clock, new_seed, dice or secrets.SystemRandom(), false_waits)
        self._context = context
        self.tables = Registry(context, most_tables)
        self.seating = Seating(context, self.tables)
        self.lobbies = Lobbies(context, self.tables, self.seating)
        self.play = Play(context, self.tables, self.seating)
        self.moderating = Moderating(context, self.tables)
        self.adjourning = Adjourning(context, self.tables)

    def attach(self, front_end: FrontEnd) -> None:
        """Show every change from now on through `front_end`."""
        self._context.front_end = front_end

    def add_listener(self, listener: OriginListener) -> None:
        self._context.listeners.append(listener)

    async def restore(self) -> None:
        """Load the open and the adjourned tables. Their clocks wait for `start_clocks`."""
        await self.tables.restore()

    @property
    def are_clocks_stopped(self) -> bool:
        return self._context.are_clocks_stopped

    def stop_clocks(self) -> None:
        """Stop every table's clock, as while players' clicks cannot arrive."""
        self._context.are_clocks_stopped = True
        for runner in self.tables.runners:
            runner.stop_clocks()

    def start_clocks(self) -> None:
        """Start every table's clock afresh."""
        self._context.are_clocks_stopped = False
        self.publish_all()
        for listener in self._context.listeners:
            listener.clocks_started()

    async def is_listening(self) -> bool:
        """Return whether people's clicks are arriving, so that a time limit may be held against them."""
        return await self._context.is_listening()

    def publish_all(self) -> None:
        """Publish every table, each with a full clock."""
        for runner in self.tables.runners:
            runner.reset_clock()
