"""The easy and normal players."""

from bot.players.jiaoer import heuristics
from bot.players.jiaoer.blunders import blunders
from bot.players.jiaoer.hand_splitting import LOTS, PLANS, Lot, packed_cards
from bot.players.jiaoer.hidden_cards import HiddenCards
from rules.game import Move
from rules.jiaoer.cards import SEATS, parse_cards, ranks_of, two_of
from rules.jiaoer.plays import Form, classify
from rules.jiaoer.view import View

_CALL_BURDEN = 3.2
_BAO_BURDEN = -0.3


def easy(view: View) -> Move:
    """Choose the easy player's move: lead the lowest card, or beat a rival with the cheapest play.

    It does not mind breaking up a combination.
    """
    seat, hand, _legal = view.mine
    if view.is_bidding:
        return _bid(view, [])
    lots = lots_of(view)
    if last := next((move for lot, move in lots.items() if lot.size == len(hand)), None):
        return last
    if view.standing is None:
        return next(iter(lots.values()))
    is_urgent = view.sizes[view.standing.seat] <= 4 or view.is_wudi
    cheap = (move for lot, move in lots.items() if is_urgent or lot.play.form is not Form.BOMB)
    return Move(seat, "pass") if view.standing.seat in view.partners() else next(cheap, Move(seat, "pass"))


def normal(view: View) -> Move:
    """Choose the normal player's move: follow the hand's best split, unless that would be a blunder."""
    seat, hand, _legal = view.mine
    if view.is_bidding:
        burden = PLANS[packed_cards(hand)].burden
        if burden > _CALL_BURDEN:
            return _bid(view, [Move(seat, "pass")])
        return _bid(view, [Move(seat, "bao")] if burden < _BAO_BURDEN else [])
    lots = lots_of(view)
    lot = _by_rule(view)
    if blunder := blunders(view, [*lots, None] if view.standing else lots, HiddenCards(view)).get(lot):
        lot = blunder.instead
    return Move(seat, "pass") if lot is None else lots[lot]


def _by_rule(view: View) -> Lot | None:
    """Return the play that the heuristics choose, or None to pass."""
    seat, partners, hand = view.mine.seat, view.partners(), packed_cards(view.mine.hand)
    if view.standing:
        owner = view.standing.seat
        return heuristics.follow(hand, LOTS[view.standing.play], view.sizes[owner], owner in partners)
    rivals = set(range(SEATS)) - partners - {seat}
    friend_size = min((view.sizes[each] for each in partners), default=99)
    return heuristics.lead(hand, min(view.sizes[each] for each in rivals), friend_size)


def lots_of(view: View) -> dict[Lot, Move]:
    """Return the legal plays, cheapest first, each with the move that makes it."""
    return {lot: move for move in view.mine.legal if (lot := lot_of(move))}


def lot_of(move: Move) -> Lot | None:
    """Return the play that a move makes, or None for a pass."""
    play = classify(ranks_of(parse_cards(move.args)))
    return LOTS[play] if play else None


def _bid(view: View, wishes: list[Move]) -> Move:
    """Return the first legal one of: a dragon, the `wishes`, a call for a partner, and a pass."""
    seat, hand, legal = view.mine
    calls = [move for move in legal if move.verb == "call" and two_of(move.args[0]) not in hand]
    order = (Move(seat, "dragon"), *wishes, *calls, Move(seat, "pass"), *legal)
    return next(move for move in order if move in legal)
