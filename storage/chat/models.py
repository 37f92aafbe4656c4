"""A mention that one person causes another, and its limits. Any layer may import it."""

from enum import Enum, auto
from typing import NamedTuple

MOST_PINGS = 3  # that one person can cause another in a day, unless the other says yes
MOST_INVITATIONS = 40  # from one person in a day, without those that are taken up


class Ping(NamedTuple):
    """A mention or a DM that one person causes another, and that is therefore limited."""

    user_id: int
    sender_id: int
    is_invitation: bool = False  # it is about nothing that its reader has joined, so they can turn it off
    is_once: bool = False  # however often its message is posted


class PingReason(Enum):
    """Why someone cannot be invited."""

    TURNED_OFF = auto()
    TOO_OFTEN = auto()
    TOO_MANY_PEOPLE = auto()
