"""Scores, as immutable values."""

from enum import StrEnum
from typing import NamedTuple

from rules.game import Figures

PROVISIONAL_MATCHES = 5


class Result(NamedTuple):
    """One seat's line in the ledger."""

    user_id: int | None
    points: int
    won: bool
    ranked: bool
    figures: Figures = {}  # noqa: RUF012 (never changed)


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


class Measure(StrEnum):
    POINTS = "points"
    RATING = "rating"
    WINS = "wins"


class Rating(NamedTuple):
    value: int
    matches: int

    @property
    def is_provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    points: int
    hands: int
    wins: int
    rating: Rating | None = None


class Board(NamedTuple):
    """A page of one game's leaderboard."""

    lines: list[Standing]
    own: Standing | None  # the reader's, when it is on another page
    people: int


class Ranking(NamedTuple):
    """Which leaderboard, and which page of it."""

    period: Period = Period.SEASON
    by: Measure = Measure.POINTS
    season: int = 0  # the running one, if none
    page: int = 0


class Leaders(NamedTuple):
    ranking: Ranking  # with its season filled in, and its page within bounds
    boards: dict[str, Board]  # by game
    pages: int
    running_season: int
    timezone: str


class Best(NamedTuple):
    hand: str
    points: int
    figures: Figures


class Career(NamedTuple):
    """One person's ranked play of one game in one server."""

    points: int
    hands: int
    wins: int
    figures: Figures
    best: Best | None
    rating: Rating | None
    latest: list[tuple[float, int]]  # when each of the latest hands ended, and its points; oldest first


class Void(NamedTuple):
    name: str  # of who voided it
    reason: str
    at: float


class PastHand(NamedTuple):
    id: str
    game: str
    at: float
    names: tuple[str | None, ...]  # none for a computer player, and empty for someone who has been deleted
    points: tuple[int, ...]
    is_ranked: bool
    void: Void | None
