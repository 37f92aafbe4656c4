"""What the cards of queues and events share."""

from typing import NamedTuple


class GameWords(NamedTuple):
    """What is played, in the reader's language."""

    title: str
    rules: str
