"""The coach's pages."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.players.advice import Advice
from bot.present.i18n import _, ngettext
from bot.present.markup import bold, dotted, lines, quoted
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import Screen

_AS_GOOD = 0.05  # points


class Mistake(NamedTuple):
    number: int  # among the seat's decisions, from 1
    view: Any
    made: Advice
    better: Advice

    @property
    def cost(self) -> float:
        return self.better.worth - self.made.worth


def hint_screen(presenter: AnyPresenter, view: Any, names: Names, advice: Sequence[Advice]) -> Screen:
    blocks = [_("Your hand: {hand}").format(hand=presenter.hand(view))]
    for each in advice:
        cost = advice[0].worth - each.worth
        if each is advice[0]:
            verdict = "⭐ " + _("best")
        elif cost < _AS_GOOD:
            verdict = _("about as good")
        else:
            verdict = _("about {points:.1f} points worse").format(points=cost)
        heading = dotted(bold(presenter.label(view, each.move)), verdict)
        blocks.append(lines(heading, quoted(presenter.why(view, each, names))))
    return Screen(_("Hint"), tuple(blocks), footer=_("Estimates, made only from what you can see."))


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
        opening = _("You had no choice to make in this hand.")
    return Screen(
        _("Review of hand {id}").format(id=hand_id),
        (opening.format(count=decisions), *(_mistake(presenter, names, mistake) for mistake in mistakes)),
        footer=_(
            "Judged on what you could see then, not on how it turned out. Autoplay's moves count as yours."
        ),
    )


def _mistake(presenter: AnyPresenter, names: Names, mistake: Mistake) -> str:
    view = mistake.view
    return lines(
        _("**Decision {number}** cost about {points:.1f} points").format(
            number=mistake.number, points=mistake.cost
        ),
        presenter.moment(view, names),
        _("Your hand: {hand}").format(hand=presenter.hand(view)),
        _("You chose: {move}").format(move=bold(presenter.label(view, mistake.made.move))),
        quoted(presenter.why(view, mistake.made, names)),
        _("Better: {move}").format(move=bold(presenter.label(view, mistake.better.move))),
        quoted(presenter.why(view, mistake.better, names)),
    )
