"""Opening text files however an editor saved them."""

import codecs
import io
from typing import IO

_MARKS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}


def encoding_of(head: bytes) -> str:
    """From a file's first four bytes. Every file read here starts with an ASCII character."""
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    if len(head) >= 2 and 0 in head[:2]:
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def as_text(file: io.BufferedReader) -> IO[str]:
    # All that matters in these files is ASCII, so a name or comment in another encoding does no harm.
    return io.TextIOWrapper(file, encoding_of(file.peek(4)[:4]), errors="replace")
