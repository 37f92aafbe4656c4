"""The `Presenter` protocol: the text, buttons, pictures and parsing that each game must supply."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from bot.players.advice import Advice
from bot.present.art.picture import Picture
from bot.present.art.picture_layout import MatchFacts
from bot.present.i18n import N_
from bot.present.parsing.rule_codes import CodeLayout
from bot.present.screen import Keypad
from rules.game import Move, Outcome, Part, Seat, SeatView
from rules.shortcuts import Shortcut
from storage.models import Result
from storage.scores.models import Career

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
    synonyms: str = ""  # other words for it that the terminal reads, with spaces between them
    option: str | None = None  # the house rule without which a table has no such move

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.alias) if self.alias else (self.name,)

    def is_played(self, view: SeatView) -> bool:
        """Return whether the table of this view has such a move."""
        return self.option is None or bool(getattr(view.options, self.option))


PASS = Verb("pass", N_("Pass (过): let this chance go"), synonyms="不要 要不起 不出 不叫")


class OptionWords(NamedTuple):
    """A house rule's name and explanation, untranslated."""

    name: str
    explanation: str
    values: Mapping[str, str] = {}  # for those that do not speak for themselves
    when_off: str = ""  # what a summary calls a switch that is on by default, once it is off
    group: str = N_("Other rules")  # the title of its page


def grouped(title: str, **options: OptionWords) -> dict[str, OptionWords]:
    """Put options on one page, in this order."""
    return {key: words._replace(group=title) for key, words in options.items()}


class SeatText(NamedTuple):
    """A seat in words: short `badges` beside its name, and `lines` under it."""

    badges: list[str]
    lines: list[str]


class News(NamedTuple):
    """An event, as a board or a panel tells it."""

    text: str
    brief: str  # for when there is no room for the text
    animation: str = ""  # one of `animations.ANIMATIONS`
    is_routine: bool = False  # a plain move, which a picture shows well enough


class Chance(NamedTuple):
    """Something that a player can pass on before being asked."""

    word: str  # as `Game.passes_ahead` has it
    name: str
    icon: str | None = None
    label: str = ""  # for its button, if the name is too long


class PassesAhead(NamedTuple):
    """What a waiting player can pass on before being asked, in their language."""

    chances: tuple[Chance, ...]
    invitation: str  # says what passing now would do
    promise: str  # says that it will be done, with {pieces} for the chances' names
    menu: str = ""  # labels a button that lists the chances. Without it, Pass takes the only one


class Award(NamedTuple):
    """A title for whoever has most of a figure when a match ends."""

    figure: str
    text: str  # untranslated, with {names} and {count}


class Suggestion(NamedTuple):
    """A choice in an autocomplete. A phone may send its `label` in place of its `text`."""

    label: str
    text: str


class Source(StrEnum):
    """Where a rule comes from, as the mark that it carries."""

    PUBLISHED = ""
    CUSTOM = "†"
    RULING = "‡"


class Rule(NamedTuple):
    """One rule of a rulebook, untranslated.

    `option`, `value` and `unless` say at which tables it holds. /rules finds it by its text, the names of the
    items that it `explains`, its `terms` and its `synonyms`. The synonyms also name its option when that is
    typed. After changing a rule, translate it and run `python -m tools.rulebooks`.
    """

    text: str
    source: Source = Source.PUBLISHED
    option: str | None = None  # it applies only where this option has left its default
    explains: tuple[str, ...] = ()  # the kinds of payment and part that link to it from a bill
    terms: tuple[str, ...] = ()  # untranslated names by which /rules finds it, beyond those in its text
    value: object = None  # it applies only where `option` has this value, if one is given
    unless: tuple[str, ...] = ()  # it does not apply where any of these options has left its default
    example: str = ""
    synonyms: str = ""  # what else players call it, in any language, as `names_in` reads them


class Topic(NamedTuple):
    """A chapter of a rulebook."""

    key: str
    title: str
    rules: tuple[Rule, ...]
    example: Callable[[Any], Picture] | None = None  # from the table's options. Its alt text is its caption
    facts: Callable[[Any], dict[str, object]] | None = None  # placeholders, from the table's options
    definition: str = ""  # of its subject, for /help and for a bill that uses one of its rules
    is_summary: bool = False  # it is one page, with no caption, and a search finds the full rules instead


class Scorecard(NamedTuple):
    """What /stats shows of one game."""

    sign: str  # names the game on a chart, in the characters of `art.glyphs`
    lines: Callable[[Career], list[str]]


class Presenter(Protocol[ViewT]):
    title: str  # untranslated
    verbs: tuple[Verb, ...]  # the first is meant when the terminal is given no verb
    reasons: Mapping[Enum, str]  # untranslated, with a refusal's facts as placeholders
    options: Mapping[str, OptionWords]  # in the order in which they are offered
    code: CodeLayout
    rooms: Mapping[str, str]  # untranslated
    pieces: tuple[str, ...]  # every tile's or card's name in pictures
    topics: tuple[Topic, ...]  # the rulebook
    item_names: Mapping[str, str]  # untranslated, for each kind of payment and part
    glosses: Mapping[str, str]  # for some of those, a line that tells an English reader what it means
    scorecard: Scorecard
    next_dealer: str  # a sentence about the `{name}` with whom the next hand begins
    has_counter: bool  # whether its tables may turn on a counter of unseen cards
    shortcuts: tuple[Shortcut, ...]  # those that its panels offer
    awards: tuple[Award, ...]
    confirmed_verbs: tuple[str, ...]  # those that take a second tap, for a player who wants to be asked

    def facts(self, facts: Mapping[str, object]) -> dict[str, str]:
        """Word those facts of a refusal that only this game understands."""

    def legend(self) -> str:
        """Explain how pieces are typed, for the terminal."""

    def summary(self, view: ViewT, names: Names) -> str:
        """Sum up the hand, or once it is over what its points depended on. The first line can stand alone."""

    def seat(self, view: ViewT, seat: Seat, names: Names, *, is_brief: bool = False) -> SeatText:
        """Describe what everyone sees of a seat, which at the end is its whole hand."""

    def events(self, view: ViewT, names: Names) -> list[str]:
        """Tell every public event so far, a line each."""

    def news(self, view: ViewT, names: Names, automatic: Sequence[str] = ()) -> list[News]:
        """Tell what has happened since the viewer's last decision, or for a spectator in the last round.

        `automatic` has the verbs of the moves that have been made for the viewer since that decision.
        """

    def hand(self, view: ViewT) -> str:
        """Write the viewer's private hand on one line. It is empty while even they may not see it."""

    def whole_hand(self, view: ViewT) -> str:
        """Write the viewer's hand with what they have laid down or chosen, for a page without the table."""

    def notes(self, view: ViewT, names: Names) -> str:
        """Say what the viewer should know about their hand."""

    def counter(self, view: ViewT) -> str:
        """Count the pieces that the viewer has not seen. Only a game that `has_counter` is asked."""

    def question(self, view: ViewT, names: Names) -> str:
        """Say what the viewer is being asked."""

    def turn_text(self, view: ViewT, name: str) -> str:
        """Say that the table waits for this player."""

    def waiting_text(self, view: ViewT, names: Names) -> str:
        """Say what the table waits for while seats are asked in secret."""

    def headline(self, view: ViewT, outcome: Outcome, names: Names) -> str:
        """Say who won a finished hand, and how."""

    def breakdown(self, view: ViewT, outcome: Outcome, seat: Seat) -> str:
        """Say in a few words where a seat's points came from."""

    def recalled(self, results: Sequence[Result], names: Names) -> str:
        """Say in a few words who won a past hand and how, from its seats' stored figures."""

    def table_picture(self, view: ViewT, match: MatchFacts) -> Picture | None:
        """Draw a hand in play, with the viewer at the foot of the table."""

    def hand_picture(self, view: ViewT, match: MatchFacts) -> Picture | None:
        """Draw the viewer's own seat alone."""

    def settlement_picture(self, view: ViewT, outcome: Outcome) -> Picture | None:
        """Draw every hand of a finished deal."""

    def face_up_picture(self, views: Sequence[ViewT]) -> Picture | None:
        """Draw each seat's own view of its hand, for a replay."""

    def keypad(self, view: ViewT, choice: str = "") -> Keypad:
        """Return the viewer's buttons, whether or not they are asked. A `choice` is one's `Narrow`."""

    def passes_ahead(self, view: ViewT) -> PassesAhead | None:
        """Offer what the viewer can pass on before being asked, if anything."""

    def label(self, view: ViewT, move: Move) -> str:
        """Name a move in a few words. They may hold icons, which a button's label cannot."""

    def why(self, view: ViewT, advice: Advice, names: Names, over: Advice | None = None) -> str:
        """Give the coach's reasons for and against a move, on one line. `over` is a worse one beside it."""

    def moment(self, view: ViewT, names: Names) -> str:
        """Describe a decision in a line, so that a player can recall it after the hand."""

    def payment(self, kind: str) -> str: ...

    def part(self, part: Part) -> str: ...

    def read(self, view: ViewT, verb: str, text: str) -> Move:
        """Return the move that a command means, legal or not. Raises `Unreadable` or `Ambiguous`."""

    def suggest(self, view: ViewT, verb: str, text: str) -> list[Suggestion]:
        """Return the legal arguments that fit what has been typed so far."""


AnyPresenter: TypeAlias = Presenter[SeatView]
