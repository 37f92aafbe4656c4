"""What a player who counts cards can tell about the other hands."""

from bot.players.jiaoer.hand_splitting import Lot, beating, packed_cards
from rules.game import Seat
from rules.jiaoer.cards import BIG_JOKER, DECK, SEATS, Cards, Rank, rank_of
from rules.jiaoer.events import Passed, Played
from rules.jiaoer.view import View


def played_cards(view: View) -> Cards:
    return tuple(card for event in view.events if isinstance(event, Played) for card in event.cards)


class HiddenCards:
    """The cards that each other seat may hold, as far as the viewer can tell."""

    def __init__(self, view: View) -> None:
        self._view = view
        seen = {*view.mine.hand, *(card for hand in view.face_up for card in hand or ())}
        seen.update(played_cards(view))
        unseen = tuple(card for card in DECK if card not in seen)
        # In playing order, from the next seat.
        self.others = [(view.mine.seat + step) % SEATS for step in range(1, SEATS)]
        self._cards = {seat: view.face_up[seat] or unseen for seat in self.others}
        self._packed = {seat: packed_cards(cards) for seat, cards in self._cards.items()}
        self._not_partners = [seat for seat in self.others if seat not in view.partners()]

    def can_beat(self, seat: Seat, lot: Lot) -> bool:
        """Return whether the seat may hold something that beats a play."""
        return any(each.size <= self._view.sizes[seat] for each in beating(self._packed[seat], lot))

    def is_safe(self, lot: Lot) -> bool:
        """Return whether a play is sure to stand, unless a known partner chooses to beat it."""
        return not any(self.can_beat(seat, lot) for seat in self._not_partners)

    def goes_out(self, seat: Seat, lot: Lot) -> float:
        """Return the chance that a seat with one card left can play it on this."""
        cards = self._last_card(seat)
        return (lot.size == 1) * sum(rank_of(card) > lot.rank for card in cards) / len(cards)

    def _last_card(self, seat: Seat) -> Cards:
        """Return what a seat's one card may be: no higher than a single that it could have gone out on."""
        highest: Rank = BIG_JOKER
        standing = None
        for event in self._view.events:
            if isinstance(event, Played):
                standing = event
                highest = BIG_JOKER if event.seat == seat else highest
            elif isinstance(event, Passed) and event.seat == seat and standing and len(standing.cards) == 1:
                highest = min(highest, standing.play.rank)
        return tuple(card for card in self._cards[seat] if rank_of(card) <= highest) or self._cards[seat]
