"""What a message says and offers, for Discord or a terminal to lay out."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from bot.present.picture import Chart, Picture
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
    CANCEL = "cancel"
    QUIT = "quit"
    RESUME = "resume"
    HINT = "hint"
    HINTS_ON = "hints"
    HINTS_OFF = "nohints"


class Confirmed(NamedTuple):
    """A move that has been asked about."""

    move: Move


class Page(NamedTuple):
    """Opens a private page: a bill, the rulebook, one's settings."""

    name: str
    argument: str


class Setting(NamedTuple):
    """Sets a table's option. With no text, it asks for one."""

    key: str
    text: str


Effect: TypeAlias = Move | Confirmed | Action | Setting | Page


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    SUCCESS = auto()
    DANGER = auto()


class Button(NamedTuple):
    label: str
    does: Effect
    style: Style = Style.PLAIN
    icon: str | None = None  # a piece's name


class Group(NamedTuple):
    """Buttons that start a row. With a `menu` title, they may fold into a menu for want of room."""

    buttons: tuple[Button, ...]
    menu: str | None = None


class Menu(NamedTuple):
    title: str
    buttons: tuple[Button, ...]


class Picker(NamedTuple):
    """Any number of `pieces`, each a label, a word and an icon, to complete the move."""

    title: str
    move: Move
    pieces: tuple[tuple[str, str, str | None], ...]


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
    small_print: str = ""
    footer: str = ""
    picture: Picture | Chart | None = None
    tone: Tone = Tone.CALM
    groups: tuple[Control, ...] = ()
