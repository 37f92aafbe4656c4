"""The positions that a seat's legal moves lead to, before any rival has answered."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.players.zhuoji.simple import melded, tile_of, would_charge
from rules.game import Move, Seat
from rules.zhuoji.events import Declaration, Happening, Offer, Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import SUITS, MeldKind, Tile, Tiles
from rules.zhuoji.view import View

_KONGS = (Happening.DIRECT_KONG, Happening.CONCEALED_KONG, Happening.ADDED_KONG)


class Position(NamedTuple):
    """One seat's side of the table."""

    hand: Hand
    river: Tiles
    charges: Tiles
    declared: Declaration | None
    late_kongs: Tiles = ()
    before: int = 0  # seats that draw before it does
    offer: Offer | None = None  # the tile that it has just put out, which a rival may take

    @classmethod
    def shown(cls, view: View, seat: Seat) -> "Position":
        """Return what can be seen of a rival's position."""
        side = view.sides[seat]
        return cls(Hand(view.options, (), side.melds, side.void), side.river, side.charges, side.declared)

    @property
    def discard(self) -> Tile | None:
        return self.offer.tile if self.offer and not self.offer.kong else None

    @property
    def has_permit(self) -> bool:
        """Whether even a plain hand may win on a discard."""
        hand = self.hand
        return not hand.options.permit or bool(self.declared) or any(meld.is_kong for meld in hand.melds)

    def without(self, offer: Offer) -> "Position":
        """Return the position once a rival has taken the tile that this seat offered."""
        if offer.kong:
            melds = self.hand.melds
            robbed = (
                meld._replace(kind=MeldKind.PUNG) if meld.tile == offer.tile else meld for meld in melds
            )
            return self._replace(hand=self.hand._replace(melds=tuple(robbed)))
        river = self.river[:-1]
        return self._replace(river=river, charges=tuple(tile for tile in self.charges if tile in river))


def after_each_move(view: View) -> Iterator[tuple[Move, Position]]:
    """Yield each legal move with its position. A move that a discard must follow comes once for each."""
    own, side, seats = view.mine, view.sides[view.mine.seat], len(view.sides)
    next_to_draw = view.offer.giver + (not view.offer.kong) if view.offer else view.dealer + 1
    before = (own.seat - next_to_draw) % seats
    now = Position(own.hand, side.river, side.charges, side.declared, own.late_kongs, before)
    is_hot = has_just_konged(view)

    def discarding(start: Position, tile: Tile) -> Position:
        hand, river, charges, declared, late_kongs, _, _ = start
        charges = (*charges, tile) if would_charge(view, tile) else charges
        offer = Offer(own.seat, tile, is_hot)
        return Position(hand.minus(tile), (*river, tile), charges, declared, late_kongs, seats - 1, offer)

    def playing_on(hand: Hand) -> list[Position]:
        start = now._replace(hand=hand)
        if len(hand.tiles) % 3 == 1:
            return [start]
        return [discarding(start, tile) for tile in dict.fromkeys(hand.void_tiles or hand.tiles)]

    for move in own.legal:
        match move.verb:
            case "discard":
                yield move, discarding(now, tile_of(move))
            case "declare" if move.args:
                yield move, discarding(now._replace(declared=Declaration.SOFT), tile_of(move))
            case "declare":
                yield move, now._replace(declared=Declaration.HARD)
            case "pung":
                yield from ((move, each) for each in playing_on(melded(view, move)))
            case "void":
                voided = own.hand._replace(void=SUITS.index(move.args[0]))
                yield from ((move, each) for each in playing_on(voided))
            case "kong":
                yield move, _after_kong(view, move, now)
            case _:
                yield move, now


def has_just_konged(view: View) -> bool:
    """Return whether the seat's turn began with a kong's replacement tile."""
    if view.phase is Phase.TURN:
        for event in reversed(view.events):
            if event.what is Happening.DISCARD or event.what in _KONGS:
                return event.what in _KONGS
    return False


def _after_kong(view: View, move: Move, now: Position) -> Position:
    after = now._replace(hand=melded(view, move), before=0)
    if len(after.hand.melds) > len(now.hand.melds):
        return after
    tile = tile_of(move)
    if view.options.late_kong and tile != view.mine.drawn:
        after = after._replace(late_kongs=(*now.late_kongs, tile))
    return after._replace(offer=Offer(view.mine.seat, tile, kong=True))
