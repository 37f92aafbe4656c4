"""What a player's hand is waiting for, and what stands between it and a win."""

from bot.present.i18n import _
from bot.present.markup import lines, listed, quoted
from bot.present.zhuoji.refusals import REASONS
from bot.present.zhuoji.tile_text import icons
from rules.zhuoji.hand import Hand
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BY_NAME, Tiles
from rules.zhuoji.view import View

_MOST_DISCARDS = 5
_MOST_WAITS = 9  # a hand with wilds can wait on everything


def notes(view: View) -> str:
    own = view.mine
    denial = _(REASONS[own.denied_win]) if own.denied_win else ""
    if own.barred and not denial:
        denial = _(REASONS[Reason.MISSED_WIN])
    if len(own.hand.tiles) % 3 == 2:
        return lines(_ready_discards(view), denial)
    waits = own.hand.waits()
    if not waits:
        return denial
    ready = _("Ready (叫嘴), waiting on {tiles}").format(tiles=_waits(view, waits))
    return lines(ready, denial or _permit(view, own.hand, waits))


def _ready_discards(view: View) -> str:
    own, unseen = view.mine, view.unseen()
    discards = (BY_NAME[move.args[0]] for move in own.legal if move.verb == "discard")
    ready = [(tile, own.hand.minus(tile).waits()) for tile in discards if own.hand.minus(tile).is_ready()]
    ready.sort(key=lambda each: -sum(unseen[wait] for wait in each[1]))
    line = _("Discard {tile} to wait on {tiles}")
    rows = [
        line.format(tile=icons(tile), tiles=_waits(view, waits)) for tile, waits in ready[:_MOST_DISCARDS]
    ]
    if rest := ready[_MOST_DISCARDS:]:
        rows.append(
            _("Also ready after: {tiles}").format(tiles=icons(*sorted(tile for tile, _waits in rest)))
        )
    return quoted(*rows)


def _waits(view: View, waits: Tiles) -> str:
    unseen = view.unseen()
    if len(waits) > _MOST_WAITS:
        return _("{faces} faces ({count} unseen)").format(
            faces=len(waits), count=sum(unseen[wait] for wait in waits)
        )
    return listed(_("{tile} ({count} unseen)").format(tile=icons(wait), count=unseen[wait]) for wait in waits)


def _permit(view: View, hand: Hand, waits: Tiles) -> str:
    side = view.sides[view.mine.seat]
    lacking = [wait for wait in waits if not hand.is_own_permit(wait)]
    if side.declared or not lacking or not any(event.seat == view.mine.seat for event in view.events):
        return ""
    if len(lacking) == len(waits):
        return _("No permit (通行证) yet: an ordinary discard will not do, but your own draw will.")
    return _("No permit (通行证) for {tiles}: an ordinary discard of it will not do.").format(
        tiles=icons(*lacking)
    )
