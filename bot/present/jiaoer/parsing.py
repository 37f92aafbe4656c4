"""Reading cards and suits as people type them. `notation` has the grammar."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.present.i18n import N_, _
from bot.present.jiaoer.card_text import LARGEST_HAND, RANK_SIGNS, SUIT_SIGNS, rank_name
from bot.present.jiaoer.notation import ANY_JOKER, CARD_WORDS, SUIT_WORDS, Word
from bot.present.jiaoer.vocabulary import FORMS
from bot.present.parsing.tokens import (
    Sign,
    Token,
    Typo,
    ambiguous,
    folded_by_character,
    joined,
    split_at_gaps,
    stray,
    with_counts,
    written,
)
from rules.errors import Illegal, Unreadable
from rules.jiaoer.cards import BIG_JOKER, LITTLE_JOKER, TWO, Card, Cards, Rank, by_rank, ranks_of
from rules.jiaoer.plays import classify
from rules.jiaoer.reasons import Reason


class Misread(Enum):
    BOTH_JOKERS = auto()
    TOO_MANY = auto()
    NOT_THAT_FORM = auto()
    NOT_A_RANGE = auto()


REASONS: dict[Enum, str] = {
    Misread.BOTH_JOKERS: N_("This game has no 王炸: the two jokers are never played together."),
    Misread.TOO_MANY: N_("That is {count} cards, more than any hand has."),
    Misread.NOT_THAT_FORM: N_("Those cards do not make this form: {form}."),
    Misread.NOT_A_RANGE: N_("“{text}” is not a run. Go from low to high, as in 10到A or 33到55."),
}


class Named(NamedTuple):
    """A card as typed: perhaps without its suit."""

    rank: Rank
    suit: int | None = None

    def __str__(self) -> str:
        name = _("Joker") if self.rank == ANY_JOKER else rank_name(self.rank)
        return ("" if self.suit is None else SUIT_SIGNS[self.suit]) + name


def read_suit(text: str) -> int:
    """Read the suit of a 2, with or without the 2."""
    tokens = [token for token in _without_brackets(SUIT_WORDS.tokens(text)) if token[:2] != (Word.RANK, TWO)]
    match tokens:
        case []:
            raise Unreadable(Typo.NEEDS_SUIT)
        case [Token(Word.SUIT, int(suit))]:
            return suit
        case [Token(Word.CARD, (rank, int(suit)))] if rank == TWO:
            return suit
    raise Unreadable(Reason.NOT_A_SUIT, text=text)


def read_cards(text: str, hand: Cards, keep: Card | None) -> Cards:
    """Return the cards of the hand that the text names. Where no suit is given, `keep` is the last to go."""
    named = read_names(text, hand)
    if not named:
        raise Unreadable(Reason.NEEDS_CARDS)
    free, chosen, missing = by_rank(hand, keep), [], []
    for each in sorted(named, key=lambda each: each.suit is None):
        fits = [card for card in free.get(each.rank, []) if each.suit in (None, card % 4)]
        if fits:
            free[each.rank].remove(fits[0])
            chosen.append(fits[0])
        else:
            missing.append(each)
    if missing:
        raise Illegal(Reason.NOT_IN_HAND, cards=_listed(missing))
    return tuple(sorted(chosen))


def read_names(text: str, hand: Cards) -> list[Named]:
    """Return what the text names, held or not. The hand says only which joker a bare 王 is."""
    tokens = _without_brackets(CARD_WORDS.tokens(text))
    if any(token.kind is Word.BOTH_JOKERS for token in tokens):
        raise Illegal(Misread.BOTH_JOKERS)
    _check_times(tokens)
    parts = with_counts(_with_cards(tokens), str)
    named = _named([part for part in parts if part.kind is not Word.FORM])
    if len(named) > LARGEST_HAND:
        raise Illegal(Misread.TOO_MANY, count=len(named))
    if len(named) == 2 and min(each.rank for each in named) >= LITTLE_JOKER:
        raise Illegal(Misread.BOTH_JOKERS)
    named = [_joker_held(hand, tokens) if each.rank == ANY_JOKER else each for each in named]
    for form in {part.value for part in parts if part.kind is Word.FORM}:
        ranks = sorted(each.rank for each in named)
        # `classify` knows no form for five alike.
        play = classify(tuple(ranks)) if all(ranks.count(rank) <= 4 for rank in ranks) else None
        if play is None or play.form is not form:
            raise Illegal(Misread.NOT_THAT_FORM, form=_(FORMS[form]))
    return named


def _without_brackets(tokens: Sequence[Token]) -> list[Token]:
    """Turn brackets into gaps: around cards they only set some apart."""
    kept, gap = [], ""
    for token in tokens:
        if token.kind in (Sign.OPEN, Sign.CLOSE):
            gap = " "
        else:
            kept.append(token._replace(gap=gap + token.gap))
            gap = ""
    return kept


def _check_times(tokens: Sequence[Token]) -> None:
    """Refuse 3×4, which is three 4s or four 3s."""
    for word in split_at_gaps(tokens):
        for at, (rank, times) in enumerate(pairwise(word)):
            has_suit = at > 0 and word[at - 1].kind is Word.SUIT
            if rank.kind is Word.RANK and times.kind is Sign.TIMES and not has_suit:
                left, right = RANK_SIGNS[min(rank.value, LITTLE_JOKER)], str(times.value)
                if left in "234" and right not in ("1", left):
                    raise ambiguous((rank, times), left * int(right), right * int(left))


def _with_cards(tokens: Sequence[Token]) -> list[Token]:
    """Replace the ranks and suits with `Sign.PIECES`, one for each group of cards alike that touch."""
    done: list[Token] = []
    for is_cards, group in groupby(tokens, lambda token: token.kind in (Word.RANK, Word.SUIT, Word.CARD)):
        stretch = list(group)
        if not is_cards:
            done += stretch
            continue
        words = split_at_gaps(stretch)
        if any(all(token.kind is Word.SUIT for token in word) for word in words):  # 红桃 2
            words = [stretch]
        for word in words:
            for named, run in groupby(_cards_of(word), lambda card: card.value):
                cards = list(run)
                done.append(joined(Sign.PIECES, (named,) * len(cards), cards))
    return done


def _cards_of(word: Sequence[Token]) -> list[Token]:
    """Read ranks and suits as a token for each card. The suits all come before their ranks, or all after."""
    first, last = _paired(word, 1), _paired(word, -1)
    if first and last and Counter(card.value for card in first) != Counter(card.value for card in last):
        sign = folded_by_character(next(token.text for token in word if token.kind is Word.SUIT))
        if not sign.isalpha():
            raise ambiguous(word, *(_listed([card.value for card in each]) for each in (last, first)))
        return last if sign.isascii() else first  # 3h is the custom in letters, and 红桃3 in Chinese
    if not (first or last):
        raise Unreadable(Reason.NOT_A_CARD, text=written(word))
    return first or last


def _paired(word: Sequence[Token], step: int) -> list[Token]:
    """Give each suit to the rank one `step` from it. Returns nothing if a suit has none there."""
    cards, suit = [], None
    for token in word[::step]:
        if suit and (token.kind is not Word.RANK or token.value >= LITTLE_JOKER):
            return []
        if suit:
            cards.append(joined(Word.CARD, Named(token.value, suit.value), (suit, token)[::step]))
        elif token.kind is not Word.SUIT:
            named = Named(*token.value) if token.kind is Word.CARD else Named(token.value)
            cards.append(token._replace(value=named))
        suit = token if token.kind is Word.SUIT else None
    return [] if suit else cards[::step]


def _named(parts: Sequence[Token]) -> list[Named]:
    """List the cards, with those that lie between the ends of each range."""
    match parts:
        case [Token(Sign.PIECES, [low]) as first, Token(Sign.PIECES, [high]) as last] if last.is_after_dash:
            return [low, *_between(first, last), high]
    named: list[Named] = []
    for at, part in enumerate(parts):
        if part.kind is Sign.PIECES:
            named += part.value
            continue
        ends = [each for each in parts[max(at - 1, 0) : at + 2] if each.kind is Sign.PIECES]
        if len(ends) != 2:
            raise stray(part)
        if part.kind is Sign.THROUGH:
            first, last = ends
            # A到5 may be meant to go round through the 2, which no straight does.
            if len(first.value) != len(last.value) or first.value[0].rank >= last.value[0].rank:
                raise Unreadable(Misread.NOT_A_RANGE, text=written((first, part, last)))
            named += _between(first, last)
    return named


def _between(first: Token, last: Token) -> list[Named]:
    ranks = range(first.value[0].rank + 1, min(last.value[0].rank, LITTLE_JOKER))
    return [Named(rank) for rank in ranks for _card in first.value]


def _joker_held(hand: Cards, tokens: Sequence[Token]) -> Named:
    held = [rank for rank in ranks_of(hand) if rank >= LITTLE_JOKER]
    if not held:
        raise Illegal(Reason.NOT_IN_HAND, cards=str(Named(ANY_JOKER)))
    if len(held) > 1:
        jokers = [token for token in tokens if token[:2] == (Word.RANK, ANY_JOKER)]
        raise ambiguous(jokers[:1], rank_name(LITTLE_JOKER), rank_name(BIG_JOKER))
    return Named(held[0])


def _listed(named: Sequence[Named]) -> str:
    return " ".join(map(str, named))
