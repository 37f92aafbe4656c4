"""A button's `custom_id`. It holds all that a click needs, so buttons outlive the process."""

import re
from typing import NamedTuple

from bot.present.screen import Action
from bot.reasons import TableReason
from bot.scene import Prompt
from rules.errors import Refusal
from rules.game import Move

_ID = re.compile(r"pz:(?P<table>\w+):(?:(?P<action>[a-z]+)|(\d{1,9}):(\d):(\d{1,9}):(?P<words>\w[\w ]*))")


class ActionPress(NamedTuple):
    table_id: str
    action: Action

    def __str__(self) -> str:
        return f"pz:{self.table_id}:{self.action}"


class MovePress(NamedTuple):
    table_id: str
    prompt: Prompt
    move: Move

    def __str__(self) -> str:
        hand, seat, number = self.prompt
        return f"pz:{self.table_id}:{hand}:{seat}:{number}:{self.move.words}"


def parse_press(custom_id: str) -> ActionPress | MovePress:
    found = _ID.fullmatch(custom_id)
    if found and found["words"]:
        prompt = Prompt(*map(int, found.group(3, 4, 5)))
        verb, *args = found["words"].split()
        return MovePress(found["table"], prompt, Move(prompt.seat, verb, tuple(args)))
    if found and found["action"] in list(Action):
        return ActionPress(found["table"], Action(found["action"]))
    raise Refusal(TableReason.OLD_BUTTON)
