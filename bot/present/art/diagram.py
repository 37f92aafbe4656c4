"""The rulebook's pictures: groups of tiles or cards, with or without a word for each."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.art.picture import WIDTH, Colour, Label, Picture, Piece, Placed
from bot.present.art.picture_layout import EDGE, bottom_of, centred, right_of, row, shifted, strip
from bot.present.art.sprites import width_of

_WORD = 30  # the height of a caption
_BESIDE = 128  # the width that one takes to the left of its pieces
_PADDING = 6


class Figure(NamedTuple):
    caption: str  # in the characters of `art.glyphs`
    pieces: Sequence[str]
    size: int
    step: int | None = None  # if they overlap
    is_beside: bool = False  # the caption is to the left of the pieces


def diagram(*bands: Sequence[Sequence[Figure]], alt: str) -> Picture:
    """Draw each band's rows on a strip of their own, with each row's figures spread across it."""
    items: list[Placed] = []
    top = EDGE
    for rows in bands:
        placed: list[Placed] = []
        for figures in rows:
            placed += _spread(figures, bottom_of(placed, top + _PADDING - 2) + 2)
        bottom = bottom_of(placed, top) + _PADDING
        items += (strip(top, bottom - top), *placed)
        top = bottom + _PADDING
    return Picture(top - _PADDING + EDGE, tuple(items), alt)


def _spread(figures: Sequence[Figure], y: int) -> list[Placed]:
    drawn = [_figure(each) for each in figures]
    gap = (WIDTH - 2 * EDGE - sum(right_of(each, 0) for each in drawn)) // (len(drawn) + 1)
    placed: list[Placed] = []
    for each in drawn:
        placed += shifted(each, right_of(placed, EDGE) + gap, y)
    return placed


def _figure(figure: Figure) -> list[Placed]:
    pieces = row([Piece(name, figure.size) for name in figure.pieces], 0, 0, WIDTH, figure.step)
    caption = Label(figure.caption, _WORD, Colour.GOLD)
    if figure.is_beside:
        return [
            centred(caption, _BESIDE // 2 - 4, (bottom_of(pieces, 0) - _WORD) // 2),
            *shifted(pieces, _BESIDE, 0),
        ]
    width = right_of(pieces, width_of(caption))
    pieces = shifted(pieces, (width - right_of(pieces, 0)) // 2, 0)
    return [*pieces, centred(caption, width // 2, bottom_of(pieces, 0))]


def example(*groups: Sequence[str], alt: str) -> Picture:
    """Draw groups of tiles or cards for the rulebook."""
    size, x, y = 60, 2 * EDGE, 2 * EDGE
    placed: list[Placed] = []
    for group in groups:
        if x + size * len(group) > WIDTH - 2 * EDGE and x > 2 * EDGE:
            x, y = 2 * EDGE, bottom_of(placed, y) + EDGE
        placed += row([Piece(name, size) for name in group], x, y, WIDTH - 4 * EDGE)
        x += size * len(group) + EDGE
    return Picture(bottom_of(placed, y) + 2 * EDGE, tuple(placed), alt)
