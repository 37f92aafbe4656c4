"""Every scene of a worked hand, as the host would hand it out."""

from bot.games import rules_by_name
from bot.host.table.scenes import scene_of
from bot.host.table.state import Table
from rules.record import parse_record
from storage.models import Person, Place, Result, Seed, Terms
from storage.tables.models import Countdown, HandRow, InHand, Lobby, SeatRow, TableRow


def scenes_of(case, name="名", locale="en-US"):
    record = parse_record(case, rules_by_name())
    seats = tuple(
        SeatRow(Person(seat + 1, name, locale)) for seat in range(record.game.seats(case["options"]))
    )
    terms = Terms(case["game"], case["options"], 64, "relaxed", hints=True)
    row = TableRow(
        "23456789", Place(1, 1, locale), terms, 1, seats, Seed(32), InHand(Countdown(1_800_000_000, 120))
    )
    lost = tuple(Result(seat.user_id, -1234, won=False, ranked=True) for seat in seats)
    yield scene_of(Table(record.game, row._replace(phase=Lobby(), seats=seats[:-1])))
    for count, state in enumerate(record.states()):
        hand = HandRow(64, b"", record.setup, record.moves[:count])
        table = Table(record.game, row, hand, state, history=(lost,))
        for viewer in (None, *(table.waiting.seats or [0])):
            yield scene_of(table, viewer)
