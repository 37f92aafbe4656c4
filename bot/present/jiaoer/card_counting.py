"""What a player with a good memory knows: who has played what, and which ranks are still out."""

from collections import Counter

from rules.game import Seat
from rules.jiaoer.cards import DECK, SEATS, Cards, Rank, ranks_of
from rules.jiaoer.events import Played
from rules.jiaoer.view import View

FEW_CARDS = 2  # in a hand, for the table to be warned


def plays_of(view: View, seat: Seat) -> list[Cards]:
    return [event.cards for event in view.events if isinstance(event, Played) and event.seat == seat]


def unseen_ranks(view: View) -> Counter[Rank]:
    """Count the cards of each rank that are not in the viewer's hand, played, or face up."""
    seen = set(view.mine.hand)
    for seat in range(SEATS):
        seen.update(view.face_up[seat] or (), *plays_of(view, seat))
    return Counter(ranks_of(tuple(card for card in DECK if card not in seen)))
