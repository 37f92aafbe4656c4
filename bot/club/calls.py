"""三缺一: calling those who have said that they are free to the lobbies that are short of players.

No call is stored. Each follows from the queues and the lobbies as they are, and goes when either changes.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from bot.clock.background_job import BackgroundJob
from bot.clock.clock import MINUTE
from bot.club.context import RETRY_SECONDS, ClubContext
from bot.club.queues import Queues
from bot.scene import Scene
from rules.errors import Refusal
from storage.models import Origin, Person, Place
from storage.tables.models import invitations_of

CallKey: TypeAlias = tuple[str, int]  # a table and a user

# How long a new lobby waits before it calls anyone, since a call that is soon taken back is a wasted mention.
_SETTING_UP_SECONDS = MINUTE  # to add computers, or for friends to sit down
_INVITED_SECONDS = 5 * MINUTE  # if it has invited enough people to fill it


class Call(NamedTuple):
    lobby: Scene
    person: Person
    queue_id: str  # in which they are on call


class CallFrontEnd(Protocol):
    def standing_calls(self) -> set[CallKey]:
        """Return the calls that are being shown, even since before a restart."""

    def show_calls(self, calls: Sequence[Call]) -> None:
        """Show these calls, and no others. It must return at once, and must not raise."""

    async def can_view(self, place: Place, user_id: int) -> bool:
        """Return whether someone can view a channel. Raises `Refusal` if that is not known just now."""


class Calls:
    def __init__(self, context: ClubContext, queues: Queues, front_end: CallFrontEnd) -> None:
        self._context = context
        self._queues = queues
        self._front_end = front_end
        self._can_view: dict[CallKey, bool] = {}
        self._job = BackgroundJob(context.clock, "calls", self._work, RETRY_SECONDS)
        context.host.add_listener(self)
        queues.on_change(self._wake)

    # What the host calls: see `OriginListener`.

    def table_changed(self, origin: Origin) -> None:
        """Do nothing, since a table with no host calls nobody."""

    def seats_taken(self) -> None:
        self._wake()

    def clocks_started(self) -> None:
        self._wake()

    def _wake(self) -> None:
        if self._queues.on_call() or self._front_end.standing_calls():
            self._job.wake()

    async def _work(self) -> float | None:
        if self._context.host.are_clocks_stopped:
            return None
        self._show()  # first, so that no call outlasts its seat while Discord is asked about another
        waits: list[float] = []
        for key, call in self._possible().items():
            if key in self._can_view:
                continue
            if (wait := _seconds_to_wait(call.lobby, self._context.clock.now())) > 0:
                waits.append(wait)
                continue
            try:
                self._can_view[key] = await self._front_end.can_view(call.lobby.place, call.person.id)
            except Refusal:
                waits.append(RETRY_SECONDS)
        self._show()
        return min(waits, default=None)

    def _show(self) -> None:
        """Show the calls that have been found due, and forget those that are no longer possible."""
        possible = self._possible()
        known = dict.fromkeys(self._front_end.standing_calls(), True) | self._can_view
        self._can_view = {key: can_view for key, can_view in known.items() if key in possible}
        self._front_end.show_calls([possible[key] for key, can_view in self._can_view.items() if can_view])

    def _possible(self) -> dict[CallKey, Call]:
        return {
            (lobby.table_id, person.id): Call(lobby, person, queue.id)
            for queue, person in self._queues.on_call()
            for lobby in self._short_lobbies(queue.place.guild_id, queue.game)
            if person.id not in _known_to(lobby)
        }

    def _short_lobbies(self, guild_id: int, game: str) -> Iterator[Scene]:
        for scene in self._context.host.tables.lobbies_in(guild_id):
            is_short = len(scene.seats) < scene.table.capacity
            if is_short and scene.policy.has_host and scene.terms.game == game:
                yield scene


def _known_to(lobby: Scene) -> set[int | None]:
    """Return those who need no call, since they sit there, or have been invited or removed."""
    invited = (each.person.id for each in invitations_of(lobby.phase))
    return {*(each.user_id for each in lobby.seats), *invited, *lobby.door.barred}


def _seconds_to_wait(lobby: Scene, now: float) -> float:
    """Return how much longer a lobby is left to fill itself. People who are one short call at once."""
    capacity, people = lobby.table.capacity, sum(each.person is not None for each in lobby.seats)
    if len(lobby.seats) + len(lobby.unanswered) >= capacity:
        return _INVITED_SECONDS - lobby.countdown.taken(now)
    return 0 if 1 < people == capacity - 1 else _SETTING_UP_SECONDS - lobby.countdown.taken(now)
