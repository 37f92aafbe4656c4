"""Check that the linters really catch the mistakes that they are there for.

    python -m tools.planted_mistakes

Each mistake is planted in a copy of the source, and its linter must report it.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent

_LINTERS = {
    "mypy": ["mypy", "bot", "rules", "storage"],
    "ruff": ["ruff", "check", "--select", "TID251", "--output-format", "concise", "bot", "storage"],
    "lint-imports": ["lint-imports", "--no-cache"],
}


class Mistake(NamedTuple):
    linter: str
    path: str
    right: str
    wrong: str
    report: str  # what the linter must say on the line that names the file


MISTAKES = (
    # At the game's seam, a state, a view, a scene and a row must not pass for one another.
    Mistake(
        "mypy", "bot/host/table/scenes.py", "view=table.view(viewer)", "view=table.state", '"SecretState"'
    ),
    Mistake("mypy", "bot/host/computer_players.py", "[each](view)", "[each](table.state)", '"SecretState"'),
    Mistake("mypy", "bot/host/computer_players.py", "play(table.state", "play(table.row", '"TableRow"'),
    Mistake("mypy", "bot/present/table/controls.py", "keypad(scene.view)", "keypad(scene)", '"Scene"'),
    Mistake("mypy", "bot/games.py", "presenter=ZhuojiPresenter()", "presenter=JiaoErPresenter()", "Entry"),
    Mistake("mypy", "bot/games.py", "Level.EASY: jiaoer.easy", "Level.EASY: zhuoji.easy", "Dict entry"),
    Mistake("mypy", "bot/host/table/steps/hostless.py", "origin=origin", "orgin=origin", "orgin"),
    Mistake("mypy", "rules/zhuoji/course.py", "winners=winners", "winers=winners", "winers"),
    Mistake("mypy", "bot/chat/interactions/context.py", "client.services", "client.dsek", "dsek"),
    Mistake("mypy", "bot/chat/interactions/pages.py", "public=public", "pubilc=public", "pubilc"),
    Mistake("mypy", "bot/chat/features/table/panel.py", "(buttons.Say)", "(buttons.NextHand)", "NextHand"),
    Mistake("mypy", "bot/present/hands/bill.py", "ReplayHand(hand.id))", '"replay")', '"Button"'),
    Mistake("mypy", "bot/present/hands/replay.py", "SendRecord(hand.id)", "SendRecord(0)", "SendRecord"),
    Mistake(
        "mypy",
        "bot/present/pages/named_rules.py",
        "DeleteSaved(saved.id),",
        "ShowSaved(saved.id),",
        "question",
    ),
    Mistake("ruff", "bot/app.py", "DISCORD =", "import time\nNOW = time.time()\nDISCORD =", "time.time"),
    Mistake("lint-imports", "bot/scene.py", "from enum", "import discord\nfrom enum", "discord"),
    Mistake(
        "lint-imports",
        "bot/present/text/names.py",
        "from rules",
        "import storage.members\nfrom rules",
        "members",
    ),
    Mistake(
        "lint-imports",
        "bot/chat/features/table/moves.py",
        "from bot.games",
        "import bot.chat.delivery.outbox\nfrom bot.games",
        "outbox",
    ),
)


def _plant(folder: Path) -> None:
    for name in ("bot", "rules", "storage", ".mypy_cache"):  # the cache spares checking the libraries again
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "pyproject.toml", folder)
    for mistake in MISTAKES:
        path = folder / mistake.path
        source = path.read_text("utf-8")
        if mistake.right not in source:
            sys.exit(f"{mistake.path} no longer has `{mistake.right}`. Plant that mistake somewhere else.")
        path.write_text(source.replace(mistake.right, mistake.wrong, 1), "utf-8")


def _is_reported(mistake: Mistake, output: str) -> bool:
    module = mistake.path.removesuffix(".py").replace("/", ".")
    return any(
        (mistake.path in line or f"{module} ->" in line) and mistake.report in line
        for line in output.splitlines()
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _plant(Path(folder))
        outputs = {
            name: subprocess.run(
                [Path(sys.executable).with_name(program), *arguments],
                cwd=folder,
                capture_output=True,
                text=True,
            ).stdout
            for name, (program, *arguments) in _LINTERS.items()
        }
    missed = [mistake for mistake in MISTAKES if not _is_reported(mistake, outputs[mistake.linter])]
    for mistake in missed:
        print(f"{mistake.linter} accepts `{mistake.wrong}` in {mistake.path}:\n{outputs[mistake.linter]}")
    if missed:
        sys.exit(1)
    print(f"All {len(MISTAKES)} planted mistakes were caught.")


if __name__ == "__main__":
    main()
