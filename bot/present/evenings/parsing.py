"""Reading an evening's sheet as people type it: `今晚战绩：我+12, [[user 123]] 输4块, 🥉外婆(－８)`.

A heading, numbering, medals and a line that only sums the others are passed over. `me` or 我 is
whoever typed it, and 老张、小李各输15 gives each of them the points. It finds names and points, and
makes nobody a guest. Who each name means is settled afterwards, on the pages of `sheet`.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import regex

from bot.present.evenings.names import ONESELF, likeness
from bot.present.evenings.points import SEPARATORS, half_width, points_in, require_zero
from bot.present.parsing.matching import squeezed
from bot.present.text.markup import NAME_LENGTH, visible
from rules.errors import Refusal
from storage.evenings.models import GUEST, MOST_PLAYERS, EveningReason, Player

_LONGEST_NICKNAME = 32
_TAG = regex.compile(r"<[#:/]")  # what a picked channel, emoji or command starts with
_TOTAL = (
    "total",
    "totals",
    "sum",
    "net",
    "合计",
    "合計",
    "总计",
    "總計",
    "共计",
    "共計",
    "总和",
    "總和",
    "总分",
    "總分",
)
_DAY = (
    r"(?:[0-9]{4}[-/.年])?[0-9]+[-/.月][0-9]+[日号號]?|[昨前][天晚日]"
    r"|上?(?:周|週|星期|礼拜|禮拜)[一二三四五六日天]"
    r"|\b(?i:yesterday|last night|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
)
_TITLE = (
    r"今[天晚日]|的|麻[将將]|战绩|戰績|结果|結果|比分|成[绩績]|第[0-9]+[局场場轮輪]"
    r"|\b(?i:(?:tonight|today)(?:['’]s)?|results?|scores?|final)\b"
)
# Anything without points, up to a colon that a name follows; or else the usual words of a title.
_HEADING = regex.compile(
    rf"(?>{_DAY}|{_TITLE}|[^:+0-9赢贏输輸平<\[])*:"
    r"(?= *(?:[^ 0-9+\-$(赢贏输輸]|1[.、)]))(?! *(?:[加减減正负負赚賺亏虧平]|(?i:won|lost|up|down|even)\b))"
    rf"|(?:(?:{_TITLE}|(?![0-9]+[-.])(?:{_DAY}))[ ,]*)+"
)
_NAME_AHEAD = r"(?= *[^ 0-9+\-])"
_DECORATION = regex.compile(r"<a?:\w+:\d+>|[\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d\ufe0f①-⑳]")
_LEAD_IN = regex.compile(
    r"^(?:(?i:and|but|then|while) |& ?|然[后後]|[还還]有|第[一二三四五六]名|- (?=\p{L}))"
)
_MENTION = regex.compile(r"\[\[user ([1-9][0-9]{0,18})]]")
_BETWEEN_NAMES = regex.compile(r" ?[,、;] ?|(?<=\p{Han}) (?=\p{Han})|(?<=]]) ?(?=.)|(?<=.) ?(?=\[\[user )")
_AND = regex.compile(r" (?:and|&) |(?<=.)[和跟与與](?=.)")
_BETWEEN_GUESTS = regex.compile(r"[,，、;；]|(?<=\p{Han}) (?=\p{Han})")
_SIGN_IN_NAME = regex.compile(r"[赢贏输輸+]|^-|-$| - |^\p{No}")


class Written(NamedTuple):
    """One line of a sheet."""

    who: int | str  # a member's id, or a name
    points: int


class WrittenSheet(NamedTuple):
    lines: list[Written]
    names_a_day: bool  # in its heading, so it may not be today's


def read_sheet(text: str, own_id: int) -> WrittenSheet:
    """Read names with their points. Raises `Refusal` unless each has one total, and they add up to 0."""
    text = visible(text)
    heading = _HEADING.match(half_width(text))
    lines = [
        Written(who, points)
        for name, points in _pairs(_without_numbering(text[heading.end() if heading else 0 :]))
        if (who := _who(name, own_id))
    ]
    seen = set()
    for who, _points in lines:
        if (key := who if isinstance(who, int) else likeness(who)) in seen:
            raise Refusal(EveningReason.NAMED_TWICE, who=who)
        seen.add(key)
    if not 2 <= len(lines) <= MOST_PLAYERS:
        raise Refusal(EveningReason.PLAYER_COUNT, count=len(lines), most=MOST_PLAYERS)
    require_zero([each.points for each in lines])
    return WrittenSheet(lines, bool(heading and regex.search(_DAY, heading[0])))


def read_guests(text: str, members_names: Iterable[str]) -> list[Player]:
    """Read guests' names. Commas part them, and so do spaces between Chinese ones. Raises `Refusal`."""
    names = [each.strip() for each in _BETWEEN_GUESTS.split(visible(text))]
    taken = list(members_names)
    return [read_guest(name, taken) for name in list(filter(None, names)) or [text]]


def read_guest(text: str, members_names: Iterable[str]) -> Player:
    """Read one guest's name. Raises `Refusal` if it cannot be one, or could be a member's."""
    name = visible(text)
    if (guest := guest_called(name)) is None:
        raise Refusal(EveningReason.BAD_GUEST_NAME, text=name, most=NAME_LENGTH)
    if likeness(name) in (*map(likeness, members_names), *ONESELF) or "@" in guest.guest_key:
        raise Refusal(EveningReason.GUEST_IS_MEMBER, text=name)
    return guest


def guest_called(name: str) -> Player | None:
    """Return a guest of this name, or None if no guest can have it."""
    key = squeezed(name)
    if len(name) > NAME_LENGTH or regex.search(r"\d", key) or not regex.search(r"[\p{L}\p{So}]", key):
        return None
    return Player(GUEST, name, key)


def _without_numbering(text: str) -> str:
    """Take out the 1. 2. 3. of a numbered list."""
    at = 0
    for number in range(1, MOST_PLAYERS + 2):
        start = "^ *" if number == 1 else r"(?<=[ ,;、。)]|\p{Han})(?<![赢贏输輸+\-] ?)"
        pattern = rf"{start}(?:#?{number}(?:[.、)]|st|nd|rd|th)|#{number} |第{number}名){_NAME_AHEAD}"
        if (found := regex.compile(pattern).search(half_width(text), at)) is None:
            break
        text, at = f"{text[: found.start()]};{text[found.end() :]}", found.start() + 1
    return text


def _pairs(text: str) -> Iterator[tuple[str, int]]:
    """Yield each name with its points. They follow it, unless the sheet starts with points."""
    found = list(points_in(text))
    starts, ends = [0, *(each.end for each in found)], [*(each.start for each in found), len(text)]
    names = [_trimmed(text[start:end]) for start, end in zip(starts, ends, strict=True)]
    rest = names.pop(0) if found and not names[0] and names[-1] else names.pop()
    for name, each in zip(names, found, strict=True):
        if not name:
            raise Refusal(EveningReason.NO_NAME, text=text[each.start : each.end])
        several = _split(name, _BETWEEN_NAMES)
        if each.is_for_each:
            several = [part for name in several for part in _split(f" {name} ", _AND)]
            if len(several) < 2:
                raise Refusal(EveningReason.UNCLEAR_EACH, text=name)
        elif len(several) > 1:
            raise _without_points(several[0])
        yield from ((name, each.points) for name in several)
    if _DECORATION.sub("", rest).strip():
        raise _without_points(rest)


def _split(text: str, between: regex.Pattern[str]) -> list[str]:
    cuts = [0, *(at for each in between.finditer(half_width(text)) for at in each.span()), len(text)]
    parts = (_trimmed(text[start:end]) for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [part for part in parts if part not in ("", "and", "和", "跟")] or [text]


def _trimmed(text: str) -> str:
    """Return a name as it was typed, without the separators, medals and joining words round it."""
    if regex.search(r"\p{L}", bare := _DECORATION.sub("", text)):
        text = bare
    plain = half_width(text)
    around = SEPARATORS.replace("[", "").replace("]", "") if "[[" in plain else SEPARATORS
    start = len(plain) - len(plain.lstrip(around))
    end = len(plain.rstrip(around))
    name = text[start : end + ("(" in plain[start:end] and plain[end:].startswith(")"))]
    return _trimmed(name[lead.end() :]) if (lead := _LEAD_IN.match(name)) else name


def _who(name: str, own_id: int) -> int | str | None:
    """Return a member's id or a name, or None for a line that only sums the others."""
    plain = half_width(name)
    if mention := _MENTION.fullmatch(plain):
        return int(mention[1])
    if likeness(name) in ONESELF:
        return own_id
    if likeness(name) in _TOTAL:
        return None
    if _SIGN_IN_NAME.search(plain):
        raise Refusal(EveningReason.UNCLEAR_POINTS, text=name)
    name = name[plain.startswith("@") :]
    if "@" in half_width(name) or plain in ("@everyone", "@here"):
        raise Refusal(EveningReason.NOT_PICKED, text=plain)
    if len(name) > _LONGEST_NICKNAME or not regex.search(r"[\p{L}\p{So}]", name) or _TAG.search(name):
        raise Refusal(EveningReason.BAD_GUEST_NAME, text=name, most=NAME_LENGTH)
    return name


def _without_points(name: str) -> Refusal:
    mention = _MENTION.fullmatch(name)
    return Refusal(EveningReason.NO_POINTS, who=int(mention[1]) if mention else name)
