"""Why Jiao Er refuses a move or a deck."""

from enum import Enum, auto


class Reason(Enum):
    NOT_A_CARD = auto()
    NOT_A_SUIT = auto()
    NEEDS_CARDS = auto()
    STILL_BIDDING = auto()
    BIDDING_OVER = auto()
    BID_TOO_LOW = auto()
    MUST_BID = auto()
    NO_DRAGON = auto()
    MUST_LEAD = auto()
    NOT_IN_HAND = auto()
    NOT_A_FORM = auto()
    WRONG_FORM = auto()
    WRONG_LENGTH = auto()
    NOT_HIGHER = auto()
    WRONG_DECK = auto()
