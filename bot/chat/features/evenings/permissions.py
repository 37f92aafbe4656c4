"""Who may confirm, withdraw and undo an evening, and change a guest. Each `require` raises `Refusal`."""

from bot.clock.clock import DAY
from rules.errors import Refusal
from storage.evenings.models import UNDO_DAYS, Evening, EveningReason, GuestOffer, GuestRecord


def require_may_confirm(evening: Evening, user_id: int) -> None:
    """Allow a second member who is named in it. If the others are all guests, allow any other member."""
    if user_id == evening.entered_by.id:
        raise Refusal(EveningReason.OWN_ENTRY)
    if evening.confirmers and user_id not in evening.confirmers:
        raise Refusal(EveningReason.NOT_NAMED)


def require_may_withdraw(evening: Evening, user_id: int, *, is_manager: bool) -> None:
    """Allow whoever entered it, a member who is named in it, and a manager."""
    if not (is_manager or user_id == evening.entered_by.id or user_id in evening.confirmers):
        raise Refusal(EveningReason.NOT_NAMED)


def require_may_undo(evening: Evening, user_id: int, now: float, *, is_manager: bool) -> None:
    """For `UNDO_DAYS`, allow anyone who could have withdrawn it. After that, allow only a manager."""
    require_may_withdraw(evening, user_id, is_manager=is_manager)
    if not is_manager and now >= evening.entered_at + UNDO_DAYS * DAY:
        raise Refusal(EveningReason.TOO_OLD, days=UNDO_DAYS)


def may_change(record: GuestRecord, *, is_manager: bool) -> bool:
    """Allow a manager to rename or merge a guest, and a member who has played with them."""
    return is_manager or record.has_played_with


def require_may_decline(offer: GuestOffer, user_id: int, *, is_manager: bool) -> None:
    """Allow the member who is asked, whoever asked, and a manager."""
    if not (is_manager or user_id in (offer.user_id, offer.asked_by.id)):
        raise Refusal(EveningReason.NOT_ASKED, user=offer.user_id)
