"""A message that is kept up to date as its subject changes, such as a queue's, an event's or an evening's."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from bot.present.screen import Button, Screen
from storage.chat.models import Ping


class Notice(NamedTuple):
    """Text that mentions people. A `Screen` is an embed, in which a mention notifies nobody.

    So that nobody is pestered, a notice says who caused it, with `sent_by` or `invitation_from`, unless it
    comes once for its reader's own tap. When a reader has had too many from that person, it is posted without
    notifying them, and as a DM it is not sent.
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
        """Count these pings against the limit, leaving out any with no sender or sent to oneself."""
        return self._replace(limited=tuple(each for each in pings if each.sender_id not in (0, each.user_id)))


class Card(NamedTuple):
    """What one such message should show now."""

    occasion: str  # a new one gets a new message, in place of the old
    shows: Screen | Notice
    is_last: bool = False  # it stays in the channel, and changes no more
    is_resting: bool = False  # it may yet change, but so seldom that it is not drawn again at each start
    until: float | None = None  # when it stops being true by itself
