"""The words that the cards of queues, events and planned tables share."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.i18n import ngettext
from bot.present.text.markup import moment


class GameWords(NamedTuple):
    """What is played, in the reader's language."""

    title: str
    rules: str


def skipped_text(weeks: Sequence[float]) -> str:
    """Say which later weeks a weekly start has been moved past. `weeks` has their starts."""
    if not weeks:
        return ""
    text = ngettext(
        "It takes the place of the week of {time}.",
        "It takes the place of every week up to {time}.",
        len(weeks),
    )
    return text.format(time=moment(weeks[-1]))
