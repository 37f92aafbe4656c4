"""Writes palette pictures as PNG files.

Pillow's encoder takes six times as long as ISA-L for a file of the same size, and a move has five pictures.
"""

import struct

import numpy as np
from numpy.typing import NDArray

try:
    from isal import isal_zlib as zlib
except ImportError:  # Windows on ARM has no ISA-L, and takes four times as long
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE = 8, 3  # the depth of a pixel, and the colour type


def encoded(pixels: NDArray[np.uint8], colours: bytes, clear: int) -> bytes:
    """Return a PNG file of these indexes into `colours`, of which `clear` is transparent."""
    height, width = pixels.shape
    rows = np.zeros((height, 1 + width), np.uint8)  # each begins with 0, for "no filter"
    rows[:, 1:] = pixels
    chunks = {
        b"IHDR": struct.pack(">2I5B", width, height, _BITS, _PALETTE, 0, 0, 0),
        b"PLTE": colours.ljust(3 * (clear + 1), b"\0"),
        b"tRNS": b"\xff" * clear + b"\0",
        b"IDAT": zlib.compress(rows.data, 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
