"""Counts a seat's statistics in a finished Zhuoji hand."""

from rules.game import Figures, Outcome, Seat
from rules.zhuoji.facts import winning_reading
from rules.zhuoji.state import State

PATTERN = "won with "  # before a reading's kind

_CHICKENS = {
    *("chickens", "unready chickens", "duty chicken", "duty chicken reversed"),
    *("wilds discarded", "wilds in hand", "wild pung", "wild kong"),
}


def of_seat(state: State, outcome: Outcome, seat: Seat) -> Figures:
    """Count a seat's wins, deal-ins, readiness and chickens. Chickens are counted in points."""
    has_won, offer = seat in state.winners, state.offer
    chickens = [payment for payment in outcome.payments if payment.kind in _CHICKENS]
    counts = {
        "self-draws": has_won and offer is None,
        "deal-ins": bool(state.winners and offer and offer.giver == seat),
        "ready": has_won or state.players[seat].hand.is_ready(),
        "chickens caught": sum(payment.points for payment in chickens if payment.payee == seat),
        "chickens paid": sum(payment.points for payment in chickens if payment.payer == seat),
    }
    if has_won:
        counts[PATTERN + winning_reading(state, seat).kind] = 1
    return {name: int(count) for name, count in counts.items() if count}
