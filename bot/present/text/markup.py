"""The markup of screens, which each front end converts to its own, and keeping users' text out of it.

It has `**bold**`, `## large`, `> quoted`, backslash escapes, and references such as `[[channel 123]]`.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

import regex

from bot.present.i18n import _

NAME_LENGTH = 20
REFERENCE = re.compile(r"\[\[(?P<kind>\w+) (?P<value>[^]]+)]]")

_MARKUP = re.compile(r"([\\*_~|`<>\[\]#])")
_GAP = "\u200b"  # a zero-width space, which breaks a mention or a link
_INSIDE_A_TILE = regex.compile(r"(?<=\d)(?=\p{Han})|(?<=\p{Han})(?=×)|(?<=×)(?=\d)")  # as in 5万×2
_BEFORE_A_SUIT = re.compile(r"(?<=\b\d) (?=(\d )*(chars|dots|bamboo))")  # as in 4 5 dots
_WORD_JOINER = "\u2060"  # a line does not break there
# What draws nothing or a blank, and accents on no letter. An emoji keeps the joiners that hold it together.
_UNSEEN = regex.compile(
    r"(?P<emoji>(?=\p{Emoji})\X)|[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]|^\p{M}+"
)


def inert(text: str, limit: int = NAME_LENGTH) -> str:
    """Shorten a user's text, and escape it so that it formats nothing, links nowhere and pings nobody."""
    text = clipped(visible(text), lambda text: len(text) <= limit)
    text = re.sub("([@/])", rf"\1{_GAP}", _MARKUP.sub(r"\\\1", text))
    if re.match(r"-|\d+\. ", text):  # at the start of a line, a list
        text = _GAP + text
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        text = f"\u2068{text}\u2069"  # isolated, or it would turn the rest of the line round
    return text or "?"


def visible(text: str) -> str:
    """Return what can be seen of a text, on one line."""
    return " ".join(_UNSEEN.sub(r"\g<emoji>", " ".join(text.split())).split())


def graphemes(text: str) -> list[str]:
    """Split a text into what a reader takes for characters, such as 👩‍🍳 or a flag."""
    return regex.findall(r"\X", text)


def clipped(text: str, fits: Callable[[str], bool], ending: str = "") -> str:
    """Cut a text short between two graphemes, if it does not fit with `ending` after it."""
    if fits(text + ending):
        return text + ending
    kept = ""
    for grapheme in graphemes(text):
        if not fits(f"{kept}{grapheme}…{ending}"):
            break
        kept += grapheme
    return f"{kept.rstrip()}…{ending}"


def unmarked(markup: str) -> str:
    """Strip the markup, for places that would show it as it is."""
    return re.sub(r"\\(.)|\*\*|[\u200b\u2068\u2069]", lambda found: found[1] or "", markup)


def with_tiles_unbroken(markup: str) -> str:
    """Keep each tile on one line. A line may otherwise break before any Chinese character, or at a space."""
    return _BEFORE_A_SUIT.sub("\N{NO-BREAK SPACE}", _INSIDE_A_TILE.sub(_WORD_JOINER, markup))


def bold(text: str) -> str:
    return f"**{text}**"


def large(text: str) -> str:
    return f"## {text}"


def quoted(*rows: str) -> str:
    return "\n".join(f"> {row}" for row in rows if row)


def channel_mention(channel_id: int) -> str:
    return f"[[channel {channel_id}]]"


def channel_link(guild_id: int, channel_id: int, label: str) -> str:
    """Refer to a channel by a label of our own, which is shorter than its name may be."""
    return f"[[link {guild_id}/{channel_id} {label}]]"


def user_mention(user_id: int) -> str:
    return f"[[user {user_id}]]"


def countdown(at: float) -> str:
    """Refer to a moment by how far off it is: "in 45 seconds", "3 days ago"."""
    return f"[[countdown {at:.0f}]]"


def moment(at: float) -> str:
    """Refer to a moment by its weekday, date and time, in each reader's own time zone."""
    return f"[[moment {at:.0f}]]"


def date(at: float) -> str:
    return f"[[date {at:.0f}]]"


def signed(points: int) -> str:
    return f"{points:+d}".replace("-", "−") if points else "0"


def signed_total(points: int) -> str:
    """Write a player's total. A zero gets a sign too, or it would run on from "Computer 4"."""
    return signed(points) if points else "±0"


def capitalised(text: str) -> str:
    """Put the first letter in upper case. Unlike `str.capitalize`, it leaves the rest, such as a name."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    return _(", ").join(items)


def joined(items: Iterable[str]) -> str:
    """List a sentence's subjects, with "and": after a bare comma, the first would seem to be addressed."""
    *others, last = list(items) or [""]
    return _("{others} and {last}").format(others=listed(others), last=last) if others else last


def spaced(*items: str) -> str:
    return " ".join(filter(None, items))


def dotted(*items: str) -> str:
    return " · ".join(filter(None, items))


def lines(*items: str) -> str:
    return "\n".join(filter(None, items))


_icons: ContextVar[Mapping[str, str] | None] = ContextVar("icons", default=None)


@contextmanager
def using_icons(icons: Mapping[str, str]) -> Iterator[None]:
    """Show pieces as small images from here on. `icons` has the front end's markup for each, by name."""
    token = _icons.set(icons)
    try:
        yield
    finally:
        _icons.reset(token)


def as_icons(names: list[str], otherwise: str) -> str:
    """Return these pieces as images, or `otherwise` if the reader cannot be shown them."""
    icons = _icons.get()
    return (
        "".join(icons[name] for name in names)
        if icons and all(name in icons for name in names)
        else otherwise
    )


def has_icon(name: str) -> bool:
    return name in (_icons.get() or ())


def without_icons(markup: str, mark: str) -> str:
    """Put `mark` in place of each image."""
    icons = tuple((_icons.get() or {}).values())
    return _any_of(icons).sub(mark, markup) if icons else markup


@lru_cache(4)  # with numerals and without
def _any_of(texts: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, texts)))


def unbroken(*words: str) -> str:
    """Join words so that a line does not break between them."""
    return "\N{NO-BREAK SPACE}".join(words)
