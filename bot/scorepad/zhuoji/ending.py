"""The first questions: who won, how and with what, and who else was ready."""

from itertools import combinations

from bot.scorepad.questions import Asking
from bot.scorepad.zhuoji.sheet import Ending, Sheet, Topic
from rules.game import Seat
from rules.zhuoji.facts import Way, Win
from rules.zhuoji.hand import Pattern, Reading, reading_of
from rules.zhuoji.options import WAGERS, Options

_CLAIMED = (Way.DISCARD, Way.HOT_DISCARD, Way.ROBBED_KONG)


def readings(options: Options) -> list[Reading]:
    """Return every pattern that these rules have."""
    patterns = [each for each in Pattern if options.earth_dragon or each is not Pattern.EARTH_DRAGON]
    return [reading_of(options, pattern, flush) for flush in (False, True) for pattern in patterns]


def ask_ending(sheet: Sheet) -> Asking[None]:
    seats = sheet.facts.seats
    winner = yield from sheet.ask(Topic.WINNER, (*seats, *[Ending.SEVERAL] * (len(seats) > 2), Ending.DRAWN))
    if winner is Ending.DRAWN:
        for seat in seats:
            reading = yield from sheet.ask(Topic.BEST_WAIT, (None, *readings(sheet.facts.options)), seat)
            sheet.note(seat, is_ready=reading is not None, reading=reading)
        return
    win = yield from (_several_winners(sheet) if winner is Ending.SEVERAL else _one_winner(sheet, winner))
    sheet.facts = sheet.facts._replace(win=win)
    yield from _patterns(sheet, win)
    yield from _wagers(sheet, win)
    others = [seat for seat in seats if seat not in win.winners]
    groups = (group for size in range(len(others) + 1) for group in combinations(others, size))
    for seat in (yield from sheet.ask(Topic.READY, groups)):
        sheet.note(seat, is_ready=True)


def _one_winner(sheet: Sheet, winner: Seat) -> Asking[Win]:
    others = sheet.facts.others(winner)
    usual = ((Way.SELF_DRAW, None), *((Way.DISCARD, seat) for seat in others))
    rare = ((way, None) for way in (Way.REPLACEMENT, Way.HOT_DISCARD, Way.ROBBED_KONG))
    way, giver = yield from sheet.ask(Topic.WAY, (*usual, *rare), winner)
    if giver is None and not way.is_self_drawn:
        giver = yield from sheet.ask(Topic.GIVER, others)
    return Win((winner,), way, giver)


def _several_winners(sheet: Sheet) -> Asking[Win]:
    giver = yield from sheet.ask(Topic.GIVER, sheet.facts.seats)
    others, dealer = sheet.facts.others(giver), sheet.facts.dealer
    winners = yield from sheet.ask(Topic.WINNERS, (*combinations(others, 2), *combinations(others, 3)))
    way, _giver = yield from sheet.ask(Topic.WAY, ((way, giver) for way in _CLAIMED), winners[0])
    # The pad does not know how people sit. Of two winners, the one nearer the dealer deals next.
    first = dealer
    if len(winners) == 2 and dealer not in winners:
        first = yield from sheet.ask(Topic.FIRST_WINNER, winners)
    return Win(tuple(sorted(winners, key=lambda seat: seat != first)), way, giver)


def _patterns(sheet: Sheet, win: Win) -> Asking[None]:
    options = sheet.facts.options
    for seat in win.winners:
        reading = yield from sheet.ask(Topic.PATTERN, readings(options), seat)
        sheet.note(seat, is_ready=True, reading=reading)
        if options.hard_win and (yield from sheet.ask(Topic.HARD_WIN, (False, True), seat)):
            sheet.note(seat, reading=reading._replace(hard_bonus=options.hard_win))


def _wagers(sheet: Sheet, win: Win) -> Asking[None]:
    options = sheet.facts.options
    is_paid_for_all = win.giver is None or (options.rob_pays_all and win.way is Way.ROBBED_KONG)
    for seat in sheet.facts.seats if options.wagers else ():
        if is_paid_for_all or seat in (*win.winners, win.giver):
            sheet.note(seat, wager=(yield from sheet.ask(Topic.WAGER, map(int, WAGERS), seat)))
