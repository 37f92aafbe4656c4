"""The coach's review of a finished hand: a page for each of the decisions that cost most."""

from typing import NamedTuple

from bot.players.advice import Advice
from bot.present.art.picture_layout import MatchFacts
from bot.present.hands.buttons import ReplayStep, ShowHistory, TurnReview
from bot.present.hands.finished import FinishedHand
from bot.present.i18n import _, ngettext
from bot.present.screen import Button, Group, Screen, Style
from bot.present.table.display import Display
from bot.present.text import phone
from bot.present.text.markup import bold, dotted, unmarked, using_icons
from rules.game import SeatView


class Mistake(NamedTuple):
    step: int  # of the replay, at which the move is made
    view: SeatView
    made: Advice
    better: Advice

    @property
    def cost(self) -> float:
        """The points lost, beyond what may be the estimate's own error."""
        return self.better.worth - self.made.worth - self.made.noise


class Review(NamedTuple):
    decisions: int
    mistakes: list[Mistake]  # costliest first


def review_screen(hand: FinishedHand, review: Review, page: int, display: Display) -> Screen:
    """Lay out one mistake, with buttons to the others and to its place in the replay."""
    presenter, names, mistakes = hand.presenter, hand.names, review.mistakes
    past_hands = Button(_("Past hands"), ShowHistory())
    screen = Screen(
        _("Review"),
        (_opening(review),),
        footer=dotted(_("Review"), hand.title, _("Judged on what you could see. Autoplay is left out.")),
        groups=(Group((Button(_("Replay"), ReplayStep(hand.id, 0)), past_hands)),),
        is_compact=True,
    )
    if not mistakes:
        return screen
    mistake = mistakes[min(page, len(mistakes) - 1)]
    step, view, made, better = mistake
    with using_icons({}):
        held = _("Your hand: {pieces}").format(pieces=presenter.whole_hand(view))
    picture = presenter.hand_picture(view, MatchFacts()) if display.has_pictures else None
    blocks = (
        _("**Step {step}** cost {points:.1f} points or more").format(step=step, points=mistake.cost),
        presenter.moment(view, names),
        "" if picture else held,
        "🔸 " + bold(_("You chose: {move}").format(move=presenter.label(view, made.move))),
        presenter.why(view, made, names),
        "⭐ " + bold(_("Better: {move}").format(move=presenter.label(view, better.move))),
        presenter.why(view, better, names, over=made),
    )
    steps = tuple(
        Button(
            _("Step {step}").format(step=each.step),
            TurnReview(hand.id, at),
            Style.PRIMARY if each is mistake else Style.PLAIN,
        )
        for at, each in enumerate(mistakes)
    )
    onward = Group((Button(_("See it in the replay"), ReplayStep(hand.id, step)), past_hands))
    screen = screen._replace(
        blocks=(*screen.blocks, *blocks),
        picture=picture and picture._replace(alt=unmarked(held)),
        groups=(Group(steps), onward) if len(steps) > 1 else (onward,),
    )
    return phone.fitted(screen, phone.PANEL_HEIGHT - display.reserved, lambda: screen._replace(blocks=blocks))


def _opening(review: Review) -> str:
    if review.mistakes:
        line = ngettext(
            "You made {count} decision. This is what cost most.",
            "You made {count} decisions. This is what cost most.",
            review.decisions,
        )
    elif review.decisions:
        line = ngettext(
            "You made {count} decision, and I find nothing clearly better.",
            "You made {count} decisions, and I find nothing clearly better.",
            review.decisions,
        )
    else:
        line = _("You made no choice of your own in this hand.")
    return line.format(count=review.decisions)
