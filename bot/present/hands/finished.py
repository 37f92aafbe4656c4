"""What every page about a finished hand knows of it."""

from typing import NamedTuple

from bot.present.hands.buttons import TurnReview
from bot.present.i18n import _
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import Button
from bot.present.text.markup import date, dotted, inert
from bot.present.text.names import numbered_names, shown_name
from rules.game import Seat
from storage.models import hand_id
from storage.scores.models import Void

REASON_LENGTH = 100


class FinishedHand(NamedTuple):
    table_id: str
    number: int
    presenter: AnyPresenter
    names: Names
    seat: Seat | None = None  # the reader's, if they played
    void: Void | None = None

    @property
    def id(self) -> str:
        return hand_id(self.table_id, self.number)

    @property
    def title(self) -> str:
        return dotted(_(self.presenter.title), _("Hand {number}").format(number=self.number))

    @property
    def numbered(self) -> Names:
        """The names, each after the number that stands for it in a picture."""
        return numbered_names(self.names)

    @property
    def review_buttons(self) -> tuple[Button, ...]:
        """Review, for a reader who played."""
        return () if self.seat is None else (Button(_("Review"), TurnReview(self.id)),)


def void_text(void: Void | None) -> str:
    if void is None:
        return ""
    line = _("🚫 Voided by {name} on {day}").format(name=shown_name(void.name), day=date(void.at))
    return dotted(line, void.reason and inert(void.reason, REASON_LENGTH))
