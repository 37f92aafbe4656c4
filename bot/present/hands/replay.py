"""Stepping through a finished hand, with every hand face up."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.hands.buttons import ReplayStep, SendRecord, ShowHistory, bill_button
from bot.present.hands.finished import FinishedHand, void_text
from bot.present.i18n import _
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.table.display import Display
from bot.present.text import phone
from bot.present.text.markup import bold, dotted, lines, signed_total, spaced, unmarked, using_icons
from rules.game import Move, Outcome, Seat, SeatView

_STRIDE = 10
_EARLIER_EVENTS = 2


class Moment(NamedTuple):
    """A finished hand, after so many of its moves."""

    step: int
    steps: int
    public: SeatView
    views: Sequence[SeatView]  # by seat
    last: tuple[Move, SeatView] | None  # the move just made, and the view from which it was
    outcome: Outcome | None


def replay_screen(hand: FinishedHand, moment: Moment, listing: ShowHistory, display: Display) -> Screen:
    """Lay out one step. The hands are in the picture, or else in words."""
    presenter, outcome, picture = hand.presenter, moment.outcome, None
    if display.has_pictures:
        picture = (
            presenter.settlement_picture(moment.public, outcome)
            if outcome
            else presenter.face_up_picture(moment.views)
        )
    with using_icons({}):
        alt = (
            dotted(name, presenter.whole_hand(view))
            for name, view in zip(hand.names, moment.views, strict=True)
        )
        picture = picture and picture._replace(alt=unmarked(lines(*alt)))
    extras = (
        *hand.review_buttons,
        bill_button(hand.table_id, hand.number),
        Button(_("File"), SendRecord(hand.id)),
    )

    def screen(*, is_brief: bool) -> Screen:
        step = _("Step {step}/{steps}").format(step=moment.step, steps=moment.steps)
        summary = "" if outcome else presenter.summary(moment.public, hand.names).partition("\n")[0]
        seats = [] if picture else [_seat(hand, moment, seat, is_brief) for seat in range(len(hand.names))]
        return Screen(
            _("Replay"),
            (
                _("🚫 Voided") if is_brief and hand.void else void_text(hand.void),
                dotted(bold(step if moment.step else _("The deal")), summary),
                presenter.summary(moment.public, hand.names) if outcome and not picture else "",
                *seats,
                _happening(hand, moment, 0 if is_brief else _EARLIER_EVENTS),
            ),
            footer=dotted(unmarked(dotted(*hand.numbered)) if picture else "", _("Replay"), hand.title),
            picture=picture,
            tone=Tone.RESULT if outcome else Tone.CALM,
            groups=(*_steppers(hand.id, moment, listing), Group(extras)),
            is_compact=True,
        )

    room = phone.PANEL_HEIGHT - display.reserved
    return phone.fitted(screen(is_brief=False), room, briefer=lambda: screen(is_brief=True))


def _happening(hand: FinishedHand, moment: Moment, earlier: int) -> str:
    """Tell this step's move, after a few `earlier` events. A move that nobody saw, a pass, is named too."""
    presenter, names = hand.presenter, hand.numbered
    if moment.outcome:
        return presenter.headline(moment.public, moment.outcome, hand.names)
    if moment.last is None:
        return ""
    move, before = moment.last
    events, told = presenter.events(moment.public, names), len(presenter.events(before, names))
    made = dotted(names[move.seat], bold(presenter.label(before, move)))
    return lines(*events[max(0, told - earlier) : told], "👉 " + (lines(*events[told:]) or made))


def _seat(hand: FinishedHand, moment: Moment, seat: Seat, is_brief: bool) -> str:
    badges, rows = hand.presenter.seat(moment.public, seat, hand.names, is_brief=is_brief)
    held, outcome = hand.presenter.hand(moment.views[seat]), moment.outcome
    if not outcome and held and bold(held) not in rows:  # else the table shows it already
        rows = [bold(held), *rows]
    heading = spaced(hand.numbered[seat], bold(signed_total(outcome.scores[seat])) if outcome else "")
    return dotted(heading, *badges, *rows) if is_brief else lines(dotted(heading, *badges), *rows)


def _steppers(short_id: str, moment: Moment, listing: ShowHistory) -> tuple[Group, ...]:
    """Return a replay's buttons, which are the same at every step."""

    def button(label: str, step: int, style: Style = Style.PLAIN) -> Button:
        return Button(label, ReplayStep.of(short_id, min(max(step, 0), moment.steps), listing, label), style)

    step = moment.step
    back = Button(_("Past hands"), listing)
    near = (back, button(_("‹ Previous"), step - 1), button(_("Next ›"), step + 1, Style.PRIMARY))
    far = (button(f"−{_STRIDE}", step - _STRIDE), button(f"+{_STRIDE}", step + _STRIDE))
    return Group(near), Group((button(_("The deal"), 0), *far, button(_("The end"), moment.steps)))
