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
from bot.replays import replayed
from rules.record import parse_move
from storage import database_file
from storage.backups.copying import back_up
from storage.backups.opening import open_database
from storage.backups.shelf import Shelf
from storage.chat import messages
from storage.database import Database
from storage.errors import DamagedDatabase
from storage.evenings import entries
from storage.evenings.models import Asker, Total
from storage.models import HouseRules, Owner, Person, Place
from storage.scores import ledger, ratings
from storage.scores.models import Period
from storage.settings import named_rules, servers
from storage.tables import archive
from storage.tables.journal import Journal
from storage.tables.models import Motion, Proposal, Vote
from storage.tables.records import finished_records
from tests.support.clock import StillClock
from tests.support.releases import OLDER
from tests.support.scores import board
from tools.freeze_release import FOLDER, GUILD, play

FROZEN = sorted(FOLDER.glob("*.sqlite"))


@pytest.mark.parametrize("release", OLDER, ids=lambda path: path.stem)
async def test_a_released_database_is_backed_up_and_has_the_scores_that_a_rebuild_gives(tmp_path, release):
    path = Path(shutil.copy(release, tmp_path / "old.db"))
    schema = database_file.check(path)
    database = await open_database(path, Shelf(path), time.time())
    try:
        (copy,) = tmp_path.glob("old.before-schema-*.db")
        assert database_file.check(copy) == schema
        ((released_at,),) = await database.read("SELECT max(at) FROM ledger")
        assert len((await board(database, released_at, guild_id=GUILD, period=Period.WEEK)).lines) == 4
        sums = [f"SELECT * FROM {table}" for table in ("standings", "figures", "ratings", "placings")]
        migrated = [await database.read(sql) for sql in sums]
        await ledger.rebuild(database, released_at)
        assert [await database.read(sql) for sql in sums] == migrated
        assert await database.read("SELECT 1 FROM ledger WHERE figures IS NULL OR penalty") == []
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
            for owner in (Owner(user_id=1), Owner(guild_id=GUILD))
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
        evening = await entries.enter(database, Asker(GUILD, first, now=0), Place(GUILD, 1, "en"), totals)
        confirmed = await entries.confirm(database, Asker(GUILD, second, now=0), evening.id)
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
        table_id = host.tables.table_of(1)
        assert not host.tables.scene(table_id).door.allows_latecomers
        for user in range(1, 5):
            await host.adjourning.adjourn(table_id, user)
        await play(host, table_id, range(1, 5))
        back_up(tmp_path / "db", tmp_path / "copy")
    finally:
        await database.close()
    database = await Database.open(tmp_path / "copy")
    try:
        host = Host(GAMES, Journal(database, "discord"), StillClock())
        await host.restore()
        for user in range(1, 5):
            await host.adjourning.take_up(table_id, user, 99, ())
        assert host.tables.scene(host.tables.table_in(99)).hand == 2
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


# Users 1 and 2 leave after the first hand. The computer then loses 15 in 1's seat, and wins 15 in 2's.
LEAVERS = """
INSERT INTO tables (id, venue, guild_id, channel_id, locale, game, options, hands, pace, host_id, status,
next_seed) VALUES ('left', 'discord', 1000, 1, 'en', 'zhuoji', '{}', 3, 'fast', 3, 'closed', '');
INSERT INTO seats (table_id, seat, user_id, timeouts, auto, shown_auto, gone)
SELECT 'left', key, value, 0, 0, 0, 0 FROM json_each('[null, null, 3, 4]');
INSERT INTO hands (id, table_id, number, seed, setup, finished_at)
SELECT 100 + value, 'left', value, '', '{}', 1 FROM json_each('[1, 2, 3]');
INSERT INTO ledger (hand_id, seat, user_id, points, won, ranked, sign, guild_id, game, at, season, figures)
SELECT 101 + key / 4, key % 4, iif(key < 4 OR key % 4 > 1, key % 4 + 1, NULL), value, 0,
key < 4 OR key % 4 > 1, 1, 1000, 'zhuoji', 1, 1, '{}'
FROM json_each('[9, -2, 1, -8,  -20, 20, 0, 0,  5, -5, 0, 0]');
INSERT INTO matches VALUES (100, 'left', 1000, 'zhuoji');
"""


async def test_leavers_whom_the_first_release_unseated_keep_the_places_that_it_gave_them(tmp_path):
    database = await upgraded(tmp_path, FROZEN[0], LEAVERS)
    order = "SELECT user_id FROM placings WHERE match_id = 100 ORDER BY place"
    try:
        await ledger.rebuild(database, 0)
        assert await database.read(order) == [(3,), (2,), (1,), (4,)]  # with 1, -2, 9 - 15 and -8
        ((earlier,),) = await database.read("SELECT table_id FROM matches WHERE game = 'zhuoji' LIMIT 1")
        await ledger.void(database, GUILD, (earlier, "1"), Person(9, "Manager", "en"), "why", 0)
        await ratings.catch_up(database)
        assert await database.read(order) == [(3,), (2,), (1,), (4,)]
    finally:
        await database.close()


async def test_a_move_of_the_first_release_is_automatic_if_autoplay_would_have_made_it(tmp_path):
    database = await upgraded(tmp_path, FROZEN[0], "")
    try:
        assert await database.read("SELECT DISTINCT is_automatic FROM moves ORDER BY 1") == [(0,), (1,)]
        for record in finished_records(database.path):
            (game, _, moves), states = replayed(record)
            assert await archive.automatic_moves(database, record["id"]) == {
                index
                for index, move in enumerate(map(parse_move, moves))
                if move == game.autoplay(game.view(states[index], move.seat))
            }
    finally:
        await database.close()


async def test_marked_moves_keep_their_marks_and_a_damaged_hand_does_not_stop_an_upgrade(tmp_path):
    script = (
        "UPDATE moves SET is_automatic = iif(number < 9, NULL, 1);"
        "UPDATE hands SET setup = '{' WHERE id = 1; UPDATE moves SET move = '0 x' WHERE hand_id = 2"
    )
    database = await upgraded(tmp_path, FROZEN[1], script)
    unmarked = await database.read("SELECT DISTINCT hand_id FROM moves WHERE is_automatic IS NULL")
    later = await database.read("SELECT DISTINCT is_automatic FROM moves WHERE number >= 9")
    await database.close()
    assert (unmarked, later) == ([(1,), (2,)], [(1,)])


async def test_the_messages_that_a_release_was_keeping_are_still_kept(tmp_path):
    script = """
        INSERT INTO messages VALUES ('j7wdkfh8', 0, 1, 2000, 11, 5), ('j7wdkfh8', 1, 1, 71, 12, 6),
            ('cftsr8bc', 0, 2, 2000, 13, 7);
        INSERT INTO notices VALUES (14, 'j7wdkfh8', 2, 'dms closed', 2000);
        INSERT INTO cards SELECT id, 'event', 'signup', 2100, 15, 0 FROM events LIMIT 1;
        INSERT INTO cards SELECT queue_id, 'queue', 'waiting', 2100, 16, 0 FROM queued LIMIT 1;
        INSERT INTO cards VALUES ('over', 'event', 'finished', 2100, 17, 1);
    """
    database = await upgraded(tmp_path, FROZEN[1], script)
    kept = await messages.recall_unrested(database)
    await database.close()
    assert sorted((*posted[:4], key.subject.kind, key.role, key.user_id) for key, posted in kept.items()) == [
        (11, 1000, 2000, "", "table", "hand 1", 0),
        (12, 1000, 71, "", "table", "hand 1", 1),
        (14, 1000, 2000, "", "table", "dms closed", 2),
        (15, 1001, 2100, "signup", "event", "event", 0),
        (16, 1001, 2100, "waiting", "queue", "queue", 0),
    ]


async def test_a_settlement_that_a_release_had_finished_with_is_not_kept(tmp_path):
    """A kept message that its table has no use for is deleted. Here the first player has left."""
    script = """
        INSERT INTO hands (table_id, number, seed, setup)
            VALUES ('j7wdkfh8', 2, x'', ''), ('j7wdkfh8', 3, x'', '');
        UPDATE seats SET held_since = 2, gone = seat = 0 WHERE table_id = 'j7wdkfh8' AND seat < 2;
        INSERT INTO messages VALUES ('j7wdkfh8', 1, 1, 71, 11, 0), ('j7wdkfh8', 2, 2, 72, 12, 0),
            ('j7wdkfh8', 3, 3, 73, 13, 0), ('j7wdkfh8', 4, 2, 74, 14, 0), ('j7wdkfh8', 0, 3, 2000, 15, 0);
    """
    database = await upgraded(tmp_path, FROZEN[1], script)
    kept = await messages.recall_unrested(database)
    await database.close()
    assert sorted((key.user_id, key.role) for key in kept) == [(0, "hand 3"), (2, "hand 2"), (3, "hand 3")]


async def test_the_votes_and_presences_of_a_release_are_carried_over(tmp_path):
    script = """
        UPDATE seats SET vote = 'pause', adjourn_by = 1, timeouts = 1 WHERE user_id = 2;
        UPDATE seats SET vote = 'kick 3', ending = 'agrees', auto = 1, shown_auto = 1 WHERE user_id = 3;
        UPDATE seats SET ending = 'insists', timeouts = 2, auto = 1 WHERE user_id = 1;
        UPDATE seats SET timeouts = 2, auto = 1, shown_auto = 1 WHERE user_id = 4;
        UPDATE seats SET gone = 1, kicked = user_id = 7, auto = 1, shown_auto = 1 WHERE user_id IN (6, 7);
        UPDATE seats SET returned = 1, ready = user_id = 12 WHERE user_id IN (11, 12);
        UPDATE tables SET called_at = closed_at + 60 WHERE id = '9hd79hvy';
    """
    database = await upgraded(tmp_path, FROZEN[1], script)
    journal = Journal(database, "discord")
    voting, left, adjourned = [
        (await journal.load(each)).table for each in ("j7wdkfh8", "rvnw37wu", "9hd79hvy")
    ]
    await database.close()
    assert voting.votes == {
        Proposal(Motion.PAUSE): {2: Vote.YES},
        Proposal(Motion.ADJOURN): {2: Vote.YES},
        Proposal(Motion.KICK, 3): {3: Vote.YES},
        Proposal(Motion.END): {1: Vote.INSISTS, 3: Vote.YES},
    }
    assert [(seat.presence, seat.shown) for seat in voting.seats] == [
        ("away", "playing"),  # on a claim, which is a secret
        ("timed out", "playing"),
        ("autoplay", "autoplay"),
        ("away", "away"),
    ]
    assert [seat.shown for seat in left.seats] == ["playing", "left", "kicked", "playing"]
    assert adjourned.votes == {Proposal(Motion.TAKE_UP): {11: Vote.LAPSED, 12: Vote.YES}}
    assert adjourned.phase.until - adjourned.phase.call_ends_at == 7 * 86400 - 60 - 1800
