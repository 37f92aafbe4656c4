import asyncio
import csv
import io
import math
import random

import pytest

from rules.errors import Refusal
from storage import members
from storage.chat import messages
from storage.database import VACUUM
from storage.database_file import snapshot
from storage.models import Preferences
from storage.privacy import erasure, exports
from storage.privacy.readers import Reader
from storage.scores import ledger, ratings
from storage.settings import preferences
from tests.support.scores import GUILD, Match, board, person, played, traces

LEAVER = 987654321987654321


async def test_nothing_of_a_deleted_person_is_left_in_the_file(database, tmp_path):
    chance = random.Random(0)
    for number in range(150):  # enough for pages to split, which copies rows about
        first, second = chance.sample(range(LEAVER - 4, LEAVER), 2)
        key = await played(database, {LEAVER: 2, first: -1, second: -1}, guild_id=GUILD + number % 2)
    await ledger.void(database, GUILD + 1, key, person(LEAVER), f"P{LEAVER} was cut off", 0)
    await ratings.catch_up(database)
    panel = messages.Key(messages.Subject("table", key[0]), "hand 1", LEAVER)
    await messages.remember(
        database, panel, messages.Posted(5, GUILD, LEAVER + 1, "", 0, messages.Stage.RESTING)
    )
    await preferences.save(database, LEAVER, Preferences("en"))
    await messages.remember_direct_channel(database, LEAVER, LEAVER + 1)
    practice, _ = await played(database, {LEAVER: 1, None: -1}, guild_id=0)
    before = await board(database)

    await erasure.erase_person(database, LEAVER)
    assert not await erasure.scrub(database, most_bytes=1000)
    await asyncio.gather(erasure.scrub(database, math.inf), played(database, {1: 1, 2: -1}, guild_id=5))
    assert await erasure.scrub(database, most_bytes=1000)
    assert await database.empty_log()
    assert traces(tmp_path / "paizhuo.db", LEAVER, LEAVER + 1, LEAVER - 1) == [LEAVER - 1]
    assert await database.read("SELECT * FROM tables WHERE id = ?", practice) == []
    assert len(await database.read("SELECT DISTINCT user_id FROM ledger WHERE user_id < 0")) == 2
    await ledger.rebuild(database, 0)
    assert [line[1:] for line in (await board(database)).lines] == [line[1:] for line in before.lines[1:]]


async def test_a_rewrite_that_queues_with_moves_fails_none(database):
    member = "INSERT INTO members (guild_id, user_id, name, locale) VALUES (1, ?, 'x', 'en')"
    await asyncio.gather(*map(database.write, ((member, (1,)), VACUUM, (member, (2,)))))
    assert await database.read("SELECT user_id FROM members") == [(1,), (2,)]


async def test_someone_at_an_open_table_is_not_deleted(database):
    await Match(database, [1, 2]).play(1, -1)
    with pytest.raises(Refusal):
        await erasure.erase_person(database, 1)
    assert (await board(database)).people == 2


async def test_the_log_is_not_emptied_under_a_reader(database, tmp_path):
    await played(database, {1: 1, 2: -1})
    with snapshot(tmp_path / "paizhuo.db") as connection:
        connection.execute("SELECT * FROM ledger").fetchall()
        await played(database, {1: 1, 2: -1})
        assert not await database.empty_log()
    assert await database.empty_log()


async def test_a_long_export_comes_in_parts_that_lose_no_row(database):
    for _ in range(10):
        await played(database, {1: 1, 2: -1})
    files = await exports.spreadsheets(database, Reader(GUILD, 1), 500)
    parts = [part for name, part in files.items() if name.startswith("ledger")]
    rows = [row for part in parts for row in csv.DictReader(io.StringIO(part.decode("utf-8-sig")))]
    assert len(parts) > 2
    assert [row["points"] for row in rows] == ["1", "-1"] * 10


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", " =1", "\t=1", "007", '"=1'])
def test_a_name_that_a_spreadsheet_would_read_stays_text(name):
    assert exports.as_text(name).startswith("'")
    assert exports.as_text(f"a;{name}").startswith("a;'")
    assert exports.as_text("阿妈 🐔") == "阿妈 🐔"


class Interrupted:
    """A database that stops after so many batches, as a killed process would."""

    def __init__(self, database, batches):
        self._database, self._left = database, batches

    async def change(self, step):
        self._left -= 1
        return self._left >= 0 and await self._database.change(step)


async def others_ratings(database):
    return await database.read("SELECT * FROM ratings WHERE user_id != ? ORDER BY user_id", LEAVER)


@pytest.mark.parametrize("batches", range(5))
async def test_a_deletion_cut_short_harms_no_rating_and_is_finished_later(
    database, tmp_path, batches, monkeypatch
):
    monkeypatch.setattr(erasure, "_ROWS_AT_ONCE", 2)
    keys = [await played(database, {LEAVER: 2, number % 3 + 1: -2}) for number in range(6)]
    await played(database, {LEAVER: 1, None: -1}, guild_id=0)
    await erasure.begin(database, LEAVER)
    await erasure.finish(Interrupted(database, batches))
    await members.rename(database, GUILD, person(LEAVER))
    await ledger.void(database, GUILD, keys[1], person(9), "a mistake", 0)
    await ratings.catch_up(database)

    await erasure.finish(database)
    await ratings.catch_up(database)
    rated, standing = await others_ratings(database), await board(database)
    await ledger.rebuild(database, 0)
    assert (rated, standing) == (await others_ratings(database), await board(database))
    assert await erasure.scrub(database, math.inf)
    assert await database.empty_log()
    assert traces(tmp_path / "paizhuo.db", LEAVER) == []


async def test_a_match_that_closes_during_a_deletion_is_rated_as_it_would_be_after(database):
    for _ in range(3):
        await played(database, {LEAVER: 2, 1: -2})
    match = Match(database, [LEAVER, 2])
    await match.play(-1, 1)
    await database.write(("UPDATE seats SET presence = 'left', held_since = 2 WHERE user_id = ?", (LEAVER,)))
    await erasure.begin(database, LEAVER)
    await database.write(("UPDATE tables SET status = 'closed'", ()), ratings.closing(match.id))
    await erasure.finish(database)
    rated = await others_ratings(database)
    await ledger.rebuild(database, 0)
    assert (len(rated), rated) == (2, await others_ratings(database))
