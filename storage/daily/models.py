"""The daily deal as it is stored. There is no SQL here."""

from datetime import date
from typing import NamedTuple

from rules.game import Json
from storage.models import Origin, OriginKind, Place, Seed


class DayKey(NamedTuple):
    guild_id: int
    game: str
    date: date


class Hours(NamedTuple):
    """When a day's deals can be played."""

    date: date
    ends_at: float  # after which no attempt begins
    closes_at: float  # after which none goes on


class DailyDeal(NamedTuple):
    """One of a day's deals, with its secrets."""

    seed: Seed
    coach_moves: tuple[str, ...]  # every seat's, with the coach in the person's seat
    coach_points: int


class Played(NamedTuple):
    """A deal that someone has been dealt."""

    table_id: str
    is_over: bool
    points: int | None  # none unless it was played to its end


class Attempt(NamedTuple):
    """One person's go at one day's deals."""

    id: int
    user_id: int
    name: str
    deals: tuple[Played, ...] = ()  # in order
    is_shared: bool = False

    @property
    def done(self) -> int:
        """How many deals have been played out or given up."""
        return sum(each.is_over for each in self.deals)

    def origin(self, number: int) -> Origin:
        return Origin(OriginKind.DAILY, f"{self.id} {number}")


class Day(NamedTuple):
    """A day that has been dealt, without its deals."""

    id: int
    key: DayKey
    options: Json
    hours: Hours
    coach_points: tuple[int, ...]
    attempts: tuple[Attempt, ...] = ()

    def attempt_of(self, user_id: int) -> Attempt | None:
        return next((each for each in self.attempts if each.user_id == user_id), None)


class Sitting(NamedTuple):
    """The table of one deal of one attempt."""

    table_id: str
    day: DayKey
    number: int
    attempt_id: int
    user_id: int
    closes_at: float


class Post(NamedTuple):
    """Where a server's card is posted each day."""

    place: Place
    game: str  # empty for every game
    since: date
