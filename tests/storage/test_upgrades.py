import asyncio
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.games import GAMES
from bot.host.host import Host
from bot.host.table.ranking import room_of
from bot.upkeep.maintenance import Maintenance
from storage import database_file, migrate, named_rules, servers
from storage.backups.copying import back_up
from storage.backups.opening import open_database
from storage.backups.shelf import Shelf
from storage.database import Database
from storage.errors import DamagedDatabase
from storage.evenings import entries
from storage.evenings.models import Total
from storage.models import HouseRules, Person, Place
from storage.scores import ledger
from storage.scores.models import Period
from storage.tables.journal import Journal
from tests.support.clock import StillClock
from tests.support.scores import board
from tools.freeze_release import FOLDER, GUILD, play

FROZEN = sorted(FOLDER.glob("*.sqlite"))


def old_database(path, schema):
    """The frozen hands, as that schema held them, and all played just now."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("".join(migrate.scripts()[:schema]))
        connection.executescript(
            f"PRAGMA application_id = {migrate.APPLICATION_ID}; PRAGMA user_version = {schema}"
        )
        connection.execute("ATTACH ? AS frozen", (str(shutil.copy(FROZEN[0], path.with_name("frozen"))),))
        for table in ("members", "servers", "tables", "seats", "hands", "moves", "ledger"):
            columns = ", ".join(row[1] for row in connection.execute(f"PRAGMA main.table_info({table})"))
            only = "WHERE sign = 1" if table == "ledger" else ""
            connection.execute(f"INSERT INTO main.{table} SELECT {columns} FROM frozen.{table} {only}")
        connection.execute("UPDATE main.hands SET finished_at = ? WHERE finished_at", (time.time(),))
        connection.commit()
        return connection.execute("SELECT figures FROM frozen.ledger WHERE sign = 1 ORDER BY id").fetchall()


@pytest.mark.parametrize("schema", [1, 2])
async def test_an_old_database_is_backed_up_then_migrated_whole(tmp_path, schema):
    figures = old_database(tmp_path / "old.db", schema)
    clock = StillClock(time.time())
    database = await open_database(tmp_path / "old.db", Shelf(tmp_path / "old.db"), clock.now())
    try:
        (copy,) = tmp_path.glob("old.before-schema-*.db")
        assert database_file.check(copy) == schema
        Maintenance(database, Journal(database, "discord"), clock, on_deletion=None).start(lambda: [GUILD])
        await asyncio.sleep(0)
        await clock.stop()

        assert await database.read("SELECT json(figures) FROM ledger ORDER BY id") == [
            (await database.read("SELECT json(?)", *row))[0] for row in figures
        ]
        assert (await servers.load(database, GUILD)).language == "zh-CN"
        assert await database.read("SELECT matches, count(*) FROM ratings GROUP BY 1") == [(3, 8)]
        sums = [f"SELECT * FROM {table}" for table in ("standings", "figures", "ratings")]
        migrated = [await database.read(sql) for sql in sums]
        await ledger.rebuild(database, time.time())
        assert [await database.read(sql) for sql in sums] == migrated
        assert len(migrated[0]) == 12 * len(Period)  # eight people, and four of them again in their room
    finally:
        await database.close()


@pytest.mark.parametrize("harm", [lambda data: data[:-5000], lambda data: data[:-9000] + b"\xff" * 9000])
async def test_a_damaged_database_is_refused_untouched(tmp_path, harm):
    path, damaged = tmp_path / "db", harm(FROZEN[0].read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(DamagedDatabase):
        await Database.open(path)
    assert path.read_bytes() == damaged


async def test_stored_tables_get_the_room_that_new_ones_would(tmp_path):
    rules = GAMES["zhuoji"].rules
    choices = [*rules.rooms.values(), {"wild": True, "burn": True}, {"wild": True, "void_suit": True}]
    with closing(sqlite3.connect(shutil.copy(FROZEN[0], tmp_path / "db"))) as connection, connection:
        connection.executemany(
            "INSERT INTO tables (id, venue, guild_id, channel_id, locale, game, options, hands, pace,"
            " host_id, status, next_seed) VALUES (?, 'x', 1, 1, '', 'zhuoji', ?, 1, 'fast', 1, 'closed', '')",
            enumerate(map(json.dumps, choices)),
        )
    database = await Database.open(tmp_path / "db")
    rooms = await database.read("SELECT room FROM tables WHERE venue = 'x' ORDER BY rowid")
    await database.close()
    assert (
        [room for (room,) in rooms]
        == [*rules.rooms, "wild", None]
        == [room_of(rules, each) for each in choices]
    )


async def test_a_released_database_gains_saved_rules_and_its_backups_hold_them(tmp_path):
    database = await Database.open(Path(shutil.copy(FROZEN[0], tmp_path / "db")))
    try:
        assert await named_rules.available(database, 1, GUILD) == []
        saved = [
            await named_rules.add(database, owner, "我家", HouseRules("zhuoji", {"wild": True}), key=str)
            for owner in (named_rules.Owner(user_id=1), named_rules.Owner(guild_id=GUILD))
        ]
        back_up(tmp_path / "db", tmp_path / "copy")
    finally:
        await database.close()
    database = await Database.open(tmp_path / "copy")
    try:
        assert await named_rules.available(database, 1, GUILD) == saved
        assert await named_rules.available(database, 2, GUILD + 1) == []
    finally:
        await database.close()


async def test_a_released_database_takes_an_evening_and_keeps_its_scores(tmp_path):
    shutil.copy(FROZEN[0], tmp_path / "db")
    database = await Database.open(tmp_path / "db")
    try:
        before = await board(database, guild_id=GUILD, period=Period.ALL)
        first, second = (Person(each.user_id, each.name, "en-US") for each in before.lines[:2])
        totals = [Total(first.id, first.name, 5), Total(second.id, second.name, -5)]
        evening = await entries.enter(
            database, entries.Asker(GUILD, first, now=0), Place(GUILD, 1, "en"), totals
        )
        confirmed = await entries.confirm(database, entries.Asker(GUILD, second, now=0), evening.id)
        assert (list(confirmed.totals), confirmed.confirmed_by.id) == (totals, second.id)
        assert await board(database, guild_id=GUILD, period=Period.ALL) == before
    finally:
        await database.close()


async def test_a_released_match_takes_a_request_to_adjourn_and_its_backups_hold_it(tmp_path):
    database = await Database.open(Path(shutil.copy(FROZEN[0], tmp_path / "db")))
    try:
        await database.write(("UPDATE tables SET hands = hands + 1 WHERE status != 'closed'", ()))
        host = Host(GAMES, Journal(database, "discord"), StillClock())
        await host.restore()
        table_id = host.table_of(1)
        assert not host.scene(table_id).allows_latecomers
        for user in range(1, 5):
            await host.adjourn(table_id, user)
        await play(host, table_id, range(1, 5))
        back_up(tmp_path / "db", tmp_path / "copy")
    finally:
        await database.close()
    database = await Database.open(tmp_path / "copy")
    try:
        host = Host(GAMES, Journal(database, "discord"), StillClock())
        await host.restore()
        for user in range(1, 5):
            await host.take_up(table_id, user, 99, ())
        assert host.scene(host.table_in(99)).hand == 2
    finally:
        await database.close()


async def upgraded(tmp_path, release, script):
    """Open a release's database, after changing it as that release could have."""
    with closing(sqlite3.connect(shutil.copy(release, tmp_path / "db"))) as connection:
        connection.executescript(script)
    return await Database.open(tmp_path / "db")


@pytest.mark.parametrize(
    ("zone", "is_confirmed"),
    [("Etc/GMT+8", False), ("UTC", False), ("EST", False), ("America/New_York", True)],
)
async def test_a_stored_offset_is_asked_about_again(tmp_path, zone, is_confirmed):
    database = await upgraded(tmp_path, FROZEN[0], f"UPDATE servers SET timezone = '{zone}'")
    server = await servers.load(database, GUILD)
    await database.close()
    assert (server.timezone, server.has_timezone) == (zone, is_confirmed)


@pytest.mark.parametrize(
    ("change", "channels"),
    [("", [2100, 2100]), (", adjournments = 2", [0, 2100]), (", closed_for = NULL", [0, 2100])],
)
async def test_an_old_hand_gets_its_tables_channel_unless_the_match_may_have_moved(
    tmp_path, change, channels
):
    script = (
        f"UPDATE tables SET hands = 4 {change} WHERE closed_for = 'adjourned';"
        "INSERT INTO hands (table_id, number, seed, setup) SELECT id, 2, '', '' FROM tables WHERE hands = 4"
    )
    database = await upgraded(tmp_path, FROZEN[1], script)
    found = await database.read(
        "SELECT hands.channel_id FROM hands JOIN tables ON tables.id = table_id"
        " WHERE hands = 4 ORDER BY number"
    )
    await database.close()
    assert [each for (each,) in found] == channels


async def test_an_old_event_takes_its_organisers_language_and_forgets_whom_it_wrote_back(tmp_path):
    script = (
        "UPDATE events SET locale = 'en-US';"
        "INSERT INTO draws VALUES ('frozen', 1, 99, 1), ('frozen', 1, 11, 1)"
    )
    database = await upgraded(tmp_path, FROZEN[1], script)
    queries = (
        "SELECT locale FROM events",
        "SELECT max(user_id), count(*) FROM draws",
        "SELECT 1 FROM deletions",
    )
    found = [await database.read(each) for each in queries]
    await database.close()
    assert found == [[("zh-CN",)], [(11, 2)], [(1,)]]
