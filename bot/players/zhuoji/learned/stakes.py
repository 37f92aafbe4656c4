"""What the table's rules pay for a seat's chickens, kongs and win. A flipped chicken counts at its odds."""

from functools import lru_cache
from typing import NamedTuple

from bot.players.zhuoji.learned.positions import Position
from bot.players.zhuoji.simple import would_charge
from rules.game import Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.options import Options
from rules.zhuoji.settlement import DEALT_VOID, KONG_VALUES, WILD_MELDS, wild_values
from rules.zhuoji.tiles import WILD, Meld, MeldKind, Tile
from rules.zhuoji.view import View
from rules.zhuoji.winnings import DECLARED, dealer_bonus

_FIRST_WILD = 10  # more, for discarding any


class TileValues(NamedTuple):
    """By face, the points that one tile is worth, averaged over the indicators that may be turned up."""

    held: list[float]
    thrown: list[float]
    melded: list[float]
    fixed: list[float]  # as a fixed chicken, which is what a charge, a duty and 包鸡 count
    paid: float  # the chance that chickens are paid at all


@lru_cache(64)
def tile_values(options: Options, weekday: int | None) -> TileValues:
    flips = [Chickens(options, indicator, weekday) for indicator in options.faces]
    paying = [chickens for chickens in flips if not chickens.is_blown_away]
    paid = len(paying) / len(flips)

    def mean(tile: Tile) -> float:
        return sum(one.points for chickens in paying if (one := chickens.one(tile))) / len(flips)

    fixed = [mean(face) * (face in options.fixed_chickens) for face in range(27)]
    melded = [mean(face) + paid * (face in flips[0].weekday_faces) for face in range(27)]
    held, thrown = list(melded), list(fixed if options.hand_chickens else melded)
    if options.wild:
        thrown[WILD] += paid * wild_values(options)[0]
        held[WILD] += paid * wild_values(options)[1]
    return TileValues(held, thrown, melded, fixed, paid)


class Stakes:
    """Prices the positions at one table."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._options = view.options
        self._kongs = KONG_VALUES[view.options.kong_values]
        self.values = tile_values(view.options, view.weekday)

    def is_chicken(self, tile: Tile) -> bool:
        """Return whether a tile is a chicken whatever the indicator."""
        return self.values.thrown[tile] > 0.5

    def collected(self, position: Position) -> float:
        """Return all that the viewer collects, if it is ready when the hand is won."""
        view = self._view
        total = (self._from_each(position) + DEALT_VOID * view.mine.dealt_void) * (len(view.sides) - 1)
        for meld in position.hand.melds:
            total += self._from_giver(meld)
        return total

    def owed_to(self, rival: Position) -> float:
        """Return what the viewer pays a rival who is ready when the hand is won, for the tiles on show."""
        given = [self._from_giver(meld) for meld in rival.hand.melds if meld.giver == self._view.mine.seat]
        return self._from_each(rival) + sum(given)

    def debt(self, position: Position) -> float:
        """Return what a seat that is not ready pays each collector: 包鸡, 包杠 and a reversed 责任鸡."""
        options, fixed = self._options, self.values.fixed
        each = self._charges(position)
        for tile in options.fixed_chickens:
            each += fixed[tile] * position.river.count(tile)
        for meld in position.hand.melds:
            if fixed[meld.tile] and meld.kind is not MeldKind.CONCEALED_KONG:
                duty = options.duty_reverses * self._duty(meld) / (options.players - 1)
                each += fixed[meld.tile] * len(meld.tiles) + duty
            if options.kong_penalty and meld.is_kong and meld.tile not in position.late_kongs:
                payers = options.players - 1 if meld.kind is MeldKind.DIRECT_KONG else 1
                each += self._kongs[meld.kind] / payers
        return each

    def added_to_win(self, rival: Seat) -> int:
        """Return what the deal, wagers and a rival's declaration add to a win between it and the viewer."""
        view = self._view
        own, other = view.sides[view.mine.seat], view.sides[rival]
        points = (own.wager or 0) + (other.wager or 0) + (DECLARED[other.declared] if other.declared else 0)
        return points + dealer_bonus(self._options, view.streak) * (view.dealer in (rival, view.mine.seat))

    def _from_each(self, position: Position) -> float:
        hand, values = position.hand, self.values
        each = sum(map(values.held.__getitem__, hand.tiles)) + self._charges(position)
        each += sum(map(values.thrown.__getitem__, position.river))
        if self._options.wild and WILD in position.river:
            each += values.paid * _FIRST_WILD
        for meld in hand.melds:
            each += values.melded[meld.tile] * len(meld.tiles)
            if hand.options.is_wild(meld.tile):
                each += values.paid * WILD_MELDS[len(meld.tiles)].points
            if (
                meld.is_kong
                and meld.kind is not MeldKind.DIRECT_KONG
                and meld.tile not in position.late_kongs
            ):
                each += self._kongs[meld.kind]
        return each

    def _from_giver(self, meld: Meld) -> float:
        return self._duty(meld) + (self._kongs[meld.kind] if meld.kind is MeldKind.DIRECT_KONG else 0)

    def _duty(self, meld: Meld) -> float:
        view, value = self._view, self.values.fixed[meld.tile]
        if not value or meld.giver is None:
            return 0
        return value * (meld.tile in view.sides[meld.giver].duties or would_charge(view, meld.tile))

    def _charges(self, position: Position) -> float:
        if not position.charges:
            return 0
        return (self._options.charge - 1) * sum(map(self.values.fixed.__getitem__, position.charges))
