"""The announcements that have an animated emoji: 碰, 杠, 胡 and the rest."""

from enum import Enum, auto
from typing import NamedTuple

from bot.present.art.picture import Colour
from bot.present.i18n import han, traditional
from bot.present.text.markup import as_icons


class Motif(Enum):
    STAMP = auto()
    CHICKEN = auto()
    SUN = auto()
    BLAST = auto()


class Animation(NamedTuple):
    sign: str
    motif: Motif
    colour: Colour


_SIMPLIFIED = {
    "pung": Animation("碰", Motif.STAMP, Colour.BLUE),
    "kong": Animation("杠", Motif.STAMP, Colour.GREEN),
    "charging_chicken": Animation("冲", Motif.CHICKEN, Colour.ORANGE),
    "duty_chicken": Animation("责", Motif.CHICKEN, Colour.BLUE),
    "wild_chicken": Animation("癞", Motif.CHICKEN, Colour.RED),
    "win": Animation("胡", Motif.SUN, Colour.RED),
    "self_draw": Animation("自摸", Motif.SUN, Colour.RED),
    "bomb": Animation("炸", Motif.BLAST, Colour.RED),
    "bao": Animation("包", Motif.STAMP, Colour.RED),
    "yang": Animation("扬", Motif.SUN, Colour.BLUE),
}

# By emoji name. A sign that is written differently in Traditional Chinese has a second emoji.
ANIMATIONS = _SIMPLIFIED | {
    f"{name}_hant": each._replace(sign=traditional(each.sign))
    for name, each in _SIMPLIFIED.items()
    if traditional(each.sign) != each.sign
}


def animated(name: str) -> str:
    """Return an animation's emoji in the reader's script, or nothing if they cannot be shown emojis."""
    if not name:
        return ""
    sign = _SIMPLIFIED[name].sign
    return as_icons([name if han(sign) == sign else f"{name}_hant"], "")
