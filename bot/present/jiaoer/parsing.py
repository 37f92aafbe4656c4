"""Reading cards and suits as people type them."""

import re
from typing import NamedTuple

from bot.present.i18n import _
from bot.present.jiaoer.card_text import RANK_SIGNS, face, rank_text
from bot.present.markup import as_typed
from rules.errors import Ambiguous, Illegal, Unreadable
from rules.jiaoer.cards import BIG_JOKER, DECK, LITTLE_JOKER, RANK_NAMES, Card, Cards, Rank, by_rank, ranks_of
from rules.jiaoer.reasons import Reason

_SUITS = {
    word: suit
    for suit, words in enumerate(
        (
            "s ♠ ♤ spade spades 黑桃",
            "h ♥ ♡ ❤ heart hearts 红桃 紅桃 红心 紅心",
            "d ♦ ♢ diamond diamonds 方块 方塊 方片",
            "c ♣ ♧ club clubs 梅花 草花",
        )
    )
    for word in words.split()
}
_ANY_JOKER = -1
_RANKS = {
    **{sign.lower(): rank for signs in (RANK_NAMES, RANK_SIGNS) for rank, sign in enumerate(signs)},
    **dict(zip("三四五六七八九十", range(8), strict=True)),
    "二": RANK_NAMES.index("2"),
    "小鬼": LITTLE_JOKER,
    "大鬼": BIG_JOKER,
    **dict.fromkeys(("王", "鬼", "joker", "🃏"), _ANY_JOKER),
}
_SIGN = re.compile("|".join(sorted(map(re.escape, _SUITS | _RANKS), key=len, reverse=True)))
_GAPS = re.compile(r"[\s,、;。.+-]+")


class Named(NamedTuple):
    """A card as typed: perhaps without its suit."""

    rank: Rank
    suit: int | None = None


def read_suit(text: str) -> int:
    word = re.sub(r"[\s,、。.2二]", "", as_typed(text))
    if word not in _SUITS:
        raise Unreadable(Reason.NOT_A_SUIT, text=text)
    return _SUITS[word]


def read_cards(text: str, hand: Cards, keep: Card | None) -> Cards:
    """Return the cards of the hand that the text names. Where no suit is given, `keep` is the last to go."""
    named = read_names(text, hand)
    if not named:
        raise Unreadable(Reason.NEEDS_CARDS)
    free, chosen, missing = by_rank(hand, keep), [], []
    for rank, suit in sorted(named, key=lambda each: each.suit is None):
        fits = [card for card in free.get(rank, []) if suit in (None, card % 4)]
        if fits:
            free[rank].remove(fits[0])
            chosen.append(fits[0])
        else:
            missing.append(rank_text([rank]) if suit is None else face(DECK[rank * 4 + suit]))
    if missing:
        raise Illegal(Reason.NOT_IN_HAND, cards=" ".join(missing))
    return tuple(sorted(chosen))


def read_names(text: str, hand: Cards) -> list[Named]:
    words = [_SIGN.findall(word) for word in _GAPS.split(as_typed(text)) if word]
    if "".join(sign for word in words for sign in word) != _GAPS.sub("", as_typed(text)):
        raise Unreadable(Reason.NOT_A_CARD, text=text)
    if any(all(sign in _SUITS for sign in word) for word in words):  # a suit set apart from its rank
        words = [[sign for word in words for sign in word]]
    return [_joker_held(each, hand, text) for word in words for each in _named(word, text)]


def _named(signs: list[str], text: str) -> list[Named]:
    """Read one word's cards. Its suits all come before their ranks, or all after."""
    suits = [sign for sign in signs if sign in _SUITS]
    if not suits or signs[0] in _SUITS:
        return _with_suits_first(signs, text)
    if signs[-1] in _SUITS or suits[0].isascii():
        return _with_suits_first(signs[::-1], text)
    if suits[0].isalpha():  # Chinese always names the suit first
        return _with_suits_first(signs, text)
    at = signs.index(suits[0])
    before, after = signs[at - 1].upper(), signs[at + 1].upper()
    if before != after:
        raise Ambiguous(
            Reason.WHICH_CARD, text=text, choices=_(" or ").join((suits[0] + before, suits[0] + after))
        )
    return _with_suits_first(signs, text)


def _with_suits_first(signs: list[str], text: str) -> list[Named]:
    named, suit = [], None
    for sign in signs:
        if sign in _SUITS and suit is None:
            suit = _SUITS[sign]
        elif sign in _RANKS and (suit is None or 0 <= _RANKS[sign] < LITTLE_JOKER):
            named.append(Named(_RANKS[sign], suit))
            suit = None
        else:
            raise Unreadable(Reason.NOT_A_CARD, text=text)
    if suit is not None:
        raise Unreadable(Reason.NOT_A_CARD, text=text)
    return named


def _joker_held(named: Named, hand: Cards, text: str) -> Named:
    if named.rank != _ANY_JOKER:
        return named
    held = [rank for rank in ranks_of(hand) if rank >= LITTLE_JOKER]
    if len(held) != 1:
        raise Ambiguous(Reason.WHICH_CARD, text=text, choices=_(" or ").join(RANK_SIGNS[LITTLE_JOKER:]))
    return Named(held[0])
