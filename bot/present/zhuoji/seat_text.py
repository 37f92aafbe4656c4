"""What everyone sees of one seat."""

from bot.present.i18n import _, han
from bot.present.markup import bold, dotted
from bot.present.presenter import Names, SeatText
from bot.present.zhuoji.tile_text import concealed, face, faces, icons, meld_run, suit_sign
from bot.present.zhuoji.vocabulary import DECLARATIONS
from rules.game import Seat
from rules.zhuoji.tiles import BLACK_CHICKEN, Meld
from rules.zhuoji.view import Showdown, Side, View


def seat_text(view: View, seat: Seat, names: Names) -> SeatText:
    side = view.sides[seat]
    badges, rows = _badges(view, seat), []
    if view.showdown:
        standing, tiles = _face_up(view, view.showdown, seat)
        badges.insert(0, standing)
        rows.append(tiles)
    if side.melds:
        rows.append(_("Melds: {melds}").format(melds=dotted(*(_meld(meld, names) for meld in side.melds))))
    if side.river:
        rows.append(_("Discards: {tiles}").format(tiles=icons(*side.river)))
    return SeatText(badges, rows)


def _badges(view: View, seat: Seat) -> list[str]:
    side = view.sides[seat]
    badges = []
    if seat == view.dealer:
        badges.append(_("dealer 庄"))
    if side.void is not None:
        badges.append(_("void 缺{suit}").format(suit=suit_sign(side.void)))
    if side.declared:
        badges.append(_(DECLARATIONS[side.declared]))
    return badges + [f"🐔{han(sign)}" for sign in chicken_signs(side)]


def chicken_signs(side: Side) -> list[str]:
    signed = (*(("冲", tile) for tile in side.charges), *(("责", tile) for tile in side.duties))
    return [f"{sign}8" if tile == BLACK_CHICKEN else sign for sign, tile in signed]


def _meld(meld: Meld, names: Names) -> str:
    if meld.giver is None:
        return _("{tiles} (concealed 暗)").format(tiles=meld_run(meld))
    return f"{meld_run(meld)} → {names[meld.giver]}"


def _face_up(view: View, showdown: Showdown, seat: Seat) -> tuple[str, str]:
    hand = showdown.hands[seat]
    if seat in showdown.winners:
        if view.offer:
            return _("wins 胡"), f"{bold(concealed(hand))} + {bold(face(view.offer.tile))}"
        if showdown.drawn is not None:
            return _(
                "wins 胡"
            ), f"{bold(concealed(hand.minus(showdown.drawn)))} + {bold(face(showdown.drawn))}"
    if waits := hand.waits():
        return _("ready 叫嘴"), dotted(
            bold(concealed(hand)), _("waiting on {tiles}").format(tiles=faces(waits))
        )
    return _("not ready 未叫嘴"), bold(concealed(hand))
