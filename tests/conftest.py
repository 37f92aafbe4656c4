import gc
import logging
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from storage import migrate
from storage.database import Database
from tests.support import simcord_speed

# The command line takes its language from the system when it is first imported.
os.environ["LANGUAGE"] = "en"
os.environ.pop("PAIZHUO_LANGUAGE", None)

gc.set_threshold(150_000, 50)  # only a long test gets so far: see `pytest_runtest_logstart`
simcord_speed.copy_quickly()

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """A fault in a background job or a click is only logged, so the log is what fails the test."""
    yield
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), errors


def pytest_collection_modifyitems(items):
    """Begin with the tests that wait on real time, or the run may end with every other core idle."""
    items.sort(key=lambda item: not item.path.name.startswith("test_run"))


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks every library and test again


def pytest_runtest_logstart():
    """Collect garbage between tests, when the last one's bot can go, and so is never walked twice."""
    if gc.get_count()[0] > 10_000:
        gc.collect(0)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database. Copying it is far quicker than running every migration for each test."""
    path = tmp_path_factory.mktemp("migrated") / "paizhuo.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        migrate.migrate(connection)
    return path


@pytest.fixture
def database_path(migrated, tmp_path):
    return Path(shutil.copy(migrated, tmp_path))


@pytest.fixture
async def database(database_path):
    database = await Database.open(database_path)
    yield database
    await database.close()
