"""The daily deal as one person, or a whole channel, may see it: all that `bot.daily` hands out."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from rules.daily import DEALS
from rules.game import Json, Move, Outcome, SeatView
from storage.daily.models import DayKey, Hours

COACH = 0  # in place of a user's id


class DailyStanding(NamedTuple):
    """One person's place in a day or a week."""

    user_id: int
    name: str
    score: int
    place: int


class DealResult(NamedTuple):
    points: int | None  # none unless it was played to its end
    coach_points: int
    score: int


class OwnDay(NamedTuple):
    """The reader's attempt."""

    results: tuple[DealResult, ...]  # of the deals that are behind them
    can_go_on: bool
    is_shared: bool

    @property
    def score(self) -> int:
        return sum(each.score for each in self.results)


class DayScene(NamedTuple):
    key: DayKey
    options: Json
    hours: Hours
    today: date
    is_over: bool = False  # nobody can still play it, so its deals are open to all
    standings: tuple[DailyStanding, ...] = ()  # of those who have finished
    playing: int = 0  # how many others have begun
    own: OwnDay | None = None

    @property
    def is_today(self) -> bool:
        return self.key.date == self.today

    @property
    def can_play(self) -> bool:
        return self.own.can_go_on if self.own else self.is_today

    @property
    def visible_deals(self) -> int:
        """How many of its deals the reader may look at."""
        return DEALS if self.is_over else len(self.own.results) if self.own else 0


class DailyCareer(NamedTuple):
    """A person's daily deals in a server, of every game."""

    scores: Mapping[str, tuple[int, ...]]  # of each finished day, by game
    streak: int


class CardScene(NamedTuple):
    today: tuple[DayScene, ...]  # one for each game
    earlier: tuple[DayScene, ...]  # yesterday's, and any other that the reader can still finish
    streak: int = 0  # the reader's


class Line(NamedTuple):
    """How one person, or the coach, did on a deal."""

    user_id: int
    name: str
    points: int | None  # none if they gave up
    score: int


class Ending(NamedTuple):
    line: Line
    view: SeatView  # from the person's seat
    outcome: Outcome
    forced: tuple[str, ...] = ()  # the verbs of the seat's moves since its last real choice


class DealScene(NamedTuple):
    day: DayScene
    number: int
    lines: tuple[Line, ...]  # best first, with the coach's
    own: Line | None
    table_id: str | None  # the reader's, if they played it out
    ending: Ending  # the reader's, or else the coach's


class Fork(NamedTuple):
    """The first decision at which two lines differ."""

    decision: int  # among the seat's real choices, from 1
    view: SeatView
    ours: Move
    theirs: Move


class Comparison(NamedTuple):
    key: DayKey
    number: int
    own: Line
    ours: Ending | None  # none if the reader gave up
    theirs: Ending
    fork: Fork | None
    had_same_computers: bool  # false if an upgrade came between the two


class WeekScene(NamedTuple):
    key: DayKey  # with its Monday
    today: date
    standings: tuple[DailyStanding, ...]
    days: Mapping[int, Mapping[date, int]]  # each person's scores


class DealProof(NamedTuple):
    commitment: str
    seed: str | None  # once nobody can still play it
    is_sound: bool | None  # whether that seed gives everyone's deal, and the coach's points
