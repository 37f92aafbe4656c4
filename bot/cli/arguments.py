"""Declares and parses the arguments that several commands share.

Importing this module sets the terminal's language, because help texts are translated at import time.
"""

import os
from typing import Annotated

import typer

from bot.cli.settings import terminal_language
from bot.games import GAMES, options_for, rules_in_code
from bot.present.i18n import _, set_language
from bot.present.options import ROOM
from bot.reasons import NamedRulesReason
from rules.errors import Fault, Refusal
from rules.game import Json

set_language(terminal_language())

CORES = os.cpu_count() or 1

File = Annotated[str, typer.Argument(help=_("The file, or - for standard input."))]
AsJson = Annotated[bool, typer.Option("--json", help=_("Print a line of JSON for each record."))]
Room = Annotated[str, typer.Option(help=_("A named set of house rules, such as wild or three."))]
Options = Annotated[list[str] | None, typer.Option(help=_("A house rule, as KEY=VALUE. Repeat it for more."))]


def game_named(name: str) -> str:
    """Return the key in `GAMES` for a name in any case. Raises `Refusal` for an unknown game."""
    if name.lower() not in GAMES:
        raise Refusal(Fault.UNKNOWN_GAME, text=name, choices=", ".join(GAMES))
    return name.lower()


def options_given(game: str, room: str, settings: list[str] | None, code: str = "") -> Json:
    """Turn `--room` or `--code`, and `--option KEY=VALUE`, into a game's options. A bare KEY means KEY=on."""
    if room and code:
        raise Refusal(NamedRulesReason.ROOM_TOO)
    book = GAMES[game].options
    chosen = options_for(game, rules_in_code(code)) if code else {}
    chosen = book.changed(chosen, ROOM, room) if room else chosen
    pairs = [
        (key, value if sign else "on")
        for key, sign, value in (each.partition("=") for each in settings or [])
    ]
    # Set options that depend on another one last, so that the order of the flags does not matter.
    dependent = [key for key, option in book.declared.items() if option.needs]
    for key, value in sorted(pairs, key=lambda pair: book.find(pair[0]) in dependent):
        chosen = book.changed(chosen, key, value)
    return chosen
