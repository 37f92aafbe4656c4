"""Reads the buttons of a message, as a person would."""

import re
from typing import Any, NamedTuple

from simcord.backend.models import Message
from simcord.components import walk_components

_MOVE = re.compile(r"pz:(\w+):(\d+):(\d):(\d+):([^#]*)(?:#\d+)?")  # "#2" marks a second copy of a tile
_GREEN = 3  # a button's style


class PromptKey(NamedTuple):
    """One decision of one seat."""

    table_id: str
    hand: int
    seat: int
    number: int  # among that seat's moves


class Choice(NamedTuple):
    """A move button, decoded from its custom id."""

    prompt: PromptKey
    words: str
    custom_id: str
    wins: bool


def prompt_of(custom_id: str) -> PromptKey | None:
    """Return the decision that a button answers, if it makes a move."""
    found = _MOVE.fullmatch(custom_id)
    return found and PromptKey(found[1], int(found[2]), int(found[3]), int(found[4]))


def choices(components: list[dict[str, Any]]) -> list[Choice]:
    """Return the move buttons that can be pressed, among a message's components."""
    found = []
    for item in (item for row in components for item in row["components"]):
        if item["type"] == 2 and not item.get("disabled") and (prompt := prompt_of(item["custom_id"])):
            words = item["custom_id"].rpartition(":")[2].partition("#")[0]
            found.append(Choice(prompt, words, item["custom_id"], _wins(words, item)))
    return found


def button(message: Message, label: str) -> str | None:
    """Return the custom id of a message's button, if it has one with that label."""
    items = walk_components(message.components)
    return next((each["custom_id"] for each in items if each.get("label") == label), None)


def ids_with(message: Message, part: str) -> list[str]:
    """Return those of a message's custom ids that contain `part`."""
    return [
        each["custom_id"] for each in walk_components(message.components) if part in each.get("custom_id", "")
    ]


def _wins(words: str, button: dict[str, Any]) -> bool:
    """Return whether a move wins. A green button does in Jiao Er, but a green discard is only ready."""
    return words == "win" or (button["style"] == _GREEN and not words.startswith("discard"))
