"""The calculator's answer in words: each item, and what each other player owes or is owed."""

from bot.present.hands.bill_items import itemised, reason_for
from bot.present.i18n import N_, _
from bot.present.presenter import AnyPresenter
from bot.present.text.markup import bold, lines, listed
from bot.present.zhuoji.calculator import question_text
from bot.present.zhuoji.calculator.known import ME, Known, Standing
from bot.present.zhuoji.outcome_text import chickens_line
from rules.game import Seat
from rules.zhuoji.facts import SeatFacts

# For what the hand is owed, and for what it pays: when all are alike, and by name.
_FROM = N_("{points} from each other player"), N_("{points} from {name}"), N_("{points} each from {name}")


_TO = (
    N_("{points} to each collector"),
    N_("{points} to {name}, from this hand"),
    N_("{points} each to {name}"),
)


def owed_blocks(known: Known, presenter: AnyPresenter) -> list[str]:
    """Return the answer's paragraphs. Where there are several, the last has the totals."""
    match known.standing:
        case Standing.UNFINISHED:
            return []
        case Standing.NO_PERMIT:
            return [
                _(
                    "**It cannot win on that discard, so nothing is owed.** A plain hand needs a permit"
                    " (通行证), such as a kong or a hot discard."
                )
            ]
        case Standing.DRAWN:
            return [_if_drawn(known)]
    names = [_payer(known, seat) for seat in known.facts.seats]
    outcome = known.outcome
    own = tuple(each for each in outcome.payments if ME in (each.payer, each.payee))
    chickens = chickens_line(known.facts.chickens) if known.facts.indicator is not None else ""
    if known.standing is Standing.WON:
        items = itemised(outcome._replace(payments=own), presenter, names)
        return [chickens, *items, lines(bold(_("In all")), *_totals(known, names))]
    if known.mine.is_ready:
        items = itemised(outcome._replace(payments=own), presenter, names)
        return [
            _if_drawn(known),
            chickens,
            *items,
            lines(bold(_("If someone else has won")), *_totals(known, names)),
        ]
    fines = dict.fromkeys((each.kind, each.parts, each.points) for each in own)
    items = [f"• {bold(str(points))} {reason_for(kind, parts, presenter)}" for kind, parts, points in fines]
    return [
        lines(_("A hand that is not ready collects nothing for chickens or kongs."), *items),
        chickens if known.facts.chickens.is_blown_away else "",
        lines(
            bold(_("If someone else has won")),
            *_totals(known, names),
            _("Collectors are the winners and the ready players.") if own else "",
        ),
    ]


def _payer(known: Known, seat: Seat) -> str:
    if seat == ME:
        return _("this hand")
    name = question_text.seat_name(known, seat)
    is_dealer = known.is_dealer_known and seat == known.facts.dealer
    return _("{name} (dealer)").format(name=name) if is_dealer else name


def _totals(known: Known, names: list[str]) -> list[str]:
    """Say what each other player owes or is owed. Those who are alike share a line."""
    alike: dict[int, list[str]] = {}
    for seat, points in known.owed.items():
        alike.setdefault(points, []).append(names[seat])
    if alike.keys() == {0}:
        return [_("Nothing is paid for this hand's tiles.")]
    rows = []
    for points, payers in sorted(alike.items(), reverse=True):
        everyone, one, several = _FROM if points >= 0 else _TO
        line = one if len(payers) == 1 else everyone if len(alike) == 1 else several
        rows.append(_(line).format(points=bold(str(abs(points))), name=listed(payers)))
    return rows


def _if_drawn(known: Known) -> str:
    if not known.mine.is_ready:
        return _("If nobody wins (流局), it pays each ready player for that player's best wait.")
    unready = (known.mine, *[SeatFacts()] * len(known.owed))
    points = bold(str(known.but(win=None, players=unready).owed[1]))
    return _("If nobody wins (流局): {points} from each player who is not ready.").format(points=points)
