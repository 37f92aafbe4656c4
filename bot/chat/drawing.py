"""A screen as a Discord message."""

import asyncio
import io
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import discord

from bot.chat.components import Panel, as_text
from bot.games import GAMES
from bot.present.art.painter import paint
from bot.present.i18n import in_language
from bot.present.markup import using_icons
from bot.present.screen import Screen, Tone
from bot.present.table.screens import Display
from bot.scene import Scene
from rules.game import Move

_DESCRIPTION_LENGTH = 4096
_ALT_LENGTH = 1024
_FILE = "picture.png"
_COLOURS = {Tone.CALM: 0x2E7D5B, Tone.YOUR_MOVE: 0xF0A30A, Tone.RESULT: 0xC0392B, Tone.CLOSED: 0x80848E}

_paint = lru_cache(32)(paint)  # a settlement's picture goes to the board and every panel


class Drawing(NamedTuple):
    """Equal drawings make equal messages, so an edit that would change nothing is never sent."""

    screen: Screen
    panel: Panel = Panel()

    async def to_send(self) -> dict[str, Any]:
        return {**self._text(), "files": await self._files()}

    async def to_edit(self, shown: "Drawing | None") -> dict[str, Any]:
        """An edit that lists no attachments keeps the picture that the message has."""
        if shown and shown.screen.picture == self.screen.picture:
            return self._text()
        return {**self._text(), "attachments": await self._files()}

    def embeds(self) -> list[discord.Embed]:
        screen = self.screen
        status = screen.status + (f" ⏳ <t:{round(screen.deadline)}:R>" if screen.deadline else "")
        pages = [""]
        for block in map(as_text, filter(None, (*screen.blocks, status))):
            for index, line in enumerate(block.split("\n")):
                if len(pages[-1]) + len(line) + 2 > _DESCRIPTION_LENGTH:
                    pages.append("")
                pages[-1] += ("\n" if index else "\n\n") + line if pages[-1] else line
        result = [discord.Embed(description=page, colour=_COLOURS[screen.tone]) for page in pages]
        result[0].title = screen.title
        result[-1].set_footer(text=screen.footer or None)
        if screen.picture:
            result[-1].set_image(url=f"attachment://{_FILE}")
        if screen.small_print:  # apart, so that it does not come between the table and its picture
            result.append(discord.Embed(description=screen.small_print))
        return result

    def _text(self) -> dict[str, Any]:
        return {"embeds": self.embeds(), "view": self.panel.view(self.screen.groups)}

    async def _files(self) -> list[discord.File]:
        picture = self.screen.picture
        if picture is None:
            return []
        png = await asyncio.to_thread(_paint, picture._replace(alt=""))
        return [discord.File(io.BytesIO(png), _FILE, description=picture.alt[:_ALT_LENGTH])]


def draw(scene: Scene, icons: Mapping[str, str], *, may_attach: bool, tapped: Move | None = None) -> Drawing:
    if scene.preferences.plain:
        icons, may_attach = {}, False
    with in_language(scene.locale), using_icons(icons):
        screen = GAMES[scene.terms.game].screen(scene, Display(has_pictures=may_attach), tapped)
    return Drawing(screen, Panel(scene.table_id, scene.prompt if scene.is_asked else None, icons))
