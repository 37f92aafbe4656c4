"""Buttons that turn numbered pages, and reading them when they come back."""

from collections.abc import Callable

from bot.present.i18n import _
from bot.present.screen import Button, Group, Page
from bot.reasons import TableReason
from rules.errors import Refusal


def page_buttons(page: int, *, is_last: bool, to: Callable[[int], Page]) -> Group:
    back, on = Button(_("‹ Previous page"), to(page - 1)), Button(_("Next page ›"), to(page + 1))
    return Group((back,) * (page > 0) + (on,) * (not is_last))


def number_in(word: str) -> int:
    if not word.isdecimal() or int(word) >= 2**63:
        raise Refusal(TableReason.OLD_BUTTON)
    return int(word)
