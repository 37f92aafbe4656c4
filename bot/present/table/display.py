"""How one message is being displayed: with or without pictures, and with any hint or menu that is open."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.players.advice import Advice
from bot.present.art.picture import Portrait
from bot.present.presenter import Names
from bot.present.text.names import names_of, short_names
from bot.scene import Scene
from rules.game import Move


@dataclass(frozen=True)
class Confirming:
    """The reader has tapped a move that needs a second tap."""

    move: Move


@dataclass(frozen=True)
class Choosing:
    """The reader has narrowed their moves down."""

    choice: str


@dataclass(frozen=True)
class Hinting:
    """The reader has asked for a hint."""

    advice: tuple[Advice, ...]


@dataclass(frozen=True)
class MoreMenu:
    """The reader has opened the panel's switches and phrases."""


@dataclass(frozen=True)
class Chances:
    """The reader has opened the row of what they can pass on ahead."""


Overlay: TypeAlias = Confirming | Choosing | Hinting | MoreMenu | Chances


class Opened(NamedTuple):
    """An overlay, with the scene on which its reader opened it."""

    overlay: Overlay
    scene: Scene

    def holds_for(self, scene: Scene) -> bool:
        """Return whether it should stay open: until the reader's decision comes or goes, or the hand ends."""
        then = self.scene
        if isinstance(self.overlay, Chances):  # or a tap meant for it could land on a move
            return (then.hand, then.outcome) == (scene.hand, scene.outcome)
        return (then.prompt, then.is_asked, then.outcome) == (scene.prompt, scene.is_asked, scene.outcome)


class Display(NamedTuple):
    has_pictures: bool = False
    is_terminal: bool = False  # with no buttons, clocks or limit on height
    reserved: int = 0  # pixels of a phone's screen that the front end adds to the message
    portraits: Mapping[int, Portrait] = {}  # by user
    overlay: Overlay | None = None

    def names(self, scene: Scene) -> Names:
        """Return each seat's name: whole in a terminal, and shortened for a phone."""
        return names_of(scene) if self.is_terminal else short_names(scene)

    def portraits_at(self, scene: Scene) -> tuple[Portrait | None, ...]:
        """Return each seat's portrait, where a person is playing and their avatar is known."""
        return tuple(sitter.player and self.portraits.get(sitter.player.id) for sitter in scene.seats)
