"""`paizhuo play`: a table in the terminal, on the same host as the bot's and a database of its own."""

import asyncio
import secrets
import time
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from rich.console import Console
from rich.text import Text

from bot import coach
from bot.cli.database_errors import explaining_storage
from bot.cli.output import Failure, show, styled
from bot.cli.table_input import Command, help_rows, prompt_for, read_line
from bot.clock.clock import SteppedClock
from bot.games import GAMES, refusal_text
from bot.host.front_end import NoFrontEnd
from bot.host.host import Host
from bot.moderation import Actor
from bot.present.i18n import _, current_language
from bot.present.table.display import Display
from bot.present.table.hints import hint_screen
from bot.present.table.screens import table_screen
from bot.present.text.names import names_of
from bot.scene import Scene, Update
from rules.errors import Refusal
from rules.game import Move
from storage.models import Level, Person, Place, Terms
from storage.tables import terminal
from storage.tables.journal import Journal

T = TypeVar("T")

_USER = 1
_PAUSE_SECONDS = 0.6


class _Quit(Exception):
    pass


def play(path: Path, terms: Terms, level: Level, *, auto: bool) -> None:
    # Each game has its own venue, so each can have a match waiting to be resumed.
    clock, venue = SteppedClock(), "terminal-auto" if auto else f"terminal-{terms.game}"
    with explaining_storage(path):
        unfinished = terminal.left_unfinished(path, venue)
    # The loop runs only for each step, so reading the keyboard blocks nothing and Ctrl-C is plain.
    with explaining_storage(terminal.path_beside(path)), asyncio.Runner() as runner:
        database = runner.run(terminal.open_beside(path, unfinished))
        try:
            TerminalTable(
                runner, Host(GAMES, Journal(database, venue), clock), clock, terms, level, auto
            ).play()
        finally:
            runner.run(clock.stop())
            runner.run(database.close())


class TerminalTable(NoFrontEnd):
    """The terminal's front end. Time passes only while the computers move, so the person has no clock."""

    _scene: Scene

    def __init__(
        self, runner: asyncio.Runner, host: Host, clock: SteppedClock, terms: Terms, level: Level, auto: bool
    ) -> None:
        self._runner = runner
        self._terms = terms
        self._level = level
        self._auto = auto
        self._entry = GAMES[terms.game]
        self._console = Console(highlight=False)
        self._clock = clock
        self._host = host
        self._printed = (0, 0)  # the hand, and how many of its events
        host.attach(self)

    def play(self) -> None:
        self._sit_down()
        try:
            while self._scene.is_open:
                self._step()
            self._show()
        except (_Quit, EOFError, KeyboardInterrupt):
            self._console.print()
            if not self._auto:
                self._say(
                    _("The match is saved. Run `paizhuo play {game}` to go on.").format(game=self._terms.game)
                )

    def _sit_down(self) -> None:
        if not self._auto:
            self._run(self._resume())
        if self._host.tables.table_of(_USER):
            self._say(_("Resuming your unfinished match. Type `end` to close it instead."))
        else:
            place = Place(0, secrets.randbits(62), current_language())
            self._run(
                self._host.lobbies.open_alone(
                    place, self._terms, Person(_USER, _("Player"), place.locale), self._level
                )
            )

    async def _resume(self) -> None:
        await self._host.restore()
        self._host.start_clocks()

    def _step(self) -> None:
        scene = self._scene
        if scene.outcome:
            self._show()
            while (
                not self._auto
                and self._scene is scene
                and (line := self._input(_("Press Enter for the next hand.")))
            ):
                self._run_command(line)
            if self._scene.is_open:
                self._deal()
        elif not scene.is_asked or scene.is_automatic or (scene.own_seat and scene.own_seat.presence.is_auto):
            if not self._auto and self._console.is_terminal:
                time.sleep(_PAUSE_SECONDS)
            self._pass_time()
        elif self._auto:
            self._move(self._entry.computer(scene.view))
        else:
            self._show()
            while self._scene is scene:
                self._run_command(self._input(prompt_for(self._entry.presenter, scene.view)))

    def _deal(self) -> None:
        try:
            self._run(self._host.play.ready(self._scene.table_id, _USER, self._scene.hand))
        except Refusal as refusal:
            raise Failure(_("The match cannot be saved, so it stops here.")) from refusal

    def _pass_time(self) -> None:
        before = self._scene
        self._run(self._clock.step())
        if self._scene is before:
            raise Failure(_("The match cannot be saved, so it stops here."))
        # Autoplay is for one hand: with no clock running, nobody could take the seat back.
        if self._scene.outcome and self._scene.is_open and self._scene.seats[0].presence.is_auto:
            self._run(self._host.play.set_auto(before.table_id, _USER, on=False))

    def _run_command(self, line: str) -> None:
        presenter, table_id = self._entry.presenter, self._scene.table_id
        try:
            match read_line(line, presenter, self._scene.view):
                case Command.QUIT:
                    raise _Quit
                case Command.HELP:
                    for row in help_rows(presenter, self._scene.view):
                        self._say(f"  {row}")
                case Command.HINT:
                    self._hint()
                case Command.END:
                    self._run(self._host.moderating.end(table_id, Actor(_USER)))
                case Command.AUTO:
                    self._run(self._host.play.set_auto(table_id, _USER, on=True))
                case Move() as move:
                    self._move(move)
        except Refusal as refusal:
            self._say(refusal_text(refusal), "yellow")

    def _hint(self) -> None:
        scene = self._scene
        coach.check_hints(scene)
        advice = coach.hints(scene.terms.game, scene.view)
        show(self._console, hint_screen(self._entry.presenter, scene.view, names_of(scene), advice))

    def _move(self, move: Move) -> None:
        if self._scene.prompt:
            self._run(self._host.play.move(self._scene.table_id, _USER, self._scene.prompt, move))

    def publish(self, update: Update) -> None:
        """Keep the person's new scene, and print what has happened since the last."""
        scene = self._scene = update.private[_USER]
        if not scene.hand:
            return
        events = self._entry.presenter.events(scene.view, names_of(scene))
        hand, told = self._printed
        if not self._auto and hand == scene.hand:
            for event in events[told:]:
                self._say(f"  {event}")
        self._printed = (scene.hand, len(events))

    def _show(self) -> None:
        entry, display = self._entry, Display(is_terminal=True)
        show(self._console, table_screen(self._scene, entry.presenter, entry.options, display))

    def _say(self, markup: str, style: str | None = None) -> None:
        self._console.print(styled(markup), style=style)

    def _input(self, prompt: str) -> str:
        with suppress(ImportError):
            import readline  # noqa: F401  (line editing, where there is any)
        self._console.print(Text(prompt, "dim"))
        return input("> ").strip()

    def _run(self, step: Coroutine[Any, Any, T]) -> T:
        return self._runner.run(step)
