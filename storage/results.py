"""Scores, as immutable values."""

from typing import NamedTuple


class Result(NamedTuple):
    """One seat's line in the ledger."""

    user_id: int | None
    points: int
    won: bool
    ranked: bool


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    points: int
    hands: int
    wins: int
