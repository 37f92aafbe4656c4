"""Putting a question about a typed hand."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.present.zhuoji.calculator.known import ME, Known, Topic
from bot.scorepad.questions import Asking, Question, ask
from rules.game import Seat
from rules.zhuoji.tiles import Tile


def ask_about(
    known: Known, topic: Topic, choices: Iterable[Any], seat: Seat = ME, *tiles: Tile
) -> Asking[Any]:
    return ask(Question(topic, tuple(choices), known, seat, tiles))


def choose(
    known: Known, topic: Topic, choices: Mapping[Any, Known], seat: Seat = ME, *tiles: Tile
) -> Asking[Known]:
    """Return what is known after a question. It is not asked if no answer would change a payment."""
    first, *others = choices.values()
    if all(each.owed == first.owed for each in others):
        return first
    return choices[(yield from ask_about(known, topic, choices, seat, *tiles))]
