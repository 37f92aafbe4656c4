"""Checks a finished hand against its seed."""

from enum import Enum, auto
from typing import NamedTuple

from rules.chance import SEED_BYTES, commitment
from rules.errors import BadRecord, Fault
from rules.game import Outcome
from rules.record import Record, field


class Check(Enum):
    COMMITMENT = auto()
    DEAL = auto()
    UNFINISHED = auto()
    SCORES = auto()


class Difference(NamedTuple):
    check: Check
    key: str = ""
    recorded: object = None
    rebuilt: object = None
    position: int | None = None  # in a wall or deck, from 1


def differences(record: Record, outcome: Outcome | None) -> list[Difference]:
    """List the ways in which a record differs from what its seed and the rules give.

    `outcome` is the result of replaying its moves. An empty list means that the record is sound.
    """
    data, seed, found = record.setup, seed_of(record), []
    if "commitment" in data and field(data, "commitment", str).strip().lower() != commitment(seed):
        found.append(Difference(Check.COMMITMENT, "commitment", data["commitment"], commitment(seed)))
    for key, rebuilt in record.game.redeal(data, seed).items():
        recorded = data.get(key, rebuilt)
        if isinstance(rebuilt, str):
            for at, (ours, theirs) in enumerate(zip(rebuilt.split(), recorded.split(), strict=True), start=1):
                if ours.lower() != theirs.lower():
                    found.append(Difference(Check.DEAL, key, theirs, ours, at))
                    break
        elif recorded != rebuilt:
            found.append(Difference(Check.DEAL, key, recorded, rebuilt))
    if outcome is None:
        found.append(Difference(Check.UNFINISHED))
    elif data.get("scores", list(outcome.scores)) != list(outcome.scores):
        found.append(Difference(Check.SCORES, "scores", data["scores"], list(outcome.scores)))
    return found


def seed_of(record: Record) -> bytes:
    """Return a record's seed. Raises `BadRecord` if it is missing or malformed."""
    text = field(record.setup, "seed", str)
    try:
        seed = bytes.fromhex(text)
    except ValueError:
        seed = b""
    if len(seed) != SEED_BYTES:
        raise BadRecord(Fault.BAD_VALUE, key="seed", text=text)
    return seed
