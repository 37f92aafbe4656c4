"""/calc: the waits, patterns, chickens and kongs of a typed hand, for settling arguments at a real table."""

from collections import Counter
from enum import Enum, auto
from itertools import starmap

from bot.present.i18n import N_, _, ngettext
from bot.present.options import GameOptions
from bot.present.screen import Screen
from bot.present.text.markup import bold, dotted, lines, listed, spaced
from bot.present.zhuoji import calculator_extras as extras
from bot.present.zhuoji.parsing import TypedHand, read_hand, read_tile
from bot.present.zhuoji.pictures.showdown import lone_hand_picture
from bot.present.zhuoji.refusals import REASONS as REFUSALS
from bot.present.zhuoji.tile_text import concealed, face, faces, run, suit_sign
from bot.present.zhuoji.vocabulary import PARTS
from rules.errors import Illegal, Unreadable
from rules.game import Json
from rules.options import parse_options
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.exact_distance import exact_distance
from rules.zhuoji.hand import Hand, Reading
from rules.zhuoji.options import Options
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import SUITS, Meld, Suit, Tile, suit_of
from rules.zhuoji.winnings import dealer_bonus, self_draw_bonus, three_bonus


class Miscount(Enum):
    SIZE = auto()
    SIZE_OF_WIN = auto()
    COPIES = auto()


REASONS: dict[Enum, str] = {
    Miscount.SIZE: N_(
        "That is {count} tiles, counting a meld as 3, and a hand has 13 or 14. Put each meld in brackets."
    ),
    Miscount.SIZE_OF_WIN: N_(
        "That is {count} tiles with the winning tile, counting a meld as 3, and a win has 14."
    ),
    Miscount.COPIES: N_("This table's tiles do not include that many {tile}."),
}

_NEEDS_PERMIT = N_("on a discard, needs a permit (通行证)")


def calculate(
    text: str, melds: str, indicator: str, chosen: Json, house_rules: GameOptions, weekday: int
) -> Screen:
    """Evaluate a hand under the `chosen` options. Typing 癞子 or 缺万 turns that rule on as well.

    The `weekday` is from 1 for Monday, and matters only with 星期鸡.
    """
    typed = read_hand(text, melds)
    implied = {"wild": typed.has_wilds, "void_suit": typed.void is not None}
    chosen = {**chosen, **{key: True for key, is_on in implied.items() if is_on}}
    options = parse_options(Options, chosen)
    turned_up = read_tile(indicator, ()) if indicator.strip() else None
    chickens = Chickens(options, turned_up, weekday if options.weekday_chicken else None)
    hand = _checked_hand(typed, chickens)
    possible = _with_each_void(hand)
    is_collector = any(
        each.is_ready() if _is_waiting(each) else each.is_complete(typed.winning) for each in possible
    )
    if is_collector:
        payments = extras.earned(hand, typed, chickens)
    else:
        payments = extras.forfeited(hand, typed, chickens) if _is_waiting(hand) else ()
    shown = dotted(
        concealed(hand if typed.winning is None else hand.minus(typed.winning)),
        *(f"[{run(meld.tiles)}]" for meld in hand.melds),
        "" if typed.winning is None else f"({face(typed.winning)})",
    )
    counted = chickens.faces if is_collector and not chickens.is_blown_away else ()
    return Screen(
        _("Hand calculator"),
        (bold(shown), _verdicts(hand, possible, typed), *payments),
        footer=dotted(house_rules.summary(chosen), _left_out(options)),
        picture=lone_hand_picture(hand, typed.winning, chickens, counted, shown),
    )


def _left_out(options: Options) -> str:
    """Name what this table would also pay, which cannot be told from the tiles."""
    is_played = {
        _("discards"): True,
        _("the dealer's point"): dealer_bonus(options, streak=1) > 0,
        _("wagers 估卖"): options.wagers,
        _("dealt voids 原缺"): options.dealt_void,
        _("void fines 查缺"): options.void_penalty,
    }
    items = listed(name for name in is_played if is_played[name])
    return _("Not counted: {items} and other bonuses").format(items=items)


def _checked_hand(typed: TypedHand, chickens: Chickens) -> Hand:
    """Build the hand, with its winning tile. Raises `Refusal` if no seat could hold it."""
    options = chickens.options
    melds = tuple(Meld(meld.kinds[0], meld.tile) for meld in typed.melds)
    hand = Hand(options, tuple(typed.tiles), melds, typed.void)
    count = len(hand.tiles) + 3 * len(melds)
    if typed.winning is None:
        if count not in (13, 14):
            raise Unreadable(Miscount.SIZE, count=count)
    elif count == 13:
        hand = hand.plus(typed.winning)
    elif count != 14 or typed.winning not in hand.tiles:  # or else it says which of the 14 came last
        raise Unreadable(Miscount.SIZE_OF_WIN, count=count + 1)
    turned_up = () if chickens.indicator is None else (chickens.indicator,)
    for tile in Counter(hand.tiles + hand.melded + turned_up) - Counter(options.tile_set):
        raise Unreadable(Miscount.COPIES, tile=tile)
    if any(suit_of(meld.tile) == hand.void for meld in melds):
        raise Illegal(Reason.VOID_SUIT)
    return hand


def _with_each_void(hand: Hand) -> list[Hand]:
    """Return the hand with each void suit that it could have: one that it lacks, or else any not melded."""
    if not hand.options.void_suit or hand.void is not None:
        return [hand]
    unmelded = set(range(len(SUITS))) - set(map(suit_of, hand.melded))
    return [hand._replace(void=suit) for suit in sorted(unmelded - _suits(hand) or unmelded)]


def _suits(hand: Hand) -> set[Suit]:
    """Return the suits of the hand and its melds. A wild in hand has none."""
    held = [tile for tile in hand.tiles if not hand.options.is_wild(tile)]
    return set(map(suit_of, (*held, *hand.melded)))


def _is_waiting(hand: Hand) -> bool:
    return len(hand.tiles) % 3 == 1


def _verdicts(hand: Hand, possible: list[Hand], typed: TypedHand) -> str:
    """Give the verdict, once for each possible void suit if it depends on which."""
    if hand.void_tiles:
        return lines(bold(_("A hand cannot win while it holds its void suit (定缺).")), _way_to_ready(hand))
    if hand.options.void_suit and len(_suits(hand)) == len(SUITS):
        ways = (_under_void(each.void, _way_to_ready(each)) for each in possible)
        return lines(bold(_("Three suits cannot win with a void suit (定缺).")), *ways)
    verdicts = {each.void: _verdict(each, typed) for each in possible}
    if len(set(verdicts.values())) == 1:
        return verdicts[possible[0].void]
    return lines(*starmap(_under_void, verdicts.items()))


def _under_void(void: Suit | None, text: str) -> str:
    return text if void is None else spaced(_("Void {suit}:").format(suit=suit_sign(void)), text)


def _verdict(hand: Hand, typed: TypedHand) -> str:
    if _is_waiting(hand):
        return lines(bold(_("Ready (叫嘴)")), *_waits(hand)) if hand.is_ready() else _way_to_ready(hand)
    if hand.is_complete(typed.winning):
        return lines(bold(_("Complete (胡)")), _win(hand, typed))
    too_early = _(REFUSALS[Reason.EARTH_DRAGON_TILE_HELD]) if hand.is_earth_dragon() else ""
    return lines(bold(_("Not complete")), too_early, _way_to_ready(hand))


def _win(hand: Hand, typed: TypedHand) -> str:
    if typed.winning is None and hand.is_earth_dragon():
        return _by_winning_tile(hand)
    value = _value(hand.reading(typed.winning), hand.options, is_self_drawn=typed.is_self_drawn)
    if typed.is_self_drawn or typed.winning is None or hand.minus(typed.winning).is_own_permit(typed.winning):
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


def _value(reading: Reading, options: Options, *, is_self_drawn: bool = False) -> str:
    """Add up a pattern and those of its bonuses that are worth anything."""
    parts = {
        reading.kind: reading.value,
        "hard win": reading.hard_bonus,
        "three": three_bonus(options, reading.value),
        "self-draw": self_draw_bonus(options) if is_self_drawn else 0,
    }
    return " + ".join(f"{_(PARTS[kind])} {bold(str(points))}" for kind, points in parts.items() if points)


def _way_to_ready(hand: Hand) -> str:
    """List the discards that would leave the hand ready, or else say how far off it is."""
    waits = {} if _is_waiting(hand) else {tile: hand.minus(tile).waits() for tile in hand.tiles}
    line = _("Discard {tile} to wait on {tiles}")
    if ready := [line.format(tile=face(tile), tiles=faces(each)) for tile, each in waits.items() if each]:
        return lines(*ready)
    count = exact_distance(hand)
    return ngettext("Not ready: {count} tile away.", "Not ready: {count} tiles away.", count).format(
        count=count
    )
