"""Past hands: the list of them, and stepping through one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.present.i18n import _
from bot.present.pages.bill import ShowBill
from bot.present.pages.paging import page_buttons
from bot.present.payload import HandId, Line, Payload
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import Button, Group, Menu, Screen, Style, Tone
from bot.present.text.markup import (
    bold,
    countdown,
    date,
    dotted,
    inert,
    lines,
    listed,
    quoted,
    signed,
    unmarked,
    user_mention,
    with_tiles_unbroken,
)
from bot.present.text.names import seat_sign, shown_name, shown_names
from rules.game import Move, Outcome, SeatView
from storage.scores.models import PastHand, Void

LISTED = 8
REASON_LENGTH = 100

_STRIDE = 10
_RECENT_EVENTS = 3


class Moment(NamedTuple):
    """A finished hand, after so many of its moves."""

    step: int
    steps: int
    public: SeatView
    views: Sequence[SeatView]  # by seat
    last: tuple[Move, SeatView] | None  # the move just made, and the view from which it was
    outcome: Outcome | None


class ShowHistory(Payload, spelled="page:history:{player} {page}"):
    player: int = 0  # 0 means everyone
    page: int = 0


class ReplayHand(Payload, spelled="page:replay:{hand} 0"):
    hand: HandId


class ReplayStep(Payload, spelled="page:replay:{hand} {step} {player}/{page}[ {label}]"):
    hand: HandId
    step: int
    player: int  # with `page`, the list of past hands to lead back to
    page: int
    label: Line = ""  # keeps apart the ids of two buttons that lead to one step


class SendRecord(Payload, spelled="page:record:{hand}"):
    hand: HandId


def history_screen(hands: Sequence[PastHand], titles: Mapping[str, str], player: int, page: int) -> Screen:
    """Lay out a page of past hands. `hands` has one extra if there is a later page."""
    shown = hands[:LISTED]
    replays = tuple(
        Button(dotted(hand.id, titles[hand.game]), ReplayStep(hand.id, 0, player, page)) for hand in shown
    )
    nothing = (
        _("{user} has not finished a hand here yet.").format(user=user_mention(player))
        if player
        else _("No hand has been finished yet.")
    )
    return Screen(
        _("Past hands"),
        tuple(_past(hand, titles[hand.game]) for hand in shown) or (nothing,),
        groups=(
            page_buttons(page, is_last=len(hands) <= LISTED, to=lambda page: ShowHistory(player, page)),
            *([Menu(_("Replay a hand…"), replays)] if replays else []),
        ),
    )


def void_text(void: Void | None) -> str:
    if void is None:
        return ""
    line = _("🚫 Voided by {name} on {day}").format(name=shown_name(void.name), day=date(void.at))
    return dotted(line, void.reason and inert(void.reason, REASON_LENGTH))


def replay_screen(
    short_id: str,
    moment: Moment,
    presenter: AnyPresenter,
    names: Names,
    void: Void | None,
    listing: ShowHistory,
) -> Screen:
    public, outcome = moment.public, moment.outcome
    seats, hands = [], []
    for seat, (name, view) in enumerate(zip(names, moment.views, strict=True)):
        badges, rows = presenter.seat(public, seat, names)
        hand = presenter.hand(view)
        hands.append(dotted(name, presenter.whole_hand(view)))
        heading = f"{seat_sign(seat)} {bold(name)}" + (
            f" {bold(signed(outcome.scores[seat]))}" if outcome else ""
        )
        if not outcome and hand and hand not in rows:  # else the table shows it already
            rows = [bold(hand), *rows]
        seats.append(lines(dotted(heading, *badges), with_tiles_unbroken(quoted(*rows))))
    status = _("The deal")
    if moment.last:
        move, view = moment.last
        status = dotted(f"{moment.step}/{moment.steps}", names[move.seat], bold(presenter.label(view, move)))
    alt = unmarked(lines(*hands))
    picture = (
        presenter.settlement_picture(public, outcome) if outcome else presenter.face_up_picture(moment.views)
    )
    table_id, _hyphen, number = short_id.partition("-")
    extras = (
        Button(_("Who paid what"), ShowBill(table_id, int(number))),
        Button(_("Record as a file"), SendRecord(short_id)),
    )
    events = (
        presenter.headline(public, outcome, names)
        if outcome
        else lines(*presenter.events(public, names)[-_RECENT_EVENTS:])
    )
    return Screen(
        dotted(_(presenter.title), _("Replay")),
        (void_text(void), presenter.summary(public, names), *seats, events),
        status=status,
        footer=_("Hand {id}").format(id=short_id),
        picture=picture and picture._replace(alt=alt),
        tone=Tone.RESULT if outcome else Tone.CALM,
        groups=(*_steppers(short_id, moment, listing), Group(extras)),
    )


def _past(hand: PastHand, title: str) -> str:
    scores = zip(shown_names(hand.names), hand.points, strict=True)
    return lines(
        dotted(bold(hand.id), title, countdown(hand.at), "" if hand.is_ranked else _("not ranked")),
        quoted(listed(f"{name} {signed(points)}" for name, points in scores), void_text(hand.void)),
    )


def _steppers(short_id: str, moment: Moment, listing: ShowHistory) -> tuple[Group, ...]:
    """Return a replay's buttons, which are the same at every step."""

    def button(label: str, step: int, style: Style = Style.PLAIN) -> Button:
        step = min(max(step, 0), moment.steps)
        return Button(label, ReplayStep(short_id, step, listing.player, listing.page, label), style)

    step = moment.step
    back = Button(_("Past hands"), listing)
    near = (back, button(_("‹ Previous"), step - 1), button(_("Next ›"), step + 1, Style.PRIMARY))
    far = (button(f"−{_STRIDE}", step - _STRIDE), button(f"+{_STRIDE}", step + _STRIDE))
    return Group(near), Group((button(_("The deal"), 0), *far, button(_("The end"), moment.steps)))
