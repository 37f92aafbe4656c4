"""A Zhuoji settlement in words: who won and how, which tiles are chickens, and what makes each total."""

from collections import Counter

from bot.present.art.animations import animated
from bot.present.i18n import N_, _
from bot.present.presenter import Names
from bot.present.text.markup import bold, lines, listed, signed, spaced
from bot.present.zhuoji.customs_text import weekday_line
from bot.present.zhuoji.tile_text import face, icons
from bot.present.zhuoji.vocabulary import PARTS
from rules.game import Outcome, Part, Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.tiles import BY_NAME, WIND
from rules.zhuoji.view import Showdown, View

_WIN, _CHICKENS, _KONGS = N_("win {points}"), N_("🐔{points}"), N_("kongs {points}")
# The heading in a seat's total for each kind of payment.
_HEADINGS = {
    **dict.fromkeys(("win", "ready", "missed win"), _WIN),
    **dict.fromkeys(("chickens", "unready chickens", "duty chicken", "duty chicken reversed"), _CHICKENS),
    **dict.fromkeys(("wilds discarded", "wilds in hand", "wild pung", "wild kong"), N_("癞子鸡 {points}")),
    **dict.fromkeys(("direct kong", "concealed kong", "added kong", "unready kong"), _KONGS),
    "dealt void": N_("原缺 {points}"),
    "void tiles": N_("查缺 {points}"),
}
_WAYS = ("kong replacement", "hot discard", "heavenly", "earthly")  # of winning, worth naming in a headline

# What each of these kinds of payment is called beside the total of the seat that pays it.
_FINES = {
    "unready chickens": N_("包鸡 fine"),
    "unready kong": N_("包杠 fine"),
    "missed win": N_("包牌 fine"),
    "ready": N_("not ready"),
}


def headline(view: View, outcome: Outcome, names: Names) -> str:
    if not outcome.winners:
        return _("**Drawn hand 流局.** Nobody won.")
    patterns = {winner: _pattern(outcome, winner) for winner in outcome.winners}
    if view.offer is None:
        (winner,) = outcome.winners
        line = _("{name} self-draws: {pattern}").format(name=names[winner], pattern=patterns[winner])
        return spaced(animated("self_draw"), bold(line))
    line = (
        _("{winners} from {giver}'s robbed kong") if view.offer.kong else _("{winners} on {giver}'s discard")
    )
    if view.offer.kong and view.options.rob_pays_all:
        line = _("{winners} from {giver}'s robbed kong, which pays for all (包三家)")
    winners = listed(
        _("{name} wins {pattern}").format(name=names[winner], pattern=pattern)
        for winner, pattern in patterns.items()
    )
    return spaced(animated("win"), bold(line.format(winners=winners, giver=names[view.offer.giver])))


def chickens_line(showdown: Showdown) -> str:
    """Say which tiles were chickens, for a hand that somebody won."""
    chickens = showdown.chickens
    if chickens.is_blown_away:
        return _("🐔 The flipped {indicator} blows every chicken away (吹风鸡).").format(
            indicator=icons(WIND)
        )
    return lines(_fixed_and_flipped(chickens), weekday_line(chickens.weekday) if chickens.weekday else "")


def breakdown(view: View, outcome: Outcome, seat: Seat) -> str:
    """Split a seat's total under its headings, and name any gold chicken, fine or late kong."""
    totals: Counter[str] = Counter()
    notes = []
    for payment in outcome.payments:
        gain = payment.points * ((payment.payee == seat) - (payment.payer == seat))
        totals[_HEADINGS[payment.kind]] += gain
        is_fined = payment.payer == seat and payment.kind in _FINES
        if is_fined:
            notes.append(_(_FINES[payment.kind]))
        is_owner = is_fined or (payment.payee == seat and payment.kind not in _FINES)
        if is_owner and any(part.kind.startswith("gold") for part in payment.parts):
            notes.append(_("gold 金鸡"))
    if view.showdown and view.showdown.late_kongs[seat]:  # it is in no payment, and might be looked for
        notes.append(_("late 憨包豆"))
    parts = (
        _(each).format(points=signed(totals[each]))
        for each in dict.fromkeys(_HEADINGS.values())
        if totals[each]
    )
    return spaced(*parts, *map(bold, dict.fromkeys(notes)))


def part_name(part: Part) -> str:
    tiles = face(BY_NAME[part.piece]) if part.piece else ""
    name = _(PARTS[part.kind]).format(tiles=tiles)
    return f"{name}×{part.copies}" if part.copies > 1 else name


def _fixed_and_flipped(chickens: Chickens) -> str:
    fixed = icons(*chickens.options.fixed_chickens)
    if chickens.indicator is None:
        return _("🐔 Chickens, the bonus tiles: {fixed}. The wall was empty.").format(fixed=fixed)
    return _("🐔 Chickens, the bonus tiles: {fixed}, and {flipped} from the flipped {indicator}.").format(
        fixed=fixed, flipped=icons(*chickens.flipped), indicator=icons(chickens.indicator)
    )


def _pattern(outcome: Outcome, winner: Seat) -> str:
    pattern, *bonuses = next(
        payment.parts for payment in outcome.payments if (payment.kind, payment.payee) == ("win", winner)
    )
    return "+".join(
        _(PARTS[part.kind]) for part in (pattern, *(each for each in bonuses if each.kind in _WAYS))
    )
