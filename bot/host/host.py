"""Every operation on a table."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from bot.host.adjourned_tables import AdjournedTables
from bot.host.runner import TableRunner
from bot.host.table import ranking
from bot.host.table.state import Table
from bot.host.table.steps import adjournment, match, moderation, owned, phrases, rematch, seating
from bot.host.table.steps.seating import Actor
from bot.host.timing import shortcuts as automatic_moves
from bot.reasons import TableReason
from bot.scene import MOST_ADJOURNED, Answer, Consequence, Moderation, Phrase, Prompt, Scene
from rules.errors import Refusal
from rules.game import Move
from storage.errors import StorageError
from storage.models import CHINA, Closing, Level, Owner, Person, Place, Preferences, Shortcut, Terms


class Host(AdjournedTables):
    """A method that changes a table has committed when it returns, or raises `Refusal`."""

    async def open(self, place: Place, terms: Terms, person: Person) -> str:
        async with self._seating:
            return await self._create(await self._lobby(place, terms, person))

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
        async with self._seating:
            table = seating.with_computers(await self._lobby(place, terms, person), level)
            table = table.with_row(timezone=timezone)
            return await self._create(match.deal(table, self._dealing()) if deals else table)

    async def open_owned(
        self, place: Place, terms: Terms, owner: Owner, people: Sequence[Person], level: Level
    ) -> str:
        """Open a table that has no host, and invite people to it. Computers have its other seats."""
        async with self._seating:
            table = await self._lobby(place, terms, people[0])
            return await self._create(owned.opened(table, owner, people, level))

    async def make_last_hand(self, table_id: str) -> None:
        """Deal no more hands at an owned table, as its time is running out."""
        await self._runner(table_id).change(lambda table: owned.with_last_hand(table, self._clock.now()))

    async def close(self, table_id: str, why: Closing) -> None:
        """Close a table at once. Computers finish a hand in play."""
        await self._runner(table_id).change(
            lambda table: match.end(table, self._computers.finish, self._clock.now(), why), is_slow=True
        )

    async def rematch(self, table_id: str, person: Person) -> str:
        """Ask for a finished match again, or accept if another of its players has. Return the new table."""
        async with self._seating:
            old = await self._load(table_id)
            channel_id = old.row.place.channel_id
            runner = self._runners.get(self._by_channel.get(channel_id, ""))
            if runner and runner.table.row.rematch_of == table_id:
                if person.id not in runner.table.people:
                    await self._join(runner, person)
                return runner.table.row.id
            if runner or await self._journal.latest_in(channel_id) != table_id:
                raise Refusal(TableReason.OLD_BUTTON if runner else TableReason.TABLE_CLOSED)
            table = await self._in_server(rematch.opened(old, person, self._new_seed()))
            return await self._create(rematch.dealt_if_full(table, self._dealing()))

    async def decline(self, table_id: str, user_id: int) -> None:
        """Say no to an invitation."""
        await self._runner(table_id).change(lambda table: rematch.decline(table, user_id, self._dealing()))

    async def join(self, table_id: str, person: Person) -> None:
        async with self._seating:
            await self._join(self._runner(table_id), person)

    async def leave(self, table_id: str, user_id: int) -> None:
        await self._runner(table_id).change(
            lambda table: seating.leave(table, user_id, self._computers.finish, self._clock.now()),
            is_slow=True,
        )

    async def leave_lobby(self, table_id: str, user_id: int) -> None:
        """Leave only if the match has not started, since leaving one that has costs a place."""

        def step(table: Table) -> Table:
            if table.hand:
                raise Refusal(TableReason.OLD_BUTTON)
            return seating.leave(table, user_id, self._computers.finish, self._clock.now())

        await self._runner(table_id).change(step)

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Keep a person out of every table while their data is deleted, and then drop them from memory."""
        async with self._seating, AsyncExitStack() as stack:
            for runner in [each for each in self._runners.values() if each.table.names(user_id)]:
                await stack.enter_async_context(runner.reloading(self._load))
            yield

    async def add_computer(self, table_id: str, actor: Actor, level: Level = Level.NORMAL) -> None:
        await self._runner(table_id).change(partial(seating.add_computer, actor=actor, level=level))

    async def allow_latecomers(self, table_id: str, actor: Actor, on: bool) -> None:
        await self._runner(table_id).change(partial(seating.allow_latecomers, actor=actor, on=on))

    async def set_hints(self, table_id: str, actor: Actor, on: bool) -> None:
        await self.set_terms(table_id, actor, lambda terms: terms._replace(hints=on))

    async def set_terms(self, table_id: str, actor: Actor, change: Callable[[Terms], Terms]) -> None:
        """Change a lobby's house rules, length, pace, hints or counter."""
        runner = self._runner(table_id)
        server = await self._journal.server(runner.table.row.place.guild_id)
        await runner.change(lambda table: ranking.classified(seating.set_terms(table, actor, change), server))

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        if table_id := self.table_of(user_id) or self.latecomer_at(user_id):
            await self._runner(table_id).change(
                partial(seating.set_preferences, user_id=user_id, chosen=preferences)
            )

    async def rename(self, table_id: str, person: Person) -> None:
        """Give a seated person the name that they now have, if it is new."""
        runner = self._runner(table_id)
        seated = runner.table.row.seats[runner.table.seat_of(person.id)].person
        if seated and seated.name != person.name:
            await runner.change(partial(seating.rename, user_id=person.id, name=person.name))

    async def start(self, table_id: str, actor: Actor) -> None:
        await self._runner(table_id).change(lambda table: seating.start(table, actor, self._dealing()))

    async def moderate(
        self,
        table_id: str,
        actor: Actor,
        action: Moderation,
        target: int | None = None,
        confirmed: Consequence | None = None,
    ) -> Answer:
        """Pause, resume, kick or end, or count a vote for that.

        A consequence that asks first changes nothing unless it is the one that has been `confirmed`. So a
        confirmation cannot do more than it said, however the table has changed since.
        """
        request, results = moderation.Request(actor, action, target), []

        def step(table: Table) -> Table:
            results.append(result := moderation.consequence(table, request, self._clock.now()))
            if result.asks_first and result is not confirmed:
                return table
            if confirmed and result is not confirmed:
                raise Refusal(TableReason.OLD_QUESTION)
            return moderation.apply(table, request, result, self._computers.finish, self._clock.now())

        table = await self._runner(table_id).change(step, is_slow=True)
        (result,) = results
        return Answer(result, is_done=not result.asks_first or result is confirmed, scene=table.scene(None))

    async def end(self, table_id: str, actor: Actor) -> None:
        await self.moderate(table_id, actor, Moderation.END)

    async def adjourn(self, table_id: str, user_id: int, on: bool = True) -> Scene:
        """Agree to adjourn the match, or take that back. Return the table as the channel then sees it."""
        runner = self._runner(table_id)
        earlier = await self.adjourned_of(user_id, runner.table.row.place.guild_id) if on else []

        def step(table: Table) -> Table:
            table = adjournment.ask(table, user_id, on, self._clock.now())
            if len(earlier) >= MOST_ADJOURNED:
                raise Refusal(TableReason.TOO_MANY_ADJOURNED, most=MOST_ADJOURNED)
            return table

        return (await runner.change(step)).scene(None)

    def channel_lost(self, table_id: str) -> None:
        """Close a table whose channel or server has gone, in the background.

        Its hand is played out and counts, so that deleting a channel dodges no loss.
        """

        async def close() -> None:
            with suppress(Refusal):  # closed already, or not saved: then it plays on by DM
                await self.close(table_id, Closing.CHANNEL_LOST)

        self._clock.call_soon(close)

    async def set_auto(self, table_id: str, user_id: int, on: bool) -> None:
        await self._runner(table_id).change(partial(match.set_auto, user_id=user_id, on=on))

    async def set_shortcut(self, table_id: str, user_id: int, shortcut: Shortcut, on: bool) -> None:
        """Switch one of a seat's shortcuts. Auto-pass is the person's preference, so it follows them."""
        if shortcut is not Shortcut.AUTO_PASS:
            await self._runner(table_id).change(
                lambda table: automatic_moves.switch(table, user_id, shortcut, on)
            )
            return
        chosen = self.scene(table_id, user_id).preferences._replace(auto_pass=on)
        try:
            await self._journal.save_preferences(user_id, chosen)
        except StorageError as error:
            raise Refusal(TableReason.NOT_SAVED) from error
        await self.set_preferences(user_id, chosen)

    async def ready(self, table_id: str, user_id: int, hand: int) -> None:
        """Press Next hand on the settlement of `hand`. The last press that is waited for deals."""
        await self._runner(table_id).change(lambda table: match.ready(table, user_id, hand, self._dealing()))

    async def say(self, table_id: str, user_id: int, phrase: Phrase) -> None:
        """Show a phrase beside the user's seat for a few seconds."""
        await self._runner(table_id).show(
            lambda table: phrases.say(table, user_id, phrase, self._clock.now())
        )

    async def move(self, table_id: str, user_id: int, prompt: Prompt, move: Move) -> None:
        def step(table: Table) -> Table:
            if table.seat_of(user_id) != move.seat:
                raise Refusal(TableReason.NOT_YOUR_PANEL)
            return match.move(table, prompt, move, match.Mover.PERSON, self._clock.now())

        await self._runner(table_id).change(step)

    async def _lobby(self, place: Place, terms: Terms, person: Person) -> Table:
        rules = self._games[terms.game].rules
        return await self._in_server(seating.opened(rules, place, terms, person, self._new_seed()))

    async def _in_server(self, table: Table) -> Table:
        """Give a new table what it takes from its server's settings."""
        server = await self._journal.server(table.row.place.guild_id)
        table = table if table.row.place.is_private else table.with_row(timezone=server.weekday_zone)
        return ranking.classified(table, server)

    async def _join(self, runner: TableRunner, person: Person) -> None:
        def step(table: Table) -> Table:
            if table.has_invited(person.id):
                return rematch.accept(table, person, self._dealing())
            return seating.join(table, person)

        self._require_free(person.id, runner.table.row.id)
        await runner.change(step)
