"""Works out the two sides of a finished Jiao Er hand, and who pays whom."""

from rules.game import Outcome, Part, Payment, Seat
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Bid, Contract
from rules.jiaoer.state import State


def contract_of(bid: Bid, holder: Seat | None) -> Contract:
    """Return the contract that a bid stands for, given who holds the called 2."""
    return Contract.HIDDEN_BAO if holder == bid.seat else Contract(bid.verb)


def settle(state: State, bid: Bid, ender: Seat) -> Outcome:
    """Return the outcome of a hand that `ender` has ended. That seat's side wins."""
    declarers = [seat for seat in range(SEATS) if seat in (bid.seat, state.holder)]
    defenders = [seat for seat in range(SEATS) if seat not in declarers]
    winners, losers = (declarers, defenders) if ender in declarers else (defenders, declarers)
    if len(winners) == len(losers):
        pairs = list(zip(losers, winners, strict=True))
    else:
        pairs = [(loser, winner) for loser in losers for winner in winners]
    contract = contract_of(bid, state.holder)
    parts = (Part(contract.value, state.options.stake(contract)),)
    payments = tuple(Payment(loser, winner, contract.value, parts) for loser, winner in pairs)
    return Outcome(SEATS, tuple(winners), payments, next_dealer=ender)
