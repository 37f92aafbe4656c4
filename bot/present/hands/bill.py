"""A hand's bill at a glance: what passes between each two players, as a grid or in words."""

from collections.abc import Iterator

from bot.present.art.picture import AVATAR, WIDTH, Avatar, Box, Colour, Label, Picture, Placed
from bot.present.art.picture_layout import EDGE, centred, points
from bot.present.art.sprites import width_of
from bot.present.hands.buttons import ReplayHand, ShowItems
from bot.present.hands.finished import FinishedHand, void_text
from bot.present.i18n import _, current_language, han_or
from bot.present.presenter import Names
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.table.buttons import ShowSeed
from bot.present.text.markup import bold, lines, listed, signed_total, spaced, unmarked
from bot.present.text.phone import PANEL_HEIGHT, fitted, packed
from rules.game import Outcome, Seat, SeatView

_ROW = 80  # a row's height
_HEAD = AVATAR + 10
_GAP = 4


def bill_screen(hand: FinishedHand, view: SeatView, outcome: Outcome, *, has_pictures: bool) -> Screen:
    """Lay out who paid whom, with the way to each item and to the hand's other pages."""
    body, picture = overview(outcome, hand.numbered, has_pictures=has_pictures)
    items = Button(_("Why?"), ShowItems(hand.table_id, hand.number), Style.PRIMARY)
    buttons = (*[items] * bool(outcome.payments), *other_pages(hand))
    screen = Screen(
        _("Who paid what"),
        (void_text(hand.void), hand.presenter.headline(view, outcome, hand.names), body),
        footer=lines(seed_gloss(), hand.title),
        picture=picture,
        tone=Tone.RESULT,
        groups=(Group(buttons),),
        is_compact=True,
    )
    return fitted(screen, PANEL_HEIGHT, briefer=lambda: screen)


def other_pages(hand: FinishedHand) -> tuple[Button, ...]:
    seed = Button(_("Seed"), ShowSeed(hand.table_id, hand.number))
    return Button(_("Replay"), ReplayHand(hand.id)), *hand.review_buttons, seed


def seed_gloss() -> str:
    """Say what that button is for. Its Chinese name says so itself."""
    return "Seed proves that the deal was fair." if current_language() == "en" else ""


def overview(outcome: Outcome, names: Names, *, has_pictures: bool) -> tuple[str, Picture | None]:
    """Say what passes between each two players: as a grid with its key, or else in words."""
    picture = None
    if has_pictures and outcome.payments:
        picture = _grid(outcome)._replace(alt=unmarked(who_pays_whom(outcome, names)))
        body = lines(
            packed(names),
            _("Read across: + is won from the player above, and − is paid to them."),
        )
    else:
        totals = (
            spaced(name, bold(signed_total(each))) for name, each in zip(names, outcome.scores, strict=True)
        )
        body = lines(who_pays_whom(outcome, names), packed(totals) if outcome.payments else "")
    return body, picture


def who_pays_whom(outcome: Outcome, names: Names) -> str:
    """Say what each player hands over, once what two owe each other has been set off."""
    rows = []
    for payer, name in enumerate(names):
        debts = [
            _("{points} to {name}").format(points=bold(str(-net)), name=names[payee])
            for payee in range(outcome.seats)
            if (net := _net(outcome, payer, payee)) < 0
        ]
        if debts:
            rows.append(_("{name} pays {debts}").format(name=bold(name), debts=listed(debts)))
    return lines(*rows) or (_("It all cancels out.") if outcome.payments else _("Nobody pays anything."))


def _paid(outcome: Outcome, payer: Seat, payee: Seat) -> int:
    return sum(each.points for each in outcome.payments if (each.payer, each.payee) == (payer, payee))


def _net(outcome: Outcome, seat: Seat, other: Seat) -> int:
    return _paid(outcome, other, seat) - _paid(outcome, seat, other)


def _grid(outcome: Outcome) -> Picture:
    """Draw a row for each seat, with a cell for each other seat and last their sum."""
    seats, left = range(outcome.seats), EDGE + AVATAR + 10
    step = (WIDTH - EDGE - left + _GAP) // (outcome.seats + 1)
    width, last = step - _GAP, left + outcome.seats * step
    items = [centred(Avatar(seat), left + seat * step + width // 2, EDGE + 2) for seat in seats]
    items.append(
        centred(Label(han_or("+/−", "Total"), 34, Colour.IVORY, Colour.FELT), last + width // 2, EDGE + 14)
    )
    for seat in seats:
        y, has_won = EDGE + _HEAD + seat * (_ROW + _GAP), seat in outcome.winners
        items.append(Placed(EDGE + 4, y + (_ROW - AVATAR) // 2, Avatar(seat, has_won)))
        for other in seats:
            if other != seat:
                items += _cell(outcome, seat, other, left + other * step, y, width)
        total = _fitting(points(outcome.scores[seat], 52, Colour.NIGHT), width)
        items.append(Placed(last, y, Box(width, _ROW, Colour.NIGHT)))
        items.append(centred(total, last + width // 2, y + (_ROW - total.height) // 2))
    return Picture(2 * EDGE + _HEAD + outcome.seats * (_ROW + _GAP), tuple(items))


def _cell(outcome: Outcome, seat: Seat, other: Seat, x: int, y: int, width: int) -> Iterator[Placed]:
    """Lay out one seat's balance with another, and under it both sums if each pays the other."""
    got, paid, middle = _paid(outcome, other, seat), _paid(outcome, seat, other), x + width // 2
    net = _fitting(points(got - paid, 44), width)
    yield Placed(x, y, Box(width, _ROW))
    if got and paid:
        yield centred(net, middle, y + 3)
        yield centred(_fitting(Label(f"+{got}  −{paid}", 26), width), middle, y + 49)
    elif got or paid:
        yield centred(net, middle, y + (_ROW - net.height) // 2)


def _fitting(label: Label, width: int) -> Label:
    """Make a number smaller if it is too wide for its cell."""
    return label._replace(height=min(label.height, label.height * (width - 10) // width_of(label)))
