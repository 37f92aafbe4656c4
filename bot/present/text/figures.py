"""Places, counts and rates, as many screens word them."""

from bot.present.i18n import ngettext
from bot.present.text.markup import bold

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_sign(rank: int) -> str:
    return _MEDALS.get(rank, f"#{rank}")


def counted_hands(count: int) -> str:
    return ngettext("{count} hand", "{count} hands", count).format(count=count)


def rate(count: int, hands: int) -> str:
    return f"{bold(f'{count / hands:.0%}')} ({count})"
