import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from storage.tables.records import finished_records
from tests.support.releases import OLDER
from tools.freeze_release import FOLDER


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE hands SET setup = '{' WHERE id = 1",
        "UPDATE hands SET setup = '[]' WHERE id = 1",
        "UPDATE hands SET setup = CAST(x'7bff' AS TEXT) WHERE id = 1",
        "UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE hand_id = 1",
    ],
)
def test_a_damaged_hand_is_named_and_the_others_are_exported(paizhuo, harm):
    shutil.copy(min(FOLDER.glob("*.sqlite")), "paizhuo.db")
    first, *others = paizhuo("export").stdout.splitlines()
    with closing(sqlite3.connect("paizhuo.db")) as connection, connection:
        connection.execute(harm)
    result = paizhuo("export")
    assert (result.exit_code, result.stdout.splitlines()) == (1, others)
    assert result.stderr == f"These hands are damaged, and were left out: {json.loads(first)['id']}\n"


@pytest.mark.parametrize("release", OLDER, ids=lambda path: path.stem)
def test_no_command_but_the_bots_own_changes_an_older_file(paizhuo, release):
    path = Path(shutil.copy(release, "paizhuo.db"))
    exported = paizhuo("export").stdout.splitlines()
    frozen = (FOLDER / f"{release.stem}.records.jsonl").read_text("utf-8").splitlines()
    public = {each["id"] for each in finished_records(path, now=time.time())}  # a daily deal may not be yet
    assert exported == [line for line in frozen if json.loads(line)["id"] in public]
    assert len(exported) >= 6
    paizhuo("doctor")
    assert paizhuo("backup", "copy.db").exit_code == paizhuo("play", "jiaoer", typed="end\n").exit_code == 0
    assert path.read_bytes() == release.read_bytes()
    assert paizhuo("export").stdout.splitlines()[:-1] == exported
