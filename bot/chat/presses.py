"""A button's `custom_id`. It holds all that a click needs, so buttons outlive the process."""

import re
from typing import NamedTuple, TypeAlias

from bot.present.screen import Action, Confirmed, Effect, Page, Setting
from bot.reasons import TableReason
from bot.scene import Prompt
from rules.errors import Refusal
from rules.game import Move

MENU = "pz:menu:"  # starts the id of a menu whose options' values are presses

_ACTION = re.compile(r"pz:(\w+):([a-z]+)")
_MOVE = re.compile(r"pz:(\w+):(\d{1,9}):(\d):(\d{1,9}):(!?)(\w[\w ]*)")
_PAGE = re.compile(r"pz:(\w+):page:(\w+):(.*)")
_OPTION = re.compile(r"pz:(\w+):set:(\w+):(.*)", re.DOTALL)


class ActionPress(NamedTuple):
    table_id: str
    action: Action

    def __str__(self) -> str:
        return f"pz:{self.table_id}:{self.action}"


class MovePress(NamedTuple):
    table_id: str
    prompt: Prompt
    move: Move
    is_confirmed: bool = False

    def __str__(self) -> str:
        hand, seat, number = self.prompt
        return f"pz:{self.table_id}:{hand}:{seat}:{number}:{'!' * self.is_confirmed}{self.move.words}"


class OptionPress(NamedTuple):
    table_id: str
    setting: Setting

    def __str__(self) -> str:
        return f"pz:{self.table_id}:set:{self.setting.key}:{self.setting.text}"


class PagePress(NamedTuple):
    table_id: str
    page: Page

    def __str__(self) -> str:
        return f"pz:{self.table_id}:page:{self.page.name}:{self.page.argument}"


Press: TypeAlias = ActionPress | MovePress | OptionPress | PagePress


def press_for(does: Effect, table_id: str, prompt: Prompt | None) -> Press:
    match does:
        case Action():
            return ActionPress(table_id, does)
        case Setting():
            return OptionPress(table_id, does)
        case Page():
            return PagePress(table_id, does)
        case Move() if prompt:
            return MovePress(table_id, prompt, does)
        case Confirmed() if prompt:
            return MovePress(table_id, prompt, does.move, is_confirmed=True)
    raise ValueError("a move's button needs a prompt")


def parse_press(custom_id: str, *values: str) -> Press:
    """`values` are what was chosen in a menu or typed in a form: the press itself, or its last words."""
    text = "".join(values) if custom_id.startswith(MENU) else " ".join((custom_id, *values))
    if found := _MOVE.fullmatch(text):
        prompt = Prompt(*map(int, found.group(2, 3, 4)))
        verb, *args = found[6].split()
        return MovePress(found[1], prompt, Move(prompt.seat, verb, tuple(args)), bool(found[5]))
    if found := _PAGE.fullmatch(text):
        return PagePress(found[1], Page(found[2], found[3]))
    if found := _OPTION.fullmatch(text):
        return OptionPress(found[1], Setting(found[2], found[3].strip()))
    if (found := _ACTION.fullmatch(text)) and found[2] in list(Action):
        return ActionPress(found[1], Action(found[2]))
    raise Refusal(TableReason.OLD_BUTTON)
