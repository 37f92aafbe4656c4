"""A table as one person, or the whole room, may see it: all that the host ever hands out."""

from enum import StrEnum
from typing import NamedTuple

from rules.game import Outcome, Seat, SeatView
from storage.models import (
    Casual,
    Closing,
    Ending,
    Level,
    Owner,
    Person,
    Place,
    Preferences,
    Result,
    Shortcut,
    Status,
    Terms,
)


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
READY_SECONDS = 180  # that a table with no host waits for its players
AWAY_SECONDS = 300  # that a lobby or a pause must stand before its guests can outvote the host
ADJOURNED_DAYS = 7  # whole days, so that the time runs out at an hour when its players were awake
CALL_SECONDS = 1800  # that a call back to an adjourned match stands
MOST_ADJOURNED = 3  # matches of one person in one server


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

    person: Person | None  # who was dealt the hand; none for a computer player
    score: int  # theirs, which leaves out what anyone else has scored in the chair
    auto: bool
    gone: bool
    level: Level = Level.NORMAL  # of a computer player
    is_ready: bool = False  # has pressed Next hand
    phrase: Phrase | None = None  # said in the last few seconds
    owner: Person | None = None  # whose chair it is, even while a computer holds it
    held_since: int = 0  # the first of the hands that a computer has played in the owner's place
    has_stopped: bool = False  # the owner is placed last
    ending: Ending | None = None  # what the owner has said about ending early
    joined_at_hand: int = 0  # the owner's first, if they came late
    agrees_to_adjourn: bool = False


class Adjournment(NamedTuple):
    """How an adjourned match stands."""

    until: float
    call_ends_at: float  # of the latest call, or 0
    players: tuple[int, ...]  # who must all be back
    missing: tuple[int, ...]  # from the latest call

    @property
    def ends_at(self) -> float:
        """When the match is over. A call made at the last moment still stands in full."""
        return max(self.until, self.call_ends_at)


class Moderation(StrEnum):
    """What someone may ask of a table."""

    PAUSE = "pause"
    RESUME = "resume"
    KICK = "kick"
    END = "end"
    AGREE_TO_END = "agree"  # without insisting, even from the host
    PLAY_ON = "playon"  # takes either back


class Consequence(StrEnum):
    """What such a request comes to. The values live on in the buttons that confirm one."""

    VOTE = "vote"  # it is counted, and not yet carried
    PAUSE = "pause"
    RESUME = "resume"
    LEAVE = "leave"  # they have kicked themselves
    KICK = "kick"
    KICK_ALONE = "kickalone"  # someone who is still playing, so the kicker is placed last
    CLOSE_LOBBY = "close"  # with other people in it
    AGREE_TO_END = "agree"  # others have yet to
    PLAY_ON = "playon"
    LAST_HAND = "last"  # the table closes when this hand ends
    END = "end"  # at once, since nobody who is playing objects
    END_ALONE = "endalone"  # between hands, so the ender is placed last
    STOP = "stop"  # by a moderator who is not playing

    @property
    def asks_first(self) -> bool:
        """Whether it affects others and cannot be taken back, and so has to be confirmed."""
        return self in (self.KICK, self.KICK_ALONE, self.CLOSE_LOBBY, self.END_ALONE, self.STOP)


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
    is_request: bool = False  # to a host who is there and can grant it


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
    was_helped: bool = False  # a computer has moved for the viewer, so winning this hand would not be ranked
    will_sit_out: bool = False  # the viewer is not dealt another hand unless they come back
    resumes_by_itself: bool = False  # when the pause runs out
    casual: Casual | None = None
    owner: Owner | None = None  # of a table with no host
    invited: tuple[Person, ...] = ()  # to this table, and yet to answer
    allows_latecomers: bool = False
    chairs_for_latecomers: int = 0  # that are left, if the host allows it
    latecomers: tuple[Person, ...] = ()  # who wait for the next deal
    needed_to_adjourn: int = 0  # people, with those who have agreed
    adjournment: Adjournment | None = None

    @property
    def pace(self) -> Pace:
        return PACES[self.terms.pace]

    @property
    def own_chair(self) -> Chair | None:
        return None if self.seat is None else self.chairs[self.seat]

    @property
    def locale(self) -> str:
        chair = self.own_chair
        return chair.owner.language if chair and chair.owner else self.place.locale

    @property
    def client_locale(self) -> str:
        """The language of the viewer's own app, whatever they have chosen to read. A board has its own."""
        chair = self.own_chair
        return (chair.owner.locale if chair and chair.owner else "") or self.place.locale

    @property
    def preferences(self) -> Preferences:
        chair = self.own_chair
        return chair.owner.preferences if chair and chair.owner else Preferences()

    def by_owner(self) -> "Scene":
        """Return the scene with each chair's owner in it, and their points, even if they are sitting out."""

        def own_points(seat: Seat, chair: Chair) -> int:
            results = (hand[seat] for hand in self.history)
            return sum(each.points for each in results if each.user_id or not chair.owner)

        chairs = (
            chair._replace(person=chair.owner, score=own_points(seat, chair))
            for seat, chair in enumerate(self.chairs)
        )
        return self._replace(chairs=tuple(chairs))


class Update(NamedTuple):
    """A table after a committed change."""

    public: Scene
    private: dict[int, Scene]  # by user


class Answer(NamedTuple):
    """What came of a request to pause, resume, kick or end."""

    consequence: Consequence
    is_done: bool  # false while it waits to be confirmed
    scene: Scene  # the table afterwards, as the channel sees it
