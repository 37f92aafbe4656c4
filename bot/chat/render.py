"""Turning a `Screen` into the embeds, components and picture of a Discord message."""

import asyncio
import io
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias, TypedDict

import discord
from discord.utils import MISSING

from bot.chat.command_mentions import usable_commands, with_usable_commands
from bot.chat.components import ViewBuilder, with_text_suits
from bot.chat.undocumented import MemoryFile
from bot.games import GAMES
from bot.present.art.painter import paint, paint_or_reuse
from bot.present.art.picture import Chart
from bot.present.art.tile_emojis import for_reader
from bot.present.i18n import in_language, reads_numerals
from bot.present.screen import Screen, Tone
from bot.present.table.display import Display
from bot.present.table.screens import table_screen
from bot.present.text.markup import REFERENCE, bold, lines, moment, user_mention, using_icons
from bot.scene import Scene

_TEXT_LENGTH = 2000
_DESCRIPTION_LENGTH = 4096
# Clients stop drawing a description at about 200 parts: its pieces of markup, and the text between them.
_DESCRIPTION_PARTS = 190
_MARKUP = re.compile(
    r"(\\.|<[^<>\s]+>|\*\*|`|\[.+?]\(\S+?\)|[\u2300-\u23ff\u2600-\u2bff\U0001f000-\U0001faff])"
)
_ALT_LENGTH = 1024
_FILE = "picture.png"
_COLOURS = {Tone.CALM: 0x2E7D5B, Tone.YOUR_MOVE: 0xF0A30A, Tone.RESULT: 0xC0392B, Tone.CLOSED: 0x80848E}
_REFERENCES = {
    "channel": "<#{}>",
    "user": "<@{}>",
    "countdown": "<t:{}:R>",
    "date": "<t:{}:d>",
    "moment": "<t:{}:F>",
}


class Form(IntEnum):
    """How much a message asks of Discord. One that is refused is sent again in the next, plainer form.

    Discord may refuse one because a server's uploads are limited, an emoji has been deleted, or a permission
    is missing. The forms that people type in are another thing: see `interactions/forms.py`.
    """

    FULL = auto()
    UNPICTURED = auto()
    PLAIN = auto()  # no emojis either
    BARE = auto()  # and no embed: ordinary text, cut at 2,000 characters, with its buttons

    @cache
    def and_plainer(self) -> tuple["Form", ...]:
        return tuple(form for form in Form if form >= self)


class Upload(NamedTuple):
    """A file to attach. Unlike a `discord.File`, it can be sent more than once."""

    name: str
    data: bytes
    description: str | None = None

    def file(self) -> discord.File:
        return MemoryFile(io.BytesIO(self.data), self.name, description=self.description)


class _SendArguments(TypedDict):
    content: str
    embeds: list[discord.Embed]
    view: discord.ui.View
    files: list[discord.File]


class _EditArguments(TypedDict):
    content: str | None
    embeds: list[discord.Embed]
    view: discord.ui.View | None
    attachments: list[discord.File]


class MessageContent(NamedTuple):
    """Everything that one request puts in a message."""

    text: str = ""  # in the presenters' markup
    embeds: Sequence[discord.Embed] = ()
    view: discord.ui.View | None = None  # in an edit, MISSING keeps the buttons that the message has
    files: Sequence[Upload] | None = ()  # in an edit, None keeps the files that the message has
    locale: str = ""  # of the reader's client, for the names of commands. A reply has its sender's

    @property
    def discord_text(self) -> str:
        """The text as Discord takes it, cut short if it is too long for a message."""
        text = to_discord(usable_commands(self.text, self.locale))
        return text if len(text) <= _TEXT_LENGTH else text[: _TEXT_LENGTH - 1] + "…"

    def send_arguments(self) -> _SendArguments:
        return {
            "content": self.discord_text,
            "embeds": list(self.embeds),
            "view": self.view or MISSING,
            "files": [each.file() for each in self.files or ()] or MISSING,
        }

    def edit_arguments(self) -> _EditArguments:
        return {
            "content": self.discord_text or None,
            "embeds": list(self.embeds),
            "view": self.view,
            "attachments": MISSING if self.files is None else [each.file() for each in self.files],
        }


class Digest(NamedTuple):
    """Hashes of a rendering that has been sent, which show what the next edit can leave out.

    The rendering itself is not kept: a picture is hundreds of objects for each garbage collection to walk.
    """

    picture: int
    controls: tuple[int, ViewBuilder] | None  # none if they are to be sent whatever they were
    rest: int


@dataclass(frozen=True)
class Rendering:
    """A screen with all else that its message depends on."""

    screen: Screen
    views: ViewBuilder = field(default_factory=ViewBuilder)
    locale: str = "en"  # of the reader's client, for the names of commands
    form: Form = Form.FULL
    numerals: bool | None = None  # whether its picture's tiles have them. By default, as `locale` has it

    @property
    def has_numerals(self) -> bool:
        return reads_numerals(self.locale, self.numerals)

    @cached_property
    def digest(self) -> Digest:
        rest = (self.screen._replace(picture=None, groups=()), self.locale, self.form)
        picture = self.screen.picture and (self.screen.picture, self.has_numerals)
        return Digest(hash(picture), (hash(self.screen.groups), self.views), hash(rest))

    async def content(self, shown: Digest | None = None, note: str = "") -> MessageContent:
        """Build the message, under a `note` if there is one.

        Its picture and its buttons are not sent again if the message being edited has `shown` them.
        """
        screen, has_controls = self.screen, shown is not None and shown.controls == self.digest.controls
        view = MISSING if has_controls else self.views.build(screen.groups)
        if self.form is Form.BARE:
            title = "" if screen.is_compact or not screen.title else bold(screen.title)
            text = lines(note, title, *screen.blocks, screen.status, screen.small_print)
            return MessageContent(text, view=view, locale=self.locale)
        is_kept = shown is not None and shown.picture == self.digest.picture
        return MessageContent(
            text=note or screen.animations,
            embeds=self.embeds(),
            view=view,
            files=None if is_kept else await self._files(),
            locale=self.locale,
        )

    def embeds(self) -> list[discord.Embed]:
        screen, pages = with_usable_commands(self.screen, self.locale), [""]
        page_parts = 0
        gap = "\n" if screen.is_compact else "\n\n"
        for block in map(to_discord, filter(None, (*screen.blocks, screen.status, screen.small_print))):
            for index, line in enumerate(block.split("\n")):
                parts = sum(map(bool, _MARKUP.split(line))) + 1  # and its line break
                page_parts += parts
                is_full = (
                    len(pages[-1]) + len(line) + 2 > _DESCRIPTION_LENGTH or page_parts > _DESCRIPTION_PARTS
                )
                if is_full and pages[-1]:
                    pages.append("")
                    page_parts = parts
                pages[-1] += ("\n" if index else gap) + line if pages[-1] else line
        result = [discord.Embed(description=page, colour=_COLOURS[screen.tone]) for page in pages]
        result[-1].set_footer(text=screen.footer or None)
        result[0].title = None if screen.is_compact else screen.title
        result[-1].set_image(url=f"attachment://{_FILE}" if screen.picture else None)
        return result

    async def _files(self) -> list[Upload]:
        picture = self.screen.picture
        if picture is None:
            return []
        # A table takes less time to paint than to hand to a thread and back. A chart takes far more.
        is_slow = isinstance(picture, Chart)
        key = (
            picture
            if isinstance(picture, Chart)
            else picture._replace(alt="", has_numerals=self.has_numerals)
        )
        # A move's five messages take each step together, since painting pushes the code of the other steps
        # out of the processor's cache.
        await asyncio.sleep(0)
        png = await asyncio.to_thread(paint, key) if is_slow else paint_or_reuse(key)
        await asyncio.sleep(0)
        return [Upload(_FILE, png, picture.alt[:_ALT_LENGTH])]


class Unchanged(NamedTuple):
    """A rendering whose digest is known already. It is laid out again only if it has to be sent."""

    digest: Digest
    render: Callable[[], Rendering]

    async def content(self, shown: Digest | None = None, note: str = "") -> MessageContent:
        return await self.render().content(shown, note)


Sendable: TypeAlias = Rendering | Unchanged


def render_scene(
    scene: Scene, icons: Mapping[str, str], display: Display, form: Form = Form.FULL
) -> Rendering:
    """Render a board or a panel, in its reader's language and without images if they prefer plain text."""
    if scene.preferences.plain or form >= Form.PLAIN:
        icons = {}
    if scene.preferences.plain or form is not Form.FULL:
        display = display._replace(has_pictures=False)
    entry, numerals = GAMES[scene.terms.game], reads_numerals(scene.locale, scene.preferences.numerals)
    icons = for_reader(icons, has_numerals=numerals)
    with in_language(scene.locale), using_icons(icons):
        screen = table_screen(scene, entry.presenter, entry.options, display)
    views = ViewBuilder(scene.table_id, scene.prompt if scene.is_asked else None, icons)
    return Rendering(screen, views, scene.client_locale, form, numerals)


def to_discord(markup: str) -> str:
    """Convert the presenters' markup to Discord's. Only references differ."""

    def reference(found: re.Match[str]) -> str:
        if found["kind"] == "link":
            path, _space, label = found["value"].partition(" ")
            return f"[{label}](https://discord.com/channels/{path})"
        return _REFERENCES[found["kind"]].format(found["value"])

    return with_text_suits(REFERENCE.sub(reference, markup))


def from_discord(text: str) -> str:
    """Convert the mentions of people and of moments in what someone typed to the presenters' markup."""
    text = re.sub(r"<t:([0-9]{1,11})(?::[A-Za-z])?>", lambda found: moment(int(found[1])), text)
    return re.sub(r"<@!?([1-9][0-9]{0,18})>", lambda found: user_mention(int(found[1])), text)
