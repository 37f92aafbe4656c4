"""Opening a table, and setting it up until its first deal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from bot.host.context import HostContext
from bot.host.parts.seating import Seating
from bot.host.registry import Registry
from bot.host.table import ranking
from bot.host.table.state import Table
from bot.host.table.steps import hostless, invitations, match, seating
from bot.moderation import Actor
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import CHINA, NO_HOST, Level, Origin, Person, Place, Terms
from storage.tables.models import Lobby


@dataclass(frozen=True)
class Lobbies:
    _context: HostContext
    _tables: Registry
    _seating: Seating

    async def open(self, place: Place, terms: Terms, person: Person) -> str:
        async with self._tables.lock:
            return await self._tables.create(await self._lobby(place, terms, person))

    async def open_alone(
        self,
        place: Place,
        terms: Terms,
        person: Person,
        level: Level = Level.NORMAL,
        *,
        deals: bool = True,
        timezone: str = CHINA,
    ) -> str:
        """Open a match against computer players. Unless it `deals` at once, it waits for `start`."""
        async with self._tables.lock:
            table = seating.with_computers(await self._lobby(place, terms, person), level)
            table = table.with_row(table.row._replace(timezone=timezone))
            return await self._tables.create(match.deal(table, self._context.dealing()) if deals else table)

    async def open_duplicate(
        self, terms: Terms, person: Person, origin: Origin, seed: bytes, weekday: int
    ) -> str:
        """Open a daily deal's table: one given hand against hard computers. It is not live."""
        rules = self._context.games[terms.game].rules
        table = seating.opened(rules, Place.private(person), terms, person, seed)
        table = table.with_row(table.row._replace(origin=origin, host_id=NO_HOST))
        dealt = match.deal(seating.with_computers(table, Level.HARD), self._context.dealing(), weekday)
        return await self._tables.put_down(dealt)

    async def open_hostless(
        self,
        place: Place,
        terms: Terms,
        origin: Origin,
        people: Sequence[Person],
        level: Level,
        asked_by: Mapping[int, int] | None = None,
    ) -> str:
        """Open a table that has no host, and invite people to it. Computers have its other seats.

        `asked_by` maps a person to the organiser who added them. Their mention counts towards that one's
        limit.
        """
        async with self._tables.lock:
            table = await self._lobby(place, terms, people[0])
            return await self._tables.create(hostless.opened(table, origin, people, level, asked_by or {}))

    async def rematch(self, table_id: str, person: Person) -> str:
        """Ask for a finished match again, or accept if another of its players has. Return the new table."""
        async with self._tables.lock:
            old = await self._tables.latest(table_id)
            channel_id = old.row.place.channel_id
            if new_id := self._tables.table_in(channel_id):
                runner = self._tables.runner(new_id)
                if runner.table.row.rematch_of != table_id:
                    raise Refusal(TableReason.OLD_BUTTON)
                if person.id not in runner.table.people:
                    await self._seating.seat(runner, person)
                return new_id
            if await self._context.journal.latest_in(channel_id) != table_id:
                raise Refusal(TableReason.TABLE_CLOSED)
            table = await self._in_server(invitations.rematch(old, person, self._context.new_seed()))
            return await self._tables.create(invitations.dealt_if_full(table, self._context.dealing()))

    async def is_superseded(self, table_id: str, channel_id: int) -> bool:
        """Return whether a finished match's channel has a later table, other than its rematch's lobby."""
        if new_id := self._tables.table_in(channel_id):
            row = self._tables.runner(new_id).table.row
            return not (row.rematch_of == table_id and isinstance(row.phase, Lobby))
        return await self._context.journal.latest_in(channel_id) != table_id

    def check_invitation(self, table_id: str, actor: Actor, people: Sequence[Person]) -> None:
        """Raise the `Refusal` that `invite` would."""
        invitations.invite(self._tables.runner(table_id).table, actor, people)

    async def invite(self, table_id: str, actor: Actor, people: Sequence[Person]) -> None:
        async with self._tables.lock:  # so that nobody's data is deleted meanwhile
            await self._tables.runner(table_id).change(
                partial(invitations.invite, actor=actor, people=people)
            )

    async def decline(self, table_id: str, user_id: int) -> None:
        """Say no to an invitation."""
        await self._tables.runner(table_id).change(
            lambda table: invitations.decline(table, user_id, self._context.dealing())
        )

    async def withdraw(self, table_id: str, user_id: int, substitute: Person | None, by: int = 0) -> None:
        """Take back an invitation to a table with no host. A substitute is given the whole time to answer."""
        await self._tables.runner(table_id).change(
            lambda table: hostless.withdrawn(table, user_id, substitute, self._context.dealing(), by)
        )

    async def ask_too(self, table_id: str, person: Person) -> None:
        """Invite one more person to a table with no host. They are given the whole time to answer."""
        await self._tables.runner(table_id).change(partial(hostless.with_one_more, person=person))

    def can_arrange(self, table_id: str, actor: Actor) -> bool:
        """Return whether the table is a lobby that the actor can set up and start."""
        table = self._tables.runner(table_id).table
        return isinstance(table.phase, Lobby) and seating.acts_as_host(table, actor)

    async def add_computer(self, table_id: str, actor: Actor, level: Level = Level.NORMAL) -> None:
        await self._tables.runner(table_id).change(partial(seating.add_computer, actor=actor, level=level))

    async def set_hints(self, table_id: str, actor: Actor, on: bool) -> None:
        await self.set_terms(table_id, actor, lambda terms: terms._replace(hints=on))

    async def set_terms(self, table_id: str, actor: Actor, change: Callable[[Terms], Terms]) -> None:
        """Change a lobby's house rules, length, pace, hints or counter."""
        runner = self._tables.runner(table_id)
        server = await self._context.journal.server(runner.table.row.place.guild_id)
        await runner.change(lambda table: ranking.classified(seating.set_terms(table, actor, change), server))

    async def start(self, table_id: str, actor: Actor) -> None:
        await self._tables.runner(table_id).change(
            lambda table: seating.start(table, actor, self._context.dealing())
        )

    async def _lobby(self, place: Place, terms: Terms, person: Person) -> Table:
        rules = self._context.games[terms.game].rules
        return await self._in_server(seating.opened(rules, place, terms, person, self._context.new_seed()))

    async def _in_server(self, table: Table) -> Table:
        """Give a new table what it takes from its server's settings."""
        server = await self._context.journal.server(table.row.place.guild_id)
        if table.policy.is_public:
            table = table.with_row(table.row._replace(timezone=server.weekday_zone))
        return ranking.classified(table, server)
