"""Buttons that turn numbered pages."""

from collections.abc import Callable

from bot.present.i18n import _
from bot.present.payload import Payload
from bot.present.screen import Button, Group


def page_buttons(page: int, *, is_last: bool, to: Callable[[int], Payload]) -> Group:
    back, on = Button(_("‹ Previous page"), to(page - 1)), Button(_("Next page ›"), to(page + 1))
    return Group((back,) * (page > 0) + (on,) * (not is_last))
