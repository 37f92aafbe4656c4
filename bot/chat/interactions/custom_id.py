"""Writing and parsing a button's `custom_id`.

The id holds all that a click needs, so buttons keep working after a restart. Released formats never change.
"""

import re
from typing import NamedTuple, TypeAlias

from bot.present.screen import Action, Confirmed, Effect, Page, Request, RequestKind, Setting
from bot.reasons import TableReason
from bot.scene import Prompt
from rules.errors import Refusal
from rules.game import Move

MENU = "pz:menu:"  # starts the id of a menu whose options' values are ids themselves
DISABLED = "pz:off"  # the id of a button that cannot be pressed
NO_TABLE = "none"  # in place of a table's id, on a page that belongs to none

_TABLE = r"pz:(?P<table>\w+):"
_ACTION = re.compile(_TABLE + r"(?P<action>[a-z]+)")
_MOVE = re.compile(
    _TABLE + r"(?P<hand>\d{1,9}):(?P<seat>\d):(?P<number>\d{1,9}):(?P<confirmed>!?)(?P<words>\w[\w ]*)"
)
_REQUEST = re.compile(_TABLE + r"do:(?P<kind>\w+):(?P<argument>\w+)")
_PAGE = re.compile(_TABLE + r"page:(?P<name>\w+):(?P<argument>.*)")
_OPTION = re.compile(_TABLE + r"set:(?P<key>\w+):(?P<text>.*)", re.DOTALL)


class ActionClick(NamedTuple):
    table_id: str
    action: Action

    def __str__(self) -> str:
        return f"pz:{self.table_id}:{self.action}"


class RequestClick(NamedTuple):
    table_id: str
    request: Request

    def __str__(self) -> str:
        return f"pz:{self.table_id}:do:{self.request.kind}:{self.request.argument}"


class MoveClick(NamedTuple):
    table_id: str
    prompt: Prompt
    move: Move
    is_confirmed: bool = False

    def __str__(self) -> str:
        prompt, mark = self.prompt, "!" if self.is_confirmed else ""
        return f"pz:{self.table_id}:{prompt.hand}:{prompt.seat}:{prompt.number}:{mark}{self.move.words}"


class OptionClick(NamedTuple):
    table_id: str
    setting: Setting

    def __str__(self) -> str:
        return f"pz:{self.table_id}:set:{self.setting.key}:{self.setting.text}"


class PageClick(NamedTuple):
    table_id: str
    page: Page

    def __str__(self) -> str:
        return f"pz:{self.table_id}:page:{self.page.name}:{self.page.argument}"


Click: TypeAlias = ActionClick | RequestClick | MoveClick | OptionClick | PageClick


def custom_id(effect: Effect, table_id: str, prompt: Prompt | None) -> str:
    """Write the id of a button that has this effect."""
    match effect:
        case Action():
            return str(ActionClick(table_id, effect))
        case Request():
            return str(RequestClick(table_id, effect))
        case Setting():
            return str(OptionClick(table_id, effect))
        case Page():
            return str(PageClick(table_id, effect))
        case Move() if prompt:
            return str(MoveClick(table_id, prompt, effect))
        case Confirmed() if prompt:
            return str(MoveClick(table_id, prompt, effect.move, is_confirmed=True))
    raise ValueError("a move's button needs a prompt")


def numbered(custom_id: str, use: int) -> str:
    """Make an id differ from its earlier uses in a message, as for the second of two like tiles."""
    return custom_id if use == 1 else f"{custom_id}#{use}"


def parse_click(custom_id: str, *values: str) -> Click:
    """Parse an id, with the `values` chosen in its menu or typed in its form. Raises `Refusal`."""
    custom_id = re.sub(r"#\d+$", "", custom_id)
    text = "".join(values) if custom_id.startswith(MENU) else " ".join((custom_id, *values))
    if found := _MOVE.fullmatch(text):
        prompt = Prompt(hand=int(found["hand"]), seat=int(found["seat"]), number=int(found["number"]))
        verb, *args = found["words"].split()
        move = Move(seat=prompt.seat, verb=verb, args=tuple(args))
        return MoveClick(found["table"], prompt, move, is_confirmed=bool(found["confirmed"]))
    if (found := _REQUEST.fullmatch(text)) and found["kind"] in list(RequestKind):
        return RequestClick(found["table"], Request(RequestKind(found["kind"]), found["argument"]))
    if found := _PAGE.fullmatch(text):
        return PageClick(found["table"], Page(name=found["name"], argument=found["argument"]))
    if found := _OPTION.fullmatch(text):
        return OptionClick(found["table"], Setting(key=found["key"], text=found["text"].strip()))
    if (found := _ACTION.fullmatch(text)) and found["action"] in list(Action):
        return ActionClick(found["table"], Action(found["action"]))
    raise Refusal(TableReason.OLD_BUTTON)
