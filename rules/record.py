"""Reads and writes a hand as JSON: its setup and its moves. docs/records.md gives the format."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from rules.errors import BadRecord, Fault, Unreadable
from rules.game import AnyGame, Json, Move, SecretState

FORMAT = 1

T = TypeVar("T")


class Record(NamedTuple):
    game: AnyGame
    setup: Json
    moves: tuple[str, ...]

    def states(self) -> Iterator[SecretState]:
        """Replay the hand, yielding the state before each move and after the last."""
        state = self.game.start(self.setup)
        yield state
        for text in self.moves:
            state = self.game.play(state, parse_move(text))
            yield state


def parse_move(text: str) -> Move:
    """Parse a move such as "0 discard 1m". Raises `Unreadable`. It does not check that the move is legal."""
    words = text.lower().split()
    if len(words) < 2 or not words[0].isdecimal() or len(words[0]) > 2:
        raise Unreadable(Fault.NOT_A_MOVE, text=text)
    return Move(int(words[0]), words[1], tuple(words[2:]))


def parse_record(data: object, games: Mapping[str, AnyGame]) -> Record:
    """Check the outline of a decoded JSON record and find its game. Raises `BadRecord`."""
    if not isinstance(data, dict):
        raise BadRecord(Fault.NOT_A_RECORD)
    version = whole_number(data, "format", low=1)
    if version > FORMAT:
        raise BadRecord(Fault.NEWER_FORMAT, found=version, known=FORMAT)
    name = field(data, "game", str).strip().lower()
    if name not in games:
        raise BadRecord(Fault.UNKNOWN_GAME, text=name, choices=", ".join(games))
    moves = field(data, "moves", list, [])
    if not all(isinstance(move, str) for move in moves):
        raise BadRecord(Fault.BAD_VALUE, key="moves", text=moves)
    return Record(games[name], data, tuple(moves))


def write_record(game: str, setup: Json, moves: Iterable[str]) -> dict[str, Any]:
    """Return a hand as a dictionary in the current record format."""
    return {"format": FORMAT, "game": game, **setup, "moves": list(moves)}


def field(data: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """Return `data[key]`, or the default if it is missing. Raises `BadRecord`.

    The value must be of exactly this type, so that `true` is never taken for 1.
    """
    if key not in data:
        if default is None:
            raise BadRecord(Fault.MISSING_KEY, key=key)
        return default
    value = data[key]
    if type(value) is not kind:
        raise BadRecord(Fault.BAD_VALUE, key=key, text=value)
    return value


def whole_number(data: Json, key: str, *, low: int, high: int = 10**6, default: int | None = None) -> int:
    """Return the integer `data[key]`. Raises `BadRecord` unless it is from `low` to `high`."""
    value = field(data, key, int, default)
    if not low <= value <= high:
        raise BadRecord(Fault.BAD_VALUE, key=key, text=value)
    return value
