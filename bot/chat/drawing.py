"""A screen as Discord's embeds and components."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import discord

from bot.chat.presses import MENU, ActionPress, MovePress, OptionPress
from bot.games import GAMES
from bot.present.i18n import speaking
from bot.present.screen import Action, Button, Control, Group, Menu, Screen, Setting, Tone, Weight
from bot.scene import Prompt, Scene
from rules.game import Move

_ROWS = _ROW_WIDTH = 5
_DESCRIPTION_LENGTH = 4096

_COLOURS = {Tone.CALM: 0x2E7D5B, Tone.YOUR_MOVE: 0xF0A30A, Tone.RESULT: 0xC0392B, Tone.CLOSED: 0x80848E}
_STYLES = {
    Weight.PLAIN: discord.ButtonStyle.secondary,
    Weight.STRONG: discord.ButtonStyle.primary,
    Weight.BEST: discord.ButtonStyle.success,
    Weight.GRAVE: discord.ButtonStyle.danger,
}


class Drawing(NamedTuple):
    """Equal drawings make equal messages, so an edit that would change nothing is never sent."""

    screen: Screen
    table_id: str
    prompt: Prompt | None = None

    def parts(self) -> dict[str, Any]:
        return {
            "embeds": embeds(self.screen),
            "view": components(self.screen.groups, self.table_id, self.prompt),
        }


def draw(scene: Scene) -> Drawing:
    with speaking(scene.locale):
        screen = GAMES[scene.terms.game].screen(scene)
    return Drawing(screen, scene.table_id, scene.prompt if scene.is_asked else None)


def embeds(screen: Screen) -> list[discord.Embed]:
    status = screen.status + (f" ⏳ <t:{round(screen.deadline)}:R>" if screen.deadline else "")
    pages = [""]
    for block in filter(None, (*screen.blocks, status)):
        if len(pages[-1]) + len(block) + 2 > _DESCRIPTION_LENGTH:
            pages.append("")
        pages[-1] += f"\n\n{block}" if pages[-1] else block
    result = [discord.Embed(description=page, colour=_COLOURS[screen.tone]) for page in pages]
    result[0].title = screen.title
    result[-1].set_footer(text=screen.footer or None)
    return result


def components(groups: Iterable[Control], table_id: str, prompt: Prompt | None = None) -> discord.ui.View:
    def press(does: Move | Action | Setting) -> str:
        if isinstance(does, Action):
            return str(ActionPress(table_id, does))
        if isinstance(does, Setting):
            return str(OptionPress(table_id, does))
        if prompt is None:
            raise ValueError("a move's button needs a prompt")
        return str(MovePress(table_id, prompt, does))

    view = discord.ui.View(timeout=None)
    for row, control in enumerate(_rows(list(groups))):
        if isinstance(control, Group):
            for label, does, weight in control.buttons:
                view.add_item(
                    discord.ui.Button(label=label, custom_id=press(does), style=_STYLES[weight], row=row)
                )
            continue
        if isinstance(control, Menu):
            custom_id, most = f"{MENU}{row}", 1
            options = [
                discord.SelectOption(label=each.label, value=press(each.does)) for each in control.buttons
            ]
        else:
            custom_id, most = press(control.move), len(control.pieces)
            options = [discord.SelectOption(label=label, value=word) for label, word in control.pieces]
        view.add_item(
            discord.ui.Select(
                custom_id=custom_id, placeholder=control.title, options=options, max_values=most, row=row
            )
        )
    # A stopped view is sent but not tracked: every click goes to one handler, which reads its id.
    view.stop()
    return view


def _rows(controls: list[Control]) -> list[Control]:
    """The roomiest layout that fits: a row to each group, then groups run together, then menus."""
    apart = [
        row for each in controls for row in (_split(each.buttons) if isinstance(each, Group) else [each])
    ]
    groups = [each for each in controls if isinstance(each, Group)]
    menus = [each for each in controls if not isinstance(each, Group)]
    together = [*_split(button for group in groups for button in group.buttons), *menus]
    folded = [*_split(button for group in groups if not group.menu for button in group.buttons), *menus]
    folded += (Menu(group.menu, group.buttons) for group in groups if group.menu)
    return next(rows for rows in (apart, together, folded) if len(rows) <= _ROWS)


def _split(buttons: Iterable[Button]) -> Iterator[Control]:
    buttons = tuple(buttons)
    return (Group(buttons[at : at + _ROW_WIDTH]) for at in range(0, len(buttons), _ROW_WIDTH))
