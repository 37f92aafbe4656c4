"""The public events of a Jiao Er hand."""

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
    """The bidding has ended, and this seat is the declarer."""

    seat: Seat


class Revealed(NamedTuple):
    """This seat has played the called 2."""

    seat: Seat


Event: TypeAlias = Bid | Passed | Declared | Played | Revealed
