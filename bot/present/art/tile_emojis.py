"""The forms that a tile's emoji takes: with or without its numeral, and as a wild with its badge."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.present.i18n import han_or
from rules.zhuoji.tiles import NAMES, WILD


class TileEmoji(NamedTuple):
    tile: str
    badge: str = ""
    has_numeral: bool = False


def wild_sign() -> str:
    return han_or("癞", "★")


def wild_emoji() -> str:
    """Return the name of the wild's emoji that has the reader's badge."""
    return _WILDS[wild_sign()]


def for_reader(icons: Mapping[str, str], *, has_numerals: bool) -> Mapping[str, str]:
    """Return the icons with each tile's name standing for the form that the reader wants."""
    if not (icons and has_numerals):
        return icons
    return {**icons, **{name: icons[numbered] for name, numbered in _NUMBERED.items()}}


_WILDS = {"癞": "wild", "癩": "wild_hant", "★": "wild_en"}
_PLAIN = {name: TileEmoji(name) for name in NAMES}
_PLAIN |= {name: TileEmoji(NAMES[WILD], badge) for badge, name in _WILDS.items()}
_NUMBERED = {name: f"{name}_n" for name in _PLAIN}

TILE_EMOJIS = _PLAIN | {_NUMBERED[name]: each._replace(has_numeral=True) for name, each in _PLAIN.items()}
