"""The full state of a Jiao Er hand, including what is hidden from players."""

from typing import NamedTuple

from rules.game import Seat
from rules.jiaoer.cards import Card, Cards
from rules.jiaoer.contracts import Bid, Options
from rules.jiaoer.events import Event, Played


class State(NamedTuple):
    options: Options
    dealer: Seat
    hands: tuple[Cards, ...]
    turn: Seat
    spoken: int = 0  # seats that have bid or passed
    is_bidding: bool = True
    bid: Bid | None = None
    holder: Seat | None = None  # of the called 2, from the end of the bidding
    standing: Played | None = None
    passes: int = 0  # since the standing play
    ender: Seat | None = None  # the seat that ended the hand, whose side wins
    events: tuple[Event, ...] = ()

    @property
    def called(self) -> Card | None:
        return self.bid.called if self.bid else None
