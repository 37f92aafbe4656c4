"""Moves each network towards the answers from self-play."""

import numpy as np

from bot.players.arrays import Array
from bot.players.networks import Weights, layers_of, outputs_of, sigmoid
from bot.players.zhuoji.learned.expected_points import Ending, Sheet, Term
from tools.training.descent import Optimizer, batches, gradients_of
from tools.training.zhuoji.luck import KINDS_OF_LUCK
from tools.training.zhuoji.self_play import Decisions, Guesses, rows_of

ESTIMATES = len(Ending) + len(Term)
# While it learns, the network of endings also gives each kind of luck's effect, and its own usual error.
ENDINGS_OUTPUTS = ESTIMATES + ESTIMATES * KINDS_OF_LUCK + 1

_BATCH = 1024
_AVERAGING = 0.997
_LAMBDA = 0.5  # how far a target follows the hand as it was played, and not the next estimate
_CHANCES_WEIGHT, _TERMS_WEIGHT = 30, 0.3  # in the loss, beside the squared error of the total
_STEADINESS = 1.5  # a position's weight is its usual error to minus this power
_LUCK_UNITS = np.repeat(np.array([0.3, 3], np.float32), [len(Ending), len(Term)])  # for effects near 1


class Learner:
    """Improves a network, and keeps a running average of its weights, which plays more steadily."""

    def __init__(self, weights: Weights, decay: float) -> None:
        self._weights, self._optimizer, self._steps = weights, Optimizer(weights, decay), 0
        self.average = [each.copy() for each in weights]

    def layers(self, inputs: Array) -> list[Array]:
        return layers_of(self._weights, inputs.astype(np.float32))

    def step(self, layers: list[Array], slopes: Array, rate: float) -> None:
        """Take one step, given the slope of the loss at each output."""
        gradients, _ = gradients_of(self._weights, layers, slopes.astype(np.float32) / len(slopes))
        # Never so small that arithmetic slows, as it does for the weights of a unit that is always off.
        self._optimizer.step(self._weights, [each + 1e-12 for each in gradients], rate)
        self._steps += 1
        share = max(1 - _AVERAGING, 10 / (self._steps + 9))
        self.average = [
            old + share * (new - old) for old, new in zip(self.average, self._weights, strict=True)
        ]


def teach_rivals(rng: np.random.Generator, learner: Learner, guesses: Guesses, rate: float) -> None:
    """Raise the likelihood of what rivals really held."""
    for batch in batches(rng, np.arange(len(guesses.inputs)), _BATCH):
        inputs, priors, successes, trials = (each.astype(np.float32) for each in rows_of(guesses, batch))
        layers = learner.layers(inputs)
        learner.step(layers, trials * sigmoid(layers[-1] + priors) - successes, rate)


def teach_endings(rng: np.random.Generator, learner: Learner, made: Decisions, rate: float) -> float:
    """Bring the estimates nearer to their returns, and return the root mean square error of the totals.

    A position counts for less the more its result is a matter of chance, or big hands would drown the rest.
    """
    wanted, errors = _returns(learner.average, made), []
    for batch in batches(rng, np.flatnonzero(made.is_lesson & (made.sheet.goes_on > 0)), _BATCH):
        sheet, luck = rows_of(made.sheet, batch), made.luck[batch]
        layers = learner.layers(sheet.inputs)
        outputs = layers[-1]
        wrong = (
            np.hstack(sheet.if_it_goes_on(outputs[:, :ESTIMATES]))
            + _lucky(outputs, luck, sheet)
            - wanted[batch]
        )
        terms = wrong[:, len(Ending) :] / sheet.scale[:, None]
        total = terms.sum(1, keepdims=True)
        spread = np.exp(np.clip(outputs[:, -1:], -1.5, 3))
        weights = spread**-_STEADINESS / np.mean(spread**-_STEADINESS)
        slopes = np.hstack(
            [_CHANCES_WEIGHT * wrong[:, : len(Ending)], weights * (total + _TERMS_WEIGHT * terms)]
        )
        by_luck = (slopes[:, :, None] * luck[:, None] * _LUCK_UNITS[:, None]).reshape(len(batch), -1)
        learner.step(layers, np.hstack([slopes, by_luck, 1 - np.minimum(abs(total) / spread, 10)]), rate)
        errors.append(np.mean(total**2))
    return float(np.sqrt(np.mean(errors)))


def _returns(network: Weights, made: Decisions) -> Array:
    """Return the λ-return of each decision, as if every later one had had the best move and average luck."""
    estimates, lucky = np.empty_like(made.ending), np.empty_like(made.ending)
    for at in range(0, len(made.left), _BATCH):
        block = slice(at, at + _BATCH)
        sheet = rows_of(made.sheet, block)
        outputs = outputs_of(network, sheet.inputs.astype(np.float32))
        chances, points = sheet.if_it_goes_on(outputs[:, :ESTIMATES])
        estimates[block] = np.hstack([chances, sheet.points(points)])
        lucky[block] = _lucky(outputs, made.luck[block], sheet)
    found = made.ending.copy()
    is_over = (made.left == 0) & ~made.is_lesson | (made.sheet.goes_on == 0)
    estimates[is_over, : len(Ending)] = found[is_over, : len(Ending)]
    for left in range(1, made.left.max() + 1):
        later = np.flatnonzero(made.left == left) + 1
        played_on = found[later] - lucky[later]
        found[later - 1] = (1 - _LAMBDA) * estimates[later] + _LAMBDA * played_on + made.regret[later]
    return found


def for_play(network: Weights) -> Weights:
    """Return the network of endings without the outputs that only learning needs."""
    *hidden, matrix, bias = network
    return [*hidden, matrix[:, :ESTIMATES].copy(), bias[:ESTIMATES]]


def _lucky(outputs: Array, luck: Array, sheet: Sheet) -> Array:
    """Return what the luck that followed each decision added to each of its estimates."""
    effects = outputs[:, ESTIMATES:-1].reshape(len(luck), ESTIMATES, KINDS_OF_LUCK)
    added: Array = np.einsum("nek,nk->ne", effects, luck) * _LUCK_UNITS
    added[:, len(Ending) :] *= sheet.scale[:, None]
    return added
