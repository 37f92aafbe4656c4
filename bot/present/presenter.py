"""What a game supplies in order to be shown and typed."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from bot.players.advice import Advice
from bot.present.i18n import N_
from bot.present.markup import bold
from bot.present.picture import Picture
from bot.present.screen import Control
from rules.game import Move, Part, Seat
from storage.models import Career

ViewT = TypeVar("ViewT", contravariant=True)

Names: TypeAlias = Sequence[str]  # by seat, already inert


class Argument(NamedTuple):
    name: str
    description: str
    required: bool = True


class Verb(NamedTuple):
    """A move as a command, on Discord and in the terminal. Its texts are untranslated."""

    name: str
    description: str
    argument: Argument | None = None
    alias: str | None = None  # a second command, under this name in every language

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.alias) if self.alias else (self.name,)


PASS = Verb("pass", N_("Pass (过): let this chance go"))


class OptionWords(NamedTuple):
    """Untranslated."""

    name: str
    explanation: str
    values: Mapping[str, str] = {}  # for those that do not set_language for themselves


class SeatText(NamedTuple):
    badges: list[str]
    lines: list[str]


class Suggestion(NamedTuple):
    label: str
    text: str


class Source(StrEnum):
    """Where a rule comes from, as the mark that it carries."""

    PUBLISHED = ""
    CUSTOM = "†"
    RULING = "‡"


class Rule(NamedTuple):
    text: str
    source: Source = Source.PUBLISHED
    option: str | None = None  # it applies only where this option has left its default
    explains: tuple[str, ...] = ()  # the kinds of payment and part that link to it from a bill


class Topic(NamedTuple):
    key: str
    title: str
    rules: tuple[Rule, ...]
    example: Picture | None = None  # its alt text is its caption
    facts: Callable[[Any], dict[str, object]] | None = None  # placeholders, from the table's options
    definition: str = ""  # of its subject, for /help and for a bill that uses one of its rules


class Scorecard(NamedTuple):
    sign: str  # names the game on a chart, in the characters of `art.glyphs`
    lines: Callable[[Career], list[str]]


def rate(count: int, hands: int) -> str:
    return f"{bold(f'{count / hands:.0%}')} ({count})"


class Presenter(Protocol[ViewT]):
    title: str  # untranslated
    verbs: tuple[Verb, ...]  # the first is meant when the terminal is given no verb
    reasons: Mapping[Enum, str]  # untranslated, with a refusal's facts as placeholders
    options: Mapping[str, OptionWords]
    rooms: Mapping[str, str]  # untranslated
    pieces: tuple[str, ...]  # every tile's or card's name in pictures
    topics: tuple[Topic, ...]  # the rulebook
    scorecard: Scorecard
    has_counter: bool  # whether its tables may turn on a counter of unseen cards
    has_forced_passes: bool  # whether a seat is ever asked when it can only pass

    def facts(self, facts: Mapping[str, object]) -> dict[str, str]:
        """The words for those facts of a refusal that only this game understands."""

    def legend(self) -> str: ...

    def summary(self, view: ViewT, names: Names) -> str:
        """The state of the hand in a line or two, or how it ended."""

    def seat(self, view: ViewT, seat: Seat, names: Names) -> SeatText:
        """What everyone sees of a seat: at the end, its whole hand."""

    def events(self, view: ViewT, names: Names) -> list[str]:
        """A line for each public event so far."""

    def hand(self, view: ViewT) -> str:
        """The viewer's private hand, on one line."""

    def notes(self, view: ViewT, names: Names) -> str:
        """What the viewer should know about its hand."""

    def picture(self, view: ViewT, alt: str) -> Picture | None:
        """The viewer's hand; for a spectator, the table; and at the end, every hand."""

    def question(self, view: ViewT, names: Names) -> str:
        """What the viewer is being asked."""

    def waiting_text(self, view: ViewT, names: Names) -> str:
        """What the table waits for while seats are asked in secret."""

    def buttons(self, view: ViewT) -> list[Control]:
        """The viewer's legal moves."""

    def label(self, view: ViewT, move: Move) -> str: ...

    def why(self, view: ViewT, advice: Advice, names: Names) -> str:
        """What the coach has to say for and against a move, on one line."""

    def moment(self, view: ViewT, names: Names) -> str:
        """A line that lets a player recall a decision, after the hand."""

    def payment(self, kind: str) -> str: ...

    def part(self, part: Part) -> str: ...

    def read(self, view: ViewT, verb: str, text: str) -> Move:
        """The move that a command means, legal or not. Raises `Unreadable` or `Ambiguous`."""

    def suggest(self, view: ViewT, verb: str, text: str) -> list[Suggestion]:
        """Legal arguments that fit what has been typed so far."""


AnyPresenter: TypeAlias = Presenter[Any]
