import shutil

import pytest

from benchmarks.bit_flips import Outcome, run
from storage.backups.opening import open_database
from storage.backups.shelf import Shelf
from storage.errors import DamagedDatabase
from tests.support.damage import flip_bit
from tools.freeze_release import FOLDER


async def test_a_flipped_bit_in_each_page_ends_in_a_repair_or_a_restore_that_works(tmp_path):
    outcomes, exported = await run(tmp_path, flips=1, is_backup_full=True)
    assert outcomes.keys() == {Outcome.UNDETECTED, Outcome.MENDED, Outcome.RESTORED}
    assert min(outcomes[Outcome.MENDED], outcomes[Outcome.RESTORED]) > 20
    assert exported > 0.9


@pytest.mark.parametrize(("table", "back", "has_backup"), [("matches", 2, False), ("members", 14, True)])
async def test_an_index_is_not_rebuilt_to_agree_with_a_damaged_row(tmp_path, table, back, has_backup):
    shelf = Shelf(tmp_path / "paizhuo.db")
    shutil.copy(FOLDER / "0.2.0.sqlite", shelf.database)
    if has_backup:
        shelf.back_up(0)
    damaged = flip_bit(shelf.database, table, back)
    with pytest.raises(DamagedDatabase, match="missing from index"):
        await open_database(shelf.database, shelf, 0)
    assert shelf.database.read_bytes() == damaged


async def test_nor_to_take_in_a_row_that_damage_has_moved_into_a_partial_index(tmp_path):
    shelf = Shelf(tmp_path / "paizhuo.db")
    shutil.copy(FOLDER / "0.3.0.sqlite", shelf.database)
    shelf.back_up(0)
    damaged = shelf.database.read_bytes().replace(b"normalclosed", b"normalclo3ed", 1)
    shelf.database.write_bytes(damaged)
    with pytest.raises(DamagedDatabase, match="missing from index unfinished_tables"):
        await open_database(shelf.database, shelf, 0)
    assert shelf.database.read_bytes() == damaged
