"""Splitting a list into pages, and the buttons that turn them. Pages count from 0."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.present.i18n import _
from bot.present.payload import Payload
from bot.present.screen import Button, Group

T = TypeVar("T")


class ListPage(NamedTuple, Generic[T]):
    items: Sequence[T]
    label: str  # see `page_label`
    buttons: Group


def page_of(items: Sequence[T], page: int, size: int, to: Callable[[int], Payload]) -> ListPage[T]:
    """Return a page of `size` items, or the last page if the list has shrunk since the button was made."""
    last = max(0, len(items) - 1) // size
    page = min(page, last)
    buttons = page_buttons(page, is_last=page == last, to=to)
    return ListPage(items[page * size : (page + 1) * size], page_label(page, last + 1), buttons)


def split_to_fit(items: Iterable[T], fits: Callable[[list[T], int], bool]) -> list[list[T]]:
    """Split items into as few pages as hold them. `fits` is given a page's items and its index.

    There is always a first page, and an item that is too tall by itself gets a page of its own.
    """
    pages: list[list[T]] = [[]]
    for item in items:
        if pages[-1] and not fits([*pages[-1], item], len(pages) - 1):
            pages.append([])
        pages[-1].append(item)
    return pages


def page_label(page: int, count: int) -> str:
    """Return 2/5 for the second of five pages, or nothing if there is only one."""
    return f"{page + 1}/{count}" if count > 1 else ""


def page_buttons(page: int, *, is_last: bool, to: Callable[[int], Payload]) -> Group:
    """Return Previous and Next, where there is such a page. `to` gives the payload that shows a page."""
    back, on = Button(_("‹ Previous page"), to(page - 1)), Button(_("Next page ›"), to(page + 1))
    return Group((back,) * (page > 0) + (on,) * (not is_last))
