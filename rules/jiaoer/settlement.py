"""Works out the two sides of a finished Jiao Er hand, and who pays whom."""

from typing import NamedTuple

from rules.game import Outcome, Part, Payment, Seat
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Bid, Contract, Options
from rules.jiaoer.state import State


class Facts(NamedTuple):
    """What a settlement needs to know. A dealt hand gives it, and so can people at a real table."""

    options: Options
    contract: Contract
    declarer: Seat
    partner: Seat | None  # only of a call
    ender: Seat  # the seat that ended the hand, whose side wins


def contract_of(bid: Bid, holder: Seat | None) -> Contract:
    """Return the contract that a bid stands for, given who holds the called 2."""
    return Contract.HIDDEN_BAO if holder == bid.seat else Contract(bid.verb)


def facts_of(state: State) -> Facts | None:
    """Return the facts of a dealt hand, once it is over."""
    if state.ender is None or state.bid is None:
        return None
    contract = contract_of(state.bid, state.holder)
    partner = state.holder if contract is Contract.CALL else None
    return Facts(state.options, contract, state.bid.seat, partner, state.ender)


def price(facts: Facts) -> Outcome:
    """Return the settlement of a hand with these facts, whether it was dealt here or at a real table."""
    contract, ender = facts.contract, facts.ender
    declarers = [seat for seat in range(SEATS) if seat in (facts.declarer, facts.partner)]
    defenders = [seat for seat in range(SEATS) if seat not in declarers]
    winners, losers = (declarers, defenders) if ender in declarers else (defenders, declarers)
    if len(winners) == len(losers):
        pairs = list(zip(losers, winners, strict=True))
    else:
        pairs = [(loser, winner) for loser in losers for winner in winners]
    parts = (Part(contract.value, facts.options.stake(contract)),)
    payments = tuple(Payment(loser, winner, contract.value, parts) for loser, winner in pairs)
    return Outcome(SEATS, tuple(winners), payments, next_dealer=ender)
