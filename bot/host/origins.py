"""What the host tells the queues, events and plans that open tables."""

from typing import Protocol

from storage.models import Origin


class OriginListener(Protocol):
    """Each method must return at once, and must not raise."""

    def table_changed(self, origin: Origin) -> None:
        """Note any change to a table that has an origin, except for play in the middle of a hand."""

    def seats_taken(self) -> None:
        """Note that a lobby has changed, or that somebody may have sat down at any table or begun to wait."""

    def clocks_started(self) -> None:
        """Note that players can click again, after a start, an outage or a jump of the clock."""
