"""The first release, read from git history, to measure today's against. Its hard players are plug-ins.

paizhuo simulate jiaoer --player hard --against benchmarks.first_release:jiaoer --fixed-call
"""

import io
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.players.advice import Player
from rules.game import Move
from rules.jiaoer.view import View as JiaoErView
from rules.zhuoji.view import View as ZhuojiView

COMMIT = "f658fa4f481c28da391e626f5dfce86521bbc6c5"

_PACKAGE = "first_release_players"  # they need a name of their own, beside today's `bot.players`


def jiaoer(view: JiaoErView) -> Move:
    return _hard_players()["jiaoer"](view)


def zhuoji(view: ZhuojiView) -> Move:
    return _hard_players()["zhuoji"](view)


def check_out(folder: Path) -> None:
    """Put the first release's files in a folder."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder)


@cache
def _hard_players() -> dict[str, Player[Any]]:
    with TemporaryDirectory() as folder:
        for name in _git("ls-tree", "-r", "--full-tree", "--name-only", COMMIT, "bot/players").split():
            path = Path(folder, name.replace("bot/players", _PACKAGE))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(_git("show", f"{COMMIT}:{name}").replace("bot.players", _PACKAGE), "utf-8")
        sys.path.append(folder)
        players = {game: import_module(f"{_PACKAGE}.{game}.hard").choose for game in ("jiaoer", "zhuoji")}
        sys.path.remove(folder)
    return players


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parent, encoding="utf-8")
