"""What each game says on a scorepad, and a pad with the words that its screens need."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from bot.present.i18n import _
from bot.present.presenter import AnyPresenter, Names
from bot.present.text.markup import bold, signed_total, spaced
from bot.present.text.names import shown_names
from bot.present.text.phone import packed
from bot.scorepad.questions import FactsT, Question
from rules.game import Outcome
from storage.scorepads.models import Pad


class Prominence(Enum):
    """Where among a question's controls a choice is offered."""

    FIRST = auto()
    SECOND = auto()  # on a row after those
    RARE = auto()  # in a menu
    LAST = auto()  # beside Back


class Offered(NamedTuple):
    label: str
    prominence: Prominence = Prominence.FIRST


class PadWords(NamedTuple, Generic[FactsT]):
    """One game's words for the questions of its interview in `bot.scorepad`."""

    prompt: Callable[[Question[FactsT], Names], str]  # in bold, and under it any help
    offer: Callable[[Question[FactsT], Any, Names], Offered]  # one of its choices
    said: Callable[[FactsT, Names], str]  # what the facts are, but for the headline
    headline: Callable[[FactsT, Outcome, Names], str]
    piece: Callable[[int], str] = str


class PadScene(NamedTuple):
    """A pad, with all that its screens need to word it."""

    pad: Pad
    presenter: AnyPresenter
    words: PadWords[Any]
    rules: str  # in a line

    @property
    def names(self) -> Names:
        return shown_names((each.name for each in self.pad.players), is_short=True)

    @property
    def title(self) -> str:
        return pad_title(self.presenter)

    def by_seat(self, points: tuple[int, ...] | list[int]) -> str:
        """Give each player's points, several to a line."""
        pairs = zip(self.names, points, strict=True)
        return packed(spaced(name, bold(signed_total(each))) for name, each in pairs)


def pad_title(presenter: AnyPresenter) -> str:
    return _("Scorepad · {game}").format(game=_(presenter.title))
