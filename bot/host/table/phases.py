"""The table's state machine: which phase may follow which. CONTRIBUTING.md draws it.

The runner commits no other change of phase. Closed is final, and is when a match is rated.
"""

from collections.abc import Mapping

from storage.tables.models import Adjourned, BetweenHands, Closed, InHand, Lobby, Paused, Phase

TRANSITIONS: Mapping[type[Phase], frozenset[type[Phase]]] = {
    Lobby: frozenset({InHand, Closed}),
    InHand: frozenset({BetweenHands, Paused, Adjourned, Closed}),
    BetweenHands: frozenset({InHand, Paused, Adjourned, Closed}),
    Paused: frozenset({InHand, BetweenHands, Adjourned, Closed}),
    Adjourned: frozenset({InHand, Closed}),
    Closed: frozenset(),
}


def require_transition(old: Phase, new: Phase) -> None:
    """Raise `ValueError` unless a table may go from one phase to the other, or only changes its data."""
    if type(new) is not type(old) and type(new) not in TRANSITIONS[type(old)]:
        raise ValueError(f"a table cannot go from {type(old).__name__} to {type(new).__name__}")
