"""A Zhuoji settlement in words: who won and how, which tiles are chickens, and what makes each total."""

from collections import Counter

from bot.present.i18n import N_, _
from bot.present.presenter import Names
from bot.present.text.figures import result_sign
from bot.present.text.markup import bold, joined, lines, listed, signed, spaced
from bot.present.zhuoji.customs_text import weekday_line
from bot.present.zhuoji.tile_text import icons
from bot.present.zhuoji.vocabulary import PARTS
from rules.game import Outcome, Part, Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import BY_NAME, WIND, MeldKind
from rules.zhuoji.view import Showdown, View

_WIN, _CHICKENS, _KONGS = N_("win {points}"), N_("🐔{points}"), N_("kongs {points}")
_UNREADY = N_("not ready {points}")
# The heading in a seat's total for each kind of payment.
_HEADINGS = {
    **dict.fromkeys(("win", "missed win"), _WIN),
    "ready": N_("ready {points}"),
    **dict.fromkeys(("chickens", "unready chickens", "duty chicken", "duty chicken reversed"), _CHICKENS),
    **dict.fromkeys(("wilds discarded", "wilds in hand", "wild pung", "wild kong"), N_("wilds {points}")),
    **dict.fromkeys(("direct kong", "concealed kong", "added kong", "unready kong"), _KONGS),
    "dealt void": N_("dealt void {points}"),
    "void tiles": N_("void tiles {points}"),
}
_WAYS = ("kong replacement", "hot discard", "heavenly", "earthly")  # of winning, worth naming in a headline

# What each of these kinds of payment is called beside the total of the seat that pays it.
_FINES = {
    "unready chickens": N_("fined"),
    "unready kong": N_("kong fine"),
    "missed win": N_("missed-win fine"),
}


def headline(view: View, outcome: Outcome, names: Names) -> str:
    giver, is_robbed = (view.offer.giver, view.offer.kong) if view.offer else (None, False)
    return win_line(
        view.options, outcome, names, giver, is_robbed=is_robbed, reader=view.own and view.own.seat
    )


def win_line(
    options: Options,
    outcome: Outcome,
    names: Names,
    giver: Seat | None,
    *,
    is_robbed: bool,
    reader: Seat | None = None,
) -> str:
    """Say who won and how. With no `giver`, a win was self-drawn."""
    if not outcome.winners:
        return _("**Drawn hand 流局.** Nobody won.")
    patterns = {winner: _pattern(outcome, winner) for winner in outcome.winners}
    sign = result_sign(outcome.winners, reader)
    if giver is None:
        (winner,) = outcome.winners
        return f"{sign} " + bold(
            _("{name} wins by self-draw: {pattern}").format(name=names[winner], pattern=patterns[winner])
        )
    line = _("{winners} on {giver}'s discard: {pattern}")
    if is_robbed and options.rob_pays_all:
        line = _("{winners} by robbing {giver}'s kong, which pays for all (包三家): {pattern}")
    elif is_robbed:
        line = _("{winners} by robbing {giver}'s kong: {pattern}")
    winners = _("{names} win") if len(patterns) > 1 else _("{names} wins")
    return f"{sign} " + bold(
        line.format(
            winners=winners.format(names=joined(names[winner] for winner in patterns)),
            giver=names[giver],
            pattern=listed(dict.fromkeys(patterns.values())),
        )
    )


def chickens_line(chickens: Chickens, *, has_discards: bool = False) -> str:
    """Say which tiles were chickens in a won hand. `has_discards` adds that discarded ones count too."""
    if chickens.is_blown_away:
        return _("🐔 The flipped {indicator} blows every chicken away (吹风鸡).").format(
            indicator=icons(WIND)
        )
    faces = spaced(_fixed_and_flipped(chickens), _("Discards count too.") * has_discards)
    return lines(faces, weekday_line(chickens.weekday) if chickens.weekday else "")


def summary(view: View, showdown: Showdown) -> str:
    """Name a won hand's chickens. A flipped one that counted among the discards is easily missed."""
    rivers = zip(view.sides, showdown.counted_discards, strict=True)
    thrown = {tile for side, counted in rivers for tile in side.river if tile in counted}
    has_discards = not thrown.isdisjoint(showdown.chickens.flipped)
    return chickens_line(showdown.chickens, has_discards=has_discards) if showdown.winners else ""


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
            notes.append(_("gold 🐔"))
    if view.showdown and view.showdown.late_kongs[seat]:  # it is in no payment, and might be looked for
        notes.append(_("late kong"))
    if totals[_HEADINGS["ready"]] < 0:
        totals[_UNREADY] = totals.pop(_HEADINGS["ready"])
    parts = (
        _(each).format(points=signed(totals[each]))
        for each in dict.fromkeys((_UNREADY, *_HEADINGS.values()))
        if totals[each]
    )
    unbroken = (
        each.replace(" ", "\N{NO-BREAK SPACE}") for each in (*parts, *map(bold, dict.fromkeys(notes)))
    )
    return spaced(*unbroken)


def part_name(part: Part) -> str:
    tiles = icons(BY_NAME[part.piece]) if part.piece else ""
    name = _(PARTS[part.kind]).format(tiles=tiles)
    return f"{name}×{part.copies}" if part.copies > 1 else name


def kong_name(kind: MeldKind, giver: str | None) -> str:
    """Name a kong without its tile: by the name of whoever gave it, or else by its kind."""
    if giver is None:
        return _(PARTS[kind]).format(tiles="").strip()
    return _("kong from {name}").format(name=giver)


def _fixed_and_flipped(chickens: Chickens) -> str:
    fixed = icons(*chickens.options.fixed_chickens)
    if chickens.indicator is None:
        return _("🐔 Chickens, the bonus tiles: {fixed}. The wall was empty.").format(fixed=fixed)
    return _("🐔 The flipped {indicator} makes {flipped} a chicken, like {fixed}.").format(
        fixed=fixed, flipped=icons(*chickens.flipped), indicator=icons(chickens.indicator)
    )


def _pattern(outcome: Outcome, winner: Seat) -> str:
    """Name a winner's pattern, and any special way of winning unless there are several winners to name."""
    pattern, *bonuses = next(
        payment.parts for payment in outcome.payments if (payment.kind, payment.payee) == ("win", winner)
    )
    ways = [each for each in bonuses if each.kind in _WAYS and len(outcome.winners) == 1]
    return "+".join(_(PARTS[part.kind]) for part in (pattern, *ways))
