"""Laying a screen's controls out as Discord's rows of buttons and menus."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import discord

from bot.chat.undocumented import ApiJson, ReadyMadeView, emoji_payload
from bot.present.payload import Decoder, Payload
from bot.present.screen import MOST_ROWS, Button, Control, Group, Menu, Narrow, Picker, Style
from bot.present.table.buttons import Choose, Play
from bot.present.text.markup import using_icons
from bot.present.text.phone import ROW_OF_BUTTONS, button_rows
from bot.scene import Prompt
from rules.game import Move

_MENU = "pz:menu:"  # starts the id of a menu whose options' values are ids themselves
_DISABLED = "pz:off"  # the id of a button that cannot be pressed
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.SUCCESS: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


class ViewBuilder(NamedTuple):
    """Builds a message's components. Only the buttons of moves need the table and the prompt."""

    table_id: str = ""
    prompt: Prompt | None = None
    icons: Mapping[str, str] = {}

    def build(self, controls: Iterable[Control]) -> discord.ui.View:
        uses = Counter[str]()
        with using_icons(self.icons):
            rows = _rows(list(controls))
        return ReadyMadeView(self._row(control, row, uses) for row, control in enumerate(rows))

    def _row(self, control: Control, row: int, uses: Counter[str]) -> list[ApiJson]:
        if isinstance(control, Group):
            return [self._button(each, uses) for each in control.buttons]
        return [self._select(control, row) if isinstance(control, Menu) else _user_select(control)]

    def _button(self, button: Button, uses: Counter[str]) -> ApiJson:
        button_id = self._id(button.does) if button.is_enabled else _DISABLED
        uses[button_id] += 1  # a message's ids must differ, even for two like tiles
        emoji = self._emoji(button.icon)
        return {
            "type": discord.ComponentType.button.value,
            "style": _STYLES[button.style].value,
            "disabled": not button.is_enabled,
            "custom_id": button_id if uses[button_id] == 1 else f"{button_id}#{uses[button_id]}",
            **({} if emoji and button.is_icon_enough else {"label": with_text_suits(button.label)}),
            **emoji,
        }

    def _select(self, menu: Menu, row: int) -> ApiJson:
        return {
            "type": discord.ComponentType.select.value,
            "custom_id": f"{_MENU}{row}",
            "placeholder": menu.title,
            "min_values": 1,
            "max_values": 1,
            "options": [
                {"label": with_text_suits(each.label), "value": self._id(each.does), **self._emoji(each.icon)}
                for each in menu.buttons
            ],
        }

    def _emoji(self, icon: str | None) -> ApiJson:
        return {"emoji": emoji_payload(self.icons[icon])} if icon and icon in self.icons else {}

    def _id(self, does: Payload | Move | Narrow) -> str:
        if isinstance(does, Narrow) and self.prompt:
            return str(Choose(self.table_id, self.prompt.hand, self.prompt.number, does.choice))
        return str(Play.of(self.table_id, self.prompt, does) if isinstance(does, Move) else does)


def _user_select(picker: Picker) -> ApiJson:
    return {
        "type": discord.ComponentType.user_select.value,
        "custom_id": str(picker.does),
        "placeholder": picker.title,
        "min_values": picker.least,
        "max_values": picker.most,
        "default_values": [{"id": str(each), "type": "user"} for each in picker.chosen],
    }


def payload_of(decoder: Decoder, custom_id: str, *values: str) -> Payload | None:
    """Read a component's id, with the `values` chosen in its menu or typed in its form."""
    if custom_id.startswith(_MENU):
        return decoder.read("".join(values))
    return decoder.read(" ".join((re.sub(r"#\d+$", "", custom_id), *values)))


def with_text_suits(text: str) -> str:
    """Ask for ♠ and ♣ to be drawn as text. As emojis they all but vanish on a dark theme."""
    return text.replace("♠", "♠\ufe0e").replace("♣", "♣\ufe0e")


def _rows(controls: list[Control]) -> list[Control]:
    """Split groups into rows that will not wrap on a phone, or if those are too many into full rows."""

    def split(into_rows: Callable[[Sequence[Button]], Iterable[Group]]) -> list[Control]:
        return [
            row
            for each in controls
            for row in (into_rows(each.buttons) if isinstance(each, Group) else [each])
        ]

    rows = split(button_rows)
    return rows if len(rows) <= MOST_ROWS else split(_full_rows)


def _full_rows(buttons: Sequence[Button]) -> Iterator[Group]:
    return (Group(tuple(buttons[at : at + ROW_OF_BUTTONS])) for at in range(0, len(buttons), ROW_OF_BUTTONS))
