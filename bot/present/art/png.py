"""Writes palette pictures as PNG files.

Pillow's encoder takes six times as long as ISA-L for a file of the same size, and a move has five pictures.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

try:
    from isal import isal_zlib as zlib
except ImportError:  # Windows on ARM has no ISA-L, and takes four times as long
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE = 8, 3  # the depth of a pixel, and the colour type
_ZLIB_START, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"  # which is empty
_ADLER_BASE = 65521


class Band(NamedTuple):
    """Some rows of a picture, compressed by themselves so that other pictures can use them as they are."""

    width: int
    height: int
    deflated: bytes
    checksum: int  # Adler-32

    @classmethod
    def of(cls, pixels: NDArray[np.uint8]) -> Self:
        height, width = pixels.shape
        rows = np.empty((height, 1 + width), np.uint8)
        rows[:, 0], rows[:, 1:] = 0, pixels  # each begins with 0, for "no filter"
        deflater = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
        deflated = deflater.compress(rows.data) + deflater.flush(zlib.Z_SYNC_FLUSH)
        return cls(width, height, deflated, zlib.adler32(rows.data))


def encoded(bands: Sequence[Band], colours: bytes, clear: int) -> bytes:
    """Return a PNG file of these bands, from top to bottom. Of its `colours`, `clear` is transparent."""
    width, height = bands[0].width, sum(each.height for each in bands)
    chunks = {
        b"IHDR": struct.pack(">2I5B", width, height, _BITS, _PALETTE, 0, 0, 0),
        b"PLTE": colours.ljust(3 * (clear + 1), b"\0"),
        b"tRNS": b"\xff" * clear + b"\0",
        b"IDAT": b"".join((_ZLIB_START, *(each.deflated for each in bands), _LAST_BLOCK, _checksum(bands))),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


def _checksum(bands: Sequence[Band]) -> bytes:
    """Combine the bands' checksums into that of all their rows, as zlib's `adler32_combine` does."""
    low, high = 1, 0
    for band in bands:
        high += (band.checksum >> 16) + band.height * (1 + band.width) * (low - 1)
        low += (band.checksum & 0xFFFF) - 1
    return struct.pack(">2H", high % _ADLER_BASE, low % _ADLER_BASE)
