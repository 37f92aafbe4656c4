"""Estimating how much of a phone's screen a message takes, so that it can be made to fit.

A table's screen that is too tall loses its large animation, has its picture laid out again for the room that
is left, takes its briefer words, and only then shows its picture smaller.

All sizes are CSS pixels, as SimCord's preview draws a message 390 wide. The real heights are measured by
`benchmarks.screen_heights`, so give a new page a sample in `tools.sample_pages`.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.present.art.picture import WIDTH, Picture
from bot.present.screen import Button, Control, Group, Screen
from bot.present.text.markup import REFERENCE, dotted, has_icon, lines, without_icons

PANEL_HEIGHT, BOARD_HEIGHT = 620, 480
# What Discord adds to a message's height: who used the command, our note, and "Only you can see this".
BOARD_PIXELS, EPHEMERAL_PIXELS = 22, 70
ROW_OF_BUTTONS = 5

_MESSAGE_WIDTH, _PICTURE_WIDTH, _TEXT_WIDTH = 302, 270, 266
_EM, _FOOTER_EM, _ICON = 14, 12, 20
_PICTURE_GAP, _FOOTER_GAP, _FOOTER_LINE = 15, 8, 16
_FRAME = 72  # the author's name and the embed's edges
_BUTTON_ROW, _MENU_ROW, ANIMATION_PIXELS = 38, 70, 68
_BUTTON_GAP = 8
_SMALLEST_PICTURE = 0.6  # of its usual size

_ICON_MARK = "\ufffc"
_WORD = re.compile(r"[!-~\u00a0-\u2e7f]+ *|.", re.DOTALL)  # a line can break between any two of these


class _Style(NamedTuple):
    """A kind of line."""

    prefix: str
    em: float
    height: int
    margin: int = 0


# A quotation's lines are narrower, which comes to the same as larger letters.
_STYLES = (_Style("## ", 20, 26, 12), _Style("> ", 15, 21, 6), _Style("", _EM, 21))


@lru_cache(4096)
def width_in_ems(text: str) -> float:
    """Estimate the width of plain text, in Chinese characters."""
    return sum(map(_ems, text))


def lines_taken(markup: str) -> int:
    """Estimate how many lines a text wraps to."""
    return sum(map(_wrapped, markup.splitlines()))


def packed(items: Iterable[str]) -> str:
    """Join items into lines, so that none is broken across two."""
    rows: list[str] = []
    for item in filter(None, items):
        if rows and lines_taken(dotted(rows[-1], item)) == 1:
            rows[-1] = dotted(rows[-1], item)
        else:
            rows.append(item)
    return lines(*rows)


def button_rows(buttons: Iterable[Button]) -> Iterator[Group]:
    """Split buttons into rows that will not wrap."""
    row: list[Button] = []
    x = 0.0
    for button in buttons:
        width = _button_width(button)
        if row and (len(row) == ROW_OF_BUTTONS or x + width > _MESSAGE_WIDTH):
            yield Group(tuple(row))
            row, x = [], 0
        row.append(button)
        x += width + _BUTTON_GAP
    if row:
        yield Group(tuple(row))


def fit_one_row(buttons: Sequence[Button]) -> bool:
    return len(list(button_rows(buttons))) <= 1


def height_of(screen: Screen) -> float:
    """Estimate a compact screen's height, with its picture at full size and without its large animations."""
    return _height_without_picture(screen) + _picture_height(screen)


def fits_as_page(screen: Screen) -> bool:
    """Return whether a private page fits, with its title and the gaps between its blocks."""
    gaps = 0 if screen.is_compact else _line_height("") * len(list(filter(None, screen.blocks)))
    return height_of(screen) + gaps + EPHEMERAL_PIXELS <= PANEL_HEIGHT


def fitted(screen: Screen, height: int, briefer: Callable[[], Screen]) -> Screen:
    """Make a screen fit a height, by its briefer words, no large animations, and a smaller picture."""
    room = height - _height_without_picture(screen)
    if room < _picture_height(screen):
        screen = briefer()
        room = height - _height_without_picture(screen)
    picture = screen.picture
    if not isinstance(picture, Picture):
        return screen if room >= ANIMATION_PIXELS else screen._replace(animations="")
    usual = _picture_height(screen)
    if room - usual < ANIMATION_PIXELS:
        screen = screen._replace(animations="")
    if room < usual:
        margin = math.ceil(WIDTH * (1 / max(room / usual, _SMALLEST_PICTURE) - 1) / 32) * 16
        screen = screen._replace(picture=picture._replace(margin=margin))
    return screen


def picture_room(screen: Screen, height: int) -> int:
    """Return how tall a picture a screen has room for at full size, in the picture's own pixels."""
    return (height - _height_without_picture(screen)) * WIDTH // _PICTURE_WIDTH


def _picture_height(screen: Screen) -> float:
    return screen.picture.height * _PICTURE_WIDTH / WIDTH if isinstance(screen.picture, Picture) else 0


def _height_without_picture(screen: Screen) -> int:
    text = "\n".join(filter(None, (*screen.blocks, screen.status))).splitlines()
    footer = sum(_wrapped_plain(line, _FOOTER_EM) for line in screen.footer.splitlines())
    return (
        _FRAME
        + sum(map(_line_height, text))
        + (_PICTURE_GAP if screen.picture else 0)
        + (_FOOTER_GAP + _FOOTER_LINE * footer if footer else 0)
        + sum(map(_row_height, screen.groups))
    )


@lru_cache(1024)
def _line_height(line: str) -> int:
    style = _style_of(line)
    return _wrapped(line) * style.height + style.margin


def _style_of(line: str) -> _Style:
    return next(style for style in _STYLES if line.startswith(style.prefix))


def _row_height(control: Control) -> int:
    return _BUTTON_ROW * len(list(button_rows(control.buttons))) if isinstance(control, Group) else _MENU_ROW


def _button_width(button: Button) -> float:
    if button.icon and has_icon(button.icon):
        return 24 + _ICON + (0 if button.is_icon_enough else 8 + _EM * width_in_ems(button.label))
    return max(32, 24 + _EM * width_in_ems(button.label))


@lru_cache(2048)  # a line has an icon's markup only while that icon is in use
def _wrapped(line: str) -> int:
    style = _style_of(line)
    text = REFERENCE.sub(_shown_as, line.removeprefix(style.prefix))
    return _wrapped_plain(without_icons(text, _ICON_MARK), style.em)


def _shown_as(reference: re.Match[str]) -> str:
    return reference["value"].partition(" ")[2] if reference["kind"] == "link" else "in 88 seconds"


@lru_cache(2048)
def _wrapped_plain(text: str, em: float) -> int:
    count, x = 1, 0.0
    for at, part in enumerate(re.sub(r"\\(.)", lambda found: found[1].replace("*", "x"), text).split("**")):
        size = em * (1.07 if at % 2 else 1)  # every other part is bold
        for word in _WORD.findall(part):
            width = _ICON * em / _EM if word == _ICON_MARK else size * width_in_ems(word.rstrip())
            if x and x + width > _TEXT_WIDTH:
                count, x = count + 1, 0
            count += int(width // _TEXT_WIDTH)
            x += width % _TEXT_WIDTH + size * _ems(" ") * word.endswith(" ")
    return count


@lru_cache(4096)
def _ems(char: str) -> float:
    if char in " .,:;'|!·ijlI":
        return 0.27
    if char in "frt()[]/-•J":
        return 0.38
    if char in "mwMW@%&":
        return 0.93
    if char.isascii() or char == "−":
        return 0.7 if char.isupper() else 0.58
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.category(char) == "So":  # an emoji
        return 1.25
    return 0.7 if "\u00a0" <= char < "\u0590" else 1
