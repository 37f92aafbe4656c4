"""The screen with which a hand ends: who won, what each seat scored, and the way on."""

from collections.abc import Sequence

from bot.present.art.picture import Picture
from bot.present.i18n import _
from bot.present.pages import bill
from bot.present.presenter import AnyPresenter, News
from bot.present.screen import Button, Control, Group, Screen, Style, Tone
from bot.present.table import buttons, news, seeds, status
from bot.present.table.controls import more_button, rematch_buttons, seed_button, with_request
from bot.present.table.display import Display
from bot.present.table.interruptions import resume_button
from bot.present.table.scores import placings, totals, unranked_wins
from bot.present.text.markup import bold, dotted, lines, quoted, signed_total, spaced, unmarked, using_icons
from bot.present.text.names import seat_sign
from bot.scene import Scene, Showing
from rules.game import Outcome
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
    blocks = [presenter.headline(scene.view, outcome, names), presenter.summary(scene.view, names)]
    for seat in sorted(range(len(names)), key=lambda seat: -outcome.scores[seat]):
        total = dotted(
            spaced(seat_sign(seat), bold(names[seat]), bold(signed_total(outcome.scores[seat]))),
            presenter.breakdown(scene.view, outcome, seat),
        )
        if picture:
            blocks.append(total)
            continue
        text = presenter.seat(scene.view, seat, names, is_brief=is_brief)
        unsaid = dotted(*(each for each in text.badges if each not in total))
        heading = (dotted if is_brief else lines)(total, unsaid)
        blocks.append(lines(heading, dotted(*text.lines) if is_brief else quoted(*text.lines)))
    footer = dotted(title, hand_id(scene.table_id, scene.hand))
    if display.is_terminal:
        heading = _("Final scores") if not scene.is_open else _("Scores so far")
        blocks += (*bill.bill(outcome, presenter, names), lines(bold(heading), placings(scene, names)))
        footer = lines(seeds.in_full(scene.proof), footer)
    else:
        unseen = [each for each in latest if scene.seat is not None and not each.is_routine]
        numbered = [seat_sign(seat) + name for seat, name in enumerate(names)]
        blocks += (news.recent(unseen, is_pictured=True), news.phrases(scene, numbered))
        footer = lines(
            dotted(_("Totals: {scores}").format(scores=totals(scene)) if scene.hand > 1 else "", footer),
            unranked_wins(scene),
            seeds.check_code(scene.proof) if scene.proof.next_commitment else "",
        )
    dealer = _(presenter.next_dealer).format(name=names[outcome.next_dealer])
    return Screen(
        title,
        tuple(blocks),
        status=status.between_hands(scene, dealer, has_clock=not display.is_terminal),
        footer=footer,
        picture=picture,
        tone=Tone.RESULT,
        groups=_controls(scene),
    )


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
    row = Group((*first, Button(_("Who paid what"), bill.ShowBill(scene.table_id, scene.hand)), last))
    return with_request(scene, (row,)) if has_menu else (row,)


def _picture(scene: Scene, presenter: AnyPresenter, outcome: Outcome, display: Display) -> Picture | None:
    """Draw every seat's hand, with what a screen without pictures would have said as its alt text."""
    picture, names = presenter.settlement_picture(scene.view, outcome), display.names(scene)
    if picture is None:
        return None
    with using_icons({}):
        alt = lines(
            presenter.summary(scene.view, names),
            *(
                dotted(name, *text.badges, *text.lines)
                for seat, name in enumerate(names)
                for text in [presenter.seat(scene.view, seat, names)]
            ),
        )
    people = (sitter.player and display.portraits.get(sitter.player.id) for sitter in scene.seats)
    return picture._replace(alt=unmarked(alt), portraits=tuple(people))
