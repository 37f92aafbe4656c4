"""Tiles and melds as text."""

from collections.abc import Iterable
from itertools import groupby

from bot.present.i18n import han
from bot.present.text.markup import as_icons
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import NAMES, WILD, Meld, Suit, Tile, Tiles, rank_of, suit_of

SUIT_SIGNS = "万筒条"
WILD_SIGN = "癞"

_FACES = tuple(f"{rank_of(tile)}{SUIT_SIGNS[suit_of(tile)]}" for tile in range(len(NAMES)))


def suit_sign(suit: Suit) -> str:
    return han(SUIT_SIGNS[suit])


def face(tile: Tile) -> str:
    return han(_FACES[tile])


def faces(tiles: Iterable[Tile]) -> str:
    return han(" ".join(_FACES[tile] for tile in tiles))


def icons(*tiles: Tile) -> str:
    return as_icons([NAMES[tile] for tile in tiles], faces(tiles))


def run(tiles: Iterable[Tile]) -> str:
    """Write sorted tiles as players do: 123万 55条."""
    return " ".join(
        "".join(str(rank_of(tile)) for tile in group) + suit_sign(suit)
        for suit, group in groupby(tiles, suit_of)
    )


def concealed(hand: Hand) -> str:
    """Write a hand's concealed tiles, with wilds leftmost."""
    rest = run(tile for tile in hand.tiles if not hand.options.is_wild(tile))
    return " ".join([f"{han(WILD_SIGN)}{face(WILD)}"] * hand.wilds + [rest]).strip()


def meld_run(meld: Meld) -> str:
    return as_icons([NAMES[meld.tile]] * len(meld.tiles), run(meld.tiles))


def icon_run(tiles: Tiles) -> str:
    """Write sorted tiles as images, or else in their shortest form."""
    return as_icons([NAMES[tile] for tile in tiles], run(tiles))


def in_hand_order(hand: Hand, without: Tile | None = None) -> Tiles:
    """Return a hand's concealed tiles as a player sorts them, with wilds leftmost."""
    tiles = (hand if without is None else hand.minus(without)).tiles
    return tuple(sorted(tiles, key=lambda tile: not hand.options.is_wild(tile)))
