"""Install Paizhuo outside the checkout, from a wheel and from a git URL, and host both games with each.

python -m tools.installs
"""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bot.chat.emojis import emoji_names
from tools.standin.crowd import Crowd, Party
from tools.standin.observer import Observer
from tools.standin.process import Bot, until
from tools.standin.server import Exchange, StandIn

ROOT = Path(__file__).resolve().parent.parent

_SECONDS = 240  # the deal is random, and a long hand's false waits add up to over a minute


def paizhuo_in(folder: Path) -> Path:
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "paizhuo"


def finds_its_weights(folder: Path) -> None:
    for game in ("zhuoji", "jiaoer"):
        hard = ["simulate", game, "--player=hard", "--hands=1", "--jobs=1"]
        subprocess.run([paizhuo_in(folder), *hard], cwd=folder, check=True, stdout=subprocess.DEVNULL)


async def hosts(folder: Path) -> None:
    """Play one hand of each game with this folder's `paizhuo`, and exit with a message if a check fails."""

    async def one_hand(party: Party) -> None:
        await party.guild.begin(game=party.game, hands=1)
        await party.play(0, patience=5)

    async with StandIn() as discord, Bot(discord, folder, [str(paizhuo_in(folder))]) as bot:
        crowd, observer = Crowd(discord, 2), Observer(discord)
        requests: list[Exchange] = []
        discord.watchers.append(requests.append)
        await bot.start()
        await until(lambda: len(discord.backend.application_emojis) == len(emoji_names()), _SECONDS)
        await asyncio.wait_for(asyncio.gather(*map(one_hand, crowd.parties)), _SECONDS)
    table = discord.backend.find_command("table", None) or {}
    checks = {
        "both games were scored": len(bot.sql("SELECT DISTINCT game FROM standings")) == 2,
        "pictures were drawn": any(each.has_picture for each in observer.prompts.values()),
        "animations were uploaded": any("data:image/gif" in str(each.body) for each in requests),
        "both catalogues were found": set(table.get("name_localizations") or ()) == {"zh-CN", "zh-TW"},
        "nothing failed": "Traceback" not in bot.log,
    }
    if failed := [name for name, holds in checks.items() if not holds]:
        sys.exit(f"Installed from {folder.name}, it is not true that {', '.join(failed)}.\n{bot.log}")


async def all_host(*folders: Path) -> None:
    """They play at the same time, since most of a hand is spent waiting."""
    await asyncio.gather(*map(hosts, folders))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        wheel, git = Path(name, "wheel"), Path(name, "git")
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]

        def install(folder: Path, *arguments: str | Path) -> None:
            subprocess.run(
                [*pip, "--python", folder / "venv", "install", "--no-compile", *arguments], check=True
            )
            finds_its_weights(folder)

        subprocess.run([sys.executable, "-m", "venv", "--without-pip", wheel / "venv"], check=True)
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", name, ROOT], check=True)
        install(wheel, next(Path(name).glob("*.whl")))
        shutil.copytree(wheel / "venv", git / "venv", symlinks=True)  # for the libraries
        install(git, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
        asyncio.run(all_host(wheel, git))
    print("From a wheel and from a git URL, it hosts both games with its animations, and finds its weights.")


if __name__ == "__main__":
    main()
