"""What the cards of queues, events and planned tables share."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.i18n import ngettext
from bot.present.text.markup import moment


class GameWords(NamedTuple):
    """What is played, in the reader's language."""

    title: str
    rules: str


def skipped_text(weeks: Sequence[float]) -> str:
    """Name the later weeks, given by their starts, that something weekly has been moved past."""
    if not weeks:
        return ""
    text = ngettext(
        "It takes the place of the week of {time}.",
        "It takes the place of every week up to {time}.",
        len(weeks),
    )
    return text.format(time=moment(weeks[-1]))
