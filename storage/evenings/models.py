"""An evening's values, and its limits. There is no SQL here, so any layer may import it."""

from enum import Enum, auto
from typing import NamedTuple

from storage.models import Place

EVENING = "evening"  # the kind of subject that its messages belong to
GUEST = 0  # in place of a user's id
MOST_PLAYERS = 12
MOST_POINTS = 99_999
MOST_WAITING = 5  # of one person's entries in a server
MOST_DAYS_AGO = 31
CONFIRM_HOURS = 48
UNDO_DAYS = 7  # after which only a manager can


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
        return self.entered_at + CONFIRM_HOURS * 3600

    @property
    def confirmers(self) -> set[int]:
        """The members named in it, but for whoever entered it. With none, any other member may confirm."""
        return {each.user_id for each in self.totals} - {GUEST, self.entered_by.id}


class EveningReason(Enum):
    """Why an evening's totals, or a request about them, are refused."""

    NO_POINTS = auto()
    NO_NAME = auto()
    UNCLEAR_POINTS = auto()
    TOO_MANY_POINTS = auto()
    BAD_GUEST_NAME = auto()
    NOT_PICKED = auto()
    MEMBERS_NAME = auto()
    GUEST_IS_MEMBER = auto()
    TOO_MANY_CHOSEN = auto()
    NAMED_TWICE = auto()
    PLAYER_COUNT = auto()
    NOT_ZERO = auto()
    IS_BOT = auto()
    NOT_IN_SERVER = auto()
    NOT_LOOKED_UP = auto()
    TOO_MANY_WAITING = auto()
    ALREADY_RECORDED = auto()
    GONE = auto()
    OWN_ENTRY = auto()
    NOT_NAMED = auto()
    ALREADY_CONFIRMED = auto()
    ALREADY_UNDONE = auto()
    TOO_OLD = auto()
    NOTHING_TO_UNDO = auto()
    NONE_YET = auto()
