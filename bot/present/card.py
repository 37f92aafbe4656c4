"""A message in a channel that is kept true: it shows a queue, an event or an evening."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from bot.present.screen import Button, Screen
from storage.chat.models import Ping


class Notice(NamedTuple):
    """A line that notifies people, as a screen cannot.

    Unless it is the one answer to its reader's own tap, it has to say who has caused it, so that nobody is
    pestered. Past their limit it is posted without notifying that reader, and as a DM it is not sent.
    """

    text: str
    users: tuple[int, ...]
    buttons: tuple[Button, ...] = ()
    limited: tuple[Ping, ...] = ()

    def sent_by(self, sender_id: int) -> Self:
        """Count it as one person's news of something that its readers have joined."""
        return self.limited_to(Ping(each, sender_id) for each in self.users)

    def invitation_from(self, sender_id: int) -> Self:
        """Count it as one person's request to readers who have not asked for it."""
        return self.limited_to(Ping(each, sender_id, is_invitation=True) for each in self.users)

    def limited_to(self, pings: Iterable[Ping]) -> Self:
        """Count each of these, unless it has no sender, or its reader has caused it."""
        return self._replace(limited=tuple(each for each in pings if each.sender_id not in (0, each.user_id)))


class Card(NamedTuple):
    occasion: str  # a new one gets a new message, in place of the old
    shows: Screen | Notice
    is_last: bool = False  # it stays in the channel, and changes no more
    is_resting: bool = False  # it may yet change, but so seldom that it is not drawn again at each start
    until: float | None = None  # when it stops being true by itself
