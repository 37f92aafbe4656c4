"""The moves that are made for a Zhuoji player: 自动胡, 不碰杠, 摸切, and a declared hand's discards."""

from rules.game import Move
from rules.shortcuts import Shortcut
from rules.zhuoji.events import Phase
from rules.zhuoji.tiles import NAMES
from rules.zhuoji.view import View


def automatic_move(view: View, on: frozenset[Shortcut]) -> Move | None:
    """Return the move to make for the viewer, or None if they must decide. No win is ever given up."""
    own = view.mine
    if (win := Move(own.seat, "win")) in own.legal:
        return win if Shortcut.AUTO_WIN in on else None
    if view.phase is Phase.CLAIM:
        return Move(own.seat, "pass") if Shortcut.NO_CLAIMS in on else None
    if view.phase is not Phase.TURN or own.drawn is None:  # nothing is drawn after a pung
        return None
    tile = (NAMES[own.drawn],)
    discard = Move(own.seat, "discard", tile)
    if view.sides[own.seat].declared and own.legal == (discard,):
        return discard
    if Shortcut.DISCARD_DRAWN not in on or discard not in own.legal:  # the void suit must go first
        return None
    makes_kong = Move(own.seat, "kong", tile) in own.legal and Shortcut.NO_CLAIMS not in on
    return None if makes_kong or view.options.is_wild(own.drawn) else discard
