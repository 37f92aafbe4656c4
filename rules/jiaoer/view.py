"""What one seat, or a spectator, may know. A 暗包 looks like a call to others until the 2 is played."""

from typing import NamedTuple

from rules.game import Move, Seat
from rules.jiaoer.cards import DECK, SEATS, Card, Cards, ranks_of
from rules.jiaoer.contracts import Bid, Options
from rules.jiaoer.events import Event, Played
from rules.jiaoer.plays import Play, answers, counts_of, is_dragon


class Own(NamedTuple):
    """The viewer's own secrets."""

    seat: Seat
    hand: Cards
    legal: tuple[Move, ...]


class View(NamedTuple):
    options: Options
    dealer: Seat
    turn: Seat
    sizes: tuple[int, ...]
    face_up: tuple[Cards | None, ...]  # an open declarer's hand, and at the end everyone's
    is_bidding: bool
    bid: Bid | None
    holder: Seat | None  # of the called 2, once it has fallen or the hand is over
    standing: Played | None
    passes: int
    ender: Seat | None
    events: tuple[Event, ...]
    own: Own | None

    @property
    def mine(self) -> Own:
        """The viewer's own seat, hand and legal moves. Raises `ValueError` for a spectator."""
        if self.own is None:
            raise ValueError("a spectator has no hand")
        return self.own

    @property
    def called(self) -> Card | None:
        return self.bid.called if self.bid else None

    @property
    def is_wudi(self) -> bool:
        return self.bid is not None and self.bid.verb == "wudi"

    def wins_with(self, play: Play) -> bool:
        """Return whether the viewer wins at once with a legal play.

        Against 无敌 any play does, and its declarer's last still has to stand.
        """
        return self.standing is not None if self.is_wudi else len(play.ranks) == len(self.mine.hand)

    def has_passed(self, seat: Seat) -> bool:
        """Return whether the seat has passed since the standing play was made."""
        return self.standing is not None and 0 < (seat - self.standing.seat) % SEATS <= self.passes

    def beating(self) -> list[Play]:
        """Return the viewer's plays that beat the standing one, whether or not it is their turn."""
        return answers(counts_of(ranks_of(self.mine.hand)), self.standing.play) if self.standing else []

    def must_plainly_pass(self) -> bool:
        """Return whether everyone can see that the seat whose turn it is cannot beat the standing play."""
        if self.standing is None:
            return False
        played = {card for event in self.events if isinstance(event, Played) for card in event.cards}
        seen = played.union(*(hand for hand in self.face_up if hand))
        possible = self.face_up[self.turn] or tuple(card for card in DECK if card not in seen)
        beating = answers(counts_of(ranks_of(possible)), self.standing.play)
        return all(len(play.ranks) > self.sizes[self.turn] for play in beating)

    def chance_to_pass(self) -> str | None:
        """Name the standing bid or play, if the viewer has yet to answer it and cannot win at once."""
        seat, hand, _legal = self.mine
        if self.is_bidding:
            if any(event.seat == seat for event in self.events) or is_dragon(ranks_of(hand)):
                return None
            return self.bid.verb if self.bid else "none"
        if (
            self.standing is None
            or self.ender is not None
            or self.standing.seat == seat
            or self.has_passed(seat)
        ):
            return None
        if any(map(self.wins_with, self.beating())):
            return None
        return str(self.standing.cards[0])  # no card is played twice

    def declarers(self) -> frozenset[Seat] | None:
        """Return the seats on the declarer's side, or None if the viewer does not know them yet."""
        if self.is_bidding or self.bid is None:
            return None
        if self.called is None:
            return frozenset([self.bid.seat])
        holder = self.own.seat if self.own and self.called in self.own.hand else self.holder
        return None if holder is None else frozenset([self.bid.seat, holder])

    def has_allies(self, seat: Seat) -> bool:
        """Return whether others win or lose with this seat, or may do as far as the viewer knows."""
        return not self.is_bidding and self.declarers() != frozenset([seat])

    def partners(self) -> frozenset[Seat]:
        """The other seats that the viewer knows to be on its side."""
        seat, declarers = self.mine.seat, self.declarers()
        if declarers is None:
            return frozenset()
        return (declarers if seat in declarers else frozenset(range(SEATS)) - declarers) - {seat}
