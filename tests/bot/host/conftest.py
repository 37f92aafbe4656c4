import pytest

from tests.support.hosted import HostedTable


@pytest.fixture
def table(database):
    return HostedTable(database)
