"""A hand's payments, in lines that a player can check by hand, and the rule behind each."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from bot.present.hands.bill import other_pages, seed_gloss
from bot.present.hands.buttons import ShowItems, TurnBill
from bot.present.hands.finished import FinishedHand
from bot.present.i18n import _, current_language
from bot.present.pages.rulebook import Rulebook, key_to_marks
from bot.present.paging import page_buttons, page_label, split_to_fit
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import MOST_IN_MENU, Button, Group, Menu, Screen, Tone
from bot.present.text import phone
from bot.present.text.markup import bold, dotted, lines, listed, using_icons, with_tiles_unbroken
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import Json, Outcome, Part, Payment, Seat

_FEW_TERMS = 2
_CHINESE_NAME = re.compile(r" [\u4e00-\u9fff]+")


class _Item(NamedTuple):
    """A line of the bill."""

    payment: Payment  # or the first of several equal ones
    text: str


class BillItems:
    """The pages of one hand's payments, and of the rules that they use under that hand's options."""

    def __init__(
        self, hand: FinishedHand, outcome: Outcome, rulebook: Rulebook, chosen: Json, summary: str = ""
    ) -> None:
        """`summary` says how the hand ended, where that explains its items."""
        self._summary = summary
        self._hand = hand
        self._outcome = outcome
        self._rulebook = rulebook
        self._chosen = chosen
        with using_icons({}):  # a menu cannot show them
            self._labels = _labels(outcome, hand.presenter)

    @property
    def is_whole_bill(self) -> bool:
        """Whether an overview would only repeat the totals, as it does with two seats or one payer."""
        payers = {payment.payer for payment in self._outcome.payments}
        return bool(payers) and not self._hand.void and (len(payers) == 1 or self._outcome.seats == 2)

    def pages(self) -> list[Screen]:
        """Lay the payments out on as few screens as hold them."""

        def fits(items: list[_Item], page: int) -> bool:
            return phone.height_of(self._page(items, page + 1, page + 2)) <= phone.PANEL_HEIGHT

        pages = split_to_fit(_items(self._outcome, self._hand.presenter, self._hand.names, _as_sum), fits)
        return [self._page(items, number, len(pages)) for number, items in enumerate(pages, 1)]

    def rule_screen(self, kind: str) -> Screen:
        """Show the rules behind one kind of item. Raises `Refusal` if the bill has no such item."""
        if kind not in self._labels:
            raise Refusal(TableReason.OLD_BUTTON)
        back = Button(_("‹ Back to the bill"), self._to_page(0))
        return Screen(
            self._labels[kind],
            (*self._rulebook.definitions([kind]), *self._rulebook.explanation(kind, self._chosen)),
            footer=key_to_marks(),
            groups=(*self._menu(), Group((back,))),
        )

    def _page(self, items: list[_Item], number: int, count: int) -> Screen:
        hand = self._hand
        buttons = page_buttons(number - 1, is_last=number == count, to=self._to_page).buttons
        is_front = number == 1 and self.is_whole_bill
        if number == 1 and not is_front:
            buttons = (Button(_("‹ Overview"), TurnBill(hand.table_id, hand.number)), *buttons)
        kinds = (kind for paid, _text in items for kind in (paid.kind, *(part.kind for part in paid.parts)))
        terms = glosses(hand.presenter, kinds)
        terms = terms[1:] if len(terms) > _FEW_TERMS else terms  # the settlement has given the first
        blocks = (*_blocks(items, hand.names), self._summary * (number == 1))
        rows = (Group(row) for row in (buttons, other_pages(hand) * is_front) if row)
        return Screen(
            _("Who paid what"),
            tuple(map(with_tiles_unbroken, filter(None, blocks))),
            footer=lines(*terms, seed_gloss() * is_front, dotted(hand.title, page_label(number - 1, count))),
            tone=Tone.RESULT,
            groups=(*self._menu(), *rows),
            is_compact=True,
        )

    def _to_page(self, page: int) -> ShowItems:
        return ShowItems(self._hand.table_id, self._hand.number, page)

    def _menu(self) -> tuple[Menu, ...]:
        hand = self._hand
        entries = [
            Button(label, TurnBill(hand.table_id, hand.number, kind)) for kind, label in self._labels.items()
        ]
        return (Menu(_("See the rule for…"), tuple(entries[:MOST_IN_MENU])),) if entries else ()


def itemised(outcome: Outcome, presenter: AnyPresenter, names: Names) -> list[str]:
    """Return a block for each player who is paid. Equal payments from several players share a line."""
    return _blocks(_items(outcome, presenter, names), names)


def glosses(presenter: AnyPresenter, kinds: Iterable[str]) -> list[str]:
    """Explain these kinds of item in a line each. Chinese readers know them by their names."""
    wanted = set(kinds) if current_language() == "en" else ()
    return list(dict.fromkeys(gloss for kind, gloss in presenter.glosses.items() if kind in wanted))


def _as_sum(reason: str) -> str:
    """Tidy an item's sum: no line breaks before a figure, and in English no Chinese names."""
    reason = _CHINESE_NAME.sub("", reason) if current_language() == "en" else reason
    return reason.replace(" (", "\N{NO-BREAK SPACE}(")


def _items(
    outcome: Outcome, presenter: AnyPresenter, names: Names, worded: Callable[[str], str] = str
) -> Iterator[_Item]:
    alike: dict[tuple[Seat, str, tuple[Part, ...]], list[Payment]] = {}
    for payment in outcome.payments:
        alike.setdefault((payment.payee, payment.kind, payment.parts), []).append(payment)
    payees = [payment.payee for payment in outcome.payments]
    for payments in sorted(alike.values(), key=lambda each: payees.index(each[0].payee)):
        first, payers = payments[0], [each.payer for each in payments]
        if len(payers) == 1:
            line = _("• {points} from {payers}: {reason}")
        elif len(set(payers)) == outcome.seats - 1:
            line = _("• {points} from each player: {reason}")
        else:
            line = _("• {points} each from {payers}: {reason}")
        text = line.format(
            points=bold(str(first.points)),
            payers=listed(names[payer] for payer in payers),
            reason=worded(reason_for(first.kind, first.parts, presenter)),
        )
        yield _Item(first, text)


def _blocks(items: Iterable[_Item], names: Names) -> list[str]:
    return [
        lines(bold(_("Paid to {name}").format(name=names[payee])), *(item.text for item in paid))
        for payee, paid in groupby(items, lambda item: item.payment.payee)
    ]


def _labels(outcome: Outcome, presenter: AnyPresenter) -> dict[str, str]:
    """Name each kind of payment and part in an outcome, in the words of its first use on the bill."""
    labels: dict[str, str] = {}
    for payment in outcome.payments:
        if payment.parts[0].kind != payment.kind:
            labels.setdefault(payment.kind, presenter.payment(payment.kind))
        for part in payment.parts:
            labels.setdefault(part.kind, reason_for(payment.kind, (part._replace(copies=1),), presenter))
    return labels


def reason_for(kind: str, parts: tuple[Part, ...], presenter: AnyPresenter) -> str:
    if len(parts) > 1:
        detail = " + ".join(f"{presenter.part(part)} ({part.points})" for part in parts)
    else:
        detail = presenter.part(parts[0])
    if parts[0].kind == kind:
        return detail
    return _("{kind}, {detail}").format(kind=presenter.payment(kind), detail=detail)
