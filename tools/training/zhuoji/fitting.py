"""The rounds of a fit: play some hands, learn from the later half of all that were played, and repeat."""

import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from bot.players.zhuoji.choices import choices_in
from bot.players.zhuoji.expected_points import sheet_for
from bot.players.zhuoji.network import Networks
from bot.players.zhuoji.rivals import Guess, guess, signs_in
from tools.training.zhuoji.learning import ENDINGS_OUTPUTS, Learner, for_play, learn_endings, learn_rivals, returns
from tools.training.zhuoji.self_play import Decisions, Guesses, joined, play_batch
from tools.training.zhuoji.tables import GAME, dealt

BATCHES_A_ROUND = 12

_RIVALS_LAYERS, _ENDINGS_LAYERS = (48, 32), (160, 80)
_RIVALS_DECAY, _ENDINGS_DECAY = 0.03, 0.6
_RIVALS_REUSE, _ENDINGS_REUSE = 5, 10  # how many rows are learned from in a round, for each new one
_RIVALS_MEMORY = 10  # rounds
_NOVICE_ROUNDS = 2  # the first teaches only the guesses about rivals, on which the estimates depend
_FIRST_RATE, _SLOWING = 2e-3, 6  # the learning rate falls as the square root of 1 + rounds / `_SLOWING`


class Round(NamedTuple):
    networks: Networks  # with all the outputs that learning needs
    decisions: Decisions  # of this round
    error: float  # of the estimates against their targets, in points


def rounds(seed: int, hands_a_batch: int) -> Iterator[Round]:
    """Yield round after round, starting from random weights."""
    rng = np.random.default_rng(seed)
    rivals, endings = _learners(rng)
    decisions: list[Decisions] = []
    guesses: list[Guesses] = []
    for number in count():
        playing = Networks(rivals.average, for_play(endings.average))
        batches = [
            play_batch(playing, hands_a_batch, each, is_novice=number < _NOVICE_ROUNDS)
            for each in rng.integers(2**63, size=BATCHES_A_ROUND).tolist()
        ]
        decisions = [joined([made for made, _ in batches]), *decisions[: number // 2]]
        guesses = [joined([seen for _, seen in batches]), *guesses[: min(number // 2, _RIVALS_MEMORY)]]
        rate, error = _FIRST_RATE / (1 + number / _SLOWING) ** 0.5, np.nan
        learn_rivals(rivals, joined(guesses), _RIVALS_REUSE * len(guesses[0].inputs), 2 * rate, rng)
        if number:
            made, rows = joined(decisions), _ENDINGS_REUSE * len(decisions[0].left)
            error = learn_endings(endings, made, returns(endings.average, made), rows, rate, rng)
        yield Round(Networks(rivals.average, endings.average), decisions[0], error)


def _learners(rng: np.random.Generator) -> tuple[Learner, Learner]:
    """Return a learner for each network, sized by the inputs of any one view."""
    state = dealt({}, 1, random.Random(0))
    views = [GAME.view(state, GAME.waiting(state).seats[0])]
    signs = signs_in(views)
    rivals = Learner((signs.inputs.shape[1], *_RIVALS_LAYERS, len(Guess)), _RIVALS_DECAY, rng)
    sheet = sheet_for(views, choices_in(views, guess(rivals.average, signs)))
    return rivals, Learner((sheet.inputs.shape[1], *_ENDINGS_LAYERS, ENDINGS_OUTPUTS), _ENDINGS_DECAY, rng)
