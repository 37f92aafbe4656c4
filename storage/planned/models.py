"""The immutable values of a planned table. Like `storage.models`, any layer may import it."""

from typing import NamedTuple

from storage.club.models import MOST_UNPLAYED_WEEKS, Stage, Stop, Weeks
from storage.models import Origin, OriginKind, Person, Place, Terms


class Attendee(NamedTuple):
    """Someone who has a seat or is a reserve. The flags decide what they are told."""

    person: Person
    was_reserve: bool = False  # when they came or it last moved, so that a seat is news to them
    was_moved: bool = False  # the table, since they came
    was_reminded: bool = False  # of an earlier start, so that any further reminder is the mover's doing


class PlannedTable(NamedTuple):
    """One table at a fixed time. Its stages are an event's, but `CHECK_IN` only reminds its people."""

    id: str
    place: Place
    proposer: Person | None  # None once they have left the server or deleted their data
    terms: Terms
    seats: int
    is_weekly: bool
    timezone: str = ""  # the proposer's, whose clock later weeks keep to
    first_at: float = 0
    planned_at: float = 0  # this week's start, before any move
    starts_at: float = 0
    stage: Stage = Stage.SIGN_UP
    attendees: tuple[Attendee, ...] = ()  # first come first. Once it has finished, those who played
    changed_by: int = 0  # who last moved it or called it off, unless the bot did
    ended_at: float = 0
    stopped_for: Stop | None = None
    unplayed_weeks: int = 0  # in a row, before this one

    @property
    def origin(self) -> Origin:
        return Origin(OriginKind.PLAN, self.id)

    @property
    def weeks(self) -> Weeks:
        return Weeks(self.first_at, self.timezone, self.planned_at)

    @property
    def people(self) -> list[Person]:
        return [each.person for each in self.attendees]

    @property
    def seated(self) -> list[Person]:
        return self.people[: self.seats]

    @property
    def reserves(self) -> list[Person]:
        return self.people[self.seats :]

    @property
    def was_played(self) -> bool:
        return self.stage is Stage.FINISHED and bool(self.attendees)

    @property
    def has_next_week(self) -> bool:
        """Whether another week follows, once it is over."""
        is_abandoned = not self.was_played and self.unplayed_weeks + 1 >= MOST_UNPLAYED_WEEKS
        is_stopped = self.stopped_for in (Stop.BY_ORGANISER, Stop.CHANNEL_LOST)
        return self.is_weekly and self.proposer is not None and not (is_abandoned or is_stopped)

    def has(self, user_id: int) -> bool:
        return any(each.id == user_id for each in self.people)

    def has_seat_for(self, user_id: int) -> bool:
        return any(each.id == user_id for each in self.seated)

    def is_proposed_by(self, user_id: int) -> bool:
        return self.proposer is not None and self.proposer.id == user_id

    def names(self, user_id: int) -> bool:
        return self.has(user_id) or self.is_proposed_by(user_id) or self.changed_by == user_id


class OpenedTable(NamedTuple):
    """How far the table of a plan has got."""

    id: str
    channel_id: int
    is_lobby: bool
    is_over: bool  # closed, or adjourned
    players: frozenset[int]  # who were dealt in, and have not been kicked
