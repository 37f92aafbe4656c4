"""What has been deleted stays deleted, whichever backup is restored."""

import shutil

import pytest

from storage import database_file
from storage.backups import deletion_list
from storage.backups.opening import open_database
from storage.backups.restore import restore_backup
from storage.backups.shelf import Shelf
from storage.privacy import erasure
from tests.support.releases import OLDER
from tests.support.scores import GUILD, Match, played, traces

LEAVER, OTHER_SERVER, NOW = 987654321987654321, 876543219876543219, 1_800_000_000


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "paizhuo.db", tmp_path / "usb")


def sql(path, query):
    with database_file.snapshot(path) as connection:
        return connection.execute(query).fetchall()


async def test_a_person_and_a_server_are_deleted_again_even_if_only_the_backups_disk_is_left(
    database, shelf, tmp_path
):
    await played(database, {1: 1, 2: -1}, guild_id=OTHER_SERVER)
    match = Match(database, [LEAVER, 1])
    await match.play(5, -5)
    backup = shelf.back_up(NOW)  # in mid-match
    await match.close()
    await erasure.erase_person(database, LEAVER)
    await erasure.erase_server(database, OTHER_SERVER, NOW)
    await deletion_list.update(database, shelf)

    elsewhere = Shelf(tmp_path / "new" / "club.db")
    assert (await restore_backup(backup, elsewhere, NOW)).deletions == 2
    assert (
        traces(elsewhere.database, LEAVER, OTHER_SERVER)
        == traces(shelf.folder / "paizhuo.deletions", LEAVER)
        == []
    )
    assert sql(elsewhere.database, "SELECT guild_id, points FROM standings WHERE period = 'all'") == [
        (GUILD, -5)
    ]
    assert sql(elsewhere.database, "SELECT status FROM tables") == [("closed",)]


async def test_someone_who_has_come_back_is_not_deleted_twice(database, shelf, tmp_path):
    await played(database, {LEAVER: 1, 1: -1})
    await erasure.erase_person(database, LEAVER)
    await played(database, {LEAVER: 7, 1: -7})
    backup = shelf.back_up(NOW)
    await deletion_list.update(database, shelf)
    elsewhere = Shelf(tmp_path / "new" / "paizhuo.db", shelf.folder)
    assert (await restore_backup(backup, elsewhere, NOW)).deletions == 0
    assert sql(elsewhere.database, f"SELECT points FROM ledger WHERE user_id = {LEAVER}") == [(7,)]


@pytest.mark.parametrize("release", OLDER, ids=lambda path: path.stem)
async def test_the_copy_from_before_an_upgrade_keeps_its_schema_unless_someone_has_to_go(tmp_path, release):
    shelf = Shelf(tmp_path / "paizhuo.db")
    shutil.copy(release, shelf.database)
    await (await open_database(shelf.database, shelf, NOW)).close()
    old = shelf.newest_sound()
    assert not (await restore_backup(old, shelf, NOW)).is_upgraded
    assert database_file.check(shelf.database) == database_file.check(old)

    database = await open_database(shelf.database, shelf, NOW)
    await database.write(("UPDATE tables SET status = 'closed'", ()))
    await erasure.erase_person(database, 3)
    await database.close()  # before the list is written, so that only the database knows
    assert (await restore_backup(old, shelf, NOW)).is_upgraded
    assert traces(shelf.database, "玩家3", "玩家4") == ["玩家4"]


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO drafts (user_id, kind, id, guild_id, body, saved_at) VALUES (?, 'Hand', '1', 0, '', 0)",
        "INSERT INTO guest_offers (id, guild_id, channel_id, locale, guest_key, guest_name, user_id,"
        " asked_by, asked_at) VALUES (1, 1, 1, 'en', 'po', 'Po', ?, 1, 0)",
        "INSERT INTO invitations SELECT id, 1, 0, ?, 1 FROM tables",
    ],
    ids=["has a draft", "was said to be a guest", "invited someone"],
)
async def test_someone_who_never_played_is_deleted_again(database, shelf, tmp_path, statement):
    await played(database, {1: 1, 2: -1})
    await database.write((statement, (LEAVER,)))
    backup = shelf.back_up(NOW)
    await erasure.erase_person(database, LEAVER)
    await deletion_list.update(database, shelf)

    elsewhere = Shelf(tmp_path / "new" / "paizhuo.db", shelf.folder)
    assert (await restore_backup(backup, elsewhere, NOW)).deletions == 1
    assert traces(elsewhere.database, LEAVER) == []
    assert traces(backup, LEAVER)
