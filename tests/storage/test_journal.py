import time
from dataclasses import replace

import pytest

from storage.errors import StorageError
from storage.models import Person, Place, Result, Seed, Terms
from storage.tables.journal import Journal
from storage.tables.models import BetweenHands, HandRow, InHand, Presence, SavedTable, SeatRow, TableRow
from storage.tables.records import finished_records

NAME = "Robert'); DROP TABLE hands;--"
SEATS = (
    SeatRow(Person(1, NAME, "zh-CN"), presence=Presence.AWAY),
    SeatRow(Person(2, "二", "en-US")),
    SeatRow(None),
)
TABLE = TableRow(
    "t1",
    Place(10, 20, "en-US"),
    Terms("zhuoji", {"players": 3}, 4, "fast"),
    1,
    SEATS,
    Seed(b"n" * 32),
    InHand(),
)
LIVE = SavedTable(TABLE, HandRow(1, b"s" * 32, {"dealer": 0}, ("0 discard 1m",)))


def settled(saved, first, second):
    results = (
        Result(1, first, first > 0, True),
        Result(2, second, second > 0, True),
        Result(None, -first - second, False, False),
    )
    table = saved.table._replace(phase=BetweenHands())
    return SavedTable(table, replace(saved.hand, moves=(*saved.hand.moves, "1 win"), results=results))


@pytest.fixture
async def journal(database):
    journal = Journal(database, "discord")
    await journal.save(None, LIVE, time.time())
    return journal


async def test_what_is_saved_is_what_is_loaded(journal):
    assert await journal.load("t1") == LIVE
    await journal.save(LIVE, settled(LIVE, 5, -2), time.time())
    assert await journal.load("t1") == settled(LIVE, 5, -2)
    assert [[result.points for result in hand] for hand in await journal.history("t1")] == [[5, -2, -3]]


async def test_a_hand_is_settled_once_even_if_asked_twice(journal, database):
    after = settled(LIVE, 5, -2)
    await journal.save(LIVE, after, time.time())
    for before in (LIVE, after._replace(hand=replace(after.hand, results=()))):
        with pytest.raises(StorageError):
            await journal.save(before, after, time.time())
    assert await database.read("SELECT user_id, points, hands FROM standings WHERE period = 'all'") == [
        (1, 5, 1),
        (2, -2, 1),
    ]


async def test_a_live_hand_is_never_exported(journal, database):
    assert list(finished_records(database.path)) == []
    await journal.save(LIVE, settled(LIVE, 5, -2), time.time())
    (record,) = list(finished_records(database.path))
    assert (record["id"], record["moves"]) == ("t1-1", ["0 discard 1m", "1 win"])


async def test_venues_keep_apart(journal, database):
    assert await journal.unfinished_tables() == ["t1"]
    assert await Journal(database, "terminal").unfinished_tables() == []
