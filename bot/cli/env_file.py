"""Reads the variables in `.env`, and saves the token there.

The file may be UTF-8, UTF-16 or UTF-32. Another encoding, such as GBK, works while the settings' values are
ASCII. A line of ours that would be misread stops the command: one that is not NAME=value, as with a
full-width = or an open quote, or that uses an unset ${VARIABLE}. So does a file saved as `.env.txt`. The
saved file is readable by its owner alone, except on Windows, where it has its folder's permissions.
"""

import io
import json
import logging
import os
import re
import unicodedata
from pathlib import Path

from dotenv import dotenv_values, set_key

from bot.cli.output import Failure
from bot.present.i18n import _

ENV_FILE = Path(".env")

_OUR_NAME = re.compile("PAIZHUO_|DISCORD_|_PROXY", re.IGNORECASE)
_VARIABLE = re.compile(r"\$\{(\w+)\}")

# It warns of every line that it cannot read. Ours are refused below, and the rest are no concern of ours.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def read() -> dict[str, str]:
    """Return every variable in `.env`. Bytes that do not decode become U+FFFD, harmless in a comment.

    Raises `Failure` if the file cannot be read, or if a line that is meant for Paizhuo would be misread.
    Such a line is never quoted, since it may hold the token.
    """
    lines = io.StringIO(_text(), newline=None).readlines()
    for number, line in enumerate(lines, 1):
        if _OUR_NAME.search(re.split("[=#]", unicodedata.normalize("NFKC", line))[0]):
            _check(lines, number)
    return {name: value for name, value in _values(lines).items() if value is not None}


def _check(lines: list[str], number: int) -> None:
    """Raise `Failure` unless a line sets one variable, from none that is unset."""
    above, line = lines[: number - 1], lines[number - 1]
    name, value = next(iter(_values([line], interpolate=False).items()), ("", None))
    is_read = name in _values(lines)  # unless a quote that is left open above swallows it
    if value is None or not re.fullmatch(r"\w+", name, re.ASCII) or not is_read:
        message = _("Line {line} of .env is not NAME=value. Check its = sign and any quotes.")
        raise Failure(message.format(line=number))
    known = {*os.environ, *(name for name, value in _values(above).items() if value is not None)}
    if unset := set(_VARIABLE.findall(value)) - known:
        message = _("Line {line} of .env uses the variable {variable}, which is not set.")
        raise Failure(message.format(line=number, variable=min(unset)))


def _values(lines: list[str], *, interpolate: bool = True) -> dict[str, str | None]:
    return dotenv_values(stream=io.StringIO("".join(lines)), interpolate=interpolate)


def save_token(token: str) -> None:
    """Set DISCORD_TOKEN in `.env`, keeping the other lines, and make the file private to its owner.

    Raises `Failure` if the file cannot be written.
    """
    path = ENV_FILE.resolve()
    try:
        path.touch(0o600)
        detected = json.detect_encoding(path.read_bytes())
        path.chmod(0o600)  # before the token goes in; `set_key` keeps the mode
        # Latin-1 copies any bytes unchanged, so a comment in GBK survives as well as one in UTF-8.
        encoding = "latin-1" if detected == "utf-8" else detected
        set_key(path, "DISCORD_TOKEN", token, quote_mode="never", encoding=encoding)
    except (OSError, UnicodeError) as error:
        raise Failure(_("Cannot write {path}: {reason}.").format(path=path, reason=error)) from None


def _text() -> str:
    """Return the text of `.env`. A folder of that name is somebody's virtual environment, and has none."""
    if ENV_FILE.is_dir():
        return ""
    if not os.path.lexists(ENV_FILE):
        if Path(".env.txt").exists():  # as Notepad names it
            raise Failure(_("The settings are in .env.txt, which is not read. Rename it to .env."))
        return ""
    try:
        data = ENV_FILE.read_bytes()
    except OSError as error:
        raise Failure(
            _("Cannot read {path}: {reason}.").format(path=ENV_FILE, reason=error.strerror)
        ) from None
    return data.decode(json.detect_encoding(data), "replace")
