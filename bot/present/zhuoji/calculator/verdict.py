"""What a typed hand is: complete and worth so much, waiting on these tiles, or so far from ready."""

from itertools import starmap

from bot.present.i18n import N_, _, ngettext
from bot.present.text.markup import bold, dotted, lines, spaced
from bot.present.zhuoji.calculator.hands import is_waiting, suits_of, with_each_void
from bot.present.zhuoji.calculator.known import Known
from bot.present.zhuoji.refusals import REASONS as REFUSALS
from bot.present.zhuoji.tile_text import face, faces, suit_sign
from bot.present.zhuoji.vocabulary import PARTS
from rules.zhuoji.exact_distance import exact_distance
from rules.zhuoji.facts import Way
from rules.zhuoji.hand import Hand, Reading
from rules.zhuoji.options import Options
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import SUITS, Suit, Tile
from rules.zhuoji.winnings import winning_parts

_NEEDS_PERMIT = N_("on a discard, needs a permit (通行证)")


def verdict(known: Known) -> str:
    """Give the verdict, once for each possible void suit if it depends on which."""
    hand, possible = known.hand, with_each_void(known.hand)
    if hand.void_tiles:
        return lines(bold(_("A hand cannot win while it holds its void suit (定缺).")), _way_to_ready(hand))
    if hand.options.void_suit and len(suits_of(hand)) == len(SUITS):
        ways = (_under_void(each.void, _way_to_ready(each)) for each in possible)
        return lines(bold(_("Three suits cannot win with a void suit (定缺).")), *ways)
    verdicts = {each.void: _verdict(each, known) for each in possible}
    if len(set(verdicts.values())) == 1:
        return verdicts[possible[0].void]
    return lines(*starmap(_under_void, verdicts.items()))


def _under_void(void: Suit | None, text: str) -> str:
    return text if void is None else spaced(_("Void {suit}:").format(suit=suit_sign(void)), text)


def _verdict(hand: Hand, known: Known) -> str:
    if is_waiting(hand):
        return lines(bold(_("Ready (叫嘴)")), *_waits(hand)) if hand.is_ready() else _way_to_ready(hand)
    if hand.is_complete(known.winning):
        return lines(bold(_("Complete (胡)")), _win(hand, known))
    too_early = _(REFUSALS[Reason.EARTH_DRAGON_TILE_HELD]) if hand.is_earth_dragon() else ""
    return lines(bold(_("Not complete")), too_early, _way_to_ready(hand))


def _win(hand: Hand, known: Known) -> str:
    if known.winning is None and hand.is_earth_dragon():
        return _by_winning_tile(hand)
    value = _value(hand.reading(known.winning), hand.options, known.way or Way.DISCARD)
    if known.way or known.winning is None or hand.minus(known.winning).is_own_permit(known.winning):
        return value
    return dotted(value, _(_NEEDS_PERMIT))


def _by_winning_tile(hand: Hand) -> str:
    """Give a 地龙's value for each tile that it may have won on, since it depends on which came last."""
    groups: dict[Reading, list[Tile]] = {}
    for tile in filter(hand.is_complete, dict.fromkeys(hand.tiles)):
        groups.setdefault(hand.reading(tile), []).append(tile)
    line = _("Won on {tiles}: {value}")
    return lines(
        *(line.format(tiles=faces(tiles), value=_value(each, hand.options)) for each, tiles in groups.items())
    )


def _waits(hand: Hand) -> list[str]:
    groups: dict[tuple[Reading, bool], list[Tile]] = {}
    for wait in hand.waits():
        groups.setdefault((hand.plus(wait).reading(wait), hand.is_own_permit(wait)), []).append(wait)
    return [
        dotted(bold(faces(waits)), _value(reading, hand.options), "" if has_permit else _(_NEEDS_PERMIT))
        for (reading, has_permit), waits in groups.items()
    ]


def _value(reading: Reading, options: Options, way: Way = Way.DISCARD) -> str:
    """Add up a pattern, and those of its bonuses that are the same whoever pays."""
    parts = winning_parts(options, reading, way)
    return " + ".join(f"{_(PARTS[part.kind])} {bold(str(part.points))}" for part in parts if part.points)


def _way_to_ready(hand: Hand) -> str:
    """List the discards that would leave the hand ready, or else say how far off it is."""
    waits = {} if is_waiting(hand) else {tile: hand.minus(tile).waits() for tile in hand.tiles}
    line = _("Discard {tile} to wait on {tiles}")
    if ready := [line.format(tile=face(tile), tiles=faces(each)) for tile, each in waits.items() if each]:
        return lines(*ready)
    count = exact_distance(hand)
    return ngettext("Not ready: {count} tile away.", "Not ready: {count} tiles away.", count).format(
        count=count
    )
