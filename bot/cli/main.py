"""Assembles the `paizhuo` command from the modules in `commands`, and declares `run` and `play`."""

import io
import sys
from importlib import metadata
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot.cli.arguments import Options, Room, game_named, options_given
from bot.cli.commands import backup, doctor, export, hint, replay, simulate, verify
from bot.cli.commands import play as terminal
from bot.cli.output import failing_cleanly
from bot.cli.settings import export_proxy_variables, load_settings
from bot.games import GAMES, rules_in_code
from bot.policy import DEFAULT_HANDS, DEFAULT_PACE, MOST_HANDS
from bot.present.i18n import _
from storage.models import Level, Terms


class _Utf8Group(TyperGroup):
    """Writes UTF-8 from the start, help included. A Windows pipe's own encoding may lack Chinese."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        return super().main(*args, **kwargs)


# Typer's pretty tracebacks are off because they can print local variables, such as the token.
app = typer.Typer(cls=_Utf8Group, add_completion=False, pretty_exceptions_enable=False)
app.add_typer(replay.app)
app.add_typer(verify.app)
app.add_typer(export.app)
app.add_typer(simulate.app)
app.add_typer(doctor.app)
app.add_typer(backup.app)
app.add_typer(hint.app)


@app.callback(
    invoke_without_command=True,
    help=_("Paizhuo (牌桌): Chinese table games on Discord. Alone, it runs the bot."),
)
def main(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=_("Print the version, and stop."))] = False,
) -> None:
    if version:
        print("Paizhuo", metadata.version("paizhuo"))
        raise typer.Exit
    export_proxy_variables()
    if context.invoked_subcommand is None:
        run()


@app.command(help=_("Run the bot."))
def run() -> None:
    with failing_cleanly():
        # Imported here so that the other commands do not wait for discord.py to load.
        from bot.cli.commands.run import run_bot
        from bot.cli.first_run import ask_for_token

        settings = load_settings()
        secret = settings.discord_token
        if token := secret.get_secret_value() if secret else ask_for_token(settings):
            run_bot(settings, token)
        elif typer.confirm(_("Meanwhile, play a practice hand here against the computer?"), default=True):
            play(hands=1)
        else:
            raise typer.Exit(1)


@app.command(help=_("Play a match in the terminal against computer players. It needs no token."))
def play(
    game: Annotated[str, typer.Argument(help=", ".join(GAMES), show_default=next(iter(GAMES)))] = "",
    hands: Annotated[
        int, typer.Option(min=1, max=MOST_HANDS, help=_("How many hands the match has."))
    ] = DEFAULT_HANDS,
    auto: Annotated[
        bool, typer.Option("--auto", help=_("A computer takes your seat too, and nothing waits."))
    ] = False,
    room: Room = "",
    option: Options = None,
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help=_("How well the computers play."))
    ] = Level.NORMAL,
    code: Annotated[str, typer.Option(help=_("The code of saved rules, which also says the game."))] = "",
) -> None:
    with failing_cleanly():
        game = game_named(game or (rules_in_code(code).game if code else next(iter(GAMES))))
        terms = Terms(game, options_given(game, room, option, code), hands, DEFAULT_PACE, hints=True)
        terminal.play(load_settings().paizhuo_db, terms, level, auto=auto)
