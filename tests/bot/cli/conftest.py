import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.cli.settings import Settings


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def paizhuo():
    def run(*arguments, typed=None):
        return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)

    return run
