"""The immutable values of queues and events. Like `storage.models`, any layer may import it."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import count, takewhile
from typing import NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from rules.game import Json
from storage.models import Closing, Origin, OriginKind, Person, Place, Terms

MOST_UNPLAYED_WEEKS = 4  # in a row, after which something weekly stops

Draw: TypeAlias = tuple[tuple[int, ...], ...]  # the users at each of a round's tables


class Stage(StrEnum):
    """How far an event or a planned table has got. The values are stored."""

    SIGN_UP = "signup"
    CHECK_IN = "checkin"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def is_over(self) -> bool:
        return self in (Stage.FINISHED, Stage.CANCELLED)


class Stop(StrEnum):
    """Why an event or a planned table was cancelled, or an event finished before its last round."""

    BY_ORGANISER = "organiser"
    TOO_FEW = "few"
    MISSED = "missed"  # the bot was down at its start
    NO_TABLES = "tables"  # none could be opened
    CHANNEL_LOST = "homeless"


class Weeks(NamedTuple):
    """The later starts of something weekly, at the same local time whatever summer time does."""

    first_at: float
    timezone: str
    planned_at: float  # this week's start, before any move

    def first_after(self, moment: float) -> float:
        return next(at for at in self._starts() if at > moment)

    def up_to(self, moment: float) -> list[float]:
        return list(takewhile(lambda at: at <= moment, self._starts()))

    def _starts(self) -> Iterator[float]:
        first = datetime.fromtimestamp(self.first_at, ZoneInfo(self.timezone or "UTC"))
        starts = ((first + timedelta(weeks=weeks)).timestamp() for weeks in count(1))
        return (at for at in starts if at > self.planned_at)


class Programme(NamedTuple):
    """What an organiser chooses. A weekly event has the same programme each week."""

    name: str
    terms: Terms
    seats: int  # at each table
    rounds: int  # not counting the final
    minutes: int  # for each round
    has_final: bool
    is_weekly: bool
    timezone: str  # empty if nobody has confirmed one
    first_at: float


class Entrant(NamedTuple):
    person: Person
    checked_in: int | None = None  # the round during which they last did so, which is 0 before the first
    is_dropped: bool = False  # by an organiser
    place: int | None = None  # once the event has finished
    asked_by: int = 0  # the organiser on whose account they are mentioned, until their own next tap


class Event(NamedTuple):
    id: str
    place: Place
    organiser_id: int
    programme: Programme
    planned_at: float  # this week's start, before any postponement
    starts_at: float
    stage: Stage = Stage.SIGN_UP
    entrants: tuple[Entrant, ...] = ()  # in order of signing up
    draws: tuple[Draw, ...] = ()  # by round
    ends_at: float = 0  # the round in play, or the event if it is over
    stopped_for: Stop | None = None
    unplayed_weeks: int = 0  # in a row, before this one
    was_moved: bool = False  # even if it was then moved back

    @property
    def round(self) -> int:
        """The latest round's number, or 0 before the first."""
        return len(self.draws)

    @property
    def is_final(self) -> bool:
        return self.round > self.programme.rounds

    @property
    def is_last_round(self) -> bool:
        return self.round == self.programme.rounds + self.programme.has_final

    @property
    def has_next_week(self) -> bool:
        """Whether another week follows, once it is over."""
        is_abandoned = not self.draws and self.unplayed_weeks + 1 >= MOST_UNPLAYED_WEEKS
        is_stopped = is_abandoned or self.stopped_for in (Stop.BY_ORGANISER, Stop.CHANNEL_LOST)
        return self.programme.is_weekly and not is_stopped

    @property
    def signed_up(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.is_dropped]

    @property
    def checked_in(self) -> list[int]:
        return [each.person.id for each in self.signed_up if each.checked_in is not None]

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.person.id == user_id), None)

    def names(self, user_id: int) -> bool:
        """Return whether anything in the event identifies the user."""
        named = (each for entrant in self.entrants for each in (entrant.person.id, entrant.asked_by))
        return user_id in (self.organiser_id, *named)

    def was_drawn(self, user_id: int) -> bool:
        return any(user_id in table for draw in self.draws for table in draw)

    def has_round_for(self, user_id: int) -> bool:
        """Return whether a round is still to come that the user could play in. Nobody joins for the final."""
        return self.round < self.programme.rounds or (not self.is_last_round and self.was_drawn(user_id))

    @property
    def weeks(self) -> Weeks:
        return Weeks(self.programme.first_at, self.programme.timezone, self.planned_at)

    def skipped_weeks(self) -> list[float]:
        """Return the starts of the weeks that are not held, because this one is not over by then."""
        until = self.ends_at if self.stage.is_over else self.starts_at
        return self.weeks.up_to(until) if self.programme.is_weekly else []

    def origin(self, number: int) -> Origin:
        """Return the origin of the latest round's table with this number."""
        return Origin(OriginKind.EVENT, f"{self.id} {self.round} {number}")


class SeatScore(NamedTuple):
    """One person's round, from the ledger."""

    points: int
    hands: int
    wins: int
    has_stopped: bool
    is_away: bool  # has left the table, or is sitting out


class EventTable(NamedTuple):
    """How far one of an event's tables has got."""

    id: str
    channel_id: int
    hand: int  # 0 before its first deal
    hands: int
    is_closed: bool
    closed_for: Closing | None
    scores: dict[int, SeatScore]  # by user


Progress: TypeAlias = dict[tuple[int, int], EventTable]  # by round and number, both from 1


class EventStanding(NamedTuple):
    place: int
    person: Person
    by_round: tuple[int | None, ...]  # the points of each round before the final, if they sat down in it
    final: int | None  # its points, for a finalist
    missed: int  # rounds before the final
    hands: int
    wins: int
    is_dropped: bool
    has_played: bool  # in any round, or in the final

    @property
    def points(self) -> int:
        return sum(filter(None, self.by_round))


class Podium(NamedTuple):
    """One of a person's places among the first three."""

    name: str
    place: int
    at: float


class Waiter(NamedTuple):
    """Someone in a queue."""

    person: Person
    expires_at: float
    would_fill: bool = False  # agrees to play with computers
    is_on_call: bool = False  # 三缺一: is also called to any lobby that needs the game


class Queue(NamedTuple):
    id: str
    place: Place
    game: str
    options: Json
    seats: int
    waiting: tuple[Waiter, ...] = ()  # first come first

    def has(self, user_id: int) -> bool:
        return any(each.person.id == user_id for each in self.waiting)
