"""Cards as text."""

from collections.abc import Iterable
from itertools import groupby

from bot.present.markup import as_icons, bold
from rules.jiaoer.cards import LITTLE_JOKER, NAMES, TWO, Card, Cards, Rank, rank_of

SUIT_SIGNS = "♠♥♦♣"
RANK_SIGNS = (*"3456789", "10", *"JQKA2", "小王", "大王")


def face(card: Card) -> str:
    rank = rank_of(card)
    return RANK_SIGNS[rank] if rank >= LITTLE_JOKER else SUIT_SIGNS[card % 4] + RANK_SIGNS[rank]


def piece_name(card: Card) -> str:
    return f"card:{NAMES[card]}"


def icons(cards: Cards) -> str:
    return as_icons([piece_name(card) for card in cards], bold(faces(cards)))


def brief(card: Card) -> str:
    """Only a 2's suit ever matters."""
    return face(card) if rank_of(card) == TWO else RANK_SIGNS[rank_of(card)]


def faces(cards: Iterable[Card]) -> str:
    """Sorted cards, those of a rank kept together: 33 7 ♠2♥2."""
    groups = ([brief(card) for card in group] for _, group in groupby(cards, rank_of))
    return " ".join((" " if group[0] == "10" else "").join(group) for group in groups)


def rank_text(ranks: Iterable[Rank]) -> str:
    return " ".join(RANK_SIGNS[rank] for rank in ranks)
