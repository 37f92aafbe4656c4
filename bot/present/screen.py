"""What a message says and offers, for Discord or a terminal to lay out."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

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
    OPTIONS = "options"
    AUTO_PASS_ON = "skip"
    AUTO_PASS_OFF = "ask"


class Setting(NamedTuple):
    """Sets a table's option. With no text, it asks for one."""

    key: str
    text: str


class Weight(Enum):
    PLAIN = auto()
    STRONG = auto()
    BEST = auto()
    GRAVE = auto()


class Button(NamedTuple):
    label: str
    does: Move | Action | Setting
    weight: Weight = Weight.PLAIN


class Group(NamedTuple):
    """Buttons that start a row. With a `menu` title, they may fold into a menu for want of room."""

    buttons: tuple[Button, ...]
    menu: str | None = None


class Menu(NamedTuple):
    title: str
    buttons: tuple[Button, ...]


class Picker(NamedTuple):
    """Any number of `pieces`, each a label and a word, to complete the move."""

    title: str
    move: Move
    pieces: tuple[tuple[str, str], ...]


Control: TypeAlias = Group | Menu | Picker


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
    groups: tuple[Control, ...] = ()
