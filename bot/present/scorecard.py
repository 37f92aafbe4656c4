"""What a game supplies in order to show a player's record."""

from collections.abc import Callable
from typing import NamedTuple

from bot.present.text import bold
from storage.results import Career


class Scorecard(NamedTuple):
    sign: str  # names the game on a chart, in the characters of `art.glyphs`
    lines: Callable[[Career], list[str]]


def rate(count: int, hands: int) -> str:
    return f"{bold(f'{count / hands:.0%}')} ({count})"
