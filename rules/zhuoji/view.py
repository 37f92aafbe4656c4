"""What one seat, or a spectator, may know. No type here has a field for another seat's secrets."""

from collections import Counter
from typing import NamedTuple

from rules.game import Move, Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.events import Declaration, Event, Offer, Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import NAMES, Meld, Suit, Tile, Tiles, suit_of


class Side(NamedTuple):
    """What lies face up in front of a seat. It leaves out the concealed tiles, and any pass."""

    melds: tuple[Meld, ...]
    river: Tiles
    declared: Declaration | None
    void: Suit | None  # once all have chosen
    charges: Tiles
    duties: Tiles
    wager: int | None = None  # 估卖, once all have picked


class Own(NamedTuple):
    """The viewer's own secrets. The hand has no tiles until all wagers are in."""

    seat: Seat
    hand: Hand
    drawn: Tile | None
    legal: tuple[Move, ...]
    barred: bool
    denied_win: Reason | None  # why the latest offer, which completes the hand, could not be won on
    dealt_void: bool = False  # 原缺
    late_kongs: Tiles = ()  # 憨包豆


class Showdown(NamedTuple):
    """Every hand face up, once the hand is over. A tile won on is the view's `offer`."""

    hands: tuple[Hand, ...]
    winners: tuple[Seat, ...]
    drawn: Tile | None
    chickens: Chickens
    scores: tuple[int, ...]
    collectors: tuple[Seat, ...]
    counted: tuple[Tiles, ...]  # by seat, the faces that it is paid for or, if unready, pays for
    counted_discards: tuple[Tiles, ...] = ()  # those of them that count among its discards too
    dealt_voids: tuple[Seat, ...] = ()  # the seats that are 原缺
    late_kongs: tuple[Tiles, ...] = ()  # by seat, the faces of its 憨包豆


class View(NamedTuple):
    options: Options
    dealer: Seat
    streak: int
    dice: tuple[int, ...]
    wall: int  # how many tiles are left to draw
    sides: tuple[Side, ...]
    phase: Phase
    turn: Seat  # outside a turn, whoever had the last one: never a seat that is asked in secret
    offer: Offer | None
    events: tuple[Event, ...]
    own: Own | None
    showdown: Showdown | None
    weekday: int | None = None  # from 1 for Monday, if 星期鸡 are played
    walls: tuple[int, ...] = ()  # by seat, how many of `wall` are in its own wall, if they are played

    @property
    def mine(self) -> Own:
        """The viewer's own seat, hand and legal moves. Raises `ValueError` for a spectator."""
        if self.own is None:
            raise ValueError("a spectator has no hand")
        return self.own

    def wall_of(self, seat: Seat) -> int:
        """Return how many tiles are left in the wall that a seat draws from."""
        return self.walls[seat] if self.walls else self.wall

    def draws_from(self, first: Seat) -> int:
        """Return how many tiles will yet be drawn in all, if `first` draws next and nobody melds or wins.

        With own walls that may be fewer than `wall`, since the first seat to run out ends the hand.
        """
        if not self.walls:
            return self.wall
        seats = len(self.walls)
        return min(seats * left + (seat - first) % seats for seat, left in enumerate(self.walls))

    def pairs(self) -> dict[Tile, int]:
        """Return the faces that the viewer may yet be asked to pung or kong, with how many they hold."""
        hand, seat = self.mine.hand, self.mine.seat
        if self.sides[seat].declared or self.showdown:
            return {}
        held = Counter(hand.tiles)
        return {tile: count for tile, count in held.items() if count in (2, 3) and suit_of(tile) != hand.void}

    def unseen(self) -> Counter[Tile]:
        """Count the copies of each face that the viewer cannot see: in the wall or in others' hands."""
        seen = list(self.mine.hand.tiles)
        for side in self.sides:
            seen += side.river
            for meld in side.melds:
                seen += meld.tiles
        if self.offer and self.offer.kong:
            seen.append(self.offer.tile)
        unseen = dict.fromkeys(self.options.faces, 4)
        for tile in seen:
            unseen[tile] -= 1
        return Counter({tile: copies for tile, copies in unseen.items() if copies > 0})


def pair_word(tile: Tile, count: int) -> str:
    return f"{NAMES[tile]}x{count}"
