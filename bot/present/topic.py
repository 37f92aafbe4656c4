"""A page of a rulebook. Its texts are untranslated."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from bot.present.picture import Picture


class Source(StrEnum):
    """Where a rule comes from, as the mark that it carries."""

    PUBLISHED = ""
    CUSTOM = "†"
    RULING = "‡"


class Rule(NamedTuple):
    text: str
    source: Source = Source.PUBLISHED
    option: str | None = None  # it applies only where this option has left its default


class Topic(NamedTuple):
    key: str
    title: str
    rules: tuple[Rule, ...]
    example: Picture | None = None  # its alt text is its caption
    facts: Callable[[Any], dict[str, object]] | None = None  # placeholders, from the table's options
