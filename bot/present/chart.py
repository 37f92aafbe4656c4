"""What a chart of points shows, as a value."""

from typing import NamedTuple


class Curve(NamedTuple):
    sign: str  # in the characters of `art.glyphs`
    totals: tuple[int, ...]  # before the first hand, and after each
    days: tuple[str, ...]  # of the first hand, the middle one and the last


class Chart(NamedTuple):
    curves: tuple[Curve, ...]
    alt: str
