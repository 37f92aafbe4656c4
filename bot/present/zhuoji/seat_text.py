"""What everyone sees of one Zhuoji seat, in words."""

from bot.present.i18n import _, han
from bot.present.presenter import Names, SeatText
from bot.present.text.markup import bold, dotted
from bot.present.text.names import seat_sign
from bot.present.zhuoji.tile_text import SUIT_SIGNS, concealed, face, faces, icons, meld_run, run, suit_sign
from bot.present.zhuoji.vocabulary import DECLARATIONS
from rules.game import Seat
from rules.zhuoji.tiles import BLACK_CHICKEN, Meld
from rules.zhuoji.view import Showdown, Side, View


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
        rows.append(_("Discards: {tiles}").format(tiles=icons(*side.river)))
    return SeatText(badges, rows)


def signs_of(view: View, seat: Seat) -> list[str]:
    """Return a seat's marks: 庄, 缺, 报, 冲 and 责, and at the settlement 原缺."""
    side = view.sides[seat]
    void = "" if side.void is None else f"缺{SUIT_SIGNS[side.void]}"
    signs = ("庄" * (seat == view.dealer), void, "报" * bool(side.declared), *_chicken_signs(side))
    return list(filter(None, (*signs, "原缺" * _is_shown_dealt_void(view, seat))))


def wager_sign(side: Side) -> str:
    return "" if side.wager is None else f"卖{side.wager}"


def _is_shown_dealt_void(view: View, seat: Seat) -> bool:
    return view.showdown is not None and seat in view.showdown.dealt_voids


def _is_shown_late(view: View, seat: Seat, meld: Meld) -> bool:
    return view.showdown is not None and meld.tile in view.showdown.late_kongs[seat]


def _brief(view: View, seat: Seat) -> SeatText:
    """Describe a seat in signs, with its discards sorted into suits."""
    side = view.sides[seat]
    rows = [
        run(meld.tiles)
        + "憨" * _is_shown_late(view, seat, meld)
        + ("" if meld.giver is None else f"→{seat_sign(meld.giver)}")
        for meld in side.melds
    ]
    badges = [han(sign) for sign in (*signs_of(view, seat), wager_sign(side)) if sign]
    if view.showdown:
        standing, tiles = _face_up(view, view.showdown, seat, is_brief=True)
        badges, rows = [standing, *badges], [tiles, *rows]
    elif side.river:
        rows.append(_("Discards: {tiles}").format(tiles=run(sorted(side.river))))
    return SeatText(badges, rows)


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
        badges.append(_("void 缺{suit}").format(suit=suit_sign(side.void)))
    if side.declared:
        badges.append(_(DECLARATIONS[side.declared]))
    return badges + [f"🐔{han(sign)}" for sign in _chicken_signs(side)]


def _chicken_signs(side: Side) -> list[str]:
    signed = (*(("冲", tile) for tile in side.charges), *(("责", tile) for tile in side.duties))
    return [f"{sign}8" if tile == BLACK_CHICKEN else sign for sign, tile in signed]


def _meld(view: View, seat: Seat, meld: Meld, names: Names) -> str:
    if meld.giver is None:
        return _("{tiles} (concealed 暗)").format(tiles=meld_run(meld))
    tiles = _("{tile} (late 憨包豆)") if _is_shown_late(view, seat, meld) else "{tile}"
    return f"{tiles.format(tile=meld_run(meld))} → {names[meld.giver]}"


def _face_up(view: View, showdown: Showdown, seat: Seat, *, is_brief: bool = False) -> tuple[str, str]:
    hand = showdown.hands[seat]
    if seat in showdown.winners:
        if view.offer:
            return _("wins 胡"), f"{bold(concealed(hand))} + {bold(face(view.offer.tile))}"
        if (drawn := showdown.drawn) is not None:
            return _("wins 胡"), f"{bold(concealed(hand.minus(drawn)))} + {bold(face(drawn))}"
    if waits := hand.waits():
        waiting = _("waiting on {tiles}").format(tiles=run(waits) if is_brief else faces(waits))
        return _("ready 叫嘴"), dotted(bold(concealed(hand)), waiting)
    return _("not ready 未叫嘴"), bold(concealed(hand))
