"""Why a typed hand is refused, and the words for it."""

from enum import Enum, auto

from bot.present.i18n import N_


class Mistyped(Enum):
    UNKNOWN_WORD = auto()
    NOT_A_MELD = auto()
    BRACKETED = auto()
    SAID_TWICE = auto()
    CONTRADICTS = auto()
    SIZE = auto()
    SIZE_OF_WIN = auto()
    COPIES = auto()
    NEEDS_KONG = auto()
    TOO_EARLY = auto()
    NO_DECLARING = auto()


REASONS: dict[Enum, str] = {
    Mistyped.UNKNOWN_WORD: N_(
        "“{text}” is not a tile, or a word that I know. Type just the tiles, such as 123m 55p or 123万 55筒,"
        " and I will ask for the rest."
    ),
    Mistyped.NOT_A_MELD: N_("“{text}” is not a meld: a pung is three alike, and a kong is four."),
    Mistyped.BRACKETED: N_(
        "Brackets hold a pung, a kong or the winning tile, and “{text}” is none of those."
    ),
    Mistyped.SAID_TWICE: N_("“{text}” is one too many: a hand has one winning tile, and one void suit."),
    Mistyped.CONTRADICTS: N_("“{text}” contradicts something else that you typed."),
    Mistyped.SIZE: N_(
        "That is {count} tiles, counting a meld as 3, and a hand has 13 or 14. Put each meld in brackets."
    ),
    Mistyped.SIZE_OF_WIN: N_(
        "That is {count} tiles with the winning tile, counting a meld as 3, and a win has 14."
    ),
    Mistyped.COPIES: N_("This table's tiles do not include that many {tile}."),
    Mistyped.NEEDS_KONG: N_("A win on a kong's replacement (杠上花) needs a kong, and this hand has none."),
    Mistyped.TOO_EARLY: N_(
        "A declared hand (报叫) has no meld, and 天胡 or 地胡 has neither a meld nor a discard."
    ),
    Mistyped.NO_DECLARING: N_("These rules have no declaring (报叫)."),
}
