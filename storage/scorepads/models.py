"""A scorepad's values, and its limits. There is no SQL here, so any layer may import it."""

from enum import Enum, auto
from typing import NamedTuple

from rules.game import Seat
from storage.evenings.models import Member, Player, Total
from storage.models import HouseRules, Place

SCOREPAD = "scorepad"  # the kind of subject that its card belongs to
MOST_IN_CHANNEL = 4
MOST_IN_SERVER = 25
MOST_HANDS = 100
IDLE_DAYS = 7  # after its last change, it lapses


class PadHand(NamedTuple):
    id: int  # a correction gives it a new one, so that a button from before is refused
    entered_by: Member
    entered_at: float
    is_corrected: bool = False
    facts: str = ""  # empty for plain points
    answers: str = ""
    weekday: int = 1
    dealer: Seat = 0
    is_dealer_said: bool = False  # so a correction of the hand before does not change it
    streak: int = 1
    points: tuple[int, ...] = ()
    next_dealer: Seat | None = None  # plain points do not say


class Undoing(NamedTuple):
    number: int
    by: Member


class Pad(NamedTuple):
    """A real table's running score: who sits there, and each hand that has been entered."""

    id: int
    place: Place
    rules: HouseRules
    players: tuple[Player, ...]
    opened_by: int
    changed_at: float
    revision: int = 0
    hands: tuple[PadHand, ...] = ()
    said_dealer: Seat | None = None
    undoing: Undoing | None = None  # if that was the latest change

    @property
    def lapses_at(self) -> float:
        return self.changed_at + IDLE_DAYS * 86400

    @property
    def dealer(self) -> Seat | None:
        """Who deals the coming hand, if that is known."""
        return self.hands[-1].next_dealer if self.said_dealer is None and self.hands else self.said_dealer

    @property
    def scores(self) -> list[int]:
        return [sum(hand.points[seat] for hand in self.hands) for seat in range(len(self.players))]

    @property
    def totals(self) -> list[Total]:
        return [each.scoring(points) for each, points in zip(self.players, self.scores, strict=True)]

    @property
    def can_be_recorded(self) -> bool:
        """Whether it has a hand, and nobody at it has deleted their data."""
        return bool(self.hands) and all(each.user_id >= 0 for each in self.players)

    def is_kept_by(self, user_id: int) -> bool:
        """Return whether someone may change it: a member who plays, or whoever opened it."""
        return user_id in (self.opened_by, *(each.user_id for each in self.players))


class PadReason(Enum):
    """Why a request about a scorepad, or an answer about a hand, is refused."""

    NO_SCOREPAD_FOR_GAME = auto()
    ALREADY_KEEPING = auto()
    CHANNEL_FULL = auto()
    SERVER_FULL = auto()
    GONE = auto()
    NOT_AT_TABLE = auto()
    FULL = auto()
    NO_HANDS = auto()
    ALREADY_ENTERED = auto()
    HAND_CHANGED = auto()
    OLD_ENTRY = auto()
    NO_DEALER = auto()
    TOO_LONG = auto()
    FIFTH_TILE = auto()
    FIFTH_WITH_INDICATOR = auto()
    FIFTH_WITH_SHARED = auto()
    FIFTH_KONG = auto()
    PAIRS_WITH_MELD = auto()
    EARTH_DRAGON_WITH_KONG = auto()
    DECLARED_WITH_MELD = auto()
    DECLARED_UNREADY = auto()
    DEALER_DECLARED_HARD = auto()
    NOT_UNTOUCHED = auto()
    NO_KONG = auto()
    NO_PERMIT = auto()
