"""Zhuoji's terms in a sentence each, for a newcomer's panel and bill.

Nothing is stored about what someone has read. A panel explains a term when it first comes up in each hand,
which the view shows.
"""

from bot.present.i18n import _
from bot.present.text.markup import lines
from bot.present.zhuoji.tile_text import face
from bot.present.zhuoji.waits import (
    KONGS,
    is_new_to_permit,
    missed_for_permit,
    ready_discards,
    would_lack_permit,
)
from rules.zhuoji.events import Happening, Phase
from rules.zhuoji.tiles import CHICKEN, WILD
from rules.zhuoji.view import View

# By kind of item on a bill. They are in English only, since Chinese readers know the items by name.
_CHICKENS = "🐔 Chickens are bonus tiles. To collect, you must win or be ready (one tile short)."
BILL_GLOSSES = {
    "ready": "Ready is one tile from a win. When nobody wins, those who are not ready pay those who are.",
    "chickens": _CHICKENS,
    "unready chickens": "Whoever is not ready is fined for the chickens that they discarded or laid down.",
    "plain": "A plain hand is four sets and a pair.",
    "pungs": "All pungs: every set is three alike.",
    "self-draw": "Self-draw: the winner drew the winning tile.",
    "hot discard": "Hot discard: it was thrown just after a kong.",
    "dealer": "A win earns or costs the dealer extra.",
    "weekday": "Weekday: tiles with the number of the day count as chickens too.",
    "gold": "Gold: a chicken that the flip picked too.",
    "charging": "Charging: the first of its kind to be discarded earns extra.",
    "duty chicken": "Duty: whoever gave a chicken to a pung or kong pays extra.",
    **dict.fromkeys(("direct kong", "concealed kong", "added kong"), "A kong is four alike."),
}


def gloss(view: View) -> str:
    """Explain a win that was denied, or else the question, or what is new in the hand or on the table."""
    return _of_missed_win(view) or _of_decision(view) or _of_hand(view) or _of_table(view)


def _of_missed_win(view: View) -> str:
    """Say why a discard was not offered, unless the panel's notes do: they know only the latest."""
    own = view.mine
    is_noted = own.denied_win is not None and all(move.verb != "win" for move in own.legal)
    if is_noted or (tile := missed_for_permit(view)) is None:
        return ""
    return _("No permit, so you could not win on the discarded {tile}.").format(tile=face(tile))


def _of_decision(view: View) -> str:
    verbs, melds = {move.verb for move in view.mine.legal}, view.mine.hand.melds
    if "win" in verbs:
        return _("Win: your hand is complete.")
    if "void" in verbs:
        return _("Void suit: you cannot win while you hold any.")
    if "declare" in verbs:
        return _("Declare: lock a ready hand, for a bigger win.")
    if "kong" in verbs and all(len(meld.tiles) == 3 for meld in melds):
        return _("Kong: lay down four alike, and draw again.")
    if "pung" in verbs and not melds:
        return _("Pung makes three alike. Pass if those two are better where they are.")
    return ""


def _of_hand(view: View) -> str:
    own = view.mine
    turns = sum(event.what is Happening.DISCARD and event.seat == own.seat for event in view.events)
    is_to_discard = view.phase is Phase.TURN and bool(own.legal)
    if is_new_to_permit(view):
        return _("Permit: a kong or a special hand. You need one to win on a discard.")
    if not is_to_discard:
        return ""
    permit = _("No permit: a plain hand must draw its last tile.") if would_lack_permit(view) else ""
    if ready_discards(own) and not (own.drawn is not None and own.drawn in ready_discards(own)):
        return lines(_("Green makes you ready: one tile from a win."), permit)
    if permit:
        return permit
    if not turns:
        if view.dealer == own.seat:
            return _("You are the dealer, so you start: tap a tile to discard it.")
        return _("The dealer started. Now tap a tile to discard it.")
    # Those that were dealt are explained one in each turn, and a drawn one when it comes.
    terms = {CHICKEN: _("Chicken: {tile}, the bird. It scores if you end ready.").format(tile=face(CHICKEN))}
    if view.options.wild:
        terms = {WILD: _("Wild: {tile} stands for any tile.").format(tile=face(WILD)), **terms}
    held = [tile for tile in terms if tile in own.hand.tiles]
    if own.drawn in held and own.hand.tiles.count(own.drawn) == 1:
        return terms[own.drawn]
    tips = [*(terms[tile] for tile in held), _("Your tiles break like the buttons, not into sets.")]
    return tips[turns - 1] if turns <= len(tips) else ""


def _of_table(view: View) -> str:
    """Explain the latest announcement since the viewer's discard that is the first of its kind."""
    firsts: dict[str, int] = {}
    since = 0
    for at, (what, seat, _tile, _other) in enumerate(view.events):
        if what is not Happening.DISCARD:
            firsts.setdefault(_announced(what), at)
        elif seat == view.mine.seat:
            since = at
    return next((text for text, at in reversed(firsts.items()) if text and at > since), "")


def _announced(what: Happening) -> str:
    if what in KONGS:
        return _("Kong: four alike, laid down.")
    match what:
        case Happening.PUNG:
            return _("Pung: three alike, made with a discard.")
        case Happening.HARD_DECLARATION | Happening.SOFT_DECLARATION:
            return _("Declared: ready, with a locked hand.")
        case Happening.CHARGING_CHICKEN:
            return _("Charge: the first chicken (bonus tile) to be discarded. It earns extra.")
        case Happening.DUTY_CHICKEN:
            return _("Duty: their first chicken (bonus tile) was taken, which can cost them.")
        case Happening.WILD_CHICKEN:
            return _("Wild chicken: a discarded wild, which scores highly.")
    return ""
