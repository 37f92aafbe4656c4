"""A finished Zhuoji hand, as history names it and as a newcomer's bill explains it."""

from collections.abc import Sequence

from bot.present.i18n import _
from bot.present.presenter import Names
from bot.present.text.markup import listed
from bot.present.zhuoji.vocabulary import PARTS
from rules.zhuoji.figures import PATTERN
from storage.models import Result

_CHICKENS = "🐔 Chickens are bonus tiles. To collect, you must win or be ready (one tile short)."
GLOSSES = {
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


def recalled(results: Sequence[Result], names: Names) -> str:
    """Name the pattern only if it is more than a plain hand, as players do."""
    won = [(name, each.figures) for name, each in zip(names, results, strict=True) if each.won]
    if not won:
        return _("Drawn hand")
    giver = next((name for name, each in zip(names, results, strict=True) if "deal-ins" in each.figures), "")
    line = _("{winners} won from {giver}") if giver else _("{winners} won")
    if "self-draws" in won[0][1]:
        line = _("{winners} self-drew")
    line = line.format(winners=listed(name for name, _figures in won), giver=giver)
    kinds = (
        key.removeprefix(PATTERN) for _name, figures in won for key in figures if key.startswith(PATTERN)
    )
    patterns = listed(_(PARTS[kind]) for kind in dict.fromkeys(kinds) if kind != "plain")
    return _("{how}: {pattern}").format(how=line, pattern=patterns) if patterns else line
