"""Paizhuo's public surface: what players, scripts and service files may rely on from release to release."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from discord import app_commands
from typer.main import get_command

from bot.chat.features import all_commands
from bot.cli.main import app
from bot.cli.monitoring import METRICS
from bot.cli.settings import Settings
from bot.games import GAMES

PLUG_INS = Path(__file__).parent.parent / "docs" / "plug-ins.md"


def slash_commands() -> Iterator[app_commands.Command[Any, ..., Any]]:
    for root in all_commands():
        for command in root.walk_commands() if isinstance(root, app_commands.Group) else [root]:
            if isinstance(command, app_commands.Command):
                yield command


def terminal_commands() -> dict[str, Any]:
    group: Any = get_command(app)
    return dict(group.commands)


def plug_in_names() -> Iterator[str]:
    """Yield each name that the docs offer to a plug-in player, as in `rules.game:Move(seat, verb, args)`."""
    for module, names in re.findall(r"^\| `(rules\S+)` \|(.*)", PLUG_INS.read_text("utf-8"), re.MULTILINE):
        yield from (f"{module}:{name}" for name in re.findall("`(.*?)`", names))


def surface() -> Iterator[str]:
    """Yield one line for each thing that a release promises to keep.

    A command's line includes its required arguments, so requiring another one changes the line.
    """
    for command in slash_commands():
        name = f"/{command.qualified_name}"
        yield " ".join([name, *(each.display_name for each in command.parameters if each.required)])
        for each in command.parameters:
            yield f"{name} {each.display_name}:{each.type.name}"
            yield from (f"{name} {each.display_name}={choice.value}" for choice in each.choices)
    for name, terminal in terminal_commands().items():
        yield " ".join([f"paizhuo {name}", *(each.name.upper() for each in terminal.params if each.required)])
        yield from (f"paizhuo {name} {flag}" for each in terminal.params for flag in each.opts)
    for name, entry in GAMES.items():
        yield from (f"option {name} {key}" for key in entry.options.declared)
    yield from (f"setting {name.upper()}" for name in Settings.model_fields)
    yield from (f"metric paizhuo_{name}" for _, name, _ in METRICS.values())
    yield from (f"python {line}" for line in plug_in_names())
