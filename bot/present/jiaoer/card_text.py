"""Cards as text."""

from collections.abc import Iterable
from itertools import groupby

from bot.present.i18n import N_, _, cached_by_language
from rules.jiaoer.cards import LITTLE_JOKER, NAMES, TWO, Card, Cards, Rank, rank_of

SUIT_SIGNS = "♠♥♦♣"
RANK_SIGNS = (*"3456789", "10", *"JQKA2", "小王", "大王")
LARGEST_HAND = 14

_JOKERS = (N_("Black Joker"), N_("Red Joker"))  # as their cards look: the little one, and the big


def rank_name(rank: Rank) -> str:
    return _(_JOKERS[rank - LITTLE_JOKER]) if rank >= LITTLE_JOKER else RANK_SIGNS[rank]


def face(card: Card) -> str:
    rank = rank_of(card)
    return rank_name(rank) if rank >= LITTLE_JOKER else SUIT_SIGNS[card % 4] + RANK_SIGNS[rank]


def piece_name(card: Card) -> str:
    return f"card:{NAMES[card]}"


def brief(card: Card) -> str:
    """Write a card without its suit, unless it is a 2: no other suit ever matters."""
    return face(card) if rank_of(card) == TWO else rank_name(rank_of(card))


def faces(cards: Iterable[Card]) -> str:
    """Write sorted cards with those of a rank together: 33 7 ♠2♥2. A full house has its three first."""
    return _faces(tuple(cards))


@cached_by_language(4096)  # every screen repeats the hand's earlier plays
def _faces(cards: Cards) -> str:
    groups = [[brief(card) for card in group] for _, group in groupby(cards, rank_of)]
    if list(map(len, groups)) in ([2, 3], [1, 4]):  # the cards that decide come before those they carry
        groups.reverse()
    return " ".join((" " if group[0] == "10" else "").join(group) for group in groups)


def rank_text(ranks: Iterable[Rank]) -> str:
    return " ".join(map(rank_name, ranks))
