"""Reading an evening's totals as people type them: `me +12, [[user 123]] 输4, 外婆 －８`."""

from collections.abc import Iterable, Sequence

import regex

from bot.present.parsing.matching import squeezed
from bot.present.text.markup import NAME_LENGTH, signed, visible
from rules.errors import Refusal
from storage.evenings.models import GUEST, MOST_PLAYERS, MOST_POINTS, EveningReason, Player, Total

_ONESELF = ("me", "i", "myself", "我", "自己", "我自己", "本人")
# Only these are folded: Unicode's own folding would make 122 of 12².
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "﹢➕﹣➖−‐–—", "++------"
)
_SEPARATORS = " ,、;:=。./|"
_WON, _LOST = r"\+|[赢贏]了?|\bwon", r"-|[输輸]了?|[负負]|\blost"
_POINTS = regex.compile(
    r"(?:<[^<>]*>|\[\[user \d+]])(*SKIP)(*FAIL)"  # the digits of a mention
    rf"|(?P<signs>(?:(?:{_WON}|{_LOST}) ?)*)(?P<digits>[0-9]+)"
    r"(?P<fraction>(?:[.,][0-9]+)+|[kKwW十百千万萬](?!\p{L}))?(?: ?(?:分|点|點|points?|pts?)(?!\p{L}))?"
)
_MENTION = regex.compile(r"\[\[user ([1-9][0-9]{0,18})]]")
_TWO_NAMES = regex.compile(r"(.+?) ?(?:[,、;]|\[\[user )|(\[\[user \d+]]).")
_BETWEEN_GUESTS = regex.compile(r"[,，、;；]|(?<=\p{Han}) (?=\p{Han})")
_SIGN_IN_NAME = regex.compile(r"[赢贏输輸+]|^-|-$| - ")


def read_totals(text: str, own_id: int) -> list[Total]:
    """Read names, each followed by its points. Members come back without names. Raises `Refusal`."""
    text = visible(text)
    plain, totals, at = text.translate(_HALF_WIDTH), [], 0
    for found in _POINTS.finditer(plain):
        typed, name = text[found.start() : found.end()], _trimmed(text, plain, at, found.start())
        if not name:
            raise Refusal(EveningReason.NO_NAME, text=typed)
        totals.append(_total(name, _points(found, typed), own_id))
        at = found.end()
    if rest := _trimmed(text, plain, at, len(text)):
        raise _without_points(rest)
    _check(totals)
    return totals


def read_points(text: str, count: int) -> list[int]:
    """Read so many players' points, as a form sends them. Raises `Refusal` unless they add up to 0."""
    text = visible(text)
    plain = text.translate(_HALF_WIDTH)
    found = list(_POINTS.finditer(plain))
    if len(found) != count or _POINTS.sub("", plain).strip(_SEPARATORS):
        raise Refusal(EveningReason.UNCLEAR_POINTS, text=text)
    points = [_points(each, text[each.start() : each.end()]) for each in found]
    _require_zero(points)
    return points


def read_guests(text: str, members_names: Iterable[str]) -> list[Player]:
    """Read guests' names. Commas part them, and so do spaces between Chinese ones. Raises `Refusal`."""
    taken = {*map(squeezed, members_names), *_ONESELF}
    names = [each.strip() for each in _BETWEEN_GUESTS.split(visible(text))]
    guests = [_guest(name) for name in list(filter(None, names)) or [text]]
    for guest in guests:
        if guest.guest_key in taken or "@" in guest.guest_key:
            raise Refusal(EveningReason.GUEST_IS_MEMBER, text=guest.name)
    return guests


def check_guests(totals: Iterable[Total], members_names: Iterable[str]) -> None:
    """Raise `Refusal` if a guest has a member's name, since the member may have been meant."""
    taken = set(map(squeezed, members_names))
    for each in totals:
        if each.user_id == GUEST and each.guest_key in taken:
            raise Refusal(EveningReason.MEMBERS_NAME, text=each.name)


def _trimmed(text: str, plain: str, start: int, end: int) -> str:
    """Return a stretch of the text as it was typed, without the separators round it."""
    part = plain[start:end]
    return text[end - len(part.lstrip(_SEPARATORS)) : start + len(part.rstrip(_SEPARATORS))]


def _points(found: regex.Match[str], typed: str) -> int:
    """A dash that stands apart, as in `Ann - 12`, may be a minus or only a dash."""
    signs, amount = found["signs"], int(found["digits"])
    if found["fraction"] or not regex.fullmatch(rf"(?!- )(?:(?:{_WON}|{_LOST}) ?)?", signs):
        raise Refusal(EveningReason.UNCLEAR_POINTS, text=typed)
    if amount > MOST_POINTS:
        raise Refusal(EveningReason.TOO_MANY_POINTS, text=typed, most=MOST_POINTS)
    return -amount if regex.match(_LOST, signs) else amount


def _total(name: str, points: int, own_id: int) -> Total:
    plain, key = name.translate(_HALF_WIDTH), squeezed(name)
    if mention := _MENTION.fullmatch(plain):
        return Total(int(mention[1]), "", points)
    if key in _ONESELF:
        return Total(own_id, "", points)
    if two := _TWO_NAMES.match(plain):
        raise _without_points(name[: two.end(1 if two[1] else 2)])
    if "@" in key:
        raise Refusal(EveningReason.NOT_PICKED, text=name)
    if _SIGN_IN_NAME.search(plain):
        raise Refusal(EveningReason.UNCLEAR_POINTS, text=name)
    return _guest(name).scoring(points)


def _guest(name: str) -> Player:
    key = squeezed(name)
    if len(name) > NAME_LENGTH or regex.search(r"\d", key) or not regex.search(r"[\p{L}\p{So}]", key):
        raise Refusal(EveningReason.BAD_GUEST_NAME, text=name, most=NAME_LENGTH)
    return Player(GUEST, name, key)


def _without_points(name: str) -> Refusal:
    mention = _MENTION.fullmatch(name)
    return Refusal(EveningReason.NO_POINTS, who=int(mention[1]) if mention else name)


def _check(totals: Sequence[Total]) -> None:
    seen = set()
    for each in totals:
        if (each.user_id, each.guest_key) in seen:
            raise Refusal(EveningReason.NAMED_TWICE, who=each.user_id or each.name)
        seen.add((each.user_id, each.guest_key))
    if not 2 <= len(totals) <= MOST_PLAYERS:
        raise Refusal(EveningReason.PLAYER_COUNT, count=len(totals), most=MOST_PLAYERS)
    _require_zero([each.points for each in totals])


def _require_zero(points: Sequence[int]) -> None:
    won = sum(each for each in points if each > 0)
    if off := sum(points):
        raise Refusal(EveningReason.NOT_ZERO, off=signed(off), won=won, lost=won - off)
