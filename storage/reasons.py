"""Why something asked of the scores, or of a server's settings, is refused."""

from enum import Enum, auto


class ScoreReason(Enum):
    ALREADY_VOID = auto()
    NOT_RANKED = auto()
    NO_REASON = auto()
    EMPTY_SEASON = auto()
    SEASON_CLOSED = auto()
    NO_SUCH_SEASON = auto()
    NO_SUCH_ZONE = auto()
    WHICH_GAME = auto()
    WHICH_OPTION = auto()
    CHANNEL_NOT_ALLOWED = auto()
    CHANNEL_NOT_LISTED = auto()
    TOO_MANY_CHANNELS = auto()
    STILL_SEATED = auto()
    CANNOT_ATTACH = auto()
