"""What a player does in a match: moves, autoplay, shortcuts, phrases and Next hand."""

from dataclasses import dataclass
from functools import partial

from bot.host.context import HostContext
from bot.host.parts.seating import Seating
from bot.host.registry import Registry
from bot.host.table.state import Table
from bot.host.table.steps import match, phrases
from bot.host.timing import shortcuts
from bot.reasons import TableReason
from bot.scene import Phrase, Prompt
from rules.errors import Refusal
from rules.game import Move
from rules.shortcuts import Shortcut
from storage.errors import StorageError


@dataclass(frozen=True)
class Play:
    _context: HostContext
    _tables: Registry
    _seating: Seating

    async def move(self, table_id: str, user_id: int, prompt: Prompt, move: Move) -> None:
        def step(table: Table) -> Table:
            if table.seat_of(user_id) != move.seat:
                raise Refusal(TableReason.NOT_YOUR_PANEL)
            return match.move(table, prompt, move, match.Mover.PERSON, self._context.clock.now())

        await self._tables.runner(table_id).change(step)

    async def pass_ahead(self, table_id: str, user_id: int, hand: int, word: str, on: bool = True) -> None:
        """Pass on one of `Game.passes_ahead`, or take that back."""
        await self._tables.runner(table_id).change(
            lambda table: shortcuts.pass_ahead(table, user_id, hand, word, on)
        )

    async def ready(self, table_id: str, user_id: int, hand: int) -> None:
        """Press Next hand on the settlement of `hand`. The last press that is waited for deals."""
        await self._tables.runner(table_id).change(
            lambda table: match.ready(table, user_id, hand, self._context.dealing())
        )

    async def set_auto(self, table_id: str, user_id: int, on: bool) -> None:
        await self._tables.runner(table_id).change(partial(match.set_auto, user_id=user_id, on=on))

    async def set_shortcut(self, table_id: str, user_id: int, shortcut: Shortcut, on: bool) -> None:
        """Switch one of a seat's shortcuts. Auto-pass is the person's preference, so it follows them."""
        if shortcut is not Shortcut.AUTO_PASS:
            await self._tables.runner(table_id).change(
                lambda table: shortcuts.switch(table, user_id, shortcut, on)
            )
            return
        chosen = self._tables.scene(table_id, user_id).preferences._replace(auto_pass=on)
        try:
            await self._context.journal.save_preferences(user_id, chosen)
        except StorageError as error:
            raise Refusal(TableReason.NOT_SAVED) from error
        await self._seating.set_preferences(user_id, chosen, also_at=table_id)

    async def say(self, table_id: str, user_id: int, phrase: Phrase) -> None:
        """Show a phrase beside the user's seat for a few seconds."""
        await self._tables.runner(table_id).show(
            lambda table: phrases.say(table, user_id, phrase, self._context.clock.now())
        )
