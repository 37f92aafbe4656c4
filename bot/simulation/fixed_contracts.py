"""Lets a comparison of players skip the bidding, and group its results by contract."""

from typing import Protocol, TypeVar, cast

from rules.game import Move, Seat, SeatView, SecretState
from rules.jiaoer.cards import SUITS, two_of
from rules.jiaoer.game import JiaoEr
from rules.jiaoer.settlement import contract_of
from rules.jiaoer.state import State
from rules.jiaoer.view import View

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", contravariant=True)


class Bidding(Protocol[StateT, ViewT]):
    def fixed(self, state: StateT) -> tuple[StateT, frozenset[Seat]]:
        """Play a fixed bidding that no player chooses. Return the new state and the declarer's side."""

    def result(self, view: ViewT) -> tuple[str, Seat]:
        """Return a finished hand's contract, named as the kind of its payments, and its declarer."""


class JiaoErBidding:
    def fixed(self, state: State) -> tuple[State, frozenset[Seat]]:
        """Have the first bidder who lacks a 2 call it, and the others pass."""
        game = JiaoEr()
        while state.is_bidding:
            seat = state.turn
            lacking = [] if state.bid else [suit for suit in SUITS if two_of(suit) not in state.hands[seat]]
            state = game.play(state, Move(seat, "call", (lacking[0],)) if lacking else Move(seat, "pass"))
        return state, frozenset(seat for seat in (state.turn, state.holder) if seat is not None)

    def result(self, view: View) -> tuple[str, Seat]:
        if view.bid is None:
            raise ValueError("the hand has no contract")
        return contract_of(view.bid, view.holder), view.bid.seat


_JIAOER: Bidding[State, View] = JiaoErBidding()

BIDDING = {JiaoEr.name: cast(Bidding[SecretState, SeatView], _JIAOER)}
