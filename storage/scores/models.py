"""The immutable values of leaderboards, careers and history. Any layer may import it."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from rules.game import Figures
from storage.models import Result

PROVISIONAL_MATCHES = 5
LEAST_HANDS = 20  # to be ranked by points a hand


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


class Measure(StrEnum):
    POINTS = "points"
    RATING = "rating"
    WINS = "wins"
    AVERAGE = "average"  # points a hand


class Rating(NamedTuple):
    value: int
    matches: int

    @property
    def is_provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES


class Standing(NamedTuple):
    """One person's line on a leaderboard."""

    rank: int
    user_id: int
    name: str
    points: int
    hands: int
    wins: int
    rating: Rating | None = None


class LeaderboardPage(NamedTuple):
    """A page of one game's leaderboard."""

    lines: list[Standing]
    own: Standing | None  # the reader's, when it is on another page
    people: int


class Ranking(NamedTuple):
    """Which leaderboard, and which page of it."""

    period: Period = Period.SEASON
    by: Measure = Measure.POINTS
    season: int = 0  # 0 means the running season
    page: int = 0
    room: str = ""  # empty means all rooms


class Leaders(NamedTuple):
    """One page of a server's leaderboard, for each game that was asked for."""

    ranking: Ranking  # with its season filled in, and its page within bounds
    boards: dict[str, LeaderboardPage]  # by game
    pages: int
    running_season: int
    timezone: str


class Best(NamedTuple):
    """A person's highest-scoring win."""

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
    """Who cancelled a hand's scores, why and when."""

    name: str  # of the manager who voided it
    reason: str
    at: float


class HandFilter(NamedTuple):
    """Which past hands to list."""

    player: int = 0  # 0 means everyone
    game: str = ""  # empty means every game
    is_won: bool = False  # by the player


class PastHand(NamedTuple):
    """A finished hand, as history lists it. `names` and `results` are by seat."""

    id: str
    game: str
    at: float
    names: tuple[str | None, ...]  # none for a computer player, and empty for someone who has been deleted
    results: tuple[Result, ...]
    void: Void | None


class ScoreReason(Enum):
    """Why a void, or a request about a season, is refused."""

    ALREADY_VOID = auto()
    NOT_RANKED = auto()
    NO_REASON = auto()
    EMPTY_SEASON = auto()
    SEASON_CLOSED = auto()
    NO_SUCH_SEASON = auto()
