"""Counts a seat's statistics in a finished Jiao Er hand."""

from collections import Counter

from rules.game import Figures, Outcome, Seat
from rules.jiaoer.contracts import Bid
from rules.jiaoer.events import Played
from rules.jiaoer.plays import Form
from rules.jiaoer.settlement import contract_of
from rules.jiaoer.state import State


def of_seat(state: State, outcome: Outcome, seat: Seat) -> Figures:
    """Count a seat's bombs and bids. A winning bid counts under its contract, and any other as "outbid"."""
    counts: Counter[str] = Counter()
    for event in state.events:
        if isinstance(event, Played) and event.seat == seat:
            counts["bombs"] += event.play.form is Form.BOMB
        elif isinstance(event, Bid) and event.seat == seat:
            counts["outbid"] += event != state.bid
    if state.bid and state.bid.seat == seat:
        contract = contract_of(state.bid, state.holder)
        counts[f"bid {contract}"] += 1
        counts[f"won {contract}"] += seat in outcome.winners
    return dict(+counts)
