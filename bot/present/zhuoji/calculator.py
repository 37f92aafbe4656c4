"""The waits, patterns and values of a typed hand, for settling arguments at a real table."""

from collections import Counter
from enum import Enum, auto

from bot.present.i18n import N_, _, ngettext
from bot.present.markup import bold, dotted, lines
from bot.present.screen import Screen
from bot.present.zhuoji.parsing import read_tiles
from bot.present.zhuoji.pictures.showdown import lone_hand_picture
from bot.present.zhuoji.tile_text import concealed, face, faces, run
from bot.present.zhuoji.vocabulary import PARTS
from rules.errors import Unreadable
from rules.game import Json
from rules.options import parse_options
from rules.zhuoji.hand import Hand, Reading
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import Meld, MeldKind, Tile


class Miscount(Enum):
    SIZE = auto()
    COPIES = auto()
    MELD = auto()


REASONS: dict[Enum, str] = {
    Miscount.SIZE: N_(
        "That is {count} tiles, counting a meld as 3, and a hand has 13 or 14. List pungs and kongs as melds."
    ),
    Miscount.COPIES: N_("This table's tiles do not include that many {tile}."),
    Miscount.MELD: N_("A meld is three or four alike, and {tile} is not listed so."),
}


def calculate(typed: str, typed_melds: str, chosen: Json, rules: str) -> Screen:
    hand = _hand(typed, typed_melds, parse_options(Options, chosen))
    if len(hand.tiles) % 3 == 1:
        verdict = lines(bold(_("Ready (叫嘴)")), *_waits(hand)) if hand.is_ready() else _distance(hand)
    elif hand.is_complete():
        verdict = lines(bold(_("Complete (胡)")), _value(hand.reading()))
    else:
        rests = {tile: hand.minus(tile) for tile in hand.tiles}
        line = _("Discard {tile} to wait on {tiles}")
        ready = [
            line.format(tile=face(tile), tiles=faces(rest.waits()))
            for tile, rest in rests.items()
            if rest.is_ready()
        ]
        verdict = lines(bold(_("Not complete")), *ready or [_distance(hand)])
    shown = dotted(concealed(hand), *(run(meld.tiles) for meld in hand.melds))
    return Screen(
        _("Hand calculator"),
        (bold(shown), verdict),
        footer=dotted(rules, _("Pattern values only, before bonuses and chickens")),
        picture=lone_hand_picture(hand, shown),
    )


def _hand(typed: str, typed_melds: str, options: Options) -> Hand:
    melds = []
    for tile, copies in Counter(read_tiles(typed_melds)).items():
        if copies not in (3, 4):
            raise Unreadable(Miscount.MELD, tile=tile)
        melds.append(Meld(MeldKind.PUNG if copies == 3 else MeldKind.CONCEALED_KONG, tile))
    hand = Hand(options, read_tiles(typed), tuple(melds))
    if (count := len(hand.tiles) + 3 * len(melds)) not in (13, 14):
        raise Unreadable(Miscount.SIZE, count=count)
    for tile in Counter(hand.tiles + hand.melded) - Counter(options.tile_set):
        raise Unreadable(Miscount.COPIES, tile=tile)
    return hand


def _waits(hand: Hand) -> list[str]:
    groups: dict[tuple[Reading, bool], list[Tile]] = {}
    for wait in hand.waits():
        groups.setdefault((hand.plus(wait).reading(), hand.is_own_permit(wait)), []).append(wait)
    return [
        dotted(
            bold(faces(waits)),
            _value(reading),
            "" if has_permit else _("on a discard, needs a permit (通行证)"),
        )
        for (reading, has_permit), waits in groups.items()
    ]


def _value(reading: Reading) -> str:
    text = f"{_(PARTS[reading.kind])} {bold(str(reading.value))}"
    return f"{text} + {_(PARTS['hard win'])} {bold(str(reading.hard_bonus))}" if reading.hard_bonus else text


def _distance(hand: Hand) -> str:
    count = max(hand.distance(), 1)  # at 0, its only wait would be a fifth copy
    return ngettext("Not ready: {count} tile away.", "Not ready: {count} tiles away.", count).format(
        count=count
    )
