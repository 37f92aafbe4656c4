"""Marks the moves of release 0.1.0, which did not store whether a person had made them."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules.errors import Refusal
from rules.game import Game, Json, StateT, ViewT
from rules.jiaoer.game import JiaoEr
from rules.record import parse_move
from rules.zhuoji.game import Zhuoji


def mark(connection: sqlite3.Connection) -> None:
    """Take an unmarked move for an automatic one if autoplay would have made it."""
    hands = connection.execute(
        "SELECT hands.id, game, setup FROM hands JOIN tables ON tables.id = table_id"
        " WHERE hands.id IN (SELECT hand_id FROM moves WHERE is_automatic IS NULL)"
    ).fetchall()
    for hand_id, game, setup in hands:
        rows = connection.execute("SELECT move FROM moves WHERE hand_id = ? ORDER BY number", (hand_id,))
        moves = [move for (move,) in rows]
        with suppress(Refusal, ValueError):  # a damaged hand has no review, and must not stop the upgrade
            dealt = json.loads(setup)
            marks = _marks(Zhuoji(), dealt, moves) if game == Zhuoji.name else _marks(JiaoEr(), dealt, moves)
            connection.executemany(
                "UPDATE moves SET is_automatic = ? WHERE hand_id = ? AND number = ? AND is_automatic IS NULL",
                [(is_automatic, hand_id, number) for number, is_automatic in enumerate(marks)],
            )


def _marks(game: Game[StateT, ViewT], setup: Json, moves: Sequence[str]) -> Iterator[bool]:
    state = game.start(setup)
    for move in map(parse_move, moves):
        before, state = state, game.play(state, move)
        yield move == game.autoplay(game.view(before, move.seat))
