"""A table as one person, or the whole room, may see it: all that the host ever hands out."""

from enum import StrEnum
from typing import NamedTuple

from rules.game import Outcome, Seat, SeatView
from storage.models import Closing, Level, Person, Place, Preferences, Result, Shortcut, Status, Terms


class Pace(NamedTuple):
    """How long things may take, in seconds."""

    turn: float
    claim: float
    computer: float  # before a computer player or autoplay moves, so that people can follow
    between_hands: float
    nudge: float
    bank: float  # each seat's spare time for a hand


PACES = {
    "fast": Pace(turn=20, claim=10, computer=1, between_hands=10, nudge=6, bank=15),
    "normal": Pace(turn=45, claim=20, computer=1.5, between_hands=15, nudge=10, bank=30),
    "relaxed": Pace(turn=120, claim=60, computer=2, between_hands=30, nudge=20, bank=60),
    "practice": Pace(turn=600, claim=600, computer=2, between_hands=45, nudge=120, bank=0),
}
DEFAULT_PACE = "normal"
PRACTICE_PACE = "practice"
DEFAULT_HANDS = PRACTICE_HANDS = 4
MOST_HANDS = 64
IDLE_SECONDS = 1800  # before a lobby, a paused table or practice between hands closes


class Prompt(NamedTuple):
    """One decision of one seat. It counts that seat's moves alone, so it tells nothing of the others'."""

    hand: int
    seat: Seat
    number: int


class Phrase(StrEnum):
    """What a player can say at the table with one tap. None can describe a hand."""

    HURRY = "hurry"
    NICE = "nice"
    SORRY = "sorry"
    THANKS = "thanks"


class Chair(NamedTuple):
    """Who sits in a seat, as the viewer may know it."""

    person: Person | None  # none for a computer player
    score: int
    auto: bool
    gone: bool
    level: Level = Level.NORMAL  # of a computer player
    is_ready: bool = False  # has pressed Next hand
    phrase: Phrase | None = None  # said in the last few seconds


class Moderation(StrEnum):
    """What the host or a moderator may do, and the players may vote for while the host is away."""

    PAUSE = "pause"
    RESUME = "resume"
    KICK = "kick"
    END = "end"


class Motion(NamedTuple):
    """What a player votes for. Its text form is stored."""

    action: Moderation
    seat: Seat | None = None  # whom to kick

    def __str__(self) -> str:
        return self.action if self.seat is None else f"{self.action} {self.seat}"

    @classmethod
    def parse(cls, text: str) -> "Motion":
        action, *seat = text.split()
        return cls(action=Moderation(action), seat=int(seat[0]) if seat else None)


class Ballot(NamedTuple):
    """The count of a vote that is still open."""

    motion: Motion
    votes: int
    needed: int
    is_request: bool = False  # for a pause, to a host who is there and can grant it


class Proof(NamedTuple):
    """What lets players check that the deal was not changed."""

    commitment: str | None  # to this hand's seed
    seed: str | None  # once the hand is over
    next_commitment: str | None  # while a deal is to come


class Scene(NamedTuple):
    table_id: str
    place: Place
    terms: Terms
    status: Status
    host_id: int
    capacity: int
    chairs: tuple[Chair, ...]
    hand: int  # 0 before the first deal
    view: SeatView | None  # the game's view for `seat`, once a hand is dealt
    outcome: Outcome | None
    proof: Proof
    turn: Seat | None  # who is to move, unless that is a secret
    deadline: float | None  # of the decisions now open, the next deal, or an idle table's closing
    seat: Seat | None  # the viewer's
    prompt: Prompt | None  # the viewer's next decision, open or not
    is_asked: bool
    is_paused: bool
    closed_for: Closing | None
    ballots: tuple[Ballot, ...]
    is_match_card: bool = False  # to be shown as the card that follows the last settlement
    is_past: bool = False  # a settlement after which the next hand has been dealt
    allowance: float = 0  # the seconds that the clock now running had when it started
    bank: float = 0  # the viewer's spare seconds, which start when the clock on their own turn runs out
    is_on_bank: bool = False  # the deadline is the end of the time bank of the seat whose turn it is
    shortcuts: frozenset[Shortcut] = frozenset()  # the viewer's
    history: tuple[tuple[Result, ...], ...] = ()  # each finished hand's results, by seat
    is_automatic: bool = False  # the viewer is asked, and a shortcut will answer unless they do

    @property
    def pace(self) -> Pace:
        return PACES[self.terms.pace]

    @property
    def own_chair(self) -> Chair | None:
        return None if self.seat is None else self.chairs[self.seat]

    @property
    def locale(self) -> str:
        chair = self.own_chair
        return chair.person.language if chair and chair.person else self.place.locale

    @property
    def preferences(self) -> Preferences:
        chair = self.own_chair
        return chair.person.preferences if chair and chair.person else Preferences()


class Update(NamedTuple):
    """A table after a committed change."""

    public: Scene
    private: dict[int, Scene]  # by user
