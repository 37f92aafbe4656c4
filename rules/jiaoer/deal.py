"""Shuffles a deck from a seed, and deals it."""

from collections import Counter

from rules.chance import Chance
from rules.errors import BadRecord, Unreadable
from rules.game import Json, Seat
from rules.jiaoer.cards import DECK, NAMES, SEATS, Cards, parse_card
from rules.jiaoer.contracts import Options
from rules.jiaoer.reasons import Reason
from rules.jiaoer.state import State
from rules.options import parse_options
from rules.record import field, whole_number

_OPENER = parse_card("3d")


def shuffle(chosen: Json, seed: bytes, dealer: Seat | None) -> Json:
    """Return a hand's setup, with a deck shuffled from the seed. `dealer` is None in a match's first hand."""
    deck = " ".join(NAMES[card] for card in Chance(seed).shuffled(DECK))
    return {"options": dict(chosen), "dealer": dealer or 0, "first_hand": dealer is None, "deck": deck}


def dealt(setup: Json) -> State:
    """Return the state before the first bid. Raises `BadRecord` if the setup is wrong."""
    options = parse_options(Options, field(setup, "options", dict, {}))
    dealer = whole_number(setup, "dealer", low=0, high=SEATS - 1)
    deck = _parse_deck(field(setup, "deck", str))
    hands = tuple(tuple(sorted(deck[(seat - dealer) % SEATS :: SEATS])) for seat in range(SEATS))
    is_first = field(setup, "first_hand", bool, False)
    return State(options, dealer, hands, turn=(dealer + deck.index(_OPENER)) % SEATS if is_first else dealer)


def _parse_deck(text: str) -> Cards:
    try:
        deck = tuple(map(parse_card, text.split()))
    except Unreadable as error:
        raise BadRecord(error.reason, **error.facts) from None
    found = Counter(deck)
    for card in DECK:
        if found[card] != 1:
            raise BadRecord(Reason.WRONG_DECK, name=NAMES[card], found=found[card])
    return deck
