"""Prints screens and error messages in a terminal."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.games import refusal_text
from bot.present.i18n import _
from bot.present.screen import Screen, Tone
from bot.present.text.markup import lines
from rules.errors import Refusal

_BORDERS = {Tone.CALM: "green", Tone.YOUR_MOVE: "yellow", Tone.RESULT: "red", Tone.CLOSED: "dim"}
_COLOURS = {r"\d+[万萬]": "red", r"\d+筒": "bright_blue", r"\d+[条條]": "green", r"[♥♦]\w+": "red"}
_TOKENS = re.compile(r"\\(.)|(\*\*)|(.)", re.DOTALL)
_WIDEST = 88


class Failure(Exception):
    """Stops a command with a message for the user, which `failing_cleanly` prints."""


@contextmanager
def explaining_files() -> Iterator[None]:
    """Re-raise an `OSError` as a `Failure` that names the file and the cause."""
    try:
        yield
    except BrokenPipeError:  # the reader has had enough, and Typer exits quietly
        raise
    except OSError as error:
        line = _("Cannot use {path}: {reason}.") if error.filename else _("Cannot go on: {reason}.")
        raise Failure(line.format(path=error.filename, reason=error.strerror or error)) from None


@contextmanager
def failing_cleanly() -> Iterator[None]:
    """Print a `Failure`, a `Refusal` or a file's error to standard error in one line, and exit with 1."""
    try:
        with explaining_files():
            yield
    except (Failure, Refusal) as error:
        typer.echo(plain(refusal_text(error)) if isinstance(error, Refusal) else str(error), err=True)
        raise typer.Exit(1) from None


def styled(markup: str) -> Text:
    """Convert a presenter's markup to Rich text. Suits are coloured, but can be read without colour."""
    rows = []
    for line in re.sub("[\u200b\u2068\u2069\ufe0f]", "", markup).split("\n"):
        is_bold = line.startswith("## ")
        row = Text()
        for escaped, toggle, char in _TOKENS.findall(re.sub("^> ", "  ", line.removeprefix("## "))):
            is_bold ^= bool(toggle)
            row.append(escaped or char, "bold" if is_bold else None)
        rows.append(row)
    text = Text("\n").join(rows)
    for pattern, colour in _COLOURS.items():
        text.highlight_regex(pattern, colour)
    return text


def plain(markup: str) -> str:
    """Convert a presenter's markup to unstyled text."""
    return styled(markup).plain


def show(console: Console, screen: Screen) -> None:
    """Print a screen in a box whose border colour follows the screen's tone."""
    console.print(
        Panel(
            styled("\n\n".join(filter(None, (*screen.blocks, screen.status))))
            + Text(f"\n\n{lines(screen.small_print, screen.footer)}".rstrip(), "dim"),
            title=Text(screen.title),
            border_style=_BORDERS[screen.tone],
            width=min(console.width, _WIDEST),
        )
    )
