"""What an event's buttons carry."""

from bot.present.i18n import _
from bot.present.payload import Confirmation, Payload
from bot.present.screen import Button
from storage.models import Origin


class AtEvent(Payload):
    event_id: str


class EnterEvent(AtEvent, spelled="page:event:enter {event_id}"):
    """Signs up, or checks in."""


class DropOut(AtEvent, spelled="page:event:withdraw {event_id}"): ...


class FindMyTable(AtEvent, spelled="page:event:table {event_id}"): ...


class ShowEntrants(AtEvent, spelled="page:event:list {event_id}"): ...


class TurnEntrants(AtEvent, spelled="page:event:list {event_id} {page}"):
    page: int


class WatchEvent(AtEvent, spelled="event:watch:{event_id}"): ...


class TurnTables(AtEvent, spelled="event:watch:{event_id}:{page}"):
    page: int


class ExportEvent(AtEvent, spelled="page:event:export {event_id}"): ...


class AnnounceEvent(AtEvent, Confirmation, spelled="page:event:create {event_id}"): ...


class PostponeEvent(AtEvent, Confirmation, spelled="page:event:postpone {event_id} {starts_at}"):
    starts_at: int


class CancelEvent(AtEvent, Confirmation, spelled="page:event:cancel {event_id}"): ...


def standings_button(origin: Origin) -> Button:
    """Return the button that leads from a table to the standings of the event that opened it."""
    return Button(_("Standings"), ShowEntrants(origin.source))
