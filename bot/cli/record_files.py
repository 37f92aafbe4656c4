"""Reading a file of records, one at a time, however it was saved."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from bot.cli.encoding import as_text
from bot.cli.output import Failure
from bot.present.i18n import _

LONGEST = 1_000_000  # characters in one record
DEEPEST = 20  # levels of nesting

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[][{}]')


class Unparsed(NamedTuple):
    """In place of a record that is not JSON."""

    message: str


@contextmanager
def opened(name: str) -> Iterator[IO[str]]:
    """`-` is standard input."""
    try:
        file = open(sys.stdin.fileno(), "rb", closefd=False) if name == "-" else Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise Failure(_("Cannot read {path}: {reason}.").format(path=name, reason=error.strerror)) from None
    with file:
        yield as_text(file)


def read_records(file: IO[str]) -> Iterator[object]:
    """Each JSON value, or an `Unparsed`. A record ends where its brackets close."""
    text, depth, first = "", 0, 1
    for number, line in enumerate(iter(partial(file.readline, LONGEST + 1), ""), start=1):
        line = line.lstrip("\ufeff")  # files joined end to end keep their byte-order marks
        if text and line.startswith("{") and line.rstrip().endswith("}"):  # the last was cut short
            yield from _parsed(text, first)
            text, depth = "", 0
        if not text:
            if not line.strip():
                continue
            first = number
        text += line
        if len(text) > LONGEST:
            yield Unparsed(
                _("Line {line}: a record is at most {most:,} characters.").format(line=first, most=LONGEST)
            )
            return
        for token in _TOKEN.findall(line):
            depth += (token in "[{") - (token in "]}")
            if depth > DEEPEST:
                yield Unparsed(
                    _("Line {line}: a record nests at most {most} deep.").format(line=number, most=DEEPEST)
                )
                return
        if depth <= 0:
            yield from _parsed(text, first)
            text, depth = "", 0
    if text:
        yield from _parsed(text, first)


def _parsed(text: str, first: int) -> Iterator[object]:
    decoder, at = json.JSONDecoder(), 0
    text = text.rstrip()
    while rest := text[at:].lstrip():
        try:
            value, at = decoder.raw_decode(text, len(text) - len(rest))
        except ValueError as error:
            line, reason = first + getattr(error, "lineno", 1) - 1, getattr(error, "msg", error)
            yield Unparsed(_("Line {line} is not JSON: {reason}.").format(line=line, reason=reason))
            return
        yield value
