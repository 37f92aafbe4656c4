"""Samples of the pages that must fit a phone's screen, which `benchmarks.screen_heights` measures.

Each module here has `pages(has_pictures)`, which yields a name and a `Screen` for each of its tallest cases.
It is called in every language, with pictures and in plain text. Modules are found, so there is no list.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from typing import TypeAlias

from bot.present.screen import Screen

# Discord allows 32 characters.
LONG_NAMES = ("W" * 32, "Maximiliana Featherstonehaugh-Ng", "贵阳" * 16, "🐔" * 32)

Pages: TypeAlias = Iterator[tuple[str, Screen]]


def sources() -> dict[str, Callable[[bool], Pages]]:
    """Return each module's `pages`, by the module's name."""
    names = (each.name for each in pkgutil.iter_modules(__path__))
    return {name: importlib.import_module(f"{__name__}.{name}").pages for name in names}
