"""The course of training: rounds of playing and learning, and then more learning from what was played."""

import gc
import random
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

import numpy as np

from bot.players.zhuoji.learned.choices import choices_in
from bot.players.zhuoji.learned.expected_points import sheet_for
from bot.players.zhuoji.learned.networks import Networks
from bot.players.zhuoji.learned.rivals import Guess, guess, signs_in
from tools.training.descent import random_weights
from tools.training.processes import WORKERS, worker_context
from tools.training.zhuoji.lessons import ENDINGS_OUTPUTS, Learner, for_play, teach_endings, teach_rivals
from tools.training.zhuoji.self_play import Decisions, Guesses, Practice, joined, play_batch
from tools.training.zhuoji.tables import GAME, dealt

BATCHES_A_ROUND, HANDS_A_BATCH = 12, 96

_RIVALS_LAYERS, _ENDINGS_LAYERS = (48, 32), (160, 80)
_RIVALS_DECAY, _ENDINGS_DECAY = 0.03, 0.5
_RIVALS_RATE, _ENDINGS_RATE = 0.004, 0.002
_SLOWING = 6  # rounds: the endings' rate falls as the square root of 1 + rounds / this
_NOVICE_ROUNDS = 3
_RIVALS_PART = 0.5  # of the course, after which the rivals' network stays as the endings' one knows it
_FORGOTTEN = 0.3  # the share of the rounds so far, from the first, that is no longer learned from
_REVISITED = 6  # earlier rounds that are learned from beside each new one
_LAST_PASSES = 3  # through the rounds that are remembered, once play is over
_BIG_HANDS = 0.07, 0.01  # a seat's chance of a start towards a big pattern, in the first round and the last

Batches = Iterator[tuple[Decisions, Guesses]]


def workers() -> Executor:
    """Return the processes that play. Play makes many small objects and no cycles, so they seldom collect."""
    return ProcessPoolExecutor(WORKERS, worker_context(), gc.set_threshold, (100_000,))


class Course:
    """Both networks, from random weights."""

    def __init__(self, seed: int, rounds: int) -> None:
        rng = self._rng = np.random.default_rng(seed)
        self._rounds = rounds
        state, _ = dealt({}, 1, random.Random(0), 0)  # any view shows how many inputs there are
        views = [GAME.view(state, GAME.waiting(state).seats[0])]
        signs = signs_in(views)
        rivals = random_weights(rng, (signs.inputs.shape[1], *_RIVALS_LAYERS, len(Guess)))
        sheet = sheet_for(views, choices_in(views, guess(rivals, signs)))
        endings = random_weights(rng, (sheet.inputs.shape[1], *_ENDINGS_LAYERS, ENDINGS_OUTPUTS))
        self._rivals, self._endings = Learner(rivals, _RIVALS_DECAY), Learner(endings, _ENDINGS_DECAY)
        self._decisions: list[Decisions] = []  # by round
        self._guesses: deque[Guesses] = deque(maxlen=_REVISITED // 2)

    @property
    def networks(self) -> Networks:
        return Networks(self._rivals.average, for_play(self._endings.average))

    def practise(self, executor: Executor) -> Iterator[float]:
        """Play and learn, and yield each round's error. One round is learned from while the next plays."""
        playing = self._start(executor, 0)
        for number in range(self._rounds):
            decisions, guesses = zip(*playing, strict=True)
            if number + 1 < self._rounds:
                playing = self._start(executor, number + 1)
            if (left := 1 - number / self._rounds / _RIVALS_PART) > 0:
                self._guesses.append(joined(guesses))
                teach_rivals(self._rng, self._rivals, joined(self._guesses), _RIVALS_RATE * left)
            self._decisions.append(joined(decisions))
            earlier = self._rng.choice(self._remembered(), _REVISITED)
            yield self._teach([number, *earlier], self._rate(number))

    def revise(self) -> None:
        """Learn again from the remembered rounds, in steps that shrink to nothing."""
        order = np.concatenate([self._rng.permutation(self._remembered()) for _ in range(_LAST_PASSES)])
        groups = np.array_split(order, max(1, len(order) // _REVISITED))
        for done, group in enumerate(groups):
            self._teach(group.tolist(), self._rate(self._rounds) * (1 - done / len(groups)))

    def _start(self, executor: Executor, number: int) -> Batches:
        big_hands = float(np.interp(number, (0, self._rounds), _BIG_HANDS))
        practice = Practice(self.networks, HANDS_A_BATCH, number < _NOVICE_ROUNDS, big_hands)
        seeds = self._rng.integers(2**63, size=BATCHES_A_ROUND).tolist()
        return executor.map(partial(play_batch, practice), seeds)

    def _remembered(self) -> range:
        return range(int(_FORGOTTEN * len(self._decisions)), len(self._decisions))

    def _rate(self, number: int) -> float:
        return _ENDINGS_RATE / float(np.sqrt(1 + number / _SLOWING))

    def _teach(self, rounds: list[int], rate: float) -> float:
        return teach_endings(
            self._rng, self._endings, joined([self._decisions[each] for each in rounds]), rate
        )
