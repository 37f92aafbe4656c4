"""The immutable values that storage reads and writes. There is no SQL here, so any layer may import it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from rules.game import Figures, Json

NO_HOST = 0  # in place of a user's id, at a table that has an `Origin`
MOST_NAMED_RULES = 12  # for a person, and for a server: together they fit one of Discord's menus
MOST_PINGS = 3  # that one person can cause another in a day, unless the other says yes
MOST_INVITATIONS = 40  # from one person in a day, without those that are taken up
CHINA = "Asia/Shanghai"  # the time zone of a table whose server has chosen none
HOUSE_RULES = "house"  # among the rooms that a server ranks: exactly its own default options


class Closing(StrEnum):
    """Why a table closed, when its players did not close it."""

    IDLE = "idle"
    DAMAGED = "damaged"
    CHANNEL_LOST = "homeless"  # its channel or its server has gone
    STOPPED = "stopped"  # by a moderator, in mid-hand
    TIME_UP = "timeup"  # its round of an event
    CALLED_OFF = "calledoff"  # its event
    LAPSED = "lapsed"  # it was adjourned, and not taken up in time


class Casual(StrEnum):
    """Why a table's hands are not ranked."""

    STAKES = "stakes"  # they are not the server's
    RULES = "rules"  # the server ranks other rules only
    EASY_COMPUTER = "easy"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Nudge(StrEnum):
    """When a player is reminded of a decision."""

    AT_ONCE = "now"
    LATE = "late"
    NEVER = "never"


class Preferences(NamedTuple):
    """A person's own settings, which apply in every server."""

    language: str | None = None  # None means the Discord client's language
    plain: bool = False  # no pictures or emojis
    numerals: bool | None = None  # in the corners of tiles. None means only in English
    confirm: bool = False
    auto_pass: bool = True  # pass after a natural pause when nothing else is legal
    invitations: bool = True  # others may have the bot mention them, without a tap of their own
    nudge: Nudge = Nudge.LATE
    timezone: str = ""  # in which the times that they type are read. Empty until it is first needed


class Person(NamedTuple):
    id: int
    name: str
    locale: str
    preferences: Preferences = Preferences()

    @property
    def language(self) -> str:
        return self.preferences.language or self.locale

    @property
    def is_deleted(self) -> bool:
        """Whether they have deleted their data, so that `id` is a random one that nobody has."""
        return self.id < 0


class Ping(NamedTuple):
    """A mention or a DM that one person causes another, and that is therefore limited."""

    user_id: int
    sender_id: int
    is_invitation: bool = False  # it is about nothing that its reader has joined, so they can turn it off
    is_once: bool = False  # however often its message is posted


class PingReason(Enum):
    """Why someone cannot be invited."""

    TURNED_OFF = auto()
    TOO_OFTEN = auto()
    TOO_MANY_PEOPLE = auto()


class Place(NamedTuple):
    """Where a table is: its server and channel, and the language of its board."""

    guild_id: int
    channel_id: int
    locale: str

    @classmethod
    def private(cls, person: Person) -> "Place":
        """Return the place for a person's private practice, which has no channel and no board.

        The user's id is used as the channel's id, since no real channel can have it.
        """
        return cls(guild_id=0, channel_id=person.id, locale=person.language)

    @property
    def is_private(self) -> bool:
        return not self.guild_id


class Terms(NamedTuple):
    """The game, house rules, length and pace of a match."""

    game: str
    options: Json
    hands: int
    pace: str
    hints: bool = False
    counter: bool = False  # 记牌器: panels count the cards that their reader has not seen


class HouseRules(NamedTuple):
    game: str
    options: Json


class NamedRules(NamedTuple):
    """House rules that have been saved under a name."""

    id: int
    name: str
    rules: HouseRules
    is_shared: bool  # they are a server's, and not a person's


class Bookmark(NamedTuple):
    """Where a person is in one game's lessons."""

    lesson: str  # its key
    step: int
    finished: frozenset[str] = frozenset()  # the keys of lessons


class Seed(bytes):
    """The bytes that a hand is shuffled from.

    `repr` hides them, since in a log they would reveal the deal.
    """

    def __repr__(self) -> str:
        return "Seed(...)"

    __str__ = __repr__


class OriginKind(StrEnum):
    QUEUE = "queue"
    EVENT = "event"
    DAILY = "daily"
    PLAN = "plan"


class Origin(NamedTuple):
    """What has opened a table in place of a host. No two tables have the same."""

    kind: OriginKind
    key: str  # its source, and after a space what tells that source's tables apart

    @property
    def source(self) -> str:
        """The id of the event or the plan, of the queue's channel, or of the attempt at a daily deal."""
        return self.key.split()[0]


class Result(NamedTuple):
    """One seat's line in the ledger."""

    user_id: int | None
    points: int
    won: bool
    ranked: bool
    figures: Figures = {}  # noqa: RUF012 (never changed)
    is_helped_win: bool = False


@dataclass(frozen=True)
class HandRow:
    number: int
    seed: Seed
    setup: Json = field(repr=False)
    moves: tuple[str, ...] = field(default=(), repr=False)
    results: tuple[Result, ...] = ()  # once settled
    automatic: frozenset[int] = field(default=frozenset(), repr=False)  # indexes of moves that no person made


class Server(NamedTuple):
    """A server's settings."""

    language: str | None = None  # None means a Community's own, or else that of whoever opens a table
    timezone: str = "UTC"
    options: Mapping[str, Json] = {}  # by game
    channels: tuple[int, ...] = ()  # where tables may open; empty means anywhere
    ranked: Mapping[str, list[str]] = {}  # by game: rooms or `HOUSE_RULES`; none means all rules
    has_timezone: bool = False  # a manager has confirmed it

    @property
    def weekday_zone(self) -> str:
        """The zone that says what day it is, for the rules that ask."""
        return self.timezone if self.has_timezone else CHINA


def hand_id(table_id: str, number: int | str) -> str:
    """Return the id of a hand as players see it: the table's id, a hyphen and the hand's number."""
    return f"{table_id}-{number}"


class ScoreReason(Enum):
    """Why a request about scores, server settings or personal data is refused."""

    ALREADY_VOID = auto()
    NOT_RANKED = auto()
    NO_REASON = auto()
    EMPTY_SEASON = auto()
    SEASON_CLOSED = auto()
    NO_SUCH_SEASON = auto()
    NO_SUCH_ZONE = auto()
    WHICH_ZONE = auto()
    PART_HOUR_ZONE = auto()
    WHICH_GAME = auto()
    WHICH_OPTION = auto()
    CHANNEL_NOT_ALLOWED = auto()
    CHANNEL_NOT_LISTED = auto()
    TOO_MANY_CHANNELS = auto()
    TOO_MANY_NAMED_RULES = auto()
    STILL_SEATED = auto()
    CANNOT_ATTACH = auto()
    NOTHING_STORED = auto()
    RULES_NOT_LISTED = auto()
