"""A settlement's payments, in lines that a player can check by hand."""

from dataclasses import replace

from bot.present.i18n import _
from bot.present.pages.rulebook import Rulebook
from bot.present.payload import AtTable, Line
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import MOST_IN_MENU, Button, Group, Menu, Screen, Tone
from bot.present.text.markup import bold, lines, listed, quoted, signed, with_tiles_unbroken
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import Json, Outcome, Part, Seat, SeatView


class ShowBill(AtTable, spelled="page:bill:{hand}"):
    hand: int


class TurnBill(AtTable, spelled="page:billrule:{hand}[ {kind}]"):
    hand: int
    kind: Line = ""  # of the item whose rule to show. With none, it leads back to the bill


class RuleLinks:
    """The links between one hand's bill and the rules that it uses, under that hand's options."""

    def __init__(
        self, bill: TurnBill, outcome: Outcome, presenter: AnyPresenter, rulebook: Rulebook, chosen: Json
    ) -> None:
        self._bill = bill
        self._labels = _labels(outcome, presenter)
        self._rulebook = rulebook
        self._chosen = chosen

    def added_to(self, screen: Screen) -> Screen:
        """Return the bill with its words defined above it, and the menu of its rules below."""
        definitions = self._rulebook.definitions(self._labels)
        return screen._replace(blocks=(*definitions, *screen.blocks), groups=self._menu())

    def rule_screen(self, kind: str) -> Screen:
        """Show the rules behind one kind of item. Raises `Refusal` if the bill has no such item."""
        if kind not in self._labels:
            raise Refusal(TableReason.OLD_BUTTON)
        back = Button(_("‹ Back to the bill"), self._bill)
        return Screen(
            self._labels[kind],
            (*self._rulebook.definitions([kind]), *self._rulebook.explanation(kind, self._chosen)),
            footer=self._rulebook.footer(self._chosen),
            groups=(*self._menu(), Group((back,))),
        )

    def _menu(self) -> tuple[Menu, ...]:
        entries = [Button(label, replace(self._bill, kind=kind)) for kind, label in self._labels.items()]
        return (Menu(_("See the rule for…"), tuple(entries[:MOST_IN_MENU])),) if entries else ()


def bill_screen(
    title: str, view: SeatView, outcome: Outcome, presenter: AnyPresenter, names: Names
) -> Screen:
    """Lay out the payments behind a settlement's totals."""
    totals = []
    for seat, name in enumerate(names):
        got = sum(payment.points for payment in outcome.payments if payment.payee == seat)
        line = _("{name}: gets {got}, pays {paid}, so {total}").format(
            name=bold(name),
            got=got,
            paid=got - outcome.scores[seat],
            total=bold(signed(outcome.scores[seat])),
        )
        totals.append(lines(line, quoted(*presenter.seat(view, seat, names).lines)))
    blocks = map(with_tiles_unbroken, (*bill(outcome, presenter, names), *totals))
    return Screen(title, tuple(blocks), tone=Tone.RESULT)


def bill(outcome: Outcome, presenter: AnyPresenter, names: Names) -> list[str]:
    """Return a block for each player who is paid. Equal payments from several players share a line."""
    owed: dict[Seat, dict[tuple[str, tuple[Part, ...], int], list[Seat]]] = {}
    for payment in outcome.payments:
        items = owed.setdefault(payment.payee, {})
        items.setdefault((payment.kind, payment.parts, payment.points), []).append(payment.payer)

    blocks = []
    for payee, items in owed.items():
        rows = [bold(_("Paid to {name}").format(name=names[payee]))]
        for (kind, parts, points), payers in items.items():
            if len(payers) == 1:
                line = _("• {points} from {payers}: {reason}")
            elif len(set(payers)) == outcome.seats - 1:
                line = _("• {points} from each player: {reason}")
            else:
                line = _("• {points} each from {payers}: {reason}")
            rows.append(
                line.format(
                    points=bold(str(points)),
                    payers=listed(names[payer] for payer in payers),
                    reason=_reason(kind, parts, presenter),
                )
            )
        blocks.append("\n".join(rows))
    return blocks or [_("Nobody pays anything.")]


def _labels(outcome: Outcome, presenter: AnyPresenter) -> dict[str, str]:
    """Name each kind of payment and part in an outcome, in the words of its first use on the bill."""
    labels: dict[str, str] = {}
    for payment in outcome.payments:
        if payment.parts[0].kind != payment.kind:
            labels.setdefault(payment.kind, presenter.payment(payment.kind))
        for part in payment.parts:
            labels.setdefault(part.kind, _reason(payment.kind, (part._replace(copies=1),), presenter))
    return labels


def _reason(kind: str, parts: tuple[Part, ...], presenter: AnyPresenter) -> str:
    if len(parts) > 1:
        detail = " + ".join(f"{presenter.part(part)} ({part.points})" for part in parts)
    else:
        detail = presenter.part(parts[0])
    if parts[0].kind == kind:
        return detail
    return _("{kind}, {detail}").format(kind=presenter.payment(kind), detail=detail)
