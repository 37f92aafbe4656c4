"""The screen with which a hand ends: who won, what each seat scored, and the way on."""

from collections.abc import Sequence

from bot.present.art.picture import Picture
from bot.present.hands.bill import who_pays_whom
from bot.present.hands.bill_items import glosses, itemised
from bot.present.hands.buttons import ReplayHand, bill_button
from bot.present.i18n import _
from bot.present.presenter import AnyPresenter, Names, News
from bot.present.screen import Button, Control, Group, Screen, Style, Tone
from bot.present.table import buttons, news, seeds, status
from bot.present.table.alt_text import described
from bot.present.table.controls import more_button, rematch_buttons, seed_button, with_request
from bot.present.table.display import Display
from bot.present.table.interruptions import resume_button
from bot.present.table.scores import placings, totals, unranked_wins
from bot.present.text.markup import bold, dotted, lines, quoted, signed_total, spaced
from bot.present.text.names import numbered_names
from bot.present.text.phone import ANIMATION_PIXELS, PANEL_HEIGHT, height_of, lines_taken, packed
from bot.scene import Scene, Showing
from rules.game import Outcome, Seat
from storage.models import hand_id
from storage.tables.models import Motion


def settlement(
    scene: Scene,
    presenter: AnyPresenter,
    display: Display,
    *,
    title: str,
    latest: Sequence[News],
    is_brief: bool,
) -> Screen:
    """Lay out a hand that is over. `is_brief` says the same in fewer lines."""
    outcome, names = scene.outcome, display.names(scene)
    if outcome is None:
        raise ValueError("a hand in play has no settlement")
    picture = _picture(scene, presenter, outcome, display) if display.has_pictures else None
    numbered = numbered_names(names)
    terms = glosses(presenter, (payment.kind for payment in outcome.payments))
    opening = (
        presenter.headline(scene.view, outcome, names),
        "" if picture else presenter.summary(scene.view, names),
    )

    def seat_block(seat: Seat, *, has_breakdown: bool = True) -> str:
        total = dotted(
            spaced(numbered[seat], bold(signed_total(outcome.scores[seat]))),
            presenter.breakdown(scene.view, outcome, seat) if has_breakdown else "",
        )
        if picture:
            return total
        text = presenter.seat(scene.view, seat, names, is_brief=is_brief)
        unsaid = dotted(*(each for each in text.badges if each not in spaced(*total.split())))
        heading = (dotted if is_brief else lines)(total, unsaid)
        return lines(heading, dotted(*text.lines) if is_brief else quoted(*text.lines))

    if display.is_terminal:
        heading = _("Final scores") if not scene.is_open else _("Scores so far")
        closing = [*itemised(outcome, presenter, names), who_pays_whom(outcome, names)]
        closing.append(lines(bold(heading), placings(scene, names)))
        footer = lines(seeds.in_full(scene.proof), dotted(title, hand_id(scene.table_id, scene.hand)))
    else:
        unseen = [each for each in latest if scene.seat is not None and not each.is_routine]
        closing = [
            news.recent(unseen, is_pictured=True),
            _totals(scene, names),
            news.phrases(scene, numbered),
        ]
        is_explained = not is_brief or (picture is not None and scene.hand == 1)
        footer = dotted(title, unranked_wins(scene), *terms[:1] * is_explained)
    dealer = _(presenter.next_dealer).format(name=names[outcome.next_dealer])
    screen = Screen(
        title,
        (*opening, *map(seat_block, range(outcome.seats)), *closing),
        status=status.between_hands(scene, dealer, has_clock=not display.is_terminal),
        footer=footer,
        picture=picture,
        tone=Tone.RESULT,
        groups=_controls(scene),
    )
    if is_brief and not picture and height_of(screen) > PANEL_HEIGHT - display.reserved:
        # There is no picture to shrink, so what makes up each score is left to the bill.
        bare = (seat_block(seat, has_breakdown=False) for seat in range(outcome.seats))
        return screen._replace(blocks=(*opening, *bare, *closing))
    if picture and terms and scene.hand == 1:
        # A newcomer is told in words what the picture shows, if there is room to spare.
        fuller = screen._replace(blocks=(*screen.blocks, presenter.summary(scene.view, names)))
        if height_of(fuller) + ANIMATION_PIXELS <= PANEL_HEIGHT - display.reserved:
            return fuller
    return screen


def _totals(scene: Scene, names: Names) -> str:
    """Give the match's points by name. After its first hand they would only say that hand's again."""
    if scene.hand == 1:
        return ""
    first, *rest = totals(scene, names)
    items = [_("Totals: {scores}").format(scores=first), *rest]
    if lines_taken(dotted(*items)) == 1:
        return dotted(*items)
    return min(lines(packed(items[:2]), packed(items[2:])), packed(items), key=lines_taken)


def _controls(scene: Scene) -> tuple[Control, ...]:
    own, is_over = scene.own_seat, not scene.is_open
    has_menu = own is not None and not own.presence.is_gone and not is_over and scene.showing is Showing.NOW
    if is_over:
        first = rematch_buttons(scene)
    elif scene.showing is Showing.PAST:
        first = []
    elif scene.is_paused:
        first = [resume_button(scene.table_id)]
    else:
        ready = buttons.NextHand(scene.table_id, scene.hand)
        is_due = own is None or not (scene.has_agreed(Motion.NEXT_HAND) or own.presence.is_gone)
        first = [Button(_("Next hand"), ready, Style.SUCCESS, is_enabled=is_due)]
    last = more_button(scene) if has_menu else seed_button(scene)
    bill = bill_button(scene.table_id, scene.hand)
    if own is None:
        replay = Button(_("Replay"), ReplayHand(hand_id(scene.table_id, scene.hand)))
        return (Group((*first, bill)), Group((replay, last))) if first else (Group((bill, replay, last)),)
    row = Group((*first, bill, last))
    return with_request(scene, (row,)) if has_menu else (row,)


def _picture(scene: Scene, presenter: AnyPresenter, outcome: Outcome, display: Display) -> Picture | None:
    """Draw every seat's hand, with what a screen without pictures would have said as its alt text."""
    picture, names = presenter.settlement_picture(scene.view, outcome), display.names(scene)
    if picture is None:
        return None
    picture = described(picture, presenter, scene.view, names, lambda: presenter.summary(scene.view, names))
    return picture._replace(portraits=display.portraits_at(scene))
