"""Hints and reviews, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.players.advice import Advice
from bot.present.i18n import _, ngettext
from bot.present.payload import HandId, Payload
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import Screen
from bot.present.text.markup import bold, dotted, lines, quoted
from rules.game import SeatView

_AS_GOOD = 0.05  # points


class ReviewHand(Payload, spelled="page:review:{hand} 0"):
    hand: HandId


class Mistake(NamedTuple):
    number: int  # among the seat's decisions, from 1
    view: SeatView
    made: Advice
    better: Advice

    @property
    def cost(self) -> float:
        """The points lost, beyond what may be the estimate's own error."""
        return self.better.worth - self.made.worth - self.made.noise


def hint_screen(presenter: AnyPresenter, view: SeatView, names: Names, advice: Sequence[Advice]) -> Screen:
    """Lay hints out as a page of their own, for the terminal."""
    blocks = [_("Your hand: {hand}").format(hand=presenter.whole_hand(view))]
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


def review_screen(
    presenter: AnyPresenter, hand_id: str, names: Names, decisions: int, mistakes: Sequence[Mistake]
) -> Screen:
    if mistakes:
        opening = ngettext(
            "You made {count} decision. This is what cost most.",
            "You made {count} decisions. This is what cost most.",
            decisions,
        )
    elif decisions:
        opening = ngettext(
            "You made {count} decision, and I find nothing clearly better.",
            "You made {count} decisions, and I find nothing clearly better.",
            decisions,
        )
    else:
        opening = _("You made no choice of your own in this hand.")
    return Screen(
        _("Review of hand {id}").format(id=hand_id),
        (opening.format(count=decisions), *(_mistake(presenter, names, mistake) for mistake in mistakes)),
        footer=_(
            "Judged on what you could see then, not on how it turned out. Autoplay's moves are left out."
        ),
    )


def _mistake(presenter: AnyPresenter, names: Names, mistake: Mistake) -> str:
    view = mistake.view
    return lines(
        _("**Decision {number}** cost {points:.1f} points or more").format(
            number=mistake.number, points=mistake.cost
        ),
        presenter.moment(view, names),
        _("Your hand: {hand}").format(hand=presenter.whole_hand(view)),
        _("You chose: {move}").format(move=bold(presenter.label(view, mistake.made.move))),
        quoted(presenter.why(view, mistake.made, names)),
        _("Better: {move}").format(move=bold(presenter.label(view, mistake.better.move))),
        quoted(presenter.why(view, mistake.better, names, over=mistake.made)),
    )
