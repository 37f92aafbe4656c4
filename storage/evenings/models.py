"""An evening's values, and its limits. There is no SQL here, so any layer may import it."""

from enum import Enum, auto
from hashlib import blake2b
from typing import NamedTuple

from storage.models import Person, Place

EVENING = "evening"  # the kind of subject that its messages belong to
GUEST = 0  # in place of a user's id
MOST_PLAYERS = 12
MOST_IN_FORM = 5  # players, which is as many fields as Discord allows
MOST_POINTS = 99_999
MOST_WAITING = 5  # of one person's entries in a server
MOST_DAYS_AGO = 31
CONFIRM_HOURS = 48
CONFIRM_SECONDS = CONFIRM_HOURS * 3600
UNDO_DAYS = 7  # after which only a manager can


class Asker(NamedTuple):
    """Who makes a request, in which server, and when."""

    guild_id: int
    person: Person
    now: float


class Total(NamedTuple):
    """What one member or guest won or lost."""

    user_id: int
    name: str
    points: int
    guest_key: str = ""  # the same for every spelling of a guest's name


class Player(NamedTuple):
    """A member or a guest at a physical table."""

    user_id: int
    name: str
    guest_key: str = ""

    @property
    def mark(self) -> int:
        """A number that stands for them in a button's id: a member's own, or a digest of a guest's key."""
        return self.user_id or int.from_bytes(blake2b(self.guest_key.encode(), digest_size=7).digest())

    def scoring(self, points: int) -> Total:
        return Total(self.user_id, self.name, points, self.guest_key)


class Member(NamedTuple):
    id: int
    name: str


class Evening(NamedTuple):
    id: int
    place: Place  # where it was entered. The channel is 0 if that is not known
    played_at: float
    entered_at: float
    totals: tuple[Total, ...]  # the highest first
    entered_by: Member
    confirmed_by: Member | None
    undone_by: Member | None

    @property
    def lapses_at(self) -> float:
        return self.entered_at + CONFIRM_SECONDS

    @property
    def confirmers(self) -> set[int]:
        """The members named in it, but for whoever entered it. With none, any other member may confirm."""
        return {each.user_id for each in self.totals} - {GUEST, self.entered_by.id}


class GuestRecord(NamedTuple):
    """A guest, as one reader finds them."""

    guest: Player
    evenings: int  # that count
    points: int
    has_played_with: bool  # the reader has, or has entered an evening of theirs
    has_unseen: bool  # evenings that the reader may not see


class GuestOffer(NamedTuple):
    """A request that a member take a guest's evenings as their own."""

    id: int
    place: Place
    guest: Player
    user_id: int
    asked_by: Member
    asked_at: float

    @property
    def lapses_at(self) -> float:
        return self.asked_at + CONFIRM_SECONDS


class EveningReason(Enum):
    """Why an evening's totals, or a request about them, are refused."""

    NO_POINTS = auto()
    NO_NAME = auto()
    UNCLEAR_POINTS = auto()
    TOO_MANY_POINTS = auto()
    BAD_GUEST_NAME = auto()
    NOT_PICKED = auto()
    UNCLEAR_EACH = auto()
    GUEST_IS_MEMBER = auto()
    TOO_MANY_CHOSEN = auto()
    NAMED_TWICE = auto()
    PLAYER_COUNT = auto()
    NOT_ZERO = auto()
    IS_BOT = auto()
    NOT_IN_SERVER = auto()
    NOT_LOOKED_UP = auto()
    TOO_MANY_WAITING = auto()
    GONE = auto()
    OWN_ENTRY = auto()
    NOT_NAMED = auto()
    ALREADY_CONFIRMED = auto()
    ALREADY_UNDONE = auto()
    TOO_OLD = auto()
    NOTHING_TO_UNDO = auto()
    NONE_YET = auto()
    NO_GUESTS = auto()
    NO_SUCH_GUEST = auto()
    NOT_YOUR_GUEST = auto()
    NAME_TAKEN = auto()
    PLAYED_TOGETHER = auto()
    AT_ONE_PAD = auto()
    UNSEEN_EVENINGS = auto()
    ALREADY_OFFERED = auto()
    OFFER_GONE = auto()
    NOT_ASKED = auto()
