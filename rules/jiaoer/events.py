"""What the whole table sees happen."""

from typing import NamedTuple, TypeAlias

from rules.game import Seat
from rules.jiaoer.cards import Cards
from rules.jiaoer.contracts import Bid
from rules.jiaoer.plays import Play


class Played(NamedTuple):
    seat: Seat
    cards: Cards
    play: Play


class Passed(NamedTuple):
    seat: Seat


class Declared(NamedTuple):
    """The bidding has ended."""

    seat: Seat


class Revealed(NamedTuple):
    """This seat has played the called 2."""

    seat: Seat


Event: TypeAlias = Bid | Passed | Declared | Played | Revealed
