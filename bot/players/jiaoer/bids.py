"""Rates each bid by the network that was trained on how hands ended after it."""

from typing import NamedTuple

import numpy as np

from bot.players.advice import Advice
from bot.players.jiaoer.hand_splitting import PLANS, packed_cards
from bot.players.jiaoer.hidden_cards import HiddenCards
from bot.players.jiaoer.learned.bid_inputs import CHOICES, NO_BID, ROLES, Turns, bid_inputs, expected_points
from bot.players.jiaoer.learned.knowledge import counted
from bot.players.jiaoer.learned.network import trained
from bot.players.jiaoer.wudi import Split, Wudi
from rules.game import Move
from rules.jiaoer.cards import SEATS, two_of
from rules.jiaoer.contracts import BIDS, Contract
from rules.jiaoer.plays import Play
from rules.jiaoer.view import View

_ERROR = 0.08  # in the chance that a contract is won
_STRONG, _WEAK = 0.1, 0.7  # burdens


class WhyBid(NamedTuple):
    """The facts behind the advice on a bid, for the presenter to word."""

    contract: Contract | None  # none for a pass
    chance: float  # that the seat's side wins
    strong: tuple[Play, ...]  # the hand's plays that are likely to win the lead
    weak: tuple[Play, ...]  # those that it needs the lead to be rid of; for 无敌, any that could be beaten


def advise(view: View) -> list[Advice]:
    """Return advice on every legal bid, best first."""
    choices = np.arange(len(CHOICES))
    outputs = trained("bidder").chances(bid_inputs(_turn(view), np.zeros_like(choices), choices))
    wins = outputs[:, : len(ROLES)].sum(axis=1) / outputs.sum(axis=1)
    chances = dict(zip(CHOICES, wins.tolist(), strict=True))
    worths = dict(zip(CHOICES, expected_points(outputs, view.options).tolist(), strict=True))
    wudi = Wudi(view).safest_split()
    for contract, chance in (Contract.WUDI, wudi.chance), (Contract.DRAGON, 1.0):
        chances[contract], worths[contract] = chance, _stake(view, contract) * (2 * chance - 1)

    contracts = {move: _contract(view, move) for move in view.mine.legal}
    best = max(contracts.values(), key=worths.__getitem__)
    advice = [
        Advice(
            move,
            worths[contract],
            _why(view, contract, chances[contract], wudi),
            2 * _ERROR * max(_stake(view, contract), _stake(view, best)),
        )
        for move, contract in contracts.items()
    ]
    return sorted(advice, key=lambda each: -each.worth)


def _turn(view: View) -> Turns:
    (seat, hand, _legal), bid = view.mine, view.bid
    return Turns(
        hand=counted(hand),
        spoken=np.array([len(view.events)]),
        bid=np.array([BIDS.index(bid.verb) if bid else NO_BID]),
        bidder=np.array([(bid.seat - seat) % SEATS if bid else 0]),
        holds_called=np.array([view.called in hand]),
    )


def _contract(view: View, move: Move) -> Contract | None:
    if move.verb == "pass":
        return None
    is_own = move.verb == "call" and two_of(move.args[0]) in view.mine.hand
    return Contract.HIDDEN_BAO if is_own else Contract(move.verb)


def _stake(view: View, contract: Contract | None) -> int:
    """Return what the bidder stands to win or lose. A pass is taken to risk as much as a call."""
    if contract is None or contract is Contract.CALL:
        return view.options.stake(Contract.CALL)
    return view.options.stake(contract) * (SEATS - 1)


def _why(view: View, contract: Contract | None, chance: float, wudi: Split) -> WhyBid:
    lots = PLANS[packed_cards(view.mine.hand)].lots
    if contract is Contract.WUDI:
        hidden, lots = HiddenCards(view), wudi.lots or lots
        return WhyBid(contract, chance, (), tuple(lot.play for lot in lots if not hidden.is_safe(lot)))
    strong = tuple(lot.play for lot in lots if lot.burden < _STRONG)
    return WhyBid(contract, chance, strong, tuple(lot.play for lot in lots if lot.burden > _WEAK))
