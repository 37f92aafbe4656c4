"""A Zhuoji panel's buttons: one for each tile in hand order, and 胡, 碰, 杠 and 过 in fixed places below."""

from functools import partial

from bot.present.art.picture_layout import HANDS_KEPT
from bot.present.art.tile_emojis import wild_emoji, wild_sign
from bot.present.i18n import N_, _, cached_by_language, han_or
from bot.present.presenter import Chance, PassesAhead
from bot.present.screen import Button, Control, Group, Keypad, Menu, Style
from bot.present.text.markup import using_icons
from bot.present.zhuoji.glosses import gloss
from bot.present.zhuoji.hand_rows import hand_rows
from bot.present.zhuoji.moves import label
from bot.present.zhuoji.tile_text import clipped_names, face
from bot.present.zhuoji.waits import ready_discards
from rules.game import Move
from rules.zhuoji.events import Phase
from rules.zhuoji.tiles import NAMES, Tile
from rules.zhuoji.view import Own, View, pair_word

_CALLS = {
    "win": (N_("Win"), Style.DANGER),
    "pung": (N_("Pung"), Style.PRIMARY),
    "kong": (N_("Kong"), Style.PRIMARY),
    "pass": (N_("Pass"), Style.PLAIN),
}
_READY_MARK = "•"


def keypad(view: View, choice: str = "") -> Keypad:
    """Return the buttons. What is not legal now stays in its place, disabled."""
    if view.phase is Phase.WAGER:  # there is no tile yet, and so nothing to call
        return Keypad(tuple(_other_moves(view, list(view.mine.legal))), ())
    calls = tuple(_call(view, verb) for verb in _CALLS)
    placed = {button.does for button in calls if button.is_enabled}
    others = [move for move in view.mine.legal if move.verb != "discard" and move not in placed]
    return Keypad((*_other_moves(view, others), *_tile_rows(view.mine)), calls, gloss=partial(gloss, view))


def passes_ahead(view: View) -> PassesAhead | None:
    """Offer the pairs, with those that nobody can discard any more last."""
    if not (pairs := view.pairs()):
        return None
    unseen = view.unseen()
    tiles = sorted(pairs, key=lambda tile: (not unseen[tile], tile))
    chances = tuple(
        Chance(pair_word(tile, pairs[tile]), face(tile), NAMES[tile], clipped_names(face(tile)))
        for tile in tiles
    )
    return PassesAhead(
        chances,
        _("Tap a pair that you will not pung. A win is never passed."),
        _("✓ You will not pung {pieces}."),
        _("Skip"),
    )


def _call(view: View, verb: str) -> Button:
    """Return the button in a call's fixed place. With a choice of kongs it is off: each has its own."""
    (name, style), legal = _CALLS[verb], [move for move in view.mine.legal if move.verb == verb]
    if len(legal) != 1:
        return Button(_(name), Move(view.mine.seat, verb), is_enabled=False)
    if verb == "pass" and {move.verb for move in view.mine.legal} == {"pung", "pass"}:
        style = Style.PRIMARY  # either may be the better move, so neither stands out
    return Button(_(name), legal[0], style, wins=verb == "win")


def _key_label(view: View, move: Move) -> str:
    """In English a void suit goes without its verb, so that all three fit a row."""
    text = label(view, move)
    return han_or(text, text.partition(" ")[2].capitalize()) if move.verb == "void" else text


def _other_moves(view: View, moves: list[Move]) -> list[Control]:
    with using_icons({}):
        buttons = tuple(Button(_key_label(view, move), move, Style.PRIMARY) for move in moves)
    if len(moves) > 2 and moves[0].verb in ("declare", "kong"):
        is_declaring = moves[0].verb == "declare"
        return [Menu(_("Declare 报叫, discarding…") if is_declaring else _("Which kong?"), buttons)]
    return [Group(buttons)] if buttons else []


@cached_by_language(HANDS_KEPT)
def _tile_rows(own: Own) -> tuple[Group, ...]:
    ready = ready_discards(own)
    rows = [[_tile_button(own, tile, is_ready=tile in ready) for tile in tiles] for tiles in hand_rows(own)]
    if own.drawn is not None and rows[-1][-1].style is Style.PLAIN:
        rows[-1][-1] = rows[-1][-1]._replace(style=Style.PRIMARY)
    return tuple(Group(tuple(buttons)) for buttons in rows)


def _tile_button(own: Own, tile: Tile, *, is_ready: bool) -> Button:
    move, is_wild = Move(own.seat, "discard", (NAMES[tile],)), own.hand.options.is_wild(tile)
    return Button(
        (han_or(wild_sign(), "wild") if is_wild else clipped_names(face(tile))) + _READY_MARK * is_ready,
        move,
        Style.SUCCESS if is_ready else Style.PLAIN,
        wild_emoji() if is_wild else NAMES[tile],
        is_icon_enough=True,
        is_enabled=move in own.legal,
    )
