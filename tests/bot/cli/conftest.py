import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.cli.settings import Settings
from tools.standin.process import Bot
from tools.standin.server import TOKEN, StandIn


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


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        discord.quirks.has_emojis = False
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        yield bot
    assert TOKEN not in bot.log
    assert "Traceback" not in bot.log, bot.log
