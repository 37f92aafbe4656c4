"""Reads a file of JSON records one at a time, and carries on after a bad one."""

import io
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from bot.cli.output import Failure
from bot.present.i18n import _

LONGEST = 1_000_000  # characters in one record
DEEPEST = 20  # levels of nesting

_DECODER = json.JSONDecoder()
_VALUE_START = re.compile(r"[^\s\ufeff]")


class Unparsed(NamedTuple):
    """Stands in for a record that is not JSON, or is over a limit."""

    message: str


class _OverLimit(Exception):
    """A record is too long or too deep, which ends the reading. The message is for the user."""


class _Lines:
    """Iterates over a file's lines, without their trailing space, and lets the reader put some back."""

    def __init__(self, file: IO[str]) -> None:
        self.number = 0  # of the line that was taken last
        self._unread = iter(partial(file.readline, LONGEST + 1), "")
        self._returned: list[str] = []

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        line = self._returned.pop() if self._returned else next(self._unread)
        self.number += 1
        if len(line) > LONGEST:  # left whole, so that the reader sees that it is too long
            return line
        return line.lstrip("\ufeff").rstrip()  # files joined end to end keep their byte-order marks

    def put_back(self, lines: Sequence[str]) -> None:
        self._returned += reversed(lines)
        self.number -= len(lines)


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

    Values may share a line or span several. Time is linear in the file's size, and memory is bounded.
    """
    lines = _Lines(file)
    try:
        for line in lines:
            yield from _values_from(line, lines)
    except _OverLimit as error:
        yield Unparsed(str(error))


def undecoded(record: object, keys: Sequence[str]) -> str | None:
    """Return a message that names the first of `keys` whose value had bytes that did not decode, if any."""
    for key in keys:
        if isinstance(record, dict) and "\N{REPLACEMENT CHARACTER}" in str(record.get(key)):
            return _("“{key}” has bytes that are not UTF-8. Save the file as UTF-8.").format(key=key)
    return None


def _values_from(line: str, lines: _Lines) -> Iterator[object]:
    """Yield the values on a line. One that is unfinished there takes its remainder from `lines`."""
    at = 0
    _check_length(len(line), lines.number)
    while start := _VALUE_START.search(line, at):
        first = lines.number
        try:
            value, line, at = _decode(line, start.start(), lines)
        except ValueError as error:  # a JSONDecodeError, or a number with too many digits
            number, reason = first + getattr(error, "lineno", 1) - 1, getattr(error, "msg", error)
            yield Unparsed(_("Line {line} is not JSON: {reason}.").format(line=number, reason=reason))
            # A bad record may continue on later lines, unless it both fails and closes on this one.
            if start[0] in "{[" and not (number == first and line.endswith("}")):
                _skip_rest_of_record(line, number, lines)
            return
        yield value


def _decode(line: str, start: int, lines: _Lines) -> tuple[object, str, int]:
    """Decode the value at `line[start]`. Return it, the line where it ends, and its end in that line.

    Raises `ValueError` for bad JSON, with every further line put back, or `_OverLimit`.
    """
    first, taken, text, size = lines.number, [line], line, len(line)
    while True:
        try:
            value, end = _DECODER.raw_decode(text, start)
            break
        except RecursionError:
            raise _too_deep(first) from None
        except ValueError as error:
            stop = getattr(error, "pos", 0)
            is_unfinished = stop == len(text)
            _check_length(size if is_unfinished else stop, first)
            # Doubling the text for each attempt keeps the total work linear.
            if not (is_unfinished and (more := _take_more(lines, size))):
                lines.put_back(taken[1:])
                raise
            taken += more
            size += sum(len(each) + 1 for each in more)
            text = "\n".join(taken).rstrip()  # so that a cut-off record is reported at its last line
    _check_length(end, first)
    if _nests_deeper(value, DEEPEST):
        raise _too_deep(first)
    if len(taken) == 1:
        return value, line, end
    last = text.count("\n", 0, end)
    lines.put_back(taken[last + 1 :])
    _check_length(len(taken[last]), first)
    return value, taken[last], end - text.rfind("\n", 0, end) - 1


def _take_more(lines: _Lines, size: int) -> list[str]:
    """Take at least `size` characters of further lines for an unfinished record, or as many as there are.

    It stops before a line that looks like a whole record, which means that this one was cut off.
    """
    taken: list[str] = []
    for line in lines:
        if line.startswith("{") and line.endswith("}"):
            lines.put_back([line])
            break
        taken.append(line)
        size -= len(line) + 1
        if size <= 0:
            break
    return taken


def _skip_rest_of_record(opening: str, error_line: int, lines: _Lines) -> None:
    """Drop the remaining lines of a bad record that began on the line `opening`, so that it is reported once.

    Reading resumes at a line that is indented no more than `opening`, and either starts with `{`, or is past
    the error and does not start like the middle of a record.
    """
    indent = len(opening) - len(opening.lstrip())
    for line in lines:
        head = line[: indent + 1].lstrip()[:1]  # empty if the line is blank or indented further
        if head == "{" or (head and head not in '",]}' and lines.number > error_line):
            lines.put_back([line])
            return


def _nests_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_deeper(child, levels - 1) for child in children)


def _check_length(length: int, line: int) -> None:
    if length > LONGEST:
        message = _("Line {line}: a record is at most {most:,} characters.")
        raise _OverLimit(message.format(line=line, most=LONGEST))


def _too_deep(line: int) -> _OverLimit:
    return _OverLimit(_("Line {line}: a record nests at most {most} deep.").format(line=line, most=DEEPEST))
