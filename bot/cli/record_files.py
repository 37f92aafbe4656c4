"""Reads and replays a file of JSON records one at a time, and carries on after a bad one."""

import io
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from bot.cli.output import Failure, plain
from bot.present.i18n import _
from bot.replays import Broken, Replayed, replayed

LONGEST = 1_000_000  # characters on one line
DEEPEST = 20  # levels of nesting

_MOST_BEHIND = 10_000  # characters kept after reading, since each error counts the lines before it

_REPLAYED_KEYS = ("game", "options", "wall", "deck", "moves")  # the text that a replay reads
_DECODER = json.JSONDecoder()
_VALUE_START = re.compile(r"[^\s\ufeff]")  # files joined end to end keep their byte-order marks
_RECORD_START = re.compile(r"^\ufeff?\{", re.MULTILINE)
_ONE_LINE_RECORD = re.compile(r"\ufeff?\{.*\}\s*")


class Unparsed(NamedTuple):
    """Stands in for a record that is not JSON, or is over a limit."""

    message: str


def replayed_file(name: str) -> Iterator[tuple[int, Replayed | Broken]]:
    """Replay each record in a file, and yield the results numbered from 1.

    Raises `Failure` if the file cannot be read or holds no record.
    """
    number = 0
    with opened(name) as file:
        for number, data in enumerate(read_records(file), start=1):
            result = Broken(None, data.message) if isinstance(data, Unparsed) else replayed(data)
            if isinstance(result, Broken) and (cause := undecoded(data, _REPLAYED_KEYS)):
                result = result._replace(message=cause)
            yield number, result
    if not number:
        raise Failure(_("{path} holds no record.").format(path=name))


def error_as_json(broken: Broken) -> dict[str, Any]:
    """Return the `--json` report of a record that could not be replayed."""
    return {"error": {"move": broken.move, "message": plain(broken.message)}}


@contextmanager
def opened(name: str) -> Iterator[IO[str]]:
    """Open a file as text, or standard input for `-`. Raises `Failure` if it cannot be opened.

    Bytes that do not decode become U+FFFD, because they do no harm in a key that nothing reads.
    """
    try:
        file = open(sys.stdin.fileno(), "rb", closefd=False) if name == "-" else Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise Failure(_("Cannot read {path}: {reason}.").format(path=name, reason=error.strerror)) from None
    with file:
        yield io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")


def read_records(file: IO[str]) -> Iterator[object]:
    """Yield each JSON value in the file, or an `Unparsed` in place of a bad one.

    Records that have a line each, as in an export, are read one by one, however large the file is.
    """
    pending: list[str] = []
    first = 1  # the number of the first pending line
    for line in iter(partial(file.readline, LONGEST + 1), ""):
        if len(line) > LONGEST:
            yield from _values("".join(pending), first)
            message = _("Line {line}: a record is at most {most:,} characters.")
            yield Unparsed(message.format(line=first + len(pending), most=LONGEST))
            return
        if _ONE_LINE_RECORD.fullmatch(line):
            yield from _values("".join(pending), first)
            pending, first = [], first + len(pending)
        pending.append(line)
    yield from _values("".join(pending), first)


def undecoded(record: object, keys: Sequence[str]) -> str | None:
    """Return a message that names the first of `keys` whose value had bytes that did not decode, if any."""
    for key in keys:
        if isinstance(record, dict) and "\N{REPLACEMENT CHARACTER}" in str(record.get(key)):
            return _("“{key}” has bytes that are not UTF-8. Save the file as UTF-8.").format(key=key)
    return None


def _values(text: str, first: int) -> Iterator[object]:
    """Decode the values in `text`, which starts on line `first`.

    After a bad one, skip to the next record. After one that is no object, skip the rest of its line.
    """
    at, text = 0, text.rstrip()
    while start := _VALUE_START.search(text, at):
        try:
            value, at = _DECODER.raw_decode(text, start.start())
            if _nests_deeper(value, DEEPEST):
                raise RecursionError
            if not isinstance(value, dict):
                at = end if (end := text.find("\n", at)) >= 0 else len(text)
        except (ValueError, RecursionError) as error:
            following = _RECORD_START.search(text, start.end())
            at = following.start() if following else len(text)
            line = first + text.count("\n", 0, min(getattr(error, "pos", start.start()), at - 1))
            value = Unparsed(_explained(error, line))
        yield value
        if at > _MOST_BEHIND:
            text, at, first = text[at:], 0, first + text.count("\n", 0, at)


def _explained(error: Exception, line: int) -> str:
    if isinstance(error, RecursionError):
        return _("Line {line}: a record nests at most {most} deep.").format(line=line, most=DEEPEST)
    return _("Line {line} is not JSON: {reason}.").format(line=line, reason=getattr(error, "msg", error))


def _nests_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_deeper(child, levels - 1) for child in children)
