"""Places, counts and rates, as many screens word them."""

from collections.abc import Container

from bot.present.i18n import _, ngettext
from bot.present.text.markup import bold

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

WON_SIGN, LOST_SIGN = "🎉", "🏁"


def place_sign(place: int) -> str:
    """Return a medal for one of the first three places, or else a number such as #4."""
    return _MEDALS.get(place, f"#{place}")


def counted_hands(count: int) -> str:
    return ngettext("{count} hand", "{count} hands", count).format(count=count)


def rate(count: int, hands: int) -> str:
    """Write in what share of hands something happened, and how often: **25%** (4)."""
    return f"{bold(f'{count / hands:.0%}')} ({count})"


def counted_evenings(count: int) -> str:
    return ngettext("{count} evening", "{count} evenings", count).format(count=count)


def hand_progress(number: int, hands: int) -> str:
    return _("Hand {number}/{hands}").format(number=number, hands=hands)


def result_sign(winners: Container[int], reader: int | None) -> str:
    """Return the sign before a won hand's headline. Nobody is cheered on their own loss."""
    return WON_SIGN if reader is None or reader in winners else LOST_SIGN
