"""A message in a channel that is kept true: it shows a queue, an event or an evening."""

from typing import NamedTuple

from bot.present.screen import Button, Screen


class Notice(NamedTuple):
    """A line that notifies people, as a screen cannot."""

    text: str
    users: tuple[int, ...]
    buttons: tuple[Button, ...] = ()


class Card(NamedTuple):
    occasion: str  # a new one gets a new message, in place of the old
    shows: Screen | Notice
    is_last: bool = False  # it stays in the channel, and changes no more
    is_resting: bool = False  # it may yet change, but so seldom that it is not drawn again at each start
    until: float | None = None  # when it stops being true by itself
