"""Pastes sprites into a picture without letting go of the interpreter's lock.

Pillow lets go of it for each paste, and NumPy for any copy of over 500 items. While another thread is at
work, getting it back takes a millisecond, and a picture has some 150 sprites. So whole rows count as items.
"""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from bot.present.art.picture import WIDTH

Pixels = NDArray[np.uint8]  # indexes into the palette, by row and column

_MOST_PARTS = 500
_BLEED = 64  # pixels round the picture, into which a sprite may hang
_STRIDE = WIDTH + 2 * _BLEED


class Stamp(NamedTuple):
    """A sprite that is ready to paste: a block of whole rows, and then its other pixels one by one."""

    start: int  # of the block, in the canvas, from the sprite's corner
    rows: NDArray[np.void]
    others: tuple[tuple[NDArray[np.intp], Pixels], ...]  # their places and their colours
    width: int
    height: int

    @classmethod
    def of(cls, pixels: Pixels, is_solid: NDArray[np.bool_]) -> Self:
        block = _solid_block(is_solid)
        is_left = is_solid.copy()
        is_left[block] = False
        ys, xs = is_left.nonzero()
        parts = (np.s_[at : at + _MOST_PARTS] for at in range(0, len(ys), _MOST_PARTS))
        others = tuple((ys[part] * _STRIDE + xs[part], pixels[ys[part], xs[part]]) for part in parts)
        rows = pixels[block].copy()
        start, (height, width) = block[0].start * _STRIDE + block[1].start, pixels.shape
        return cls(start, rows.view(f"V{rows.shape[1]}").ravel(), others, width, height)


class Canvas:
    def __init__(self, ground: Pixels) -> None:
        whole = np.empty((len(ground) + 2 * _BLEED, _STRIDE), np.uint8)
        self.pixels = whole[_BLEED:-_BLEED, _BLEED:-_BLEED]
        self.pixels[:] = ground
        self._flat = whole.ravel()

    def paste(self, stamp: Stamp, x: int, y: int) -> None:
        """Paste a sprite with its corner here. One that would hang too far over an edge is left out."""
        start, rows, others, width, height = stamp
        if max(-x, -y, x + width - WIDTH, y + height - len(self.pixels)) > _BLEED:
            return
        area = self._flat[(y + _BLEED) * _STRIDE + x + _BLEED :]
        np.ndarray(rows.shape, rows.dtype, area, start, (_STRIDE,))[:] = rows
        for places, colours in others:
            area[places] = colours


def _solid_block(is_solid: NDArray[np.bool_]) -> tuple[slice, slice]:
    """Return the rows and columns of a solid rectangle through the middle: most of a tile, none of a sign."""
    height, width = is_solid.shape
    columns = _run_through(is_solid[height // 2], width // 2)
    if columns.start == columns.stop:
        return np.s_[0:0, 0:1]
    return _run_through(np.asarray(is_solid[:, columns].all(axis=1)), height // 2), columns


def _run_through(is_solid: NDArray[np.bool_], middle: int) -> slice:
    gaps = np.flatnonzero(~is_solid)
    stop = int(gaps[gaps >= middle].min(initial=len(is_solid)))
    return slice(min(stop, int(gaps[gaps <= middle].max(initial=-1)) + 1), stop)
