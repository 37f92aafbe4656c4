"""What a message says and offers, for Discord or a terminal to lay out."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from rules.game import Move


class Action(StrEnum):
    """What a button does when it is not a move. The values live on in buttons already sent."""

    JOIN = "join"
    LEAVE = "leave"
    ADD_COMPUTER = "addbot"
    START = "start"
    HAND = "hand"
    AUTO_ON = "auto"
    AUTO_OFF = "back"
    REMATCH = "rematch"


class Weight(Enum):
    PLAIN = auto()
    STRONG = auto()
    BEST = auto()


class Button(NamedTuple):
    label: str
    does: Move | Action
    weight: Weight = Weight.PLAIN


class Group(NamedTuple):
    """Buttons that start a row. With a `menu` title, they may fold into a menu for want of room."""

    buttons: tuple[Button, ...]
    menu: str | None = None


class Tone(Enum):
    CALM = auto()
    YOUR_MOVE = auto()
    RESULT = auto()
    CLOSED = auto()


class Screen(NamedTuple):
    title: str
    blocks: tuple[str, ...]
    status: str = ""
    deadline: float | None = None  # shown after the status, as a countdown
    footer: str = ""
    tone: Tone = Tone.CALM
    groups: tuple[Group, ...] = ()
