"""The requests to pause, resume, kick and end, and what each can come to."""

from enum import StrEnum
from typing import NamedTuple

from bot.scene import Scene


class Actor(NamedTuple):
    """Whoever makes a request of a table."""

    user_id: int
    is_moderator: bool = False


class Moderation(StrEnum):
    """A request to a table."""

    PAUSE = "pause"
    RESUME = "resume"
    KICK = "kick"
    END = "end"
    AGREE_TO_END = "agree"  # without insisting, even from the host
    PLAY_ON = "playon"  # takes either back


class Consequence(StrEnum):
    """What such a request comes to. The values live on in the buttons that confirm one."""

    VOTE = "vote"  # it is counted, and not yet carried
    PAUSE = "pause"
    RESUME = "resume"
    LEAVE = "leave"  # they have kicked themselves
    KICK = "kick"
    KICK_ALONE = "kickalone"  # someone who is still playing, so the kicker is placed last
    CLOSE_LOBBY = "close"  # with other people in it
    AGREE_TO_END = "agree"  # others have yet to
    PLAY_ON = "playon"
    LAST_HAND = "last"  # the table closes when this hand ends
    END = "end"  # at once, since nobody who is playing objects
    END_ALONE = "endalone"  # between hands, so the ender is placed last
    STOP = "stop"  # by a moderator who is not playing

    @property
    def asks_first(self) -> bool:
        """Whether it affects others and cannot be taken back, and so has to be confirmed."""
        return self in (self.KICK, self.KICK_ALONE, self.CLOSE_LOBBY, self.END_ALONE, self.STOP)


class Answer(NamedTuple):
    """What came of a request to pause, resume, kick or end."""

    consequence: Consequence
    is_done: bool  # false while it waits to be confirmed
    scene: Scene  # the table afterwards, as the channel sees it
