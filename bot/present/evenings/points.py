"""Finding the points in a sheet.

A win is +12, 12, 赢12, 赢十二 or "won 12", a loss -12, 输12, 减12 or "lost 12", and neither is 0, 平
or "even". A fraction is refused, and so is `Ann - 12`, whose dash may not be a minus.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from bot.present.text.markup import signed, visible
from rules.errors import Refusal
from storage.evenings.models import MOST_POINTS, EveningReason

SEPARATORS = " ,、;:=。./|!()[]【】「」~·•→"

# Only these are folded: Unicode's own folding would make 122 of 12².
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "﹢➕﹣➖−‐–—", "++------"
)
_NUMERALS = {
    sign: value for signs in ("零一二三四五六七八九", "〇幺两", "〇幺兩") for value, sign in enumerate(signs)
}
_PLACES = {"十": 10, "百": 100, "千": 1000}
_ADVERB = r"(?:[净淨共又也只才]|一共|总共|總共|\b(?i:is|am|was|has|have) |['’](?i:m|ve) )?"
_WON, _LOST = r"[赢贏]", r"[输輸负負]"
# These may also end a name, as in 阿胜 or Ji Won, so they count only before a number that has no sign.
_UP = r"[加正赚賺胜勝进進得]|\b(?i:won|wins|up|plus|gained)\b"
_DOWN = r"[减減亏虧赔賠扣]|\b(?i:lost|loses|down|minus)\b"
_UNIT = (
    r"[块塊][钱錢]?|分(?=\D*\d)|(?<unit>[元点點个個番])(?=.*\d\g<unit>(?!\p{L}))"
    r"| ?(?:[分元点點个個番]|[块塊][钱錢]?|(?i:points?|pts?|bucks|dollars?))(?!\p{L})"
)
_POINTS = regex.compile(
    r"(?:<[^<>]*>|\[\[user \d+]])(*SKIP)(*FAIL)"  # the digits of a mention
    r"|(?<=\p{L})(?<![赢贏输輸负負])[0-9]+\p{Latin}*(?=[ :(]*[+-][0-9])(*SKIP)(*FAIL)"  # or a name: Tom2 +5
    rf"|(?<each>各|每人)?{_ADVERB}(?:(?:(?<won>{_WON}|\bwon)|(?<lost>{_LOST}|\blost))了?[ :]?"
    rf"|(?:(?<won>{_UP})|(?<lost>{_DOWN}))了?[ :]?(?![+-]))"
    r"(?:(?<signs>(?:[+-] ?)*)[$¥]?(?<digits>[0-9]+)"
    rf"|(?<![加正胜勝进進得])(?<numeral>[{''.join((*_NUMERALS, *_PLACES))}]+))"
    r"(?<fraction>(?:[.,][0-9]+)+|[kKwW十百千万萬](?!\p{L}))?"
    rf"(?:{_UNIT})?(?<each> each\b)?"
    r"|(?<each>各|每人)?±?(?<signs>(?:[+-] ?)*)[$¥]?(?<digits>[0-9]+)"
    r"(?<fraction>(?:[.,][0-9]+)+|[kKwW十百千万萬](?!\p{L}))?"
    rf"(?:{_UNIT})?(?<each> each\b)?"
    r"|(?:不[输輸]不[赢贏]|[没沒][输輸][没沒][赢贏]|(?:[打持]?平[了手]?|保本"
    r"|\b(?i:(?:is |broke )?even))(?!\p{L}))"
    r"(?![ :(=]*(?:[-+0-9赢贏输輸负負]|won|lost))"
)


class Found(NamedTuple):
    start: int
    end: int
    points: int
    is_for_each: bool  # of several names, as in 各输6


def half_width(text: str) -> str:
    """Fold a text's signs and digits, character for character."""
    return text.translate(_HALF_WIDTH)


def points_in(text: str) -> Iterator[Found]:
    """Yield each total in a text. Raises `Refusal` for one that is unclear."""
    for found in _POINTS.finditer(half_width(text)):
        points = _points(found, text[found.start() : found.end()])
        yield Found(found.start(), found.end(), points, bool(found["each"]))


def read_points(text: str, count: int) -> list[int]:
    """Read so many players' points, as a form sends them. Raises `Refusal`."""
    text = visible(text)
    found = list(points_in(text))
    if len(found) != count or _POINTS.sub("", half_width(text)).strip(SEPARATORS):
        raise Refusal(EveningReason.UNCLEAR_POINTS, text=text)
    return [each.points for each in found]


def require_zero(points: Sequence[int]) -> None:
    won = sum(each for each in points if each > 0)
    if off := sum(points):
        raise Refusal(EveningReason.NOT_ZERO, off=signed(off), won=won, lost=won - off)


def _points(found: regex.Match[str], typed: str) -> int:
    """Return one total. Raises `Refusal` if it is too large, not whole, or its sign is in doubt."""
    signs = found["signs"] or ""
    amount = _value_of(found["numeral"]) if found["numeral"] else int(found["digits"] or 0)
    allowed = ("+", "+ ") * (not found["lost"]) + ("-",) * (not found["won"])
    if amount is None or found["fraction"] or signs not in ("", *allowed):
        raise Refusal(EveningReason.UNCLEAR_POINTS, text=typed)
    if amount > MOST_POINTS:
        raise Refusal(EveningReason.TOO_MANY_POINTS, text=typed, most=MOST_POINTS)
    return -amount if found["lost"] or signs == "-" else amount


def _value_of(numeral: str) -> int | None:
    """Read 十二, 两百零五 or 一百二, whose last digit is in the next place down."""
    total, place, digit = 0, 10_000, None
    for at, sign in enumerate(numeral):
        if sign in _PLACES and _PLACES[sign] < place:
            total, place, digit = total + (digit or 1) * _PLACES[sign], _PLACES[sign], None
        elif sign in _PLACES or digit:
            return None
        else:
            digit = _NUMERALS[sign]
            if at == len(numeral) - 1 and at and numeral[at - 1] in _PLACES:
                digit *= place // 10
    return total + (digit or 0)
