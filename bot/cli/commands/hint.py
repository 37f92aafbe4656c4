"""`paizhuo hint`: prints the computer's move at the point where each record stops."""

import json
from typing import Annotated, Any

import typer
from rich.console import Console

from bot import coach
from bot.cli.arguments import AsJson, File
from bot.cli.output import Failure, failing_cleanly, plain, show, styled
from bot.cli.record_files import error_as_json, replayed_file
from bot.games import GAMES
from bot.present.i18n import _
from bot.present.parsing.tokens import folded_by_character
from bot.present.table.hints import hint_screen
from bot.present.table.lobby import LEVEL_NAMES
from bot.present.text.markup import bold, dotted, inert
from bot.replays import Broken, Replayed
from rules.game import SeatView
from storage.models import Level

app = typer.Typer()


@app.command(help=_("Give the computer's move, and why, where each record stops."))
def hint(
    file: File,
    as_json: AsJson = False,
    level: Annotated[str, typer.Option(help=_("Whose move: easy, normal or hard."))] = Level.HARD.value,
) -> None:
    with failing_cleanly():
        chosen = _level_named(level)
        console, is_sound = Console(highlight=False), True
        for number, result in replayed_file(file):
            is_sound &= isinstance(result, Replayed)
            if as_json:
                print(json.dumps(_as_json(result, chosen)))
            else:
                _print_hints(console, result, number, chosen)
        if not is_sound:
            raise typer.Exit(1)


def _level_named(text: str) -> Level:
    for level, name in LEVEL_NAMES.items():
        if folded_by_character(text).strip() in (level.value, _(name)):
            return level
    line = _("There is no level “{text}”. Choose from: {choices}.")
    raise Failure(line.format(text=plain(inert(text)), choices=", ".join(Level)))


def _views(result: Replayed) -> dict[int, SeatView]:
    """Return the view of each seat that may act after the record's last move."""
    game, state = result.record.game, result.states[-1]
    return {seat: game.view(state, seat) for seat in sorted(game.waiting(state).seats)}


def _as_json(result: Replayed | Broken, level: Level) -> dict[str, Any]:
    if isinstance(result, Broken):
        return error_as_json(result)
    player = GAMES[result.record.game.name].players[level]
    return {"moves": [str(player(view)) for view in _views(result).values()]}


def _print_hints(console: Console, result: Replayed | Broken, number: int, level: Level) -> None:
    def say(message: str) -> None:
        console.print(styled(_("Record {number}: {message}").format(number=number, message=message)))

    if isinstance(result, Broken):
        say(result.message)
        return
    game = result.record.game
    entry, seats = GAMES[game.name], game.seats(result.record.setup.get("options", {}))
    names = [_("Seat {number}").format(number=seat) for seat in range(seats)]
    if result.outcome:
        say(_("This hand is over."))
    for seat, view in _views(result).items():
        if level is Level.HARD:
            screen = hint_screen(entry.presenter, view, names, coach.hints(game.name, view))
            show(
                console,
                screen._replace(title=dotted(_("Record {number}").format(number=number), names[seat])),
            )
        else:  # the lower levels have no reasons to give
            say(dotted(names[seat], bold(entry.presenter.label(view, entry.players[level](view)))))
