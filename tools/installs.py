"""Install Paizhuo outside the checkout, from a wheel and from a git URL, and host both games with each.

python -m tools.installs
"""

import asyncio
import os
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


async def hosts(paizhuo: Path, folder: Path) -> None:
    """Play one hand of each game with an installed `paizhuo`, and exit with a message if a check fails."""

    async def one_hand(party: Party) -> None:
        await party.guild.begin(game=party.game, hands=1)
        await party.play(0, patience=5)

    async with StandIn() as discord, Bot(discord, folder, [str(paizhuo)]) as bot:
        crowd, observer = Crowd(discord, 2), Observer(discord)
        requests: list[Exchange] = []
        discord.watchers.append(requests.append)
        await bot.start()
        await asyncio.wait_for(asyncio.gather(*map(one_hand, crowd.parties)), 120)
        await until(lambda: len(discord.backend.application_emojis) == len(emoji_names()))
    table = discord.backend.find_command("table", None) or {}
    checks = {
        "both games were scored": len(bot.sql("SELECT DISTINCT game FROM standings")) == 2,
        "pictures were drawn": any(each.has_picture for each in observer.prompts.values()),
        "animations were uploaded": any("data:image/gif" in str(each.body) for each in requests),
        "both catalogues were found": set(table.get("name_localizations") or ()) == {"zh-CN", "zh-TW"},
        "nothing failed": "Traceback" not in bot.log,
    }
    if failed := [name for name, holds in checks.items() if not holds]:
        sys.exit(f"It is not true that {', '.join(failed)}.\n{bot.log}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        paizhuo = folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "paizhuo"
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        install = [*pip, "--python", str(folder / "venv"), "install", "--no-compile"]
        sources = {
            "a wheel": [str(next(folder.glob("*.whl")))],
            "a git URL": ["--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}"],
        }
        for source, arguments in sources.items():
            subprocess.run([*install, *arguments], check=True)
            (folder / source).mkdir()
            asyncio.run(hosts(paizhuo, folder / source))
            for game in ("zhuoji", "jiaoer"):
                hard = ["simulate", game, "--player=hard", "--hands=1", "--jobs=1"]
                subprocess.run([paizhuo, *hard], cwd=folder, check=True, stdout=subprocess.DEVNULL)
            print(f"Installed from {source}, it hosts both games with its animations, and finds its weights.")


if __name__ == "__main__":
    main()
