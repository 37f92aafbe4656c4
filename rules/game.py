"""The one interface that every game meets."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, NewType, Protocol, TypeAlias, TypeVar

Seat: TypeAlias = int
Json: TypeAlias = Mapping[str, Any]
Figures: TypeAlias = Mapping[str, int]  # the names are stored, so they never change

StateT = TypeVar("StateT")
FeignedT = TypeVar("FeignedT")

PASS = "pass"  # the verb with which any game lets a chance go
ViewT = TypeVar("ViewT")


class Move(NamedTuple):
    seat: Seat
    verb: str
    args: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        return " ".join((self.verb, *self.args))

    def __str__(self) -> str:
        return f"{self.seat} {self.words}"


class Waiting(NamedTuple):
    """The seats that must decide now. Each stays asked until it moves or the hand's end is certain."""

    seats: tuple[Seat, ...]
    secret: bool = False  # being asked gives something away, so nobody else may learn who is
    quick: bool = False  # a yes or no, which gets the shorter clock


class Part(NamedTuple):
    """One row of a payment's sum: so many `copies` of `piece`, worth `points` together."""

    kind: str
    points: int
    piece: str | None = None
    copies: int = 1


class Payment(NamedTuple):
    payer: Seat
    payee: Seat
    kind: str
    parts: tuple[Part, ...]

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)


class Outcome(NamedTuple):
    seats: int
    winners: tuple[Seat, ...]
    payments: tuple[Payment, ...]
    next_dealer: Seat

    @property
    def scores(self) -> tuple[int, ...]:
        scores = [0] * self.seats
        for payment in self.payments:
            scores[payment.payer] -= payment.points
            scores[payment.payee] += payment.points
        return tuple(scores)


class OwnView(Protocol):
    """The part of a view that only its own seat sees."""

    @property
    def seat(self) -> Seat: ...

    @property
    def legal(self) -> tuple[Move, ...]: ...


class SeatView(Protocol):
    """What every game's view has. No state has `mine`, so a type checker can tell the two apart."""

    @property
    def options(self) -> object:
        """The table's house rules, as an instance of `Game.options`."""

    @property
    def mine(self) -> OwnView:
        """The viewer's own secrets. Raises `ValueError` for a spectator."""


class Feint(NamedTuple, Generic[FeignedT]):
    """A hand as it would look if somebody were being asked a secret question, though nobody is."""

    state: FeignedT
    chances: Mapping[Seat, float]  # that each seat would be asked and pass, from what everyone can see


class Game(Protocol[StateT, ViewT]):
    """A game's rules. States and views are immutable, and every method is pure."""

    name: str
    options: type  # a dataclass declared with `rules.options`
    rooms: Mapping[str, Json]  # named sets of options

    def seats(self, options: Json) -> int:
        """How many play under these options. Raises `BadRecord` if the options are wrong."""

    def deal(self, options: Json, seed: bytes, last: StateT | None, weekday: int | None = None) -> Json:
        """The setup of the hand after `last`, or of a match's first: a record without its moves.

        Its `dealer` is the last outcome's `next_dealer`. `weekday` is the day of the deal, from 1 for Monday
        to 7. The setup keeps it only under options that need it, and those raise `BadRecord` without it.
        """

    def redeal(self, setup: Json, seed: bytes) -> Json:
        """What `deal` made of this seed, for the hand that a sound setup describes."""

    def start(self, setup: Json) -> StateT:
        """The hand before any move. Raises `BadRecord`."""

    def waiting(self, state: StateT) -> Waiting: ...

    def legal_moves(self, state: StateT, seat: Seat) -> tuple[Move, ...]:
        """One for each real choice. Moves that `listed` makes alike count as one.

        A seat that is not asked has none, even if there is no such seat.
        """

    def listed(self, move: Move) -> Move:
        """The move in a standard form, in which equivalent ones are equal. Jiao Er's drops the suits."""

    def play(self, state: StateT, move: Move) -> StateT:
        """The hand after the move. Raises `Refusal`, for a reason that the mover may know."""

    def outcome(self, state: StateT) -> Outcome | None:
        """The settlement, once the hand is over."""

    def figures(self, state: StateT, outcome: Outcome, seat: Seat) -> Figures:
        """What a seat did in a finished hand, as counts that add up over hands. Zeros are left out."""

    def is_whole(self, state: StateT) -> bool:
        """Whether every tile or card is in exactly one place."""

    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """All that a seat may know, with the public events so far. `None` is a spectator."""

    def autoplay(self, view: ViewT) -> Move:
        """The move made for an absent player."""

    def passes_ahead(self, view: ViewT) -> Mapping[str, bool]:
        """What the viewer may pass on before being asked, and whether they are being asked it now.

        Each has a word of its own, which goes when that chance does. No such pass gives up a win.
        """


# A hand with all its secrets, as code that knows no game by name holds it. Only a game's own methods make
# one or look inside it, so a type checker accepts nothing else as a state, and a state as nothing else.
SecretState = NewType("SecretState", object)

AnyGame: TypeAlias = Game[SecretState, SeatView]
