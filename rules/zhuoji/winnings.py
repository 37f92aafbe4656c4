"""What a winner is paid for the win itself: its pattern, and the bonuses on top."""

from collections.abc import Iterator

from rules.game import Part, Payment, Seat
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import Facts, Way, Win
from rules.zhuoji.hand import Reading
from rules.zhuoji.options import Options

DECLARED = {Declaration.HARD: 20, Declaration.SOFT: 10}


def self_draw_bonus(options: Options) -> int:
    return 0 if options.win_bonus == "three" else 1


def dealer_bonus(options: Options, streak: int) -> int:
    """Return what 庄分 adds to a payment that the dealer makes or collects."""
    if options.win_bonus != "dealer":
        return 0
    return streak if options.dealer_streak else 1


def three_bonus(options: Options, pattern_value: float) -> int:
    """Return what 通三 adds to a payment: it makes a plain hand 3, and adds 3 to any other."""
    if options.win_bonus != "three":
        return 0
    return 3 if pattern_value > 1 else 2


def payments(facts: Facts) -> Iterator[Payment]:
    """Yield what each winner is paid, and by whom."""
    for winner in facts.winners:
        if facts.win and (reading := facts.players[winner].reading):
            yield from _paid_to(facts, facts.win, winner, reading)


def winning_parts(options: Options, reading: Reading, way: Way) -> tuple[Part, ...]:
    """Return the rows of a win that are the same whoever pays. Some may be worth nothing."""
    return (
        Part(reading.kind, reading.value),
        Part("hard win", reading.hard_bonus),
        Part("three", three_bonus(options, reading.value)),
        *_way_of_winning(options, way),
    )


def _paid_to(facts: Facts, win: Win, winner: Seat, reading: Reading) -> Iterator[Payment]:
    rows = winning_parts(facts.options, reading, win.way)

    def share(payer: Seat) -> tuple[Part, ...]:
        return tuple(row for row in (*rows, *_between(facts, winner, payer)) if row.points)

    if win.giver is None:
        for payer in facts.others(winner):
            yield Payment(payer, winner, "win", share(payer))
        return
    parts = share(win.giver)
    if _robbed_seat_pays_all(facts.options, win.way):
        shares = (share(seat) for seat in facts.others(winner) if seat != win.giver)
        parts += tuple(Part("other's share", sum(part.points for part in each)) for each in shares)
    yield Payment(win.giver, winner, "win", parts)


def _robbed_seat_pays_all(options: Options, way: Way) -> bool:
    return options.rob_pays_all and way is Way.ROBBED_KONG


def _way_of_winning(options: Options, way: Way) -> Iterator[Part]:
    """Yield the rows for where the winning tile came from."""
    if way.is_self_drawn or _robbed_seat_pays_all(options, way):
        yield Part("self-draw", self_draw_bonus(options))
        if way is Way.REPLACEMENT:
            yield Part("kong replacement", 3)
    elif way is not Way.DISCARD:
        yield Part(way.value, 1)


def _between(facts: Facts, winner: Seat, payer: Seat) -> Iterator[Part]:
    """Yield the rows that depend on who wins and who pays."""
    winning, paying = facts.players[winner], facts.players[payer]
    if winning.is_untouched:
        yield Part("heavenly" if winner == facts.dealer else "earthly", 10)
    if winning.declared:
        yield Part(f"{winning.declared} declaration", DECLARED[winning.declared])
    if paying.declared:
        yield Part("payer declared", DECLARED[paying.declared])
    if facts.dealer in (winner, payer):
        yield Part("dealer", dealer_bonus(facts.options, facts.streak))
    yield Part("winner's wager", winning.wager)
    yield Part("payer's wager", paying.wager)
