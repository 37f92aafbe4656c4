"""What every part of the host shares."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from bot.clock.clock import Clock
from bot.host.computer_players import ComputerPlayers, HostedGame
from bot.host.front_end import FrontEnd, NoFrontEnd
from bot.host.origins import OriginListener
from bot.host.table.state import Table
from bot.host.table.steps.match import Dealing
from rules.chance import SEED_BYTES
from storage.tables.journal import Journal


def secret_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


@dataclass
class HostContext:
    games: Mapping[str, HostedGame]
    journal: Journal
    clock: Clock
    new_seed: Callable[[], bytes]
    dice: Random  # for the delays of automatic moves, and for false waits
    false_waits: float  # see `bot.host.timing.false_waits`
    front_end: FrontEnd = field(default_factory=NoFrontEnd)
    listeners: list[OriginListener] = field(default_factory=list)
    are_clocks_stopped: bool = False

    @cached_property
    def computers(self) -> ComputerPlayers:
        return ComputerPlayers(self.games)

    def game_of(self, table: Table) -> HostedGame:
        return self.games[table.row.terms.game]

    def dealing(self) -> Dealing:
        return Dealing(self.new_seed, self.clock.now())

    async def is_listening(self) -> bool:
        """Return whether people's clicks are arriving, so that a time limit may be held against them."""
        return not self.are_clocks_stopped and await self.front_end.is_listening()
