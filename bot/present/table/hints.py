"""The coach's hints, in words."""

from collections.abc import Sequence

from bot.players.advice import Advice
from bot.present.i18n import _
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import Screen
from bot.present.text.markup import bold, dotted, lines, quoted
from rules.game import SeatView

_AS_GOOD = 0.05  # points


def hint_screen(presenter: AnyPresenter, view: SeatView, names: Names, advice: Sequence[Advice]) -> Screen:
    """Lay hints out as a page of their own, for the terminal."""
    blocks = [_("Your hand: {pieces}").format(pieces=presenter.whole_hand(view))]
    for each, reasons in zip(advice, _reasons(presenter, view, names, advice), strict=True):
        blocks.append(lines(_rated(presenter, view, each, advice[0]), quoted(reasons)))
    return Screen(_("Hint"), tuple(blocks), footer=_("Estimates, made only from what you can see."))


def hint_lines(
    presenter: AnyPresenter, view: SeatView, names: Names, advice: Sequence[Advice], *, is_brief: bool
) -> str:
    """Lay hints out for a panel. A brief one gives the reasons for the best move alone."""
    rows: list[str] = []
    for each, reasons in zip(advice, _reasons(presenter, view, names, advice), strict=True):
        rows += (_rated(presenter, view, each, advice[0]), "" if is_brief and rows else reasons)
    return lines(*rows)


def _reasons(presenter: AnyPresenter, view: SeatView, names: Names, advice: Sequence[Advice]) -> list[str]:
    """Give each move's reasons. The best one's say why it is ahead of the second."""
    second = advice[1] if len(advice) > 1 else None
    return [presenter.why(view, each, names, over=second if each is advice[0] else None) for each in advice]


def _rated(presenter: AnyPresenter, view: SeatView, advice: Advice, best: Advice) -> str:
    cost = best.worth - advice.worth
    if advice is best:
        verdict = "⭐ " + _("best")
    elif cost < _AS_GOOD:
        verdict = _("about as good")
    else:
        verdict = _("about {points:.1f} points worse").format(points=cost)
    return dotted(bold(presenter.label(view, advice.move)), verdict)
