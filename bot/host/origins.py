"""What the host tells the queues and events that open tables."""

from typing import Protocol

from storage.models import Origin


class OriginListener(Protocol):
    """Both methods must return at once, and must not raise."""

    def table_changed(self, origin: Origin) -> None:
        """Note any change to a table that has an origin, except for the moves in the middle of a hand."""

    def clocks_started(self) -> None:
        """Note that players can click again, after a start, an outage or a jump of the clock."""
