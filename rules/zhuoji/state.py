"""The full state of a Zhuoji hand, including what is hidden from players."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack

from rules.game import Move, Seat
from rules.zhuoji.events import Declaration, Duty, Event, Offer, Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import Tile, Tiles

T = TypeVar("T", "Player", "State")


class TurnStart(Enum):
    DRAW = auto()
    REPLACEMENT = auto()
    PUNG = auto()


class Player(NamedTuple):
    hand: Hand
    river: Tiles = ()  # its discards that nobody took
    has_discarded: bool = False
    declared: Declaration | None = None
    charges: Tiles = ()  # its 冲锋鸡
    duties: tuple[Duty, ...] = ()  # the 责任鸡 that it gave
    barred: bool = False  # 漏胡
    penalty: int = 0  # 包牌: what it owes each other seat
    passed_pungs: Tiles = ()
    forgone_kongs: Tiles = ()  # punged while holding all three other copies
    wager: int | None = None  # 估卖, once all have picked
    dealt_void: bool = False  # 原缺, if it is played
    late_kongs: Tiles = ()  # 憨包豆, if they are played

    @property
    def is_untouched(self) -> bool:
        """Whether the seat has neither discarded nor melded."""
        return not self.has_discarded and not self.hand.melds

    # These two run on every turn, so for speed they rely on the order of the first three fields.

    def drawing(self, tile: Tile) -> "Player":
        """Return this player after drawing a tile, which lifts the 漏胡 bar."""
        hand = self.hand.plus(tile)
        return (
            self._replace(hand=hand, barred=False)
            if self.barred
            else tuple.__new__(Player, (hand, *self[1:]))
        )

    def discarding(self, tile: Tile) -> "Player":
        """Return this player after discarding a tile, which lets it pung the faces that it passed."""
        hand, river = self.hand.minus(tile), (*self.river, tile)
        player = tuple.__new__(Player, (hand, river, True, *self[3:]))
        return player._replace(passed_pungs=()) if self.passed_pungs else player


class _PlayerChanges(TypedDict, total=False):
    """The fields of `Player`, repeated so that mypy can check the keywords of `State.changed`."""

    hand: Hand
    river: Tiles
    has_discarded: bool
    declared: Declaration | None
    charges: Tiles
    duties: tuple[Duty, ...]
    barred: bool
    penalty: int
    passed_pungs: Tiles
    forgone_kongs: Tiles
    wager: int | None
    dealt_void: bool
    late_kongs: Tiles


class Denial(NamedTuple):
    """A claim that a seat's tiles allowed and a rule did not, kept so that it can be told why."""

    seat: Seat
    verb: str
    reason: Reason


class _StateChanges(TypedDict, total=False):
    """The fields of `State`, repeated so that mypy can check the keywords of `State.but`."""

    options: Options
    dealer: Seat
    streak: int
    dice: tuple[int, ...]
    wall: Tiles
    players: tuple[Player, ...]
    phase: Phase
    turn: Seat
    turn_start: TurnStart
    drawn: Tile | None
    offer: Offer | None
    denials: tuple[Denial, ...]
    legal: tuple[Move, ...]
    answers: tuple[Move, ...]
    winners: tuple[Seat, ...]
    events: tuple[Event, ...]
    weekday: int | None
    walls: tuple[Tiles, ...]


class State(NamedTuple):
    options: Options
    dealer: Seat
    streak: int
    dice: tuple[int, ...]
    wall: Tiles  # what is left, in drawing order; with own walls, only the indicator
    players: tuple[Player, ...]
    phase: Phase
    turn: Seat
    turn_start: TurnStart = TurnStart.DRAW
    drawn: Tile | None = None  # also in the hand of the seat whose turn it is
    offer: Offer | None = None  # stays until the next move in turn, to explain a late claim
    denials: tuple[Denial, ...] = ()
    legal: tuple[Move, ...] = ()  # every seat's
    answers: tuple[Move, ...] = ()  # given so far in this window, and secret until it closes
    winners: tuple[Seat, ...] = ()  # in playing order from the dealer
    events: tuple[Event, ...] = ()
    weekday: int | None = None  # from 1 for Monday, if 星期鸡 are played
    walls: tuple[Tiles, ...] = ()  # by seat, what is left of its own wall, if they are played

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.seats if other != seat]

    def wall_of(self, seat: Seat) -> Tiles:
        """Return the tiles that a seat draws from."""
        return self.walls[seat] if self.walls else self.wall

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        if self.phase is Phase.TURN:
            return self.legal if seat == self.turn else ()
        return tuple([move for move in self.legal if move.seat == seat])

    def but(self, **changes: Unpack[_StateChanges]) -> "State":
        """Return a copy with these fields changed."""
        return _but(self, changes)

    def seated(self, seat: Seat, player: Player) -> tuple[Player, ...]:
        """Return the players, with the one at `seat` replaced."""
        players = list(self.players)
        players[seat] = player
        return tuple(players)

    def changed(self, seat: Seat, **changes: Unpack[_PlayerChanges]) -> "State":
        """Return a copy with these fields of one seat's `Player` changed."""
        return self.but(players=self.seated(seat, _but(self.players[seat], changes)))

    def told(self, event: Event) -> "State":
        """Return a copy with a public event added."""
        return self.but(events=(*self.events, event))


_PLACES = {name: place for kind in (Player, State) for place, name in enumerate(kind._fields)}


def _but(old: T, changes: Mapping[str, Any]) -> T:
    """Do what `_replace` does, but faster, since only the changed fields are visited."""
    fields = list(old)
    for name in changes:
        fields[_PLACES[name]] = changes[name]
    return tuple.__new__(type(old), fields)
