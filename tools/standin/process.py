"""Runs the bot as a subprocess that is connected to the fake Discord."""

import asyncio
import os
import sqlite3
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from tools.standin.buttons import PromptKey
from tools.standin.server import TOKEN, StandIn

T = TypeVar("T")

_ROOT = Path(__file__).resolve().parents[2]


async def until(condition: Callable[[], T | None], seconds: float = 60) -> T:
    """Poll `condition` until it returns something true, and return that. Raises `TimeoutError`."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result


class Bot:
    """Starts and kills the bot's process. Its database and its log are in `folder`."""

    process: asyncio.subprocess.Process

    def __init__(self, discord: StandIn, folder: Path, command: Sequence[str] = ()) -> None:
        self.database = folder / "paizhuo.db"
        self.settings = {
            "DISCORD_TOKEN": TOKEN,
            "MALLOC_ARENA_MAX": "2",  # as start.py sets it
            "no_proxy": "127.0.0.1",
            "PAIZHUO_DB": str(self.database),
            "DISCORD_API_BASE": f"http://{discord.address}/api/v10",
            "DISCORD_GATEWAY_URL": discord.gateway.url,
            **({} if command else {"PYTHONPATH": str(_ROOT)}),
        }
        self._command = command or (sys.executable, "-m", "bot.cli")
        self._discord = discord
        self._folder = folder
        self._launched: list[asyncio.subprocess.Process] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self._launched:
            await _kill(process)

    @property
    def log(self) -> str:
        path = self._folder / "log"
        return path.read_text("utf-8") if path.exists() else ""

    def sql(self, query: str) -> list[Any]:
        """Run a query. It is read-only, since a writer would tidy up after a kill, which is the bot's job."""
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(query).fetchall()

    def moves(self) -> dict[PromptKey, str]:
        """Return each stored move's words, in the order of play."""
        rows = self.sql(
            "SELECT table_id, hands.number, move + 0,"
            " row_number() OVER (PARTITION BY hand_id, move + 0 ORDER BY moves.number) - 1, substr(move, 3)"
            " FROM moves JOIN hands ON hands.id = hand_id ORDER BY hand_id, moves.number"
        )
        return {PromptKey(*row[:4]): row[4] for row in rows}

    async def launch(self, *arguments: str, **settings: str) -> asyncio.subprocess.Process:
        """Start a `paizhuo` process with these arguments and extra settings, without waiting for it."""
        with (self._folder / "log").open("ab") as log:
            process = await asyncio.create_subprocess_exec(
                *self._command,
                *arguments,
                env=os.environ | self.settings | settings,
                cwd=self._folder,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self._launched.append(process)
        return process

    async def start(self, **settings: str) -> None:
        """Launch it, and wait until every shard has logged in."""
        gateway = self._discord.gateway
        expected = gateway.logins + gateway.shards
        self.process = await self.launch(**settings)
        await until(lambda: gateway.logins >= expected or self.process.returncode is not None)
        if self.process.returncode is not None:
            raise RuntimeError(f"The bot did not start:\n{self.log}")

    async def kill(self) -> None:
        await _kill(self.process)


async def _kill(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()
