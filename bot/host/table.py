"""A table's whole state, as a value. It holds every secret, and never leaves the host."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, TypedDict, Unpack

from bot.reasons import TableReason
from bot.scene import IDLE_SECONDS, PACES, Ballot, Chair, Motion, Pace, Prompt, Proof, Scene, Update
from rules.chance import commitment
from rules.errors import Refusal
from rules.game import AnyGame, Game, Outcome, Seat, SeatView, Waiting
from rules.record import Record
from storage.models import Closing, HandRow, SavedTable, SeatRow, Seed, Status, TableRow, Terms


class _RowChanges(TypedDict, total=False):
    """The fields of a `TableRow` that can change after it opens."""

    terms: Terms
    host_id: int
    seats: tuple[SeatRow, ...]
    next_seed: Seed
    status: Status
    closed_at: float | None
    closed_for: Closing | None
    paused: bool


@dataclass(frozen=True)
class Table:
    game: Game[Any, SeatView]
    row: TableRow
    hand: HandRow | None = None
    state: object = field(default=None, repr=False)
    scores: Mapping[Seat, int] = field(default_factory=dict)
    deadline: float | None = None
    barred: frozenset[int] = frozenset()  # kicked from the lobby
    idle_left: float = IDLE_SECONDS  # shared by a hand's pauses, so that a host cannot pause for ever

    @classmethod
    def replayed(cls, game: AnyGame, saved: SavedTable, scores: Mapping[Seat, int]) -> Self:
        """Rebuild a table from its stored rows, by replaying its hand."""
        state = None
        if saved.hand:
            *_, state = Record(game, saved.hand.setup, saved.hand.moves).states()
        return cls(game, saved.table, saved.hand, state, scores)

    def check(self) -> None:
        """Raise if the stored rows are damaged, so that the fault shows on loading and not in mid-play."""
        scene = self.scene(None)
        if scene.status is Status.CLOSED:
            return
        is_whole = (
            scene.pace
            and scene.host_id in self.people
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

    @cached_property
    def waiting(self) -> Waiting:
        is_live = self.hand and self.row.status is not Status.CLOSED
        return self.game.waiting(self.state) if is_live else Waiting(())

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state) if self.hand else None

    @cached_property
    def prompts(self) -> frozenset[Prompt]:
        return frozenset(map(self.prompt, self.waiting.seats))

    @cached_property
    def proof(self) -> Proof:
        hand = self.hand
        is_dealing = self.row.status is not Status.CLOSED and not self.waiting.seats
        return Proof(
            commitment(hand.seed) if hand else None,
            hand.seed.hex() if hand and self.outcome else None,
            commitment(self.row.next_seed) if is_dealing else None,
        )

    @cached_property
    def ballots(self) -> tuple[Ballot, ...]:
        """The open votes. Each needs most of the guests who are not on autoplay, or who have voted."""
        guests = set(self.people) - {self.row.host_id}
        seats = [seat for seat in self.row.seats if seat.user_id in guests]
        needed = sum(bool(seat.vote) or not seat.shown_auto for seat in seats) // 2 + 1
        votes = Counter(seat.vote for seat in seats if seat.vote)
        return tuple(Ballot(Motion.parse(vote), count, needed) for vote, count in votes.items())

    def prompt(self, seat: Seat) -> Prompt:
        moves, prefix = self.hand.moves if self.hand else (), f"{seat} "
        return Prompt(self.hand_number, seat, sum(move.startswith(prefix) for move in moves))

    def seat_of(self, user_id: int) -> Seat:
        if user_id not in self.people:
            raise Refusal(TableReason.NOT_SEATED)
        return [seat.user_id for seat in self.row.seats].index(user_id)

    def with_row(self, **changes: Unpack[_RowChanges]) -> Self:
        return replace(self, row=self.row._replace(**changes))

    def with_seat(self, seat: Seat, row: SeatRow) -> Self:
        return self.with_row(seats=(*self.row.seats[:seat], row, *self.row.seats[seat + 1 :]))

    def without_votes(self) -> Self:
        return self.with_row(seats=tuple(seat._replace(vote=None) for seat in self.row.seats))

    def closed(self, now: float, why: Closing | None = None) -> Self:
        return self.without_votes().with_row(
            status=Status.CLOSED, closed_at=now, closed_for=why, paused=False
        )

    def scene(self, viewer: Seat | None) -> Scene:
        """Return the table as this seat may see it, or with None as the channel may."""
        row, waiting = self.row, self.waiting
        turn = waiting.seats[0] if waiting.seats and not waiting.secret else None
        chairs = tuple(
            Chair(
                seat.person,
                self.scores.get(index, 0),
                seat.auto if index in (viewer, turn) else seat.shown_auto,
                seat.gone,
                seat.level,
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
            view=self.game.view(self.state, viewer) if self.hand else None,
            outcome=self.outcome,
            proof=self.proof,
            turn=turn,
            deadline=self.deadline,
            seat=viewer,
            prompt=None if viewer is None else self.prompt(viewer),
            is_asked=viewer in waiting.seats and not row.paused,
            is_paused=row.paused,
            closed_for=row.closed_for,
            ballots=self.ballots,
        )

    def update(self) -> Update:
        private = {
            seat.person.id: self.scene(index) for index, seat in enumerate(self.row.seats) if seat.person
        }
        return Update(self.scene(None), private)
