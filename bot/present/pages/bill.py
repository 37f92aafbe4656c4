"""A settlement's payments, in lines that a player can check by hand."""

from bot.present.i18n import _
from bot.present.markup import bold, lines, listed, quoted, signed
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import Screen, Tone
from rules.game import Outcome, Part, Seat

PAGE = "bill"


def bill_screen(title: str, view: object, outcome: Outcome, presenter: AnyPresenter, names: Names) -> Screen:
    """The lines behind a settlement's totals."""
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
    return Screen(title, (*bill(outcome, presenter, names), *totals), tone=Tone.RESULT)


def bill(outcome: Outcome, presenter: AnyPresenter, names: Names) -> list[str]:
    """A block for each player who is paid. Equal payments from several players share a line."""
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


def _reason(kind: str, parts: tuple[Part, ...], presenter: AnyPresenter) -> str:
    if len(parts) > 1:
        detail = " + ".join(f"{presenter.part(part)} ({part.points})" for part in parts)
    else:
        detail = presenter.part(parts[0])
    if parts[0].kind == kind:
        return detail
    return _("{kind}, {detail}").format(kind=presenter.payment(kind), detail=detail)
