"""Laying a screen's controls out as Discord's rows of buttons and menus."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import discord

from bot.chat.interactions.custom_id import MENU, NO_TABLE, custom_id
from bot.present.screen import Button, Control, Effect, Group, Menu, Picker, Style
from bot.scene import Prompt

_ROWS = _ROW_WIDTH = 5
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.SUCCESS: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


class ViewBuilder(NamedTuple):
    """Builds the components of one table's message, for one decision."""

    table_id: str = NO_TABLE
    prompt: Prompt | None = None
    icons: Mapping[str, str] = {}

    def build(self, controls: Iterable[Control]) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for row, control in enumerate(_rows(list(controls))):
            if not isinstance(control, Group):
                view.add_item(self._select(control, row))
                continue
            for button in control.buttons:
                view.add_item(
                    discord.ui.Button(
                        label=with_text_suits(button.label),
                        emoji=self.icons.get(button.icon or ""),
                        custom_id=self._id(button.does),
                        style=_STYLES[button.style],
                        row=row,
                    )
                )
        # A stopped view is sent but not tracked: every click goes to one handler, which reads its id.
        view.stop()
        return view

    def _select(self, control: Menu | Picker, row: int) -> discord.ui.Select[discord.ui.View]:
        if isinstance(control, Menu):
            menu_id, most = f"{MENU}{row}", 1
            entries = [(each.label, self._id(each.does), each.icon) for each in control.buttons]
        else:
            menu_id, most = self._id(control.move), len(control.pieces)
            entries = list(control.pieces)
        options = [
            discord.SelectOption(label=with_text_suits(label), value=value, emoji=self.icons.get(icon or ""))
            for label, value, icon in entries
        ]
        return discord.ui.Select(
            custom_id=menu_id, placeholder=control.title, options=options, max_values=most, row=row
        )

    def _id(self, does: Effect) -> str:
        return custom_id(does, self.table_id, self.prompt)


def with_text_suits(text: str) -> str:
    """Ask for ♠ and ♣ to be drawn as text. As emojis they all but vanish on a dark theme."""
    return text.replace("♠", "♠\ufe0e").replace("♣", "♣\ufe0e")


def _rows(controls: list[Control]) -> list[Control]:
    """Choose the roomiest layout that fits: a row for each group, groups run together, or groups as menus."""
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
