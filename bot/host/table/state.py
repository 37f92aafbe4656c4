"""A table's whole state, as a value. It holds every secret, and never leaves the host."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self, TypedDict, Unpack

from bot.host.table.ballots import open_ballots
from bot.host.table.presence import is_awaited, is_playing, will_sit_out, with_stoppers
from bot.host.timing.decision_times import Decision
from bot.reasons import TableReason
from bot.scene import (
    ADJOURNED_DAYS,
    CALL_SECONDS,
    IDLE_SECONDS,
    PACES,
    READY_SECONDS,
    Adjournment,
    Ballot,
    Chair,
    Pace,
    Phrase,
    Prompt,
    Proof,
    Scene,
    Update,
)
from rules.chance import commitment
from rules.errors import Refusal
from rules.game import AnyGame, Game, Move, Outcome, Seat, SeatView, Waiting
from rules.record import Record
from storage.models import (
    Casual,
    Closing,
    HandRow,
    Invitation,
    Level,
    Owner,
    Person,
    Place,
    Result,
    SavedTable,
    SeatRow,
    Seed,
    Shortcut,
    Status,
    TableRow,
    Terms,
)


class _RowChanges(TypedDict, total=False):
    """The fields of a `TableRow` that can change after it opens."""

    place: Place
    terms: Terms
    owner: Owner | None
    host_id: int
    seats: tuple[SeatRow, ...]
    next_seed: Seed
    status: Status
    closed_at: float | None
    closed_for: Closing | None
    paused: bool
    casual: Casual | None
    room: str | None
    timezone: str
    invited: tuple[Invitation, ...]
    barred: frozenset[int]
    allows_latecomers: bool
    latecomers: tuple[Person, ...]
    adjournments: int
    called_at: float


class Said(NamedTuple):
    """A person's latest phrase."""

    phrase: Phrase | None  # None once it has stopped showing
    at: float


@dataclass(frozen=True)
class Table:
    game: Game[Any, SeatView]
    row: TableRow
    hand: HandRow | None = None
    state: object = field(default=None, repr=False)
    after_false_wait: object = field(default=None, repr=False)  # the true state, while `state` feigns a claim
    deadline: float | None = None
    idle_left: float = IDLE_SECONDS  # shared by a hand's pauses, so that a host cannot pause for ever
    history: tuple[tuple[Result, ...], ...] = ()
    is_on_bank: bool = False  # the deadline is the end of the time bank of the seat whose turn it is
    automatic: Mapping[Seat, Move] = field(default_factory=dict, repr=False)  # what shortcuts will play
    decisions: Mapping[Seat, tuple[Decision, ...]] = field(default_factory=dict, repr=False)
    said: Mapping[int, Said] = field(default_factory=dict)  # by user

    @classmethod
    def replayed(cls, game: AnyGame, saved: SavedTable, history: tuple[tuple[Result, ...], ...]) -> Self:
        """Rebuild a table from its stored rows, by replaying its hand."""
        state = None
        if saved.hand:
            *_, state = Record(game, saved.hand.setup, saved.hand.moves).states()
        return cls(game, saved.table, saved.hand, state, history=history)

    def check(self) -> None:
        """Raise if the stored rows are damaged, so that the fault shows on loading and not in mid-play."""
        scene = self.scene(None)
        if scene.status is Status.CLOSED:
            return
        is_whole = (
            scene.pace
            and (scene.host_id in self.people or scene.owner)
            and bool(self.hand) == (scene.status is Status.PLAYING)
            and (not self.hand or len(scene.chairs) == self.capacity)
            and bool(self.outcome) == bool(self.hand and self.hand.results)
        )
        if not is_whole:
            raise ValueError("the table's rows disagree")

    @property
    def saved(self) -> SavedTable:
        return SavedTable(self.row, self.hand)

    @property
    def pace(self) -> Pace:
        return PACES[self.row.terms.pace]

    @cached_property
    def capacity(self) -> int:
        return self.game.seats(self.row.terms.options)

    @property
    def hand_number(self) -> int:
        return self.hand.number if self.hand else 0

    @property
    def people(self) -> list[int]:
        """The users who sit here now."""
        return [seat.person.id for seat in self.row.seats if seat.person and not seat.gone]

    @property
    def chairs_for_latecomers(self) -> int:
        """The computers' own chairs that nobody is waiting for, if there is a host and a deal to come."""
        row = self.row
        is_open = row.status is Status.PLAYING and not row.owner and self.hand_number < row.terms.hands
        return sum(seat.person is None for seat in row.seats) - len(row.latecomers) if is_open else 0

    @property
    def adjournment(self) -> Adjournment | None:
        row = self.row
        if row.closed_for is not Closing.ADJOURNED:
            return None
        is_back = {seat.person.id: seat.is_ready for seat in row.seats if seat.person and is_awaited(seat)}
        return Adjournment(
            until=(row.closed_at or 0) + ADJOURNED_DAYS * 86400,
            call_ends_at=row.called_at and row.called_at + CALL_SECONDS,
            players=tuple(is_back),
            missing=tuple(user_id for user_id in is_back if not is_back[user_id]),
        )

    @property
    def has_company(self) -> bool:
        """Whether at least two people were dealt this hand."""
        return sum(seat.player is not None for seat in self.row.seats) > 1

    @property
    def casual(self) -> Casual | None:
        """Why the match is not ranked. Computers come and go in a lobby, so the first deal stores this."""
        is_easy = not self.hand and any(
            not seat.person and seat.level is Level.EASY for seat in self.row.seats
        )
        return self.row.casual or (Casual.EASY_COMPUTER if is_easy else None)

    @cached_property
    def waiting(self) -> Waiting:
        is_live = self.hand and self.row.status is not Status.CLOSED
        return self.game.waiting(self.state) if is_live else Waiting(())

    @property
    def is_in_hand(self) -> bool:
        return bool(self.waiting.seats) or self.after_false_wait is not None

    @property
    def turn(self) -> Seat | None:
        """The seat that is to move, unless that is a secret."""
        waiting = self.waiting
        return waiting.seats[0] if waiting.seats and not waiting.secret else None

    @property
    def is_idle(self) -> bool:
        """Whether nothing happens until somebody acts, so that the clock counts down to closing."""
        row = self.row
        return row.status is Status.LOBBY or row.paused or (row.place.is_private and bool(self.outcome))

    @property
    def resumes_by_itself(self) -> bool:
        """Whether this is a hand's second pause or a later one, after which play goes on.

        If it closed the table, a host who is ahead could make it too short for anyone to object.
        """
        return self.row.paused and self.has_company and self.idle_left < IDLE_SECONDS

    @property
    def allowance(self) -> float:
        """The seconds that the running clock had when it started."""
        if self.row.status is Status.CLOSED:
            return 0
        if self.row.owner and not self.hand:
            return READY_SECONDS
        if self.is_idle:
            return self.idle_left
        if self.is_on_bank and self.turn is not None:
            return self.row.seats[self.turn].bank
        pace = self.pace
        return pace.between_hands if self.outcome else pace.claim if self.waiting.quick else pace.turn

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state) if self.hand else None

    @cached_property
    def prompts(self) -> frozenset[Prompt]:
        return frozenset(map(self.prompt, self.waiting.seats))

    @cached_property
    def proof(self) -> Proof:
        hand = self.hand
        is_dealing = (self.row.status is not Status.CLOSED or self.adjournment) and not self.is_in_hand
        return Proof(
            commitment(hand.seed) if hand else None,
            hand.seed.hex() if hand and self.outcome else None,
            commitment(self.row.next_seed) if is_dealing else None,
        )

    @cached_property
    def ballots(self) -> tuple[Ballot, ...]:
        return open_ballots(self.row)

    def seconds_taken(self, now: float) -> float:
        """Return how long the open decisions have been waited for, on the clock and in the bank."""
        taken = self.allowance - (self.deadline - now) if self.deadline else 0
        return taken + self.pace.turn if self.is_on_bank else taken

    def shortcuts(self, seat: Seat) -> frozenset[Shortcut]:
        """Return the seat's own shortcuts, with auto-pass if its person's preferences have that on."""
        row = self.row.seats[seat]
        has_auto_pass = row.person and row.person.preferences.auto_pass
        return row.shortcuts | {Shortcut.AUTO_PASS} if has_auto_pass else row.shortcuts

    def prompt(self, seat: Seat) -> Prompt:
        moves, prefix = self.hand.moves if self.hand else (), f"{seat} "
        return Prompt(self.hand_number, seat, sum(move.startswith(prefix) for move in moves))

    def seat_of(self, user_id: int) -> Seat:
        if self.has_latecomer(user_id):
            raise Refusal(TableReason.ALREADY_WAITING)
        if user_id not in self.people:
            may_join = self.hand is None or any(seat.user_id == user_id for seat in self.row.seats)
            raise Refusal(TableReason.NOT_SEATED if may_join else TableReason.ONLY_WATCHING)
        return [seat.user_id for seat in self.row.seats].index(user_id)

    def others_playing(self, user_id: int) -> list[SeatRow]:
        return [seat for seat in self.row.seats if is_playing(seat) and seat.user_id != user_id]

    def has_invited(self, user_id: int) -> bool:
        return any(each.person.id == user_id for each in self.row.invited)

    def has_latecomer(self, user_id: int) -> bool:
        return any(each.id == user_id for each in self.row.latecomers)

    def names(self, user_id: int) -> bool:
        """Return whether anything in the table identifies the user."""
        is_seated = self.has_latecomer(user_id) or any(seat.user_id == user_id for seat in self.row.seats)
        return is_seated or self.has_invited(user_id) or user_id in self.row.barred

    def with_row(self, **changes: Unpack[_RowChanges]) -> Self:
        return replace(self, row=self.row._replace(**changes))

    def with_seat(self, seat: Seat, row: SeatRow) -> Self:
        return self.with_row(seats=(*self.row.seats[:seat], row, *self.row.seats[seat + 1 :]))

    def without_votes(self) -> Self:
        return self.with_row(seats=tuple(seat._replace(vote=None) for seat in self.row.seats))

    def without_false_wait(self) -> Self:
        true_state = self.after_false_wait
        return self if true_state is None else replace(self, state=true_state, after_false_wait=None)

    def closed(self, now: float, why: Closing | None = None) -> Self:
        is_cut_short = 0 < self.hand_number < self.row.terms.hands and why is not Closing.DAMAGED
        seats = with_stoppers(self.row.seats, is_cut_short=is_cut_short)
        return replace(self.without_false_wait(), said={}).with_row(
            seats=tuple(
                seat._replace(vote=None, ending=None, is_ready=False, adjourn_by=0) for seat in seats
            ),
            status=Status.CLOSED,
            closed_at=now,
            closed_for=why,
            paused=False,
            invited=(),
            barred=frozenset(),
            latecomers=(),
        )

    def scene(self, viewer: Seat | None) -> Scene:
        """Return the table as this seat may see it, or with None as the channel may.

        Someone whose chair a computer holds sees no more of the hand than the channel does.
        """
        row, waiting, turn = self.row, self.waiting, self.turn
        dealt = None if viewer is None or row.seats[viewer].held_since else viewer
        phrases: dict[int | None, Phrase | None] = {user: said.phrase for user, said in self.said.items()}
        chairs = tuple(
            Chair(
                person=seat.player,
                score=self._score(index),
                auto=seat.auto if index in (viewer, turn) else seat.shown_auto,
                gone=seat.gone,
                level=seat.level,
                is_ready=seat.is_ready,
                phrase=phrases.get(seat.user_id),
                owner=seat.person,
                held_since=seat.held_since,
                has_stopped=seat.has_stopped,
                ending=seat.ending,
                joined_at_hand=seat.joined_at_hand,
                agrees_to_adjourn=bool(seat.adjourn_by),
            )
            for index, seat in enumerate(row.seats)
        )
        return Scene(
            table_id=row.id,
            place=row.place,
            terms=row.terms,
            status=row.status,
            host_id=row.host_id,
            capacity=self.capacity,
            chairs=chairs,
            hand=self.hand_number,
            view=self.game.view(self.state, dealt) if self.hand else None,
            outcome=self.outcome,
            proof=self.proof,
            turn=turn,
            deadline=self.deadline,
            seat=viewer,
            prompt=None if dealt is None else self.prompt(dealt),
            is_asked=dealt in waiting.seats and not row.paused,
            is_paused=row.paused,
            closed_for=row.closed_for,
            ballots=self.ballots,
            is_match_card=row.closed_for is Closing.LAPSED,  # its last settlement was shown days ago
            allowance=self.allowance,
            bank=0 if viewer is None else row.seats[viewer].bank,
            is_on_bank=self.is_on_bank,
            shortcuts=frozenset() if viewer is None else self.shortcuts(viewer),
            history=self.history,
            is_automatic=viewer in self.automatic,
            was_helped=viewer is not None and row.seats[viewer].was_helped,
            will_sit_out=dealt is not None and will_sit_out(row.seats[dealt]),
            resumes_by_itself=self.resumes_by_itself,
            casual=self.casual,
            owner=row.owner,
            invited=tuple(each.person for each in row.invited),
            allows_latecomers=row.allows_latecomers,
            chairs_for_latecomers=self.chairs_for_latecomers,
            latecomers=row.latecomers,
            needed_to_adjourn=sum(bool(seat.adjourn_by) or is_playing(seat) for seat in row.seats),
            adjournment=self.adjournment,
        )

    def update(self) -> Update:
        """Return every scene. Someone who has left is sent nothing after the last hand that was theirs."""
        private = {
            seat.person.id: self.scene(index)
            for index, seat in enumerate(self.row.seats)
            if seat.person and not (seat.gone and seat.held_since) and not seat.person.is_deleted
        }
        return Update(self.scene(None), private)

    def _score(self, index: Seat) -> int:
        """Return the match's points of whoever is playing a seat, without those of anyone else who has."""
        seat, results = self.row.seats[index], (hand[index] for hand in self.history)
        if seat.person is None:
            return sum(result.points for result in results)
        return sum(result.points for result in results if (result.user_id is None) == bool(seat.held_since))
