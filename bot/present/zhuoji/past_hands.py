"""A finished Zhuoji hand in a few words, for the list of past hands."""

from collections.abc import Sequence

from bot.present.i18n import _
from bot.present.presenter import Names
from bot.present.text.markup import joined, listed
from bot.present.zhuoji.vocabulary import PARTS
from rules.zhuoji.figures import PATTERN
from storage.models import Result


def recalled(results: Sequence[Result], names: Names) -> str:
    """Name the pattern only if it is more than a plain hand, as players do."""
    won = [(name, each.figures) for name, each in zip(names, results, strict=True) if each.won]
    if not won:
        return _("Drawn hand")
    giver = next((name for name, each in zip(names, results, strict=True) if "deal-ins" in each.figures), "")
    line = _("{winners} won from {giver}") if giver else _("{winners} won")
    if "self-draws" in won[0][1]:
        line = _("{winners} self-drew")
    line = line.format(winners=joined(name for name, _figures in won), giver=giver)
    kinds = (
        key.removeprefix(PATTERN) for _name, figures in won for key in figures if key.startswith(PATTERN)
    )
    patterns = listed(_(PARTS[kind]) for kind in dict.fromkeys(kinds) if kind != "plain")
    return _("{how}: {pattern}").format(how=line, pattern=patterns) if patterns else line
