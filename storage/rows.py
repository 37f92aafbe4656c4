"""What is stored, as immutable values."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rules.game import Json
from storage.results import Result


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    CLOSED = "closed"


class Closing(StrEnum):
    """Why a table closed by itself."""

    IDLE = "idle"
    DAMAGED = "damaged"
    HOMELESS = "homeless"  # its channel or its server has gone


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Preferences(NamedTuple):
    language: str | None = None  # none follows the client
    plain: bool = False  # no pictures or emojis
    confirm: bool = False
    auto_pass: bool = False  # pass after a natural pause when nothing else is legal


class Person(NamedTuple):
    id: int
    name: str
    locale: str
    preferences: Preferences = Preferences()

    @property
    def language(self) -> str:
        return self.preferences.language or self.locale


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    locale: str

    @classmethod
    def private(cls, person: Person) -> "Place":
        """No channel and no board. A user's id stands in, since no channel can have it."""
        return cls(0, person.id, person.language)

    @property
    def is_private(self) -> bool:
        return not self.guild_id


class Terms(NamedTuple):
    """What a match is played under."""

    game: str
    options: Json
    hands: int
    pace: str
    hints: bool = False


class SeatRow(NamedTuple):
    person: Person | None  # none for a computer player
    timeouts: int = 0  # in a row
    auto: bool = False  # 托管
    shown_auto: bool = False  # `auto` as the table knows it: a timeout on a claim must not show
    gone: bool = False  # left in mid-match
    level: Level = Level.NORMAL  # of a computer player
    kicked: bool = False
    vote: str | None = None  # what they last asked for, with the host away

    @property
    def user_id(self) -> int | None:
        return self.person.id if self.person else None


class Seed(bytes):
    """Kept out of `repr`, and so out of logs: it gives away every tile."""

    def __repr__(self) -> str:
        return "Seed(...)"

    __str__ = __repr__


class TableRow(NamedTuple):
    id: str
    place: Place
    terms: Terms
    host_id: int
    seats: tuple[SeatRow, ...]
    next_seed: Seed  # drawn ahead, so that its commitment is shown before the deal
    status: Status = Status.LOBBY
    closed_at: float | None = None
    closed_for: Closing | None = None
    paused: bool = False


@dataclass(frozen=True)
class HandRow:
    number: int
    seed: Seed
    setup: Json = field(repr=False)
    moves: tuple[str, ...] = field(default=(), repr=False)
    results: tuple[Result, ...] = ()  # once settled


class Saved(NamedTuple):
    """A table with its latest hand."""

    table: TableRow
    hand: HandRow | None = None


class Posted(NamedTuple):
    """A message that shows a table."""

    hand: int
    channel_id: int
    message_id: int
    posted_at: float


def hand_id(table_id: str, number: int | str) -> str:
    """What players call a hand."""
    return f"{table_id}-{number}"
