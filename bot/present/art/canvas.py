"""Pasting sprites into a picture without releasing the interpreter's lock (the GIL).

Pillow releases it for each paste, and NumPy for any copy of over 500 items. While another thread is at work,
getting it back takes a millisecond, and a picture has some 150 sprites. So a sprite's rows are viewed as one
NumPy item each, and no copy has more than 500.
"""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from bot.present.art.picture import WIDTH

Pixels = NDArray[np.uint8]  # indexes into the palette, by row and column

_MOST_PARTS = 500
_LEAST_BLOCK = 250  # pixels. Fewer are quicker to paste one by one
_BLEED = 64  # pixels round the picture, into which a sprite may hang
_STRIDE = WIDTH + 2 * _BLEED


class Stamp(NamedTuple):
    """A sprite that is ready to paste: blocks of whole rows, and then its other pixels one by one."""

    blocks: tuple[
        tuple[int, NDArray[np.void]], ...
    ]  # where each starts, from the sprite's corner, and its rows
    others: tuple[tuple[NDArray[np.intp], Pixels], ...]  # their places and their colours
    width: int
    height: int

    @classmethod
    def of(cls, pixels: Pixels, is_solid: NDArray[np.bool_]) -> Self:
        blocks, is_left = [], is_solid.copy()
        for block in _solid_blocks(is_solid):
            if (rows := pixels[block].copy()).size >= _LEAST_BLOCK:
                is_left[block] = False
                blocks.append(
                    (block[0].start * _STRIDE + block[1].start, rows.view(f"V{rows.shape[1]}").ravel())
                )
        ys, xs = is_left.nonzero()
        parts = (np.s_[at : at + _MOST_PARTS] for at in range(0, len(ys), _MOST_PARTS))
        others = tuple((ys[part] * _STRIDE + xs[part], pixels[ys[part], xs[part]]) for part in parts)
        height, width = pixels.shape
        return cls(tuple(blocks), others, width, height)


class Canvas:
    def __init__(self, ground: Pixels, rows: range) -> None:
        """Only these `rows` of the picture become its `pixels`."""
        whole = np.empty((len(ground) + 2 * _BLEED, _STRIDE), np.uint8)
        self.pixels = whole[_BLEED + rows.start : _BLEED + rows.stop, _BLEED:-_BLEED]
        self.pixels[:] = ground[rows.start : rows.stop]
        self._flat = whole.ravel()
        self._lowest = len(ground) + _BLEED

    def paste(self, stamp: Stamp, x: int, y: int) -> None:
        """Paste a sprite with its corner here. One that would hang too far over an edge is left out."""
        blocks, others, width, height = stamp
        if not (-_BLEED <= x <= WIDTH + _BLEED - width and -_BLEED <= y <= self._lowest - height):
            return
        area = self._flat[(y + _BLEED) * _STRIDE + x + _BLEED :]
        for start, rows in blocks:
            np.ndarray(rows.shape, rows.dtype, area, start, (_STRIDE,))[:] = rows
        for places, colours in others:
            area[places] = colours


def _solid_blocks(is_solid: NDArray[np.bool_]) -> list[tuple[slice, slice]]:
    """Return the rows and columns of solid rectangles: one through the middle, one above it and one below.

    They cover all but the corners of a tile or a box, and none of a sign.
    """
    height, width = is_solid.shape
    columns = _run_through(is_solid[height // 2], width // 2)
    if columns.start == columns.stop:
        return []
    middle = _run_through(np.asarray(is_solid[:, columns].all(axis=1)), height // 2)
    ends = (slice(0, middle.start), slice(middle.stop, height))
    return [
        (middle, columns),
        *((rows, _run_through(np.asarray(is_solid[rows].all(axis=0)), width // 2)) for rows in ends),
    ]


def _run_through(is_solid: NDArray[np.bool_], middle: int) -> slice:
    gaps = np.flatnonzero(~is_solid)
    stop = int(gaps[gaps >= middle].min(initial=len(is_solid)))
    return slice(min(stop, int(gaps[gaps <= middle].max(initial=-1)) + 1), stop)
