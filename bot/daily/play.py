"""Playing the daily deal: dealing a day, and seating a person at each of its deals in turn."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from bot.clock.clock import Clock
from bot.daily import calendar, standings
from bot.daily.deals import chosen_deals
from bot.games import GAMES
from bot.host.host import Host
from bot.policy import PRACTICE_PACE
from bot.reasons import DailyReason, TableReason
from bot.scene import Scene
from rules.daily import DEALS
from rules.errors import Refusal
from rules.game import Json
from storage.daily import attempts, days
from storage.daily.models import Day, DayKey, Sitting
from storage.database import Database
from storage.errors import StorageError
from storage.models import Person, Terms
from storage.settings import servers
from storage.settings.models import Server

_DEALING = ThreadPoolExecutor(1, "daily")  # of its own, so that dealing a day holds up no table's commit


def options_of(server: Server, game: str) -> Json:
    return {**server.options.get(game, {}), **GAMES[game].duplicate}


class DailyPlay:
    """Nothing is kept in memory between calls, so an unfinished attempt can wait for hours at no cost."""

    def __init__(self, host: Host, database: Database, clock: Clock, new_seed: Callable[[], bytes]) -> None:
        self._host = host
        self._database = database
        self._clock = clock
        self._new_seed = new_seed
        self._locks = WeakValueDictionary[int | DayKey, asyncio.Lock]()

    async def dealt(self, key: DayKey) -> Day:
        """Return a day, and deal it first if it is today's. Raises `Refusal` for one that was never dealt."""
        async with self._locks.setdefault(key, asyncio.Lock()):
            while (day := await days.find(self._database, key)) is None:
                hours = await calendar.today(self._database, key.guild_id, self._clock.now())
                if hours.date != key.date:
                    raise Refusal(DailyReason.NEVER_DEALT)
                options = options_of(await servers.load(self._database, key.guild_id), key.game)
                deals = await asyncio.wrap_future(
                    _DEALING.submit(
                        chosen_deals, GAMES[key.game], options, key.date.isoweekday(), self._new_seed
                    )
                )
                await days.add(self._database, key, options, hours, deals)
        return day

    async def sit(self, key: DayKey, person: Person) -> Sitting | None:
        """Return a person's deal in play, or else deal their next. Returns None if they have had them all."""
        async with self.holding(person.id):
            day, now = await self.dealt(key), self._clock.now()
            attempt = day.attempt_of(person.id)
            if attempt and attempt.done == DEALS:
                return None
            if now >= (day.hours.closes_at if attempt else day.hours.ends_at):
                raise Refusal(DailyReason.TOO_LATE)
            attempt = attempt or await attempts.begin(self._database, day, person)
            number = attempt.done + 1
            if len(attempt.deals) == number:
                table_id = attempt.deals[-1].table_id
            else:
                seed = (await days.deals_of(self._database, day))[number - 1].seed
                # It may be put down for hours, so nobody is expected to remember the cards.
                terms = Terms(
                    key.game, day.options, 1, PRACTICE_PACE, counter=GAMES[key.game].presenter.has_counter
                )
                table_id = await self._host.lobbies.open_duplicate(
                    terms, person, attempt.origin(number), seed, key.date.isoweekday()
                )
        return Sitting(table_id, key, number, attempt.id, person.id, day.hours.closes_at)

    async def sitting_at(self, table_id: str) -> Sitting | None:
        """Return the deal that a table is for, if it is a daily one. A live table costs no read."""
        is_live = self._host.tables.unfinished(table_id) is not None
        return None if is_live else await attempts.sitting_at(self._database, table_id)

    async def sitting_of(self, user_id: int) -> Sitting | None:
        """Return the deal that a typed move is for: the one last seen, unless they are at a live table."""
        if self._host.tables.joined_by(user_id):
            return None
        return await attempts.last_seen(self._database, user_id, self._clock.now())

    async def forget_last_seen(self, user_id: int) -> None:
        """Stop typed moves from going to a daily deal, until the person next sees its panel.

        Otherwise a move that was typed for a live table, just after it closed, would be played in the deal.
        """
        with suppress(StorageError):
            await attempts.forget_seen(self._database, user_id)

    @asynccontextmanager
    async def picked_up(self, sitting: Sitting, user_id: int) -> AsyncIterator[Callable[[], Scene]]:
        """Have the host hold a deal's table, so that it can be played. Gives a way to get its scene."""
        if sitting.user_id != user_id:
            raise Refusal(TableReason.NOT_YOUR_PANEL)
        async with self.holding(user_id):
            if self._clock.now() >= sitting.closes_at:
                raise Refusal(DailyReason.TOO_LATE)
            async with self._host.tables.picked_up(sitting.table_id):
                await attempts.note_seen(self._database, sitting)
                yield lambda: self._host.tables.scene(sitting.table_id, user_id)

    async def give_up(self, sitting: Sitting, user_id: int) -> None:
        """End a deal where it stands. One that is over already stays as it is."""
        async with self.picked_up(sitting, user_id) as scene:
            if scene().is_open:
                await self._host.moderating.close(sitting.table_id, None)

    @asynccontextmanager
    async def sharing(self, key: DayKey, user_id: int) -> AsyncIterator[None]:
        """Let a result be posted once.

        It counts as shared only after the block, so that one which a failure or a crash kept from being
        posted can be shared again.
        """
        async with self.holding(user_id):
            day = await days.find(self._database, key)
            attempt = day and day.attempt_of(user_id)
            if not (day and attempt) or standings.can_go_on(day, attempt, self._clock.now()):
                raise Refusal(DailyReason.NOTHING_TO_SHARE)
            if attempt.is_shared:
                raise Refusal(DailyReason.ALREADY_SHARED)
            yield
            with suppress(StorageError):  # it is posted all the same
                await attempts.mark_shared(self._database, attempt)

    def holding(self, user_id: int) -> asyncio.Lock:
        """Return the lock that every change to a person's attempts takes, and the deletion of their data."""
        return self._locks.setdefault(user_id, asyncio.Lock())
