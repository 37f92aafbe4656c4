"""What queues, events and planned tables work with, and what they need from whatever shows them."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, Protocol

from bot.clock.clock import Clock
from bot.club_scene import EventScene, PlanScene, QueueScene
from bot.host.host import Host
from storage.club.models import Event, Queue
from storage.database import Database
from storage.models import Place
from storage.planned.models import PlannedTable

RETRY_SECONDS = 10  # after a table could not be opened or closed


class ClubFrontEnd(Protocol):
    """Shows the club, and finds places for its tables.

    The `show` and `tell` methods must return at once, and must not raise. A `place_for` method raises
    `Refusal` if it is not allowed a place, and returns None if it may get one later. Asked again before
    that place has had a table, it should give the same one, so that a retry makes no second thread.
    """

    def show_event(self, scene: EventScene) -> None: ...

    def show_plan(self, scene: PlanScene) -> None: ...

    def show_queue(self, scene: QueueScene) -> None: ...

    def tell_lapsed(self, queue: Queue) -> None:
        """Tell the people in this part of a queue that their time is up."""

    def tell_dropped(self, event: Event, user_id: int) -> None: ...

    def tell_last_tables(self, scene: EventScene) -> None:
        """Say how an event has ended, where its last tables were played."""

    async def former_members(self, place: Place, users: Iterable[int]) -> set[int]:
        """Return those of the users who are known to have left the server."""

    async def place_for_event(self, event: Event, number: int) -> Place | None: ...

    async def place_for_plan(self, plan: PlannedTable, *, is_channel_busy: bool) -> Place | None: ...

    async def place_for_queue(self, queue: Queue) -> Place | None: ...


class ClubContext(NamedTuple):
    host: Host
    database: Database
    clock: Clock
    front_end: ClubFrontEnd
    dice: Random
