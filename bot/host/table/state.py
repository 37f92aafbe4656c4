"""A table's whole state, as a value. It holds every secret, and never leaves the host."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from bot.host.table import proposals
from bot.host.table.presence import is_playing
from bot.host.timing.decision_times import Decision
from bot.policy import IDLE_SECONDS, PACES, Pace, Policy, policy_of
from bot.reasons import TableReason
from bot.scene import Ballot, Phrase, Prompt
from rules.errors import Refusal
from rules.game import AnyGame, Move, Outcome, Seat, SeatView, SecretState, Waiting
from rules.record import Record
from rules.shortcuts import Shortcut
from storage.models import Level, Person, Result
from storage.tables.models import (
    Casual,
    Closed,
    Countdown,
    Door,
    HandRow,
    Lobby,
    Motion,
    Open,
    Phase,
    Presence,
    Proposal,
    SavedTable,
    SeatRow,
    TableRow,
    Vote,
    countdown_of,
    invitations_of,
)


class Said(NamedTuple):
    """A person's latest phrase."""

    phrase: Phrase | None  # None once it has stopped showing
    at: float


class FalseWait(NamedTuple):
    """A wait for an answer that nobody is giving."""

    true_state: SecretState
    seconds: float


@dataclass(frozen=True)
class Table:
    game: AnyGame
    row: TableRow
    hand: HandRow | None = None
    secret: SecretState | None = field(default=None, repr=False)  # the hand's
    false_wait: FalseWait | None = field(default=None, repr=False)  # while `secret` is only a feint
    history: tuple[tuple[Result, ...], ...] = ()
    pause_left: float = IDLE_SECONDS  # shared by a hand's pauses, so that a host cannot pause for ever
    automatic: Mapping[Seat, Move] = field(default_factory=dict, repr=False)  # what shortcuts will play
    ahead: Mapping[Seat, frozenset[str]] = field(default_factory=dict, repr=False)  # see `Game.passes_ahead`
    since_play: float = 0  # the seconds that others' passes have taken since the last move that was not one
    decisions: Mapping[Seat, tuple[Decision, ...]] = field(default_factory=dict, repr=False)
    said: Mapping[int, Said] = field(default_factory=dict)  # by user

    @classmethod
    def replayed(cls, game: AnyGame, saved: SavedTable, history: tuple[tuple[Result, ...], ...]) -> Self:
        """Rebuild a table from its stored rows, by replaying its hand.

        Raises if the rows are damaged, so that the fault shows on loading and not in mid-play.
        """
        state = None
        if saved.hand:
            *_, state = Record(game, saved.hand.setup, saved.hand.moves).states()
        table = cls(game, saved.table, saved.hand, state, history=history)
        if not (isinstance(table.phase, Closed) or table._is_whole()):
            raise ValueError("the table's rows disagree")
        return table

    def _is_whole(self) -> bool:
        """Return whether the rows agree with each other, and with the replayed hand."""
        has_host = self.row.host_id in self.people or not self.policy.has_host
        return (
            self.row.terms.pace in PACES
            and (has_host or not isinstance(self.phase, Open))
            and (self.hand is None) == isinstance(self.phase, Lobby)
            and (not self.hand or len(self.row.seats) == self.capacity)
            and bool(self.outcome) == bool(self.hand and self.hand.results)
        )

    @property
    def saved(self) -> SavedTable:
        return SavedTable(self.row, self.hand)

    @property
    def phase(self) -> Phase:
        return self.row.phase

    @property
    def countdown(self) -> Countdown:
        return countdown_of(self.phase)

    @property
    def policy(self) -> Policy:
        return policy_of(self.row.place, self.row.origin)

    @property
    def pace(self) -> Pace:
        return PACES[self.row.terms.pace]

    @cached_property
    def capacity(self) -> int:
        return self.game.seats(self.row.terms.options)

    @property
    def casual(self) -> Casual | None:
        """Why the match is not ranked. Computers come and go in a lobby, so the first deal stores this."""
        is_easy = not self.hand and any(
            not seat.person and seat.level is Level.EASY for seat in self.row.seats
        )
        return self.row.casual or (Casual.EASY_COMPUTER if is_easy else None)

    # The hand.

    @property
    def hand_number(self) -> int:
        return self.hand.number if self.hand else 0

    @property
    def is_last_hand(self) -> bool:
        return self.hand_number >= self.row.terms.hands

    @property
    def state(self) -> SecretState:
        """The hand, with all its secrets. Raises `Refusal` before the first deal."""
        if self.secret is None:
            raise Refusal(TableReason.NOT_STARTED)
        return self.secret

    def require_lobby(self, otherwise: TableReason = TableReason.ALREADY_STARTED) -> Lobby:
        """Return the phase. Raises `Refusal` unless the table has yet to deal."""
        if not isinstance(self.phase, Lobby):
            raise Refusal(otherwise)
        return self.phase

    def require_hand(self, number: int) -> None:
        """Raise `Refusal` unless this is the number of the latest hand."""
        if self.hand is None:
            raise Refusal(TableReason.NOT_STARTED)
        if number != self.hand.number:
            raise Refusal(TableReason.OLD_HAND)

    def view(self, seat: Seat | None) -> SeatView:
        return self.game.view(self.state, seat)

    @cached_property
    def waiting(self) -> Waiting:
        return self.game.waiting(self.state) if self.hand and isinstance(self.phase, Open) else Waiting(())

    @property
    def is_in_hand(self) -> bool:
        """Whether a hand is unfinished, paused or not."""
        return bool(self.waiting.seats) or self.false_wait is not None

    @property
    def turn(self) -> Seat | None:
        """The seat that is to move, unless that is a secret."""
        waiting = self.waiting
        return waiting.seats[0] if waiting.seats and not waiting.secret else None

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state) if self.hand else None

    @cached_property
    def prompts(self) -> frozenset[Prompt]:
        return frozenset(map(self.prompt, self.waiting.seats))

    def prompt(self, seat: Seat) -> Prompt:
        """Return a seat's next decision, whether or not it is being asked yet."""
        moves, prefix = self.hand.moves if self.hand else (), f"{seat} "
        return Prompt(self.hand_number, seat, sum(move.startswith(prefix) for move in moves))

    def seconds_taken(self, now: float) -> float:
        """Return how long the open decisions have been waited for, on the clock and in the bank."""
        return self.countdown.taken(now) + (self.pace.turn if self.countdown.is_bank else 0)

    def has_passed_ahead(self, seat: Seat) -> bool:
        """Return whether a seat has already passed on what it is being asked."""
        marked = self.ahead.get(seat, frozenset())
        return bool(marked) and any(map(self.game.passes_ahead(self.view(seat)).get, marked))

    def notice(self, seat: Seat) -> float:
        """Return for how many seconds before its turn a seat could have passed ahead."""
        return self.since_play if self.since_play and self.game.passes_ahead(self.view(seat)) else 0

    # The people.

    @property
    def people(self) -> list[int]:
        """The users who sit here now."""
        return [seat.person.id for seat in self.row.seats if seat.person and not seat.presence.is_gone]

    @property
    def has_company(self) -> bool:
        """Whether at least two people were dealt this hand."""
        return sum(seat.player is not None for seat in self.row.seats) > 1

    @property
    def is_alone(self) -> bool:
        """Whether one person is playing this hand, and nobody else is there to follow it."""
        people = self.people
        return len(people) == 1 and not self.row.seats[self.seat_of(people[0])].held_since

    @property
    def vacancies(self) -> int:
        """How many more people could sit down, if the host allows latecomers. Computers give way."""
        row = self.row
        free = self.capacity - sum(seat.person is not None for seat in row.seats) - len(row.door.latecomers)
        is_dealing = isinstance(self.phase, Open) and not self.is_last_hand
        return free if is_dealing and self.policy.takes_latecomers else 0

    def seat_of(self, user_id: int) -> Seat:
        if self.has_latecomer(user_id):
            raise Refusal(TableReason.ALREADY_WAITING)
        if user_id not in self.people:
            may_join = self.hand is None or any(seat.user_id == user_id for seat in self.row.seats)
            raise Refusal(TableReason.NOT_SEATED if may_join else TableReason.ONLY_WATCHING)
        return [seat.user_id for seat in self.row.seats].index(user_id)

    def others_playing(self, user_id: int) -> list[SeatRow]:
        return [seat for seat in self.row.seats if is_playing(seat) and seat.user_id != user_id]

    def shortcuts(self, seat: Seat) -> frozenset[Shortcut]:
        """Return the seat's own shortcuts, with auto-pass if its person's preferences have that on."""
        row = self.row.seats[seat]
        has_auto_pass = row.person and row.person.preferences.auto_pass
        return row.shortcuts | {Shortcut.AUTO_PASS} if has_auto_pass else row.shortcuts

    def has_invited(self, user_id: int) -> bool:
        """Return whether this lobby has asked the user, whatever they have answered."""
        return any(each.person.id == user_id for each in invitations_of(self.phase))

    def has_latecomer(self, user_id: int) -> bool:
        return any(each.id == user_id for each in self.row.door.latecomers)

    def has_barred(self, user_id: int) -> bool:
        kicked = (seat.user_id for seat in self.row.seats if seat.presence is Presence.KICKED)
        return user_id in self.row.door.barred or user_id in kicked

    def names(self, user_id: int) -> bool:
        """Return whether anything in the table identifies the user."""
        door = self.row.door
        people = (*(seat.person for seat in self.row.seats), *door.latecomers, *door.turned_away)
        is_listed = any(each and each.id == user_id for each in people)
        is_asking = any(user_id in (each.person.id, each.asked_by) for each in invitations_of(self.phase))
        return is_listed or is_asking or user_id in door.barred

    def ballot(self, motion: Motion, target: Seat | None = None) -> Ballot:
        return proposals.ballot(self.row, Proposal(motion, target))

    # Changes.

    def entering(self, phase: Phase) -> Self:
        """Return the table in another phase, or in the same one with other data."""
        return self.with_row(self.row._replace(phase=phase))

    def with_row(self, row: TableRow) -> Self:
        return replace(self, row=row)

    def with_seats(self, seats: Iterable[SeatRow]) -> Self:
        return self.with_row(self.row._replace(seats=tuple(seats)))

    def with_seat(self, seat: Seat, row: SeatRow) -> Self:
        return self.with_seats((*self.row.seats[:seat], row, *self.row.seats[seat + 1 :]))

    def with_own_seat(self, user_id: int, change: Callable[[SeatRow], SeatRow]) -> Self:
        """Change the user's seat. Raises `Refusal` if they have none."""
        seat = self.seat_of(user_id)
        return self.with_seat(seat, change(self.row.seats[seat]))

    def with_host(self, user_id: int) -> Self:
        return self.with_row(self.row._replace(host_id=user_id))

    def with_door(self, door: Door) -> Self:
        return self.with_row(self.row._replace(door=door))

    def turning_away(self, people: Iterable[Person]) -> Self:
        """Note that people who were promised a seat will not have it, so that they are told."""
        door = self.row.door
        new = {each.id: each for each in people}
        return self.with_door(
            door._replace(
                latecomers=tuple(each for each in door.latecomers if each.id not in new),
                turned_away=(*(each for each in door.turned_away if each.id not in new), *new.values()),
            )
        )

    def with_vote(self, proposal: Proposal, user_id: int, vote: Vote | None) -> Self:
        """Record a vote, or with None take it back."""
        others = {each: said for each, said in self.row.votes.get(proposal, {}).items() if each != user_id}
        votes = {**self.row.votes, proposal: {**others, user_id: vote} if vote else others}
        return self.with_row(self.row._replace(votes={key: each for key, each in votes.items() if each}))

    def without_votes(self, *motions: Motion) -> Self:
        votes = {key: each for key, each in self.row.votes.items() if key.motion not in motions}
        return self.with_row(self.row._replace(votes=votes))

    def without_votes_of(self, user_id: int) -> Self:
        table = self
        for proposal in self.row.votes:
            table = table.with_vote(proposal, user_id, None)
        return table

    def without_false_wait(self) -> Self:
        return replace(self, secret=self.false_wait.true_state, false_wait=None) if self.false_wait else self
