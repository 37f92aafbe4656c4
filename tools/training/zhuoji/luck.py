"""Keeps count of how kind the wall has been to each seat, so that learning can discount it.

Each count is what a draw brought, less what it would bring on average from the real wall. So it averages
zero whatever the moves, and subtracting any multiple of it from a result leaves the mean unchanged.
"""

import numpy as np

from bot.players.arrays import Array
from bot.players.zhuoji.learned.choices import Choices
from bot.players.zhuoji.learned.expected_points import scale_of
from bot.players.zhuoji.learned.plans import Aim
from bot.players.zhuoji.learned.shape_arrays import FACES, counts_of
from rules.zhuoji.events import Phase
from rules.zhuoji.state import State

_OWN, _SHARED = 8, 3  # the kinds of luck in a draw, and how many of the first of them matter to rivals
KINDS_OF_LUCK = _OWN + _SHARED


class Luck:
    def __init__(self, hands: int, seats: int) -> None:
        self.so_far = np.zeros((hands, seats, KINDS_OF_LUCK), np.float32)
        self._hopes = np.zeros((hands, seats, _OWN, FACES), np.float32)

    def note_moves(self, hands: Array, seats: Array, choices: Choices, rows: Array) -> None:
        """Remember what each face would bring to the positions that these seats chose."""
        own, waits, scale = choices.own, choices.waits[rows], scale_of(choices.options)
        besides = (own.declared + own.stake / (choices.options.players - 1))[rows, None]
        hopes = (
            waits > 0,
            (waits > 0) * (waits + besides) / (10 * scale),
            ((choices.hands.shapes.counts == 3) | choices.hands.punged)[rows],
            np.broadcast_to(np.array(choices.values.held) / scale, waits.shape),
            *(choices.plans[aim].draws[rows] for aim in (Aim.PLAIN, Aim.PUNGS, Aim.PAIRS, Aim.FLUSH)),
        )
        self._hopes[hands, seats] = np.stack(hopes, 1)

    def note_draws(self, hands: list[int], states: list[State]) -> None:
        """Count the luck of those states in which a seat has just drawn."""
        draws = [
            (hand, state.turn, state.drawn, (state.drawn, *state.wall))
            for hand, state in zip(hands, states, strict=True)
            if state.phase is Phase.TURN and state.drawn is not None
        ]
        if not draws:
            return
        drawing, seats, tiles, walls = zip(*draws, strict=True)
        in_wall = counts_of(walls)
        surprise = np.eye(FACES)[list(tiles)] - in_wall / in_wall.sum(1, keepdims=True)
        luck = np.einsum("nkf,nf->nk", self._hopes[drawing, seats], surprise)
        self.so_far[drawing, seats, :_OWN] += luck
        self.so_far[drawing, :, _OWN:] += luck[:, None, :_SHARED]
        self.so_far[drawing, seats, _OWN:] -= luck[:, :_SHARED]
