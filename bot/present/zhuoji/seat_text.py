"""What everyone sees of one Zhuoji seat, in words."""

from typing import NamedTuple

from bot.present.i18n import _, han_or
from bot.present.presenter import Names, SeatText
from bot.present.text.markup import bold, dotted, spaced
from bot.present.text.names import seat_sign
from bot.present.zhuoji.tile_text import (
    clipped_names,
    concealed,
    face,
    icon_run,
    icons,
    meld_run,
    run,
    suit_sign,
)
from bot.present.zhuoji.vocabulary import DECLARATIONS
from rules.game import Seat
from rules.zhuoji.tiles import BLACK_CHICKEN, Meld
from rules.zhuoji.view import Showdown, Side, View


class Mark(NamedTuple):
    kind: str  # its first sign in Simplified Chinese
    word: str  # as the reader has it


def seat_text(view: View, seat: Seat, names: Names, *, is_brief: bool = False) -> SeatText:
    if is_brief:
        return _brief(view, seat)
    side = view.sides[seat]
    badges, rows = _badges(view, seat), []
    if view.showdown:
        standing, tiles = _face_up(view, view.showdown, seat)
        badges.insert(0, standing)
        rows.append(tiles)
    if side.melds:
        rows.append(
            _("Melds: {melds}").format(melds=dotted(*(_meld(view, seat, meld, names) for meld in side.melds)))
        )
    if side.river:
        river = icon_run(tuple(sorted(side.river))) if view.showdown else icons(*side.river)
        rows.append(_("Discards: {tiles}").format(tiles=river))
    return SeatText(badges, rows)


def marks_of(view: View, seat: Seat) -> list[Mark]:
    """Return a seat's marks: 庄, 缺, 报, 冲 and 责, and at the settlement 原缺."""
    side = view.sides[seat]
    marks = [Mark("庄", han_or("庄", "Dealer"))] * (seat == view.dealer)
    if side.void is not None:
        marks.append(Mark("缺", han_or("缺", "No ") + suit_sign(side.void)))
    marks += [Mark("报", han_or("报", "Declared"))] * bool(side.declared)
    marks += _chicken_marks(side)
    return marks + [Mark("原", han_or("原缺", "Dealt void"))] * _is_shown_dealt_void(view, seat)


def wager_sign(side: Side) -> str:
    return "" if side.wager is None else han_or(f"卖{side.wager}", f"Bet {side.wager}")


def _is_shown_dealt_void(view: View, seat: Seat) -> bool:
    return view.showdown is not None and seat in view.showdown.dealt_voids


def _is_shown_late(view: View, seat: Seat, meld: Meld) -> bool:
    return view.showdown is not None and meld.tile in view.showdown.late_kongs[seat]


def _brief(view: View, seat: Seat) -> SeatText:
    """Describe a seat in signs, with its discards sorted into suits."""
    side = view.sides[seat]
    rows = [
        run(meld.tiles)
        + han_or("憨", " late") * _is_shown_late(view, seat, meld)
        + ("" if meld.giver is None else f"←{seat_sign(meld.giver)}")
        for meld in side.melds
    ]
    badges = list(filter(None, (*(mark.word for mark in marks_of(view, seat)), wager_sign(side))))
    if view.showdown:
        standing, tiles = _face_up(view, view.showdown, seat)
        badges, rows = [standing, *badges], [tiles, spaced(*rows)]
    elif side.river:
        rows.append(_("Discards: {tiles}").format(tiles=run(sorted(side.river))))
    return SeatText(badges, [clipped_names(each) for each in rows if each])


def _badges(view: View, seat: Seat) -> list[str]:
    side = view.sides[seat]
    badges = []
    if seat == view.dealer:
        badges.append(_("dealer 庄"))
    if side.wager is not None:
        badges.append(_("wager 卖{points}").format(points=side.wager))
    if _is_shown_dealt_void(view, seat):
        badges.append(_("dealt void 原缺"))
    if side.void is not None:
        badges.append(_("void in {suit}").format(suit=suit_sign(side.void)))
    if side.declared:
        badges.append(_(DECLARATIONS[side.declared]))
    return badges + [f"🐔{mark.word}" for mark in _chicken_marks(side)]


def _chicken_marks(side: Side) -> list[Mark]:
    return [
        Mark(sign, han_or(sign, word) + han_or("8", " 8") * (tile == BLACK_CHICKEN))
        for sign, word, tiles in (("冲", "Charge", side.charges), ("责", "Duty", side.duties))
        for tile in tiles
    ]


def _meld(view: View, seat: Seat, meld: Meld, names: Names) -> str:
    if meld.giver is None:
        return _("{tiles} (concealed 暗)").format(tiles=meld_run(meld))
    tiles = _("{tile} (late 憨包豆)") if _is_shown_late(view, seat, meld) else "{tile}"
    return _("{tiles} from {name}").format(tiles=tiles.format(tile=meld_run(meld)), name=names[meld.giver])


def _face_up(view: View, showdown: Showdown, seat: Seat) -> tuple[str, str]:
    hand = showdown.hands[seat]
    if seat in showdown.winners:
        if view.offer:
            return han_or("胡", "wins"), f"{bold(concealed(hand))} + {bold(face(view.offer.tile))}"
        if (drawn := showdown.drawn) is not None:
            return han_or("胡", "wins"), f"{bold(concealed(hand.minus(drawn)))} + {bold(face(drawn))}"
    if waits := hand.waits():
        waiting = _("waits {tiles}").format(tiles=run(waits))
        return han_or("叫嘴", "ready"), dotted(bold(concealed(hand)), waiting)
    return han_or("未叫嘴", "not ready"), bold(concealed(hand))
