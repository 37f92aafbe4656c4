"""The announcements that have an animated emoji: 碰, 杠, 胡 and the rest."""

from enum import Enum, auto
from typing import NamedTuple

from bot.present.art.picture import Colour
from bot.present.i18n import current_language, han, traditional
from bot.present.text.markup import as_icons


class Motif(Enum):
    STAMP = auto()
    CHICKEN = auto()
    SUN = auto()
    BLAST = auto()


class Animation(NamedTuple):
    sign: str
    english: str  # in its place, in English
    motif: Motif
    colour: Colour


_SIMPLIFIED = {
    "pung": Animation("碰", "Pung", Motif.STAMP, Colour.BLUE),
    "kong": Animation("杠", "Kong", Motif.STAMP, Colour.GREEN),
    "charging_chicken": Animation("冲", "Charge", Motif.CHICKEN, Colour.ORANGE),
    "duty_chicken": Animation("责", "Duty", Motif.CHICKEN, Colour.BLUE),
    "wild_chicken": Animation("癞", "★", Motif.CHICKEN, Colour.RED),
    "win": Animation("胡", "Win", Motif.SUN, Colour.RED),
    "self_draw": Animation("自摸", "Win!", Motif.SUN, Colour.RED),
    "bomb": Animation("炸", "Bomb", Motif.BLAST, Colour.RED),
    "bao": Animation("包", "Bao", Motif.STAMP, Colour.RED),
    "yang": Animation("扬", "Yang", Motif.SUN, Colour.BLUE),
    "partner": Animation("同伙", "Partner", Motif.SUN, Colour.RED),
    "alone": Animation("暗包", "Alone", Motif.BLAST, Colour.BLUE),
}

# By emoji name. Each has an English emoji too, and a third if its sign differs in Traditional Chinese.
ANIMATIONS = {
    **_SIMPLIFIED,
    **{f"{name}_en": each._replace(sign=each.english) for name, each in _SIMPLIFIED.items()},
    **{
        f"{name}_hant": each._replace(sign=traditional(each.sign))
        for name, each in _SIMPLIFIED.items()
        if traditional(each.sign) != each.sign
    },
}


def animated(name: str) -> str:
    """Return an animation's emoji in the reader's script, or nothing if they cannot be shown emojis."""
    if not name:
        return ""
    sign = _SIMPLIFIED[name].sign
    ending = "_en" if current_language() == "en" else "" if han(sign) == sign else "_hant"
    return as_icons([name + ending], "")
