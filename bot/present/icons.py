"""Tiles and cards as small images inside text, where the reader can be shown them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

_icons: ContextVar[Mapping[str, str] | None] = ContextVar("icons", default=None)


@contextmanager
def showing(icons: Mapping[str, str]) -> Iterator[None]:
    """`icons` gives the markup for each piece's name."""
    token = _icons.set(icons)
    try:
        yield
    finally:
        _icons.reset(token)


def iconic(names: list[str], otherwise: str) -> str:
    icons = _icons.get()
    return (
        "".join(icons[name] for name in names)
        if icons and all(name in icons for name in names)
        else otherwise
    )
