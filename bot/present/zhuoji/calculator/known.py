"""What is known of a typed hand so far, as the facts of a table at which only it has any tiles."""

from enum import Enum, auto
from typing import Any, NamedTuple, Self

from rules.game import Outcome, Seat
from rules.zhuoji.facts import Facts, SeatFacts, Way, Win
from rules.zhuoji.hand import Hand
from rules.zhuoji.settlement import price
from rules.zhuoji.tiles import Tile

ME: Seat = 0  # the others follow in playing order, so seat 1 is 下家
ANOTHERS_WIN = Win((1,), Way.SELF_DRAW)  # with no pattern, so that nothing is paid for it


class Standing(Enum):
    UNFINISHED = auto()  # it has a tile too many, and is no win
    WON = auto()
    NO_PERMIT = auto()  # it is complete, but may not win on that discard
    WAITING = auto()  # ready or not, when someone else has won
    DRAWN = auto()


class Known(NamedTuple):
    hand: Hand  # with any winning tile
    winning: Tile | None
    facts: Facts
    standing: Standing = Standing.UNFINISHED
    is_dealer_known: bool = False

    @property
    def mine(self) -> SeatFacts:
        return self.facts.players[ME]

    @property
    def way(self) -> Way | None:
        return self.facts.win.way if self.facts.win and ME in self.facts.winners else None

    @property
    def outcome(self) -> Outcome:
        return price(self.facts)

    @property
    def owed(self) -> dict[Seat, int]:
        """What each other seat owes the hand. It is negative where the hand pays."""
        owed = dict.fromkeys(self.facts.others(ME), 0)
        for payment in self.outcome.payments:
            if payment.payee == ME:
                owed[payment.payer] += payment.points
            elif payment.payer == ME:
                owed[payment.payee] -= payment.points
        return owed

    def but(self, **changes: Any) -> Self:
        """Change facts of the table."""
        return self._replace(facts=self.facts._replace(**changes))

    def noting(self, seat: Seat, **changes: Any) -> Self:
        """Change facts of one seat."""
        players = list(self.facts.players)
        players[seat] = players[seat]._replace(**changes)
        return self.but(players=tuple(players))

    def burning(self, seat: Seat) -> Self:
        """Have this seat give another's win in a way that may cost it its chickens and kongs (全烧)."""
        return self.but(win=ANOTHERS_WIN._replace(way=Way.HOT_DISCARD, giver=seat))

    def spare(self, face: Tile) -> int:
        """Return how many copies of a face are not accounted for."""
        mine, is_robbed = self.mine, self.way is Way.ROBBED_KONG
        placed = (*self.hand.tiles, *self.hand.melded, *mine.discarded, self.facts.indicator)
        pungs = sum(duty.tile == face for duty in mine.duties) + (is_robbed and self.winning == face)
        return self.facts.options.tile_set.count(face) - placed.count(face) - 3 * pungs


class Topic(Enum):
    VOID = auto()
    WAY = auto()
    WINNING_TILE = auto()
    GIVER = auto()
    DEALER = auto()
    STREAK = auto()
    WAGER = auto()
    RARE = auto()
    MISSED_VALUE = auto()
    KONG = auto()
    INDICATOR_SUIT = auto()
    INDICATOR = auto()
    WAS_CHARGE = auto()
    DISCARDS = auto()
    DUTY_CLAIMER = auto()
    IS_CLAIMER_READY = auto()
    DUTY_GIVER = auto()
