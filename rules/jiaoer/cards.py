"""Cards, numbered 0 to 53 in sorted order: four suits of each rank from 3 to 2, then the jokers."""

from functools import lru_cache
from typing import TypeAlias

from rules.errors import Unreadable
from rules.jiaoer.reasons import Reason

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]
Rank: TypeAlias = int
Ranks: TypeAlias = tuple[Rank, ...]

SEATS = 4
SUITS = ("s", "h", "d", "c")
RANK_NAMES = (*"3456789TJQKA2", "LJ", "BJ")
TWO, LITTLE_JOKER, BIG_JOKER = 12, 13, 14

NAMES = (*(rank + suit for rank in RANK_NAMES[:LITTLE_JOKER] for suit in SUITS), "LJ", "BJ")
DECK = tuple(range(len(NAMES)))

_RANKS = (*(card // 4 for card in range(52)), LITTLE_JOKER, BIG_JOKER)
_BY_NAME = {name.lower(): card for card, name in enumerate(NAMES)}


def rank_of(card: Card) -> Rank:
    return _RANKS[card]


def ranks_of(cards: Cards) -> Ranks:
    return tuple(map(_RANKS.__getitem__, cards))


def parse_card(name: str) -> Card:
    if name.lower() not in _BY_NAME:
        raise Unreadable(Reason.NOT_A_CARD, text=name)
    return _BY_NAME[name.lower()]


def two_of(suit: str) -> Card:
    """Return the 2 of a suit, which is the card that a call of that suit names."""
    return parse_card(f"2{suit}")


@lru_cache(1 << 12)
def parse_cards(names: tuple[str, ...]) -> Cards:
    return tuple(sorted(map(parse_card, names)))


def by_rank(hand: Cards, keep: Card | None = None) -> dict[Rank, list[Card]]:
    """Group a hand's cards by rank, each group in the order to play them: `keep` goes last."""
    groups: dict[Rank, list[Card]] = {}
    for card in sorted(hand, key=lambda card: card == keep) if keep in hand else hand:
        groups.setdefault(_RANKS[card], []).append(card)
    return groups
