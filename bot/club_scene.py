"""What leaves the club: an event, a queue or a planned table as everyone may see it, and their limits."""

from typing import NamedTuple

from rules.errors import Refusal
from storage.club.models import Event, EventStanding, EventTable, Queue, Stage
from storage.planned.models import OpenedTable, PlannedTable

MOST_ENTRANTS = 80  # whom one message can mention
MOST_ROUNDS = 8
MOST_EVENTS = 5  # in a server, that are not over
MOST_DAYS_AHEAD = 60
LEAST_PLAYERS = 2
CHECK_IN_SECONDS = 15 * 60  # before the start
LAST_HAND_SECONDS = 5 * 60  # before a round's time is up, when its tables stop dealing
GIVE_UP_SECONDS = 10 * 60  # of trying to open a round's tables

MOST_PLANS = 10  # in a server, that are not over
MOST_OWN_PLANS = 3  # of those, from one person
MOST_RESERVES = 4
LATE_SECONDS = 15 * 60  # after the start, until which someone new can take a place at a planned table

MOST_QUEUES = 10  # in a server
QUEUE_SECONDS = 30 * 60  # for which someone stays in one
ON_CALL_HOURS = (1, 3)  # for which they can say that they are free


class EventScene(NamedTuple):
    event: Event
    standings: list[EventStanding]
    tables: dict[int, EventTable]  # of the latest round, by number
    absent: list[int]  # who have missed or left this round, and are not in the next unless they check in
    trouble: Refusal | None = None  # why a table cannot be opened

    @property
    def is_opening(self) -> bool:
        """Whether the round's tables are still being opened."""
        is_playing = self.event.stage is Stage.PLAYING
        return is_playing and len(self.tables) < len(self.event.draws[-1]) and not self.trouble


class QueueScene(NamedTuple):
    queue: Queue
    trouble: Refusal | None = None


class PlanScene(NamedTuple):
    plan: PlannedTable
    table: OpenedTable | None = None
    trouble: Refusal | None = None  # why it cannot be opened
    is_too_late: bool = False  # to take a place
