import shutil
from types import SimpleNamespace

import pytest

from storage import database_file, migrate
from storage.backups.opening import open_database
from storage.backups.restore import restore_backup
from storage.backups.shelf import Shelf
from storage.errors import MissingDatabase, NoRoom
from tests.support.damage import flip_bit
from tools.freeze_release import FOLDER

NOW, DAY = 1_800_000_000, 86400


@pytest.fixture
def shelf(tmp_path):
    shutil.copy(FOLDER / "0.2.0.sqlite", tmp_path / "paizhuo.db")
    return Shelf(tmp_path / "paizhuo.db")


def names(folder):
    return sorted(each.name for each in folder.iterdir())


def test_the_last_sound_copy_stays_however_old_and_no_other_file_is_touched(shelf, tmp_path):
    theirs = ["monday.db", "other.daily.2020-01-01.1.db", "paizhuo.daily.2020-01-01.1.db.bak", "x.partial"]
    for name in theirs:
        (tmp_path / name).touch()
    _first, second, third = (shelf.back_up(NOW + day * DAY) for day in range(3))
    flip_bit(third, "ledger_by_user")
    (tmp_path / "paizhuo.before-restore.2027-01-15.1.db").write_text("ruined")
    (tmp_path / "paizhuo.before-restore.2027-01-15.1.db-wal").write_text("its log")
    (tmp_path / f"{third.name}.partial").write_text("cut short")
    shelf.sweep()
    shelf.prune(NOW + 400 * DAY)
    assert names(tmp_path) == sorted([*theirs, second.name, "paizhuo.db"])


def test_another_folder_takes_the_dailies_and_those_left_beside_the_database_still_go(shelf, tmp_path):
    shelf.back_up(NOW)
    moved = Shelf(shelf.database, tmp_path / "usb")
    made = moved.back_up(NOW + 29 * DAY)
    moved.prune(NOW + 29 * DAY)
    assert (names(tmp_path), names(tmp_path / "usb")) == (["paizhuo.db", "usb"], [made.name])


def test_a_backup_never_fills_the_disk(shelf, tmp_path, monkeypatch):
    def fill_disk(to_spare):
        free = 50_000_000 + 2 * database_file.size_of(shelf.database) + to_spare
        monkeypatch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=free))

    _first, *kept = (shelf.back_up(NOW + day * DAY) for day in range(3))
    fill_disk(to_spare=-1)
    kept.append(shelf.back_up(NOW + 3 * DAY))
    assert ([each.path for each in shelf.copies()], shelf.full_folder()) == (kept, tmp_path)
    fill_disk(to_spare=-3 * kept[0].stat().st_size)  # which would take the last sound one too
    with pytest.raises(NoRoom):
        shelf.back_up(NOW + 4 * DAY)
    assert [each.path for each in shelf.copies()] == kept


@pytest.mark.parametrize("lose", [database_file.delete, lambda path: path.write_bytes(b"")])
async def test_a_lost_database_is_not_replaced_by_an_empty_one_while_it_has_backups(shelf, lose):
    shelf.back_up(NOW)
    lose(shelf.database)
    with pytest.raises(MissingDatabase):
        await open_database(shelf.database, shelf, NOW)


async def test_the_copy_from_before_an_upgrade_outlives_a_slow_clock_and_an_older_one_goes(shelf, tmp_path):
    shutil.copy(shelf.database, tmp_path / "paizhuo.before-schema-14.2025-01-01.1.db")
    await (await open_database(shelf.database, shelf, NOW - 60 * DAY)).close()
    shelf.back_up(NOW)
    shelf.prune(NOW)
    assert [database_file.check(each.path) for each in shelf.copies()] == [14, len(migrate.scripts())]


async def test_trying_one_backup_after_another_costs_none_of_them(shelf):
    dailies = [shelf.back_up(NOW + day * DAY) for day in range(7)]
    for each in dailies:
        await restore_backup(each, shelf, NOW + 6 * DAY)
    shelf.prune(NOW + 6 * DAY)
    assert [each.path for each in shelf.copies()][:7] == dailies
    assert len(shelf.copies()) == 14
