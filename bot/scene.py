"""A table as one person, or the whole room, may see it: all that the host ever hands out."""

from collections.abc import Container, Mapping
from dataclasses import replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.policy import PACES, Pace, Policy
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import Move, Outcome, Seat, SeatView
from rules.shortcuts import Shortcut
from storage.models import Closing, Level, Origin, Person, Place, Preferences, Result, Terms
from storage.tables.models import (
    Adjourned,
    Casual,
    Closed,
    Countdown,
    Door,
    Invitation,
    Motion,
    Open,
    Paused,
    Phase,
    Presence,
    Proposal,
    Vote,
    countdown_of,
    invitations_of,
)


class Prompt(NamedTuple):
    """Names one decision of one seat. A move's button holds it, so a stale tap is refused.

    `number` counts that seat's moves alone, so it does not show that others have been asked something.
    """

    hand: int
    seat: Seat
    number: int


class Phrase(StrEnum):
    """What a player can say at the table with one tap. None can describe a hand."""

    HURRY = "hurry"
    NICE = "nice"
    SORRY = "sorry"
    THANKS = "thanks"


class TableFacts(NamedTuple):
    """Which table this is, and what it plays."""

    id: str
    place: Place
    terms: Terms
    policy: Policy
    host_id: int
    origin: Origin | None
    casual: Casual | None
    capacity: int
    vacancies: int  # how many more people could sit down, if a match's host allows latecomers


class SeatScene(NamedTuple):
    """Who sits in a seat, as the viewer may know it."""

    person: Person | None  # whose seat it is, even while a computer holds it
    level: Level  # of a computer player
    presence: Presence
    score: int  # the person's own points, without any that a computer has scored in the seat
    held_since: int  # the first of the hands that a computer has played in the person's place
    joined_at_hand: int  # the person's first, if they came late
    has_stopped: bool  # and so is placed last
    phrase: Phrase | None  # said in the last few seconds

    @property
    def user_id(self) -> int | None:
        return self.person.id if self.person else None

    @property
    def player(self) -> Person | None:
        """The person who was dealt this hand."""
        return None if self.held_since else self.person


class Deal(NamedTuple):
    """The latest hand."""

    number: int
    view: SeatView  # the viewer's, or a spectator's
    turn: Seat | None  # who is to move, unless that is a secret
    outcome: Outcome | None


class Own(NamedTuple):
    """What only the viewer knows of their seat."""

    seat: Seat
    prompt: Prompt | None  # their next decision, open or not. None while a computer holds the seat
    is_asked: bool
    automatic: Move | None  # they are asked, and a shortcut will answer with this unless they do
    ahead: frozenset[str]  # what they have passed on before being asked: see `Game.passes_ahead`
    made_for_them: tuple[str, ...]  # the verbs of their moves since the last that they made themselves
    bank: float  # spare seconds, which start when the clock on their own turn runs out
    shortcuts: frozenset[Shortcut]
    was_helped: bool  # a computer has moved for them, so winning this hand would not be ranked
    will_sit_out: bool  # they are not dealt another hand unless they come back


class Ballot(NamedTuple):
    """How a proposal stands."""

    proposal: Proposal
    votes: Mapping[int, Vote] = {}  # by user
    missing: tuple[int, ...] = ()  # who have a say, and have yet to answer
    needed: int = 0  # ayes
    is_request: bool = False  # to a host who is there, and can grant it alone

    @property
    def ayes(self) -> list[int]:
        return sorted(user_id for user_id, vote in self.votes.items() if vote.is_yes)

    @property
    def noes(self) -> list[int]:
        return [user_id for user_id, vote in self.votes.items() if not vote.is_yes]

    @property
    def insisting(self) -> list[int]:
        return sorted(user_id for user_id, vote in self.votes.items() if vote is Vote.INSISTS)

    @property
    def is_carried(self) -> bool:
        return len(self.ayes) >= max(1, self.needed)

    @property
    def has_majority(self) -> bool:
        return len(self.ayes) > len(self.missing)


class Proof(NamedTuple):
    """What lets players check that the deal was not changed."""

    commitment: str | None  # to this hand's seed
    seed: str | None  # once the hand is over
    next_commitment: str | None  # while a deal is to come


class Showing(Enum):
    """Which of a table's messages a scene is for."""

    NOW = auto()
    PAST = auto()  # a settlement after which the next hand has been dealt
    CARD = auto()  # the match's scores, which follow its last settlement


class Scene(NamedTuple):
    """A table as one person may see it, or with no `own` as its channel may."""

    table: TableFacts
    phase: Phase
    seats: tuple[SeatScene, ...]
    deal: Deal | None
    own: Own | None  # none for the channel
    ballots: tuple[Ballot, ...]  # those that are open
    door: Door
    proof: Proof
    history: tuple[tuple[Result, ...], ...]  # each finished hand's results, by seat
    showing: Showing = Showing.NOW

    @property
    def table_id(self) -> str:
        return self.table.id

    @property
    def place(self) -> Place:
        return self.table.place

    @property
    def terms(self) -> Terms:
        return self.table.terms

    @property
    def policy(self) -> Policy:
        return self.table.policy

    @property
    def pace(self) -> Pace:
        return PACES[self.terms.pace]

    # The phase.

    @property
    def is_open(self) -> bool:
        """Whether the table holds its seats and its channel: it is neither adjourned nor closed."""
        return isinstance(self.phase, Open)

    @property
    def is_paused(self) -> bool:
        return isinstance(self.phase, Paused)

    @property
    def adjournment(self) -> Adjourned | None:
        return self.phase if isinstance(self.phase, Adjourned) else None

    @property
    def closed_for(self) -> Closing | None:
        return self.phase.why if isinstance(self.phase, Closed) else None

    @property
    def countdown(self) -> Countdown:
        """The clock of the open decisions, the next deal, or an idle table's closing."""
        return countdown_of(self.phase)

    @property
    def deadline(self) -> float | None:
        return self.countdown.ends_at or None

    @property
    def awaited(self) -> list[Person]:
        """Who this lobby was opened for, and has yet to answer."""
        return [each.person for each in self.unanswered if not each.is_picked]

    @property
    def unanswered(self) -> list[Invitation]:
        """The invitations that have had no answer, whether picked in this lobby or not."""
        missing = self.ballot(Motion.DEAL).missing
        return [each for each in invitations_of(self.phase) if each.person.id in missing]

    def ballot(self, motion: Motion, target: Seat | None = None) -> Ballot:
        """Return how a proposal stands. One that is not open has no votes."""
        proposal = Proposal(motion, target)
        return next((each for each in self.ballots if each.proposal == proposal), Ballot(proposal))

    def has_agreed(self, motion: Motion) -> bool:
        """Return whether the viewer has said yes to a proposal."""
        return self.viewer is not None and self.viewer.id in self.ballot(motion).ayes

    def seats_of(self, user_ids: Container[int]) -> list[Seat]:
        return [index for index, seat in enumerate(self.seats) if seat.person and seat.person.id in user_ids]

    # The hand.

    @property
    def hand(self) -> int:
        """The latest hand's number, which is 0 before the first deal."""
        return self.deal.number if self.deal else 0

    @property
    def view(self) -> SeatView:
        """The game's view. Raises `Refusal` before the first deal."""
        if self.deal is None:
            raise Refusal(TableReason.NOT_STARTED)
        return self.deal.view

    @property
    def turn(self) -> Seat | None:
        return self.deal.turn if self.deal else None

    @property
    def outcome(self) -> Outcome | None:
        return self.deal.outcome if self.deal else None

    # The viewer.

    @property
    def seat(self) -> Seat | None:
        return self.own.seat if self.own else None

    @property
    def prompt(self) -> Prompt | None:
        return self.own.prompt if self.own else None

    @property
    def is_asked(self) -> bool:
        return self.own is not None and self.own.is_asked

    @property
    def is_automatic(self) -> bool:
        return self.own is not None and self.own.automatic is not None

    @property
    def shortcuts(self) -> frozenset[Shortcut]:
        return self.own.shortcuts if self.own else frozenset()

    @property
    def own_seat(self) -> SeatScene | None:
        return self.seats[self.own.seat] if self.own else None

    @property
    def viewer(self) -> Person | None:
        return self.seats[self.own.seat].person if self.own else None

    @property
    def locale(self) -> str:
        return self.viewer.language if self.viewer else self.place.locale

    @property
    def client_locale(self) -> str:
        """The language of the viewer's own app, whatever they have chosen to read. A board has its own."""
        return (self.viewer.locale if self.viewer else "") or self.place.locale

    @property
    def preferences(self) -> Preferences:
        return self.viewer.preferences if self.viewer else Preferences()

    def by_person(self) -> "Scene":
        """Return the scene with each person in their own seat, even if a computer is holding it."""
        return self._replace(seats=tuple(seat._replace(held_since=0) for seat in self.seats))


class Update(NamedTuple):
    """A table after a committed change."""

    public: Scene
    private: dict[int, Scene]  # by user

    def superseded(self) -> "Update":
        """Return a closed table's scenes as they are once its channel has had a later table."""
        assert isinstance(self.public.phase, Closed)
        phase = replace(self.public.phase, is_superseded=True)
        private = {user_id: scene._replace(phase=phase) for user_id, scene in self.private.items()}
        return Update(self.public._replace(phase=phase), private)
