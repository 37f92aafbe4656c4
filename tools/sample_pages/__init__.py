"""Samples of the pages that must fit a phone's screen, which `benchmarks.screen_heights` measures.

Each module here has `pages(has_pictures)`, which yields a name and a `Screen` for each of its tallest cases.
It is called in every language, with pictures and in plain text. A new module is found without being listed.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from bot.present.screen import Screen
from bot.present.text.phone import height_of

# Discord allows 32 characters.
LONG_NAMES = ("W" * 32, "Maximiliana Featherstonehaugh-Ng", "贵阳" * 16, "🐔" * 32)

Pages: TypeAlias = Iterator[tuple[str, Screen]]


def sources() -> dict[str, Callable[[bool], Pages]]:
    """Return each module's `pages`, by the module's name."""
    names = (each.name for each in pkgutil.iter_modules(__path__))
    return {name: importlib.import_module(f"{__name__}.{name}").pages for name in names}


def tallest(pages: Iterable[tuple[str, Screen]], count: int) -> Pages:
    """Keep the pages of each name that are estimated to be tallest, where hundreds are much alike."""
    found: dict[str, list[Screen]] = {}
    for name, screen in pages:
        found.setdefault(name, []).append(screen)
    for name, screens in found.items():
        yield from ((name, each) for each in sorted(screens, key=height_of)[-count:])
