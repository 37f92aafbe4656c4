"""Splitting typed text into the words of a notation, and what the notations of tiles and cards share.

Each game's `notation` has its words and its grammar, and its `parsing` reads them for every command and the
terminal. Case and width do not matter, and spaces, commas, semicolons, slashes and dashes separate words.

Nothing is skipped or guessed, since a misread move cannot be taken back. Every character ends
up in a token, in the gap before one, or named in the refusal. Text with two meanings, such as
5t or 1-9万, is refused with both.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from bot.present.i18n import _
from rules.errors import Ambiguous, Unreadable


class Typo(Enum):
    """Why text that is made of known words cannot be read."""

    BRACKET = auto()
    NEEDS_SUIT = auto()
    STRAY_WORD = auto()
    TWO_READINGS = auto()


class Sign(Enum):
    """The kinds of token that both notations have."""

    OPEN = auto()
    CLOSE = auto()
    COUNT = auto()  # 三个, 对: before or after what it counts
    TIMES = auto()  # ×3: after what it counts
    THROUGH = auto()  # 到
    PIECES = auto()  # a tuple of tiles or cards, which a parser has made of other tokens


class Token(NamedTuple):
    kind: Enum
    value: Any
    text: str  # as it was typed
    gap: str  # the separators before it, in half width

    @property
    def is_after_dash(self) -> bool:
        return any(dash in self.gap for dash in _DASHES)


Meanings: TypeAlias = dict[str, tuple[Enum, Any]]

_DASHES = "-‐–—−"
_SEPARATORS = re.escape(_DASHES + ",、;。./|+·・:!'\"‘’“”")
_EMOJI_STYLES = "\ufe0e\ufe0f\u20e3"  # as after the ♥ of ♥️ and the 5 of 5️⃣
_LONGEST_READING = 60


def words(kind: Enum, value: object, spellings: str) -> Meanings:
    """Give one meaning to each of some spellings, which have spaces between them."""
    return dict.fromkeys(spellings.split(), (kind, value))


_NUMBERS = {
    **{
        digit: number
        for digits in ("123456789", "一二三四五六七八九")
        for number, digit in enumerate(digits, 1)
    },
    **dict.fromkeys("两兩", 2),
}
SIGNS: Meanings = {
    **words(Sign.OPEN, None, "( [ { 【 〔 「 『 《 〈 <"),
    **words(Sign.CLOSE, None, ") ] } 】 〕 」 』 》 〉 >"),
    **words(Sign.THROUGH, None, "到 至 ~ 〜 to"),
    **words(Sign.COUNT, 2, "对 對 对子 對子 一对 一對 1对 1對 双 雙 俩 倆 pair"),
    **words(Sign.COUNT, 3, "仨 triple"),
    **{digit + unit: (Sign.COUNT, number) for digit, number in _NUMBERS.items() for unit in "个個张張只隻"},
    **{f"{times}{number}": (Sign.TIMES, number) for times in "x×*✖" for number in range(1, 10)},
}


class Lexicon:
    """The words of a notation, with their meanings."""

    def __init__(self, meanings: Meanings, unknown: Enum) -> None:
        """`unknown` is the reason for refusing anything else."""
        self._meanings = {folded_by_character(word): meaning for word, meaning in meanings.items()}
        self._unknown = unknown
        known = "|".join(map(re.escape, sorted(self._meanings, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?P<word>{known})[{_EMOJI_STYLES}]*|(?P<gap>[\s{_SEPARATORS}]+)|.")

    def tokens(self, text: str) -> list[Token]:
        """Split the text, taking the longest word each time. Raises `Unreadable`, naming any other text."""
        tokens, unknown, gap = [], set(), ""
        for found in self._pattern.finditer(folded_by_character(text)):
            if found["word"]:
                tokens.append(Token(*self._meanings[found["word"]], text[found.start() : found.end()], gap))
            elif not found["gap"]:
                unknown.add(found.start())
            gap = found["gap"] or ""
        if unknown:
            raise Unreadable(self._unknown, text=unknown_parts(text, unknown))
        _check_brackets(tokens)
        return tokens


def folded_by_character(text: str) -> str:
    """Return the text in lower case and half width, character for character, so that ™ is never t and m."""
    plain = (unicodedata.normalize("NFKC", char).lower() for char in text)
    return "".join(new if len(new) == 1 else old for old, new in zip(text, plain, strict=True))


def written(tokens: Sequence[Token]) -> str:
    """Put tokens back together, to quote them."""
    return "".join((token.gap if at else "") + token.text for at, token in enumerate(tokens))


def joined(kind: Enum, value: object, tokens: Sequence[Token]) -> Token:
    """Make one token of several that have been understood together."""
    return Token(kind, value, written(tokens), tokens[0].gap)


def split_at_gaps(tokens: Iterable[Token]) -> list[list[Token]]:
    """Group the tokens that touch one another."""
    groups: list[list[Token]] = []
    for token in tokens:
        if token.gap or not groups:
            groups.append([])
        groups[-1].append(token)
    return groups


def ambiguous(tokens: Sequence[Token], *readings: str) -> Ambiguous:
    """Return the refusal of tokens that can be read in several ways."""
    brief = (each if len(each) <= _LONGEST_READING else each[:_LONGEST_READING] + "…" for each in readings)
    return Ambiguous(Typo.TWO_READINGS, text=written(tokens), choices=_(" or ").join(brief))


def stray(token: Token) -> Unreadable:
    """Return the refusal of a word that has nothing beside it to apply to."""
    return Unreadable(Typo.STRAY_WORD, text=token.text)


def with_counts(tokens: Sequence[Token], name: Callable[[Any], str]) -> list[Token]:
    """Multiply out each count, whose neighbours are `Sign.PIECES`. `name` writes a piece, for a refusal."""
    done: list[Token] = []
    waiting = list(reversed(tokens))
    counted = None
    while waiting:
        token = waiting.pop()
        if token.kind not in (Sign.COUNT, Sign.TIMES):
            done.append(token)
            continue
        before = done[-1] if done and done[-1] is not counted else None
        after = waiting[-1] if waiting and token.kind is Sign.COUNT else None
        pieces = _counted_by(token, before, after, name)
        both = (done.pop(), token) if pieces is before else (token, waiting.pop())
        counted = joined(Sign.PIECES, pieces.value[:1] * token.value, both)
        done.append(counted)
    return done


def _counted_by(count: Token, before: Token | None, after: Token | None, name: Callable[[Any], str]) -> Token:
    """Choose the neighbour that a count is of: one piece, or as many alike as it says.

    If both are such, it is the one that the count touches, and failing that the one that needs a count.
    """
    fitting = [
        each
        for each in (before, after)
        if each and each.kind is Sign.PIECES and each.value in (each.value[:1], each.value[:1] * count.value)
    ]
    if not fitting:
        raise stray(count)
    if len(fitting) == 1:
        return fitting[0]
    before, after = fitting
    if bool(count.gap) != bool(after.gap):
        return after if count.gap else before
    if len(before.value) != len(after.value):
        return after if len(after.value) == 1 else before
    raise ambiguous((before, count, after), *(f"{name(each.value[0])}×{count.value}" for each in fitting))


def unknown_parts(text: str, places: set[int]) -> str:
    """Name the characters at these places. A Latin word is named whole, though its b may be a suit."""
    places = set(places)
    for word in re.finditer("[a-z]+", folded_by_character(text)):
        if not places.isdisjoint(range(*word.span())):
            places.update(range(*word.span()))
    parts = (
        "".join(_visible(text[at]) for at in run)
        for is_unknown, run in groupby(range(len(text)), places.__contains__)
        if is_unknown
    )
    return " ".join(dict.fromkeys(parts))


def _visible(char: str) -> str:
    is_blank = unicodedata.category(char)[0] in "CM" or "FILLER" in unicodedata.name(char, "")
    return f"U+{ord(char):04X}" if is_blank else char


def _check_brackets(tokens: Sequence[Token]) -> None:
    """Raise `Unreadable` unless each bracket is closed before the next opens."""
    opened = None
    for token in tokens:
        if token.kind in (Sign.OPEN, Sign.CLOSE):
            if (token.kind is Sign.OPEN) == bool(opened):
                raise Unreadable(Typo.BRACKET, text=token.text)
            opened = None if opened else token
    if opened:
        raise Unreadable(Typo.BRACKET, text=opened.text)
