"""What the buttons of a lobby, a board and a panel carry."""

from typing import Annotated, Self

from bot.moderation import Consequence
from bot.present.payload import AtTable, Confirmation, Payload
from bot.scene import Phrase, Prompt
from rules.game import Move
from rules.shortcuts import Shortcut


class Join(AtTable, spelled="join"): ...


class JoinLate(AtTable, spelled="joinlate"): ...


class Leave(AtTable, spelled="leave"): ...


class AddComputer(AtTable, spelled="addbot"): ...


class AllowHints(AtTable, spelled="{is_on:hints|nohints}"):
    is_on: bool


class ShowOptions(AtTable, spelled="options"): ...


class Start(AtTable, spelled="start"): ...


class Play(AtTable, spelled="{hand}:{seat}:{number}:{is_confirmed:!|}{words}"):
    """A move, in answer to one prompt."""

    hand: int
    seat: int
    number: int
    words: Annotated[str, r"\w[\w ]*"]
    is_confirmed: bool = False

    @classmethod
    def of(cls, table_id: str, prompt: Prompt | None, move: Move, *, is_confirmed: bool = False) -> Self:
        if prompt is None:
            raise ValueError("a move's button needs a prompt")
        return cls(table_id, prompt.hand, prompt.seat, prompt.number, move.words, is_confirmed)

    @property
    def prompt(self) -> Prompt:
        return Prompt(self.hand, self.seat, self.number)

    @property
    def move(self) -> Move:
        verb, *args = self.words.split()
        return Move(self.seat, verb, tuple(args))


class Choose(AtTable, spelled="choose:{hand}:{number}[:{choice}]"):
    """A step towards a move, in answer to one prompt."""

    hand: int
    number: int
    choice: str = ""


class PassAhead(AtTable, spelled="ahead:{is_on:on|off}:{hand}:{word}"):
    hand: int
    word: str  # see `Game.passes_ahead`
    is_on: bool


class ShowChances(AtTable, spelled="chances"): ...


class ShowHand(AtTable, spelled="hand"): ...


class ShowHint(AtTable, spelled="hint"): ...


class ShowMore(AtTable, spelled="more"): ...


class CloseOverlay(AtTable, spelled="cancel"): ...


class SetAutoplay(AtTable, spelled="{is_on:auto|back}"):
    is_on: bool


class SetShortcut(AtTable, spelled="do:{is_on:on|off}:{shortcut}"):
    shortcut: Shortcut
    is_on: bool


class Say(AtTable, spelled="do:say:{phrase}"):
    phrase: Phrase


class NextHand(AtTable, spelled="do:next:{hand}"):
    hand: int  # the one that has ended


class ShowSeed(AtTable, spelled="page:seed:{hand}"):
    hand: int  # 0 in a lobby


class Pause(AtTable, spelled="pause"): ...


class Resume(AtTable, spelled="resume"): ...


class EndPractice(AtTable, spelled="quit"): ...


class AgreeToEnd(AtTable, spelled="agree"): ...


class PlayOn(AtTable, spelled="playon"): ...


class KickOrEnd(AtTable, Confirmation, spelled="page:confirm:{consequence} {target}"):
    consequence: Consequence  # that the question described
    target: int  # whoever is kicked, or 0 to end


class Rematch(AtTable, spelled="rematch"): ...


class Accept(AtTable, spelled="accept"):
    """Takes the seat that a rematch, a queue or an event offers."""


class Decline(AtTable, spelled="decline"): ...


class AgreeToAdjourn(AtTable, spelled="adjourn"): ...


class DoNotAdjourn(AtTable, spelled="noadjourn"): ...


class TakeUp(Payload, spelled="page:takeup:{table_id}"):
    table_id: str
