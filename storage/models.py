"""The immutable values that several parts of storage share. Any layer may import it."""

from enum import StrEnum
from typing import NamedTuple

from rules.game import Figures, Json

NO_HOST = 0  # in place of a user's id, at a table that has an `Origin`
CHINA = "Asia/Shanghai"  # the time zone of a table whose server has chosen none


class Closing(StrEnum):
    """Why a table closed, when its players did not close it."""

    IDLE = "idle"
    DAMAGED = "damaged"
    CHANNEL_LOST = "homeless"  # its channel or its server has gone
    STOPPED = "stopped"  # by a moderator, in mid-hand
    TIME_UP = "timeup"  # its round of an event
    CALLED_OFF = "calledoff"  # its event
    LAPSED = "lapsed"  # it was adjourned, and not taken up in time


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


class Owner(NamedTuple):
    """Whose data something is: a person's or a server's. Give one of the ids."""

    user_id: int = 0
    guild_id: int = 0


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
    """The queue, event, plan or daily deal that has opened a table. No two tables have the same."""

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


def hand_id(table_id: str, number: int | str) -> str:
    """Return the id of a hand as players see it: the table's id, a hyphen and the hand's number."""
    return f"{table_id}-{number}"
