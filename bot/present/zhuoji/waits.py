"""The lines on a panel that give a hand's waits, and say why a win is not on offer."""

from collections.abc import Mapping
from functools import lru_cache

from bot.present.art.picture_layout import HANDS_KEPT
from bot.present.i18n import N_, _
from bot.present.text.markup import lines
from bot.present.zhuoji.tile_text import icon_run
from rules.zhuoji.events import Happening
from rules.zhuoji.hand import Hand
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BY_NAME, Tile, Tiles
from rules.zhuoji.view import Own, View

KONGS = (Happening.DIRECT_KONG, Happening.CONCEALED_KONG, Happening.ADDED_KONG)

_MOST_LINES = 2
_MOST_WAITS = 5  # on a line; a hand with wilds can wait on everything

_DENIALS = {
    Reason.NO_PERMIT: N_("A win on that {tile} needs a permit."),
    Reason.MISSED_WIN: N_("You passed a win, so draw first."),
}

_waits = lru_cache(HANDS_KEPT)(Hand.waits)


def notes(view: View) -> str:
    """Describe the hand's waits in at most two lines, and say why a win is not on offer."""
    own = view.mine
    if any(move.verb == "win" for move in own.legal):
        return ""
    denied = own.denied_win or (Reason.MISSED_WIN if own.barred else None)
    denial = _(_DENIALS[denied]).format(tile=icon_run(_last_discard(view))) if denied else ""
    if len(own.hand.tiles) % 3 == 2:
        return lines(denial, *_best_discards(view)[: _MOST_LINES - bool(denial)])
    waits = _waits(own.hand)
    if not waits:
        return denial
    ready = _("Ready on {tiles}, {count} unseen").format(tiles=_named(waits), count=_unseen(view, waits))
    return lines(ready, denial or _permit(view, waits))


def ready_discards(own: Own) -> Mapping[Tile, Tiles]:
    """Map each legal discard that leaves the hand ready to what it would then wait on.

    There are none while the hand can win, since then they all would, and would outshine the win.
    """
    if any(move.verb == "win" for move in own.legal):
        return {}
    discards = tuple(BY_NAME[move.args[0]] for move in own.legal if move.verb == "discard")
    return _ready_discards(own.hand, discards)


@lru_cache(16)  # a panel asks for its text, its picture and its buttons
def _ready_discards(hand: Hand, discards: Tiles) -> Mapping[Tile, Tiles]:
    return {tile: waits for tile in discards if (waits := hand.minus(tile).waits())}


def _last_discard(view: View) -> Tiles:
    discards = (event.tile for event in view.events if event.what is Happening.DISCARD)
    return tuple(tile for tile in discards if tile is not None)[-1:]


def _best_discards(view: View) -> list[str]:
    ready = ready_discards(view.mine)
    best = sorted(ready, key=lambda tile: -_unseen(view, ready[tile]))
    line = _("Discard {tile} to wait on {tiles}, {count} unseen")
    return [
        line.format(tile=icon_run((tile,)), tiles=_named(ready[tile]), count=_unseen(view, ready[tile]))
        for tile in best
    ]


def _unseen(view: View, waits: Tiles) -> int:
    unseen = view.unseen()
    return sum(unseen[wait] for wait in waits)


def _named(waits: Tiles) -> str:
    return icon_run(waits) if len(waits) <= _MOST_WAITS else _("{count} kinds").format(count=len(waits))


@lru_cache(HANDS_KEPT)
def _lacking_permit(hand: Hand) -> Tiles:
    return tuple(wait for wait in _waits(hand) if not hand.is_own_permit(wait))


def is_new_to_permit(view: View) -> bool:
    """Return whether the hand has just been denied a win for want of a permit, or is ready without one."""
    own = view.mine
    is_waiting = len(own.hand.tiles) % 3 == 1 and bool(view.events) and view.events[-1].seat == own.seat
    return own.denied_win is Reason.NO_PERMIT or (is_waiting and bool(_permit(view, _waits(own.hand))))


def missed_for_permit(view: View) -> Tile | None:
    """Return the latest discard since the viewer's last move that only a permit kept them from winning on."""
    own = view.mine
    hand = own.hand if own.drawn is None else own.hand.minus(own.drawn)
    is_adding = view.offer is not None and view.offer.kong and view.offer.giver == own.seat
    if view.sides[own.seat].declared or is_adding or len(hand.tiles) % 3 != 1:
        return None
    missed, konged, has_moved = None, None, False
    for what, seat, tile, _other in view.events:
        if what in KONGS:
            konged = seat
        if seat == own.seat and what in (Happening.DISCARD, Happening.PUNG, *KONGS):
            missed, has_moved = None, True
        elif what is Happening.DISCARD:
            needs_permit = has_moved and seat != konged and not view.sides[seat].declared
            missed = tile if needs_permit and tile in _lacking_permit(hand) else missed
        if what is Happening.DISCARD:
            konged = None
    return missed


def would_lack_permit(view: View) -> bool:
    """Return whether some discard leaves the hand ready on a tile that it could win only by drawing."""
    own = view.mine
    return not view.sides[own.seat].declared and any(
        _lacking_permit(own.hand.minus(tile)) for tile in ready_discards(own)
    )


def _permit(view: View, waits: Tiles) -> str:
    seat = view.mine.seat
    lacking = _lacking_permit(view.mine.hand)
    if view.sides[seat].declared or not lacking or not any(event.seat == seat for event in view.events):
        return ""
    if lacking == waits:
        return _("No permit: you must draw it yourself")
    return _("No permit for {tiles}").format(tiles=_named(lacking))
