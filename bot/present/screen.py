"""What a message says and offers, for Discord or a terminal to lay out."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bot.present.art.picture import Chart, Picture
from bot.present.payload import Payload
from rules.game import Move

# Discord's limits.
MOST_IN_MENU = 25
MOST_ROWS = 5


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    SUCCESS = auto()
    DANGER = auto()


class Narrow(NamedTuple):
    """A tap that narrows the choice of moves. `Presenter.keypad` is then asked again, with this `choice`."""

    choice: str


class Button(NamedTuple):
    label: str
    does: Payload | Move | Narrow  # a move becomes a payload when its table and prompt are known
    style: Style = Style.PLAIN
    icon: str | None = None  # a piece's name
    is_icon_enough: bool = False  # the label is only for readers who cannot be shown the icon
    is_enabled: bool = True
    wins: bool = False  # its move wins the hand, so a tap on any other is confirmed first


class Group(NamedTuple):
    """Buttons that start a row."""

    buttons: tuple[Button, ...]


class Menu(NamedTuple):
    title: str
    buttons: tuple[Button, ...]


class Picker(NamedTuple):
    """Discord's own list of the server's members. The handler of `does` asks for the `picked_members`."""

    title: str
    does: Payload
    most: int = 1
    least: int = 1
    chosen: tuple[int, ...] = ()  # the users who are ticked already


Control: TypeAlias = Group | Menu | Picker


class Keypad(NamedTuple):
    """A game's buttons for one seat."""

    rows: tuple[Control, ...]
    calls: tuple[Button, ...]  # for the last row, where they keep their places all hand
    raised: frozenset[str] = frozenset()  # the names of the pieces from which a move is being chosen
    gloss: Callable[[], str] = str  # explains the term that matters now. Only a newcomer's panel asks
    counter_gloss: Callable[[], str] = str  # takes its place, if the picture has a counter to explain now

    @property
    def moves(self) -> list[Button]:
        """The buttons that can be pressed, without those in menus."""
        shown = (button for row in self.rows if isinstance(row, Group) for button in row.buttons)
        return [button for button in (*shown, *self.calls) if button.is_enabled]


class Tone(Enum):
    CALM = auto()
    YOUR_MOVE = auto()
    RESULT = auto()
    CLOSED = auto()


class Screen(NamedTuple):
    """One message. Its `blocks` are paragraphs in the markup of `text.markup`, and `groups` its controls."""

    title: str
    blocks: tuple[str, ...]
    status: str = ""
    small_print: str = ""
    footer: str = ""
    picture: Picture | Chart | None = None
    tone: Tone = Tone.CALM
    groups: tuple[Control, ...] = ()
    is_compact: bool = False  # without its title or blank lines
    animations: str = ""  # emojis, shown large above everything else
