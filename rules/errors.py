"""The exceptions for refused requests. Each carries a reason code and facts, which a presenter words."""

from enum import Enum, auto


class Refusal(Exception):
    """A request was refused, and nothing changed."""

    def __init__(self, reason: Enum, **facts: object) -> None:
        super().__init__(reason.name, facts)
        self.reason = reason
        self.facts = facts


class Unreadable(Refusal):
    """The text names no move."""


class Ambiguous(Refusal):
    """The text could name more than one move."""


class Illegal(Refusal):
    """The move is understood, and the rules forbid it now."""


class BadRecord(Refusal):
    """A record, or the options in it, describes no hand."""


class Fault(Enum):
    """Reasons that every game shares."""

    NOT_A_MOVE = auto()
    NO_SUCH_SEAT = auto()
    HAND_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_A_RECORD = auto()
    MISSING_KEY = auto()
    BAD_VALUE = auto()
    NEWER_FORMAT = auto()
    UNKNOWN_GAME = auto()
    UNKNOWN_OPTION = auto()
    BAD_OPTION = auto()
    BAD_NUMBERS = auto()
    UNKNOWN_ROOM = auto()
    NO_ROOMS = auto()
