"""Queues: people wait in a channel for one game and its rules, and each full group gets a table."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.clock.background_job import BackgroundJob
from bot.clock.clock import HOUR, MINUTE
from bot.club.context import RETRY_SECONDS, ClubContext
from bot.club_scene import LEAST_PLAYERS, MOST_QUEUES, QUEUE_SECONDS, QueueScene
from bot.host.table.steps.seating import new_id
from bot.policy import DEFAULT_HANDS, DEFAULT_PACE
from bot.reasons import ClubReason, TableReason
from bot.scene import Scene
from rules.errors import Refusal
from rules.game import Json
from storage.club import queues
from storage.club.models import Queue, Waiter
from storage.models import Level, Origin, OriginKind, Person, Place, Terms
from storage.tables.models import Motion


class Queues:
    """A person waits in one queue at most. A method that changes one has committed when it returns."""

    def __init__(self, context: ClubContext) -> None:
        self._context = context
        self._queues: dict[str, Queue] = {}
        self._jobs: dict[str, BackgroundJob] = {}
        self._checked: dict[str, list[Person]] = {}  # by queue, the group known to be in the server
        self._lock = asyncio.Lock()  # held for every change
        self._on_change: Callable[[], None] = lambda: None
        context.host.add_listener(self)

    async def restore(self) -> None:
        """Load the queues. They wait for the host's clocks to start."""
        self._queues = {queue.id: queue for queue in await queues.load(self._context.database)}

    def on_change(self, listener: Callable[[], None]) -> None:
        self._on_change = listener

    def on_call(self) -> list[tuple[Queue, Person]]:
        """Return those who have said that they are free, each with their queue."""
        waiting = ((queue, each) for queue in self._queues.values() for each in queue.waiting)
        return [
            (queue, each.person) for queue, each in waiting if each.is_on_call and self._seconds_left(each)
        ]

    # What the host calls: see `OriginListener`.

    def table_changed(self, origin: Origin) -> None:
        """Wake the queues of a table's channel, since someone may have turned down a seat."""
        for queue in self._queues.values():
            if _is_from_channel(origin, queue):
                self._wake(queue.id)

    def seats_taken(self) -> None:
        for queue in self._queues.values():
            if any(self._table_channel(each.person.id) for each in queue.waiting):
                self._wake(queue.id)

    def clocks_started(self) -> None:
        for queue_id in self._queues:
            self._wake(queue_id)

    # What commands and buttons call.

    def __contains__(self, queue_id: object) -> bool:
        return queue_id in self._queues

    def find(self, queue_id: str) -> Queue | None:
        return self._queues.get(queue_id)

    def waited_in_by(self, user_id: int) -> Queue | None:
        return next((queue for queue in self._queues.values() if queue.has(user_id)), None)

    async def join(
        self, place: Place, game: str, options: Json, seats: int, person: Person, free_hours: int = 0
    ) -> Queue:
        """Put a person in a queue, and out of any other. Joining again keeps their place, for longer.

        With `free_hours`, they stay for that long from now, and are on call.
        """
        async with self._lock:
            if channel_id := self._table_channel(person.id):
                raise Refusal(TableReason.SEATED_ELSEWHERE, channel=channel_id)
            queue = self._like(Queue(new_id(), place, game, options, seats))
            waiting = {each.person.id: each for each in queue.waiting}
            waiter = waiting.get(person.id, Waiter(person, 0))
            waiting[person.id] = _staying(waiter, free_hours, self._context.clock.now())
            others = (each for each in self._queues.values() if each.id != queue.id and each.has(person.id))
            queue = queue._replace(waiting=tuple(waiting.values()))
            await self._commit(*(_without(each, {person.id}) for each in others), queue)
            return queue

    async def leave(self, user_id: int, queue_id: str | None = None) -> None:
        async with self._lock:
            await self._commit(_without(self._of(user_id, queue_id), {user_id}))

    async def agree_to_fill(self, user_id: int, queue_id: str) -> None:
        """Note that a person would play with computers. The table opens once all who are waiting would."""
        async with self._lock:
            queue = self._of(user_id, queue_id)
            if len(queue.waiting) < LEAST_PLAYERS:
                raise Refusal(ClubReason.WAITING_ALONE)
            waiting = (
                each._replace(would_fill=each.would_fill or each.person.id == user_id)
                for each in queue.waiting
            )
            await self._commit(queue._replace(waiting=tuple(waiting)))

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Keep the queues still while a person's data is deleted, and then drop them from memory."""
        async with self._lock:
            yield
            await self._commit(
                *(_without(each, {user_id}) for each in self._queues.values() if each.has(user_id))
            )

    def _of(self, user_id: int, queue_id: str | None) -> Queue:
        if (queue := self.waited_in_by(user_id)) and queue_id in (None, queue.id):
            return queue
        raise Refusal(ClubReason.NOT_QUEUED)

    def _like(self, new: Queue) -> Queue:
        """Return the channel's queue for the same game and rules, or else `new` if there is room for it."""
        in_server = [each for each in self._queues.values() if each.place.guild_id == new.place.guild_id]
        for queue in in_server:
            is_here = queue.place.channel_id == new.place.channel_id
            if is_here and (queue.game, queue.options) == (new.game, new.options):
                return queue
        if len(in_server) >= MOST_QUEUES:
            raise Refusal(ClubReason.TOO_MANY_QUEUES, most=MOST_QUEUES)
        return new

    def _table_channel(self, user_id: int) -> int | None:
        """Return the channel in which a person has a seat, or is awaited. Practice does not count."""
        tables = self._context.host.tables
        table_ids = (tables.table_of(user_id), tables.latecomer_at(user_id), tables.awaited_at(user_id))
        scenes = (tables.scene(each) for each in table_ids if each)
        return next((each.place.channel_id for each in scenes if each.policy.is_public), None)

    async def _commit(self, *changed: Queue) -> None:
        await self._context.database.write(*(each for queue in changed for each in queues.statements(queue)))
        for queue in changed:
            self._queues[queue.id] = queue
            self._wake(queue.id)
        self._on_change()

    def _wake(self, queue_id: str) -> None:
        if queue_id not in self._jobs:
            work = partial(self._work, queue_id)
            self._jobs[queue_id] = BackgroundJob(
                self._context.clock, f"queue {queue_id}", work, RETRY_SECONDS
            )
        self._jobs[queue_id].wake()

    async def _work(self, queue_id: str) -> float | None:
        if queue_id not in self._queues or self._context.host.are_clocks_stopped:
            return None
        trouble = None
        try:
            await self._seat_group(queue_id)
            await self._offer_declined_seat(queue_id)
        except Refusal as refusal:
            trouble = refusal
        async with self._lock:
            queue = self._queues[queue_id]
            self._context.front_end.show_queue(QueueScene(queue, trouble))
            if not queue.waiting:
                del self._queues[queue_id], self._jobs[queue_id]
                self._checked.pop(queue_id, None)
                return None
        return RETRY_SECONDS if _group(queue) else min(map(self._seconds_left, queue.waiting))

    def _seconds_left(self, waiter: Waiter) -> float:
        clock = self._context.clock
        return max(waiter.expires_at - clock.now(), clock.doubt(MINUTE))

    async def _seat_group(self, queue_id: str) -> None:
        """Open a table for the next group, if there is one."""
        front_end = self._context.front_end
        async with self._lock:
            queue = await self._pruned(queue_id)
        if (group := _group(queue)) != self._checked.get(queue_id):
            gone = await front_end.former_members(queue.place, (each.id for each in group))
            if gone:
                async with self._lock:
                    await self._commit(_without(self._queues[queue_id], gone))  # which has this run again
                return
            self._checked[queue_id] = group
        place = await front_end.place_for_queue(queue) if group else None
        async with self._lock:
            if place and (group := _group(await self._pruned(queue_id))):
                terms = Terms(queue.game, queue.options, DEFAULT_HANDS, DEFAULT_PACE)
                origin = Origin(OriginKind.QUEUE, f"{queue.place.channel_id} {new_id()}")
                await self._context.host.lobbies.open_hostless(place, terms, origin, group, Level.NORMAL)
                await self._pruned(queue_id)

    async def _offer_declined_seat(self, queue_id: str) -> None:
        """Offer a seat that someone has turned down to the first who waits, unless they have a group."""
        async with self._lock:
            queue = self._queues[queue_id]
            for scene in () if _group(queue) else self._lobbies(queue):
                ballot = scene.ballot(Motion.DEAL)
                substitute = next(
                    (each.person for each in queue.waiting if each.person.id not in ballot.votes), None
                )
                if ballot.noes and substitute:
                    with suppress(Refusal):  # it has just been dealt
                        await self._context.host.lobbies.withdraw(scene.table_id, ballot.noes[0], substitute)
                    await self._pruned(queue_id)
                    return

    def _lobbies(self, queue: Queue) -> list[Scene]:
        """Return the tables that a queue like this one has opened, and that have yet to deal."""
        return [
            each
            for each in self._context.host.tables.lobbies_in(queue.place.guild_id)
            if _is_from_channel(each.table.origin, queue)
            and (each.terms.game, each.terms.options) == (queue.game, queue.options)
        ]

    async def _pruned(self, queue_id: str) -> Queue:
        """Take out those whose time is up, and those who have a table, as they may have after a crash."""
        queue = self._queues[queue_id]
        seated = {each.person.id for each in queue.waiting if self._table_channel(each.person.id)}
        lapsed = tuple(each for each in _without(queue, seated).waiting if not self._seconds_left(each))
        if done := seated | {each.person.id for each in lapsed}:
            await self._commit(_without(queue, done))
        if told := tuple(each for each in lapsed if not each.is_on_call):  # the others chose their time
            self._context.front_end.tell_lapsed(queue._replace(waiting=told))
        return self._queues[queue_id]


def _staying(waiter: Waiter, free_hours: int, now: float) -> Waiter:
    if free_hours:
        return waiter._replace(expires_at=now + free_hours * HOUR, is_on_call=True)
    return waiter._replace(expires_at=max(waiter.expires_at, now + QUEUE_SECONDS))


def _group(queue: Queue) -> list[Person]:
    """Return the people for the next table, or nobody if it has to wait."""
    is_agreed = len(queue.waiting) >= LEAST_PLAYERS and all(each.would_fill for each in queue.waiting)
    return [
        each.person for each in queue.waiting[: queue.seats] if is_agreed or len(queue.waiting) >= queue.seats
    ]


def _is_from_channel(origin: Origin | None, queue: Queue) -> bool:
    """Return whether a table was opened by any queue in this one's channel."""
    channel = str(queue.place.channel_id)
    return origin is not None and origin.kind is OriginKind.QUEUE and origin.source == channel


def _without(queue: Queue, users: set[int]) -> Queue:
    return queue._replace(waiting=tuple(each for each in queue.waiting if each.person.id not in users))
