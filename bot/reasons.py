"""Why a table, rather than a game's rules, refuses something."""

from enum import Enum, auto


class TableReason(Enum):
    NO_TABLE = auto()
    CHANNEL_BUSY = auto()
    TABLE_CLOSED = auto()
    BAD_LENGTH = auto()
    ALREADY_SEATED = auto()
    SEATED_ELSEWHERE = auto()
    NOT_SEATED = auto()
    NO_SEAT_ANYWHERE = auto()
    TABLE_FULL = auto()
    TOO_MANY_SEATED = auto()
    OPTIONS_FIXED = auto()
    NO_SUCH_HAND = auto()
    EMPTY_SEATS = auto()
    HOST_ONLY = auto()
    ALREADY_STARTED = auto()
    NOT_STARTED = auto()
    WRONG_GAME = auto()
    WRONG_CHANNEL = auto()
    NOT_YOUR_PANEL = auto()
    OLD_HAND = auto()
    OLD_PROMPT = auto()
    OLD_BUTTON = auto()
    NOT_YOUR_MATCH = auto()
    MISSING_PERMISSIONS = auto()
    NOT_SAVED = auto()
