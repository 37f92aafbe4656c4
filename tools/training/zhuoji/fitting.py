"""The rounds of a fit: play some hands, learn from the later half of all that were played, and repeat."""

import random
from collections.abc import Callable

import numpy as np

from bot.players.zhuoji.choices import choices_in
from bot.players.zhuoji.expected_points import sheet_for
from bot.players.zhuoji.network import Networks
from bot.players.zhuoji.rivals import Guess, guess, signs_in
from tools.training.zhuoji.learning import ENDINGS_OUTPUTS, Learner, for_play, learn_endings, learn_rivals, random_network, returns
from tools.training.zhuoji.self_play import Decisions, Guesses, joined, play_batch
from tools.training.zhuoji.tables import GAME, dealt

BATCHES_A_ROUND = 12

_RIVALS_LAYERS, _ENDINGS_LAYERS = (48, 32), (160, 80)
_RIVALS_DECAY, _ENDINGS_DECAY = 0.03, 0.6
_RIVALS_REUSE, _ENDINGS_REUSE = 5, 10  # how many rows are learned from in a round, for each new one
_RIVALS_MEMORY = 10  # rounds
_NOVICE_ROUNDS = 2  # the first teaches only the guesses about rivals, on which the estimates depend
_FIRST_RATE, _SLOWING = 2e-3, 6  # the learning rate falls as the square root of 1 + rounds / `_SLOWING`


class Fit:
    """The networks as they learn, and the decisions that they have made."""

    def __init__(self, rng: np.random.Generator, hands_a_batch: int, report: Callable[[str], None]) -> None:
        self._hands_a_batch, self._report = hands_a_batch, report
        self.networks = _random_networks(rng)  # with all the outputs that learning needs
        self.decisions: list[Decisions] = []  # by round

    def practise(self, rounds: int, big_hands: float, rng: np.random.Generator) -> None:
        """Play and learn, round by round. Each round learns from the later half of all the rounds."""
        rivals = Learner(self.networks.rivals, _RIVALS_DECAY)
        endings = Learner(self.networks.endings, _ENDINGS_DECAY)
        self.networks = Networks(rivals.average, endings.average)
        guesses: list[Guesses] = []
        for number in range(len(self.decisions), len(self.decisions) + rounds):
            playing = Networks(rivals.average, for_play(endings.average))
            batches = [
                play_batch(playing, self._hands_a_batch, seed, is_novice=number < _NOVICE_ROUNDS, big_hands=big_hands)
                for seed in rng.integers(2**63, size=BATCHES_A_ROUND).tolist()
            ]
            self.decisions.append(joined([made for made, _ in batches]))
            guesses = [joined([seen for _, seen in batches]), *guesses[: min(number // 2, _RIVALS_MEMORY)]]
            rate = _FIRST_RATE / (1 + number / _SLOWING) ** 0.5
            learn_rivals(rivals, joined(guesses), _RIVALS_REUSE * len(guesses[0].inputs), 2 * rate, rng)
            if number:
                made, rows = self._latest(number // 2 + 1), _ENDINGS_REUSE * len(self.decisions[-1].left)
                error = learn_endings(endings, made, returns(endings.average, made), rows, rate, rng)
                self._report(f"round {number + 1}: error {error:.2f}")

    def _latest(self, rounds: int) -> Decisions:
        return joined(self.decisions[::-1][:rounds])


def _random_networks(rng: np.random.Generator) -> Networks:
    """Return untrained networks, sized by the inputs of any one view."""
    state, _ = dealt({}, 1, random.Random(0), 0)
    views = [GAME.view(state, GAME.waiting(state).seats[0])]
    signs = signs_in(views)
    rivals = random_network((signs.inputs.shape[1], *_RIVALS_LAYERS, len(Guess)), rng)
    sheet = sheet_for(views, choices_in(views, guess(rivals, signs)))
    return Networks(rivals, random_network((sheet.inputs.shape[1], *_ENDINGS_LAYERS, ENDINGS_OUTPUTS), rng))
