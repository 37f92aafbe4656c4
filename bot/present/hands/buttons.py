"""What the buttons between a finished hand's pages carry."""

from typing import Annotated, TypeAlias

from bot.present.i18n import _
from bot.present.payload import AtTable, HandId, Line, Payload
from bot.present.screen import Button

_Game: TypeAlias = Annotated[str, r"\w*"]  # empty for every game


class ShowBill(AtTable, spelled="page:bill:{hand}"):
    hand: int


class TurnBill(AtTable, spelled="page:billrule:{hand}[ {kind}]"):
    hand: int
    kind: Line = ""  # of the item whose rule to show. With none, it leads back to the bill


class ShowItems(AtTable, spelled="page:billitems:{hand} {page}"):
    hand: int
    page: int = 0


class ShowHistory(Payload, spelled="page:history:{player} {page}[/{game}/{is_won:won|all}]"):
    player: int = 0  # 0 means everyone
    page: int = 0
    game: _Game = ""
    is_won: bool = False  # by the player


class ReplayHand(Payload, spelled="page:replay:{hand} 0"):
    hand: HandId


class ReplayStep(
    Payload, spelled="page:replay:{hand} {step} {player}/{page}[/{game}/{is_won:won|all}][ {label}]"
):
    """A step of a replay. Its other fields are those of the list of past hands to lead back to."""

    hand: HandId
    step: int
    player: int = 0
    page: int = 0
    label: Line = ""  # keeps apart the ids of two buttons that lead to one step
    game: _Game = ""
    is_won: bool = False

    @classmethod
    def of(cls, hand: str, step: int, listing: ShowHistory, label: str = "") -> "ReplayStep":
        return cls(hand, step, listing.player, listing.page, label, listing.game, listing.is_won)

    @property
    def listing(self) -> ShowHistory:
        return ShowHistory(self.player, self.page, self.game, self.is_won)


class ReviewHand(Payload, spelled="page:review:{hand} 0"):
    hand: HandId


class TurnReview(Payload, spelled="page:reviewed:{hand} {page}"):
    """Shows a page of a review in place of the one that was pressed."""

    hand: HandId
    page: int = 0


class SendRecord(Payload, spelled="page:record:{hand}"):
    hand: HandId


def bill_button(table_id: str, hand: int) -> Button:
    return Button(_("Who paid what"), ShowBill(table_id, hand))
