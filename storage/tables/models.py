"""A table as it is stored: its phase, its seats and its proposals. There is no SQL here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from rules.game import Json, Seat
from rules.shortcuts import Shortcut
from storage.models import CHINA, Closing, Level, Origin, Person, Place, Result, Seed, Terms


class Countdown(NamedTuple):
    """A phase's clock. It is not stored, so a restart gives everyone their whole time."""

    ends_at: float = 0  # 0 until it is started
    seconds: float = 0  # its whole length
    is_bank: bool = False  # it is the time bank of the seat whose turn it is

    def taken(self, now: float) -> float:
        return self.seconds - (self.ends_at - now) if self.ends_at else 0


class Invitation(NamedTuple):
    """Someone who has been asked to a table. Their answer is in the proposal to deal."""

    person: Person
    was_host: bool = False
    asked_by: int = 0  # against whom their mention counts, such as whoever has picked them
    batch: int = 0  # from 1, if they were picked in this lobby. Those picked together are mentioned together

    @property
    def is_picked(self) -> bool:
        """Whether someone in the lobby chose them. Otherwise the table was opened for them."""
        return self.batch > 0


@dataclass(frozen=True)
class Lobby:
    invited: tuple[Invitation, ...] = ()  # in order of user id
    countdown: Countdown = Countdown()

    @property
    def picked(self) -> list[Invitation]:
        """Those whom its own people have invited."""
        return [each for each in self.invited if each.is_picked]

    @property
    def deals_by_itself(self) -> bool:
        """Whether it was opened for certain people, as a rematch is, and so deals when they have answered."""
        return len(self.picked) < len(self.invited)


@dataclass(frozen=True)
class InHand:
    countdown: Countdown = Countdown()


@dataclass(frozen=True)
class BetweenHands:
    countdown: Countdown = Countdown()


@dataclass(frozen=True)
class Paused:
    resumes_by_itself: bool = False  # when the countdown ends. Otherwise the table closes then
    countdown: Countdown = Countdown()


@dataclass(frozen=True)
class Adjourned:
    """封盘: the match is put off. The table holds no seat and no channel, and is not rated yet."""

    until: float
    call_ends_at: float = 0  # of the latest call to come back, if there has been one

    @property
    def ends_at(self) -> float:
        """When the match is over. A call made at the last moment still stands in full."""
        return max(self.until, self.call_ends_at)


@dataclass(frozen=True)
class Closed:
    at: float
    why: Closing | None = None
    is_superseded: bool = False  # its channel has had a later table, so it offers no rematch. Not stored


Open: TypeAlias = Lobby | InHand | BetweenHands | Paused  # the table holds its seats and its channel
Phase: TypeAlias = Open | Adjourned | Closed


def invitations_of(phase: Phase) -> tuple[Invitation, ...]:
    return phase.invited if isinstance(phase, Lobby) else ()


def countdown_of(phase: Phase) -> Countdown:
    """Return a phase's clock. That of a table which is not open never starts."""
    return phase.countdown if isinstance(phase, Open) else Countdown()


class Presence(StrEnum):
    """Whether a seat's person is playing it. The values are stored."""

    PLAYING = "playing"
    TIMED_OUT = "timed out"  # once, at their last decision
    AUTOPLAY = "autoplay"  # 托管, by their own choice
    AWAY = "away"  # on autoplay, after a second timeout in a row
    LEFT = "left"
    KICKED = "kicked"

    @property
    def is_gone(self) -> bool:
        return self in (Presence.LEFT, Presence.KICKED)

    @property
    def is_absent(self) -> bool:
        """Whether nobody is there. Choosing autoplay is not absence."""
        return self.is_gone or self is Presence.AWAY

    @property
    def is_auto(self) -> bool:
        return self.is_absent or self is Presence.AUTOPLAY

    @property
    def in_public(self) -> "Presence":
        """What others may be told. One timeout is never shown, since it may have been on a secret claim."""
        return Presence.PLAYING if self is Presence.TIMED_OUT else self


class SeatRow(NamedTuple):
    """One seat, as it is stored."""

    person: Person | None  # none for a computer player
    level: Level = Level.NORMAL  # of a computer player
    presence: Presence = Presence.PLAYING
    shown: Presence = Presence.PLAYING  # to others. It catches up when that gives no claim away
    shortcuts: frozenset[Shortcut] = frozenset()  # except auto-pass, which is a preference
    joined_at_hand: int = 0  # a latecomer's first
    held_since: int = 0  # the first of the hands that a computer has played in their place; 0 if dealt in
    has_stopped: bool = False  # left, sat a hand out or cut the match short alone, and so is placed last
    bank: float = 0  # the seconds left in this hand's time bank
    has_acted: bool = True  # has tapped something since the deal
    was_helped: bool = False  # in this hand: the strongest computer moved for them after they had stopped

    @property
    def user_id(self) -> int | None:
        """The id of the person whose seat this is, even while a computer holds it."""
        return self.person.id if self.person else None

    @property
    def player(self) -> Person | None:
        """The person who was dealt this hand."""
        return None if self.held_since else self.person

    def with_presence(self, presence: Presence) -> "SeatRow":
        """Return the seat with a presence that everyone sees at once."""
        return self._replace(presence=presence, shown=presence.in_public)


class Motion(StrEnum):
    """What people at a table can agree on. The values are stored."""

    DEAL = "deal"  # the first hand, to those who were invited
    NEXT_HAND = "next"
    PAUSE = "pause"
    RESUME = "resume"
    KICK = "kick"
    CLOSE = "close"  # a lobby
    END = "end"  # the match, early
    ADJOURN = "adjourn"
    TAKE_UP = "takeup"


class Vote(StrEnum):
    """The values are stored."""

    YES = "yes"
    INSISTS = "insists"  # yes, whatever the others say
    NO = "no"
    LAPSED = "lapsed"  # a yes that has to be said again

    @property
    def is_yes(self) -> bool:
        return self in (Vote.YES, Vote.INSISTS)


class Proposal(NamedTuple):
    """Something that is put to the vote."""

    motion: Motion
    target: Seat | None = None  # whom to kick


Votes: TypeAlias = Mapping[Proposal, Mapping[int, Vote]]  # by user


class Door(NamedTuple):
    """Who is barred from a table, and who is waiting for a seat at it."""

    barred: frozenset[int] = frozenset()  # since they were kicked from its lobby
    allows_latecomers: bool = False
    latecomers: tuple[Person, ...] = ()  # who wait for the next deal
    turned_away: tuple[Person, ...] = ()  # who were promised a seat at the coming deal, and will not have it


class Casual(StrEnum):
    """Why a table's hands are not ranked."""

    STAKES = "stakes"  # they are not the server's
    RULES = "rules"  # the server ranks other rules only
    EASY_COMPUTER = "easy"


class TableRow(NamedTuple):
    """A table, as it is stored, without its hands."""

    id: str
    place: Place
    terms: Terms
    host_id: int
    seats: tuple[SeatRow, ...]
    next_seed: Seed  # drawn ahead, so that its commitment is shown before the deal
    phase: Phase = Lobby()
    votes: Votes = {}  # noqa: RUF012 (never changed)
    door: Door = Door()
    casual: Casual | None = None
    room: str | None = None  # whose leaderboard its hands count for
    timezone: str = CHINA  # gives each deal its weekday
    rematch_of: str | None = None  # a table's id
    origin: Origin | None = None  # of a table with no host


@dataclass(frozen=True)
class HandRow:
    """One hand, as it is stored. `repr` leaves out its secrets."""

    number: int
    seed: Seed
    setup: Json = field(repr=False)
    moves: tuple[str, ...] = field(default=(), repr=False)
    results: tuple[Result, ...] = ()  # once settled
    automatic: frozenset[int] = field(default=frozenset(), repr=False)  # indexes of moves that no person made


class SavedTable(NamedTuple):
    """A table with its latest hand."""

    table: TableRow
    hand: HandRow | None = None
