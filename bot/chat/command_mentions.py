"""Turning a command that a message names, such as `/table open`, into something its reader can use.

A Chinese client lists commands only under their Chinese names, and Discord never translates a mention. So a
command is a mention only where that shows the name that is listed. A mention also needs the command's id, and
Discord draws it only in a message's content or an embed's description.

Names and ids are kept for the whole process, which runs one bot at a time. A starting bot replaces them.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from discord import AppCommandOptionType

from bot.present.screen import Screen

# A link or a piece of code is matched whole, so that nothing inside it is taken for a command.
_CANDIDATE = re.compile(
    r"https?://\S+|(?<!\\)`[^`]*`|(?<![\w/<])/(?P<first>[a-z]+)(?: (?P<second>[a-z]+))?(?![\w/])", re.ASCII
)


class _Command(NamedTuple):
    listed_as: Mapping[str, str]  # by locale, where that differs from its name
    is_group: bool = False  # which cannot be run, or mentioned


_commands: dict[str, _Command] = {}  # by full name
_ids: dict[str, int] = {}  # by first word: subcommands share their group's id


def learn_names(payload: Iterable[Mapping[str, Any]]) -> None:
    """Take a starting bot's commands from the payload that registers them, and forget any earlier ids."""
    _commands.clear()
    _ids.clear()
    for command in payload:
        name, listed_as = command["name"], command.get("name_localizations", {})
        children = [
            each for each in command["options"] if each["type"] == AppCommandOptionType.subcommand.value
        ]
        _commands[name] = _Command(listed_as, is_group=bool(children))
        for child in children:
            words = child.get("name_localizations", {})
            _commands[f"{name} {child['name']}"] = _Command(
                {
                    locale: f"{listed_as.get(locale, name)} {words.get(locale, child['name'])}"
                    for locale in (*listed_as, *words)
                }
            )


def learn_ids(ids: Mapping[str, int]) -> None:
    """Take the ids that Discord has given to the commands, by name."""
    _ids.update(ids)


def usable_commands(text: str, locale: str) -> str:
    """Write each command as a client in `locale` lists it: as a mention if it can be, or else as code."""

    def usable(name: str) -> str:
        listed = _listed(name, locale)
        return f"`{listed}`" if listed != f"/{name}" else _mention(name) or listed

    return _replace(text, usable)


def with_usable_commands(screen: Screen, locale: str) -> Screen:
    """Make the commands on a screen usable. Its title and footer cannot hold mentions, so they get names."""

    def named(text: str) -> str:
        return _replace(text, lambda name: _listed(name, locale))

    return screen._replace(
        title=named(screen.title),
        blocks=tuple(usable_commands(block, locale) for block in screen.blocks),
        status=usable_commands(screen.status, locale),
        small_print=usable_commands(screen.small_print, locale),
        footer=named(screen.footer),
    )


def _mention(name: str) -> str | None:
    command_id = _ids.get(name.partition(" ")[0])
    return f"</{name}:{command_id}>" if command_id and not _commands[name].is_group else None


def _listed(name: str, locale: str) -> str:
    return "/" + _commands[name].listed_as.get(locale, name)


def _replace(text: str, written: Callable[[str], str]) -> str:
    def replace(found: re.Match[str]) -> str:
        first, second = found["first"], found["second"]
        if f"{first} {second}" in _commands:
            return written(f"{first} {second}")
        if first in _commands:
            return written(first) + (f" {second}" if second else "")
        return found[0]

    return _CANDIDATE.sub(replace, text) if "/" in text else text
