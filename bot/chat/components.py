"""A screen's controls as Discord's rows of buttons and menus."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import discord

from bot.chat.presses import MENU, Press, press_for
from bot.present.screen import Button, Control, Effect, Group, Menu, Picker, Style
from bot.scene import Prompt

_ROWS = _ROW_WIDTH = 5
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.SUCCESS: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


class Panel(NamedTuple):
    """What a message's controls belong to."""

    table_id: str = "none"
    prompt: Prompt | None = None
    icons: Mapping[str, str] = {}

    def view(self, controls: Iterable[Control]) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for row, control in enumerate(_rows(list(controls))):
            if not isinstance(control, Group):
                view.add_item(self._select(control, row))
                continue
            for label, does, style, icon in control.buttons:
                view.add_item(
                    discord.ui.Button(
                        label=as_text(label),
                        emoji=self.icons.get(icon or ""),
                        custom_id=str(self._press(does)),
                        style=_STYLES[style],
                        row=row,
                    )
                )
        # A stopped view is sent but not tracked: every click goes to one handler, which reads its id.
        view.stop()
        return view

    def _select(self, control: Menu | Picker, row: int) -> discord.ui.Select[discord.ui.View]:
        if isinstance(control, Menu):
            custom_id, most = f"{MENU}{row}", 1
            entries = [(each.label, str(self._press(each.does)), each.icon) for each in control.buttons]
        else:
            custom_id, most = str(self._press(control.move)), len(control.pieces)
            entries = list(control.pieces)
        options = [
            discord.SelectOption(label=as_text(label), value=value, emoji=self.icons.get(icon or ""))
            for label, value, icon in entries
        ]
        return discord.ui.Select(
            custom_id=custom_id, placeholder=control.title, options=options, max_values=most, row=row
        )

    def _press(self, does: Effect) -> Press:
        return press_for(does, self.table_id, self.prompt)


def as_text(text: str) -> str:
    """Drawn as emojis, the black suits all but vanish on a dark theme."""
    return text.replace("♠", "♠\ufe0e").replace("♣", "♣\ufe0e")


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
