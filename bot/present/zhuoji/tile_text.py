"""Tiles and melds as text."""

import re
from collections.abc import Iterable
from itertools import groupby

from bot.present.i18n import LANGUAGES, cached_by_language, han_or
from bot.present.text.markup import as_icons
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import NAMES, WILD, Meld, Suit, Tile, Tiles, rank_of, suit_of

SUIT_SIGNS = "万筒条"

_SUIT_NAMES = ("chars", "dots", "bamboo")  # which `notation` reads, as it does their first two letters
_NAMED_RUN = re.compile(rf"((?:\d )+)({'|'.join(_SUIT_NAMES)}),?")


def suit_sign(suit: Suit) -> str:
    return han_or(SUIT_SIGNS[suit], _SUIT_NAMES[suit])


def face(tile: Tile) -> str:
    """Name a tile by what is on it: 5筒, or 5 dots."""
    return _faces()[tile]


def faces(tiles: Iterable[Tile]) -> str:
    named = _faces()
    return _between().join(named[tile] for tile in tiles)


def icons(*tiles: Tile) -> str:
    return as_icons([NAMES[tile] for tile in tiles], faces(tiles))


def run(tiles: Iterable[Tile]) -> str:
    """Write sorted tiles as players do: 123万 55条, or 1 2 3 chars, 5 5 bamboo."""
    gap = han_or("", " ")
    suits = (
        gap.join((*(str(rank_of(tile)) for tile in group), suit_sign(suit)))
        for suit, group in groupby(tiles, suit_of)
    )
    return _between().join(suits)


def clipped_names(text: str) -> str:
    """Shorten the English tiles in a text to 123ch 55ba, for buttons and the fullest screens."""
    return _NAMED_RUN.sub(lambda found: found[1].replace(" ", "") + found[2][:2], text)


def concealed(hand: Hand) -> str:
    """Write a hand's concealed tiles, with wilds leftmost."""
    rest = run(tile for tile in hand.tiles if not hand.options.is_wild(tile))
    return _between().join(filter(None, [han_or(f"癞{face(WILD)}", "wild")] * hand.wilds + [rest]))


def meld_run(meld: Meld) -> str:
    return as_icons([NAMES[meld.tile]] * len(meld.tiles), run(meld.tiles))


def icon_run(tiles: Tiles) -> str:
    """Write sorted tiles as images, or else in their shortest form."""
    return as_icons([NAMES[tile] for tile in tiles], run(tiles))


def in_hand_order(hand: Hand, without: Tile | None = None) -> Tiles:
    """Return a hand's concealed tiles as a player sorts them, with wilds leftmost."""
    tiles = (hand if without is None else hand.minus(without)).tiles
    return tuple(sorted(tiles, key=lambda tile: not hand.options.is_wild(tile)))


@cached_by_language(len(LANGUAGES))
def _faces() -> tuple[str, ...]:
    return tuple(run((tile,)) for tile in range(len(NAMES)))


def _between() -> str:
    return han_or(" ", ", ")
