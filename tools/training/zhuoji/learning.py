"""Moves each network towards the answers from self-play, by gradient descent with Adam."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from bot.players.zhuoji.expected_points import Ending, Sheet, Term
from bot.players.zhuoji.network import Array, Network, sigmoid
from tools.training.zhuoji.luck import KINDS_OF_LUCK
from tools.training.zhuoji.self_play import Decisions, Guesses, rows_of

ESTIMATES = len(Ending) + len(Term)
# While it learns, the network of endings also gives each kind of luck's effect, and its own usual error.
ENDINGS_OUTPUTS = ESTIMATES + ESTIMATES * KINDS_OF_LUCK + 1

_BATCH = 1024
_MOMENTUM, _SQUARES = 0.9, 0.995
_AVERAGING = 0.997  # the network that plays is a running average, which is steadier
_LAMBDA = 0.5  # how far a target follows the hand as it was played, and not the next estimate
_CHANCES_WEIGHT, _TERMS_WEIGHT = 30, 0.3  # in the loss, beside the squared error of the total
_STEADINESS = 1.5  # a position's weight is its usual error to minus this power
_LUCK_UNITS = np.repeat(np.float32([0.3, 3]), [len(Ending), len(Term)])  # so that the effects are near 1


def random_network(sizes: tuple[int, ...], rng: np.random.Generator) -> Network:
    layers = [rng.normal(0, ins**-0.5, (ins + 1, outs)).astype(np.float32) for ins, outs in pairwise(sizes)]
    layers[-1] *= 0.1
    return Network(tuple(layers))


class Learner:
    """Improves a copy of a network. With each step its weights also shrink, by `decay` times the rate."""

    def __init__(self, start: Network, decay: float) -> None:
        layers = [layer.copy() for layer in start.layers]
        self._network = Network(tuple(layers))
        self._means, self._squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
        self._decay, self._steps = decay, 0
        self.average = Network(tuple(layer.copy() for layer in layers))

    def activations(self, inputs: Array) -> list[Array]:
        return self._network.activations(inputs.astype(np.float32))

    def step(self, activations: list[Array], slopes: Array, rate: float) -> None:
        """Take one step, given the slope of the loss at each output."""
        self._steps += 1
        slopes = slopes.astype(np.float32) / len(slopes)
        for depth, layer in reversed(list(enumerate(self._network.layers))):
            gradient = np.vstack([activations[depth].T @ slopes, slopes.sum(0)])
            if depth:
                slopes = slopes @ layer[:-1].T
                slopes *= activations[depth] > 0
            mean, square, average = self._means[depth], self._squares[depth], self.average.layers[depth]
            mean += (1 - _MOMENTUM) * (gradient + 1e-12 - mean)  # never so small that arithmetic slows
            square += (1 - _SQUARES) * (gradient * gradient + 1e-16 - square)
            layer -= rate * (mean / np.sqrt(square / (1 - _SQUARES**self._steps)) + self._decay * layer)
            average += max(1 - _AVERAGING, 10 / (self._steps + 9)) * (layer - average)


def learn_rivals(learner: Learner, guesses: Guesses, rows: int, rate: float, rng: np.random.Generator) -> None:
    """Raise the likelihood of what rivals really held."""
    for batch in _batches(np.arange(len(guesses.inputs)), rows, rng):
        inputs, priors, successes, trials = (each.astype(np.float32) for each in rows_of(guesses, batch))
        activations = learner.activations(inputs)
        learner.step(activations, trials * sigmoid(activations[-1] + priors) - successes, rate)


def learn_endings(
    learner: Learner, made: Decisions, wanted: Array, rows: int, rate: float, rng: np.random.Generator
) -> float:
    """Bring the estimates nearer to what is wanted, and return the root mean square error of the totals.

    A position whose result is more a matter of chance counts for less, or a few big hands would drown the rest.
    """
    errors = []
    for batch in _batches(np.flatnonzero(made.is_lesson & (made.sheet.goes_on > 0)), rows, rng):
        sheet, luck = rows_of(made.sheet, batch), made.luck[batch]
        activations = learner.activations(sheet.inputs)
        outputs = activations[-1]
        wrong = np.hstack(sheet.if_it_goes_on(outputs[:, :ESTIMATES])) + _lucky(outputs, luck, sheet) - wanted[batch]
        terms = wrong[:, len(Ending) :] / sheet.scale[:, None]
        total = terms.sum(1, keepdims=True)
        spread = np.exp(np.clip(outputs[:, -1:], -1.5, 3))
        weights = spread**-_STEADINESS / np.mean(spread**-_STEADINESS)
        slopes = np.hstack([_CHANCES_WEIGHT * wrong[:, : len(Ending)], weights * (total + _TERMS_WEIGHT * terms)])
        by_luck = (slopes[:, :, None] * luck[:, None] * _LUCK_UNITS[:, None]).reshape(len(batch), -1)
        learner.step(activations, np.hstack([slopes, by_luck, 1 - np.minimum(abs(total) / spread, 10)]), rate)
        errors.append(np.mean(total**2))
    return float(np.sqrt(np.mean(errors)))


def returns(network: Network, made: Decisions) -> Array:
    """Return the λ-return of each decision, as if every later one had had the best move and average luck."""
    estimates, lucky = np.empty_like(made.ending), np.empty_like(made.ending)
    for at in range(0, len(made.left), _BATCH):
        block = slice(at, at + _BATCH)
        sheet = rows_of(made.sheet, block)
        outputs = network(sheet.inputs.astype(np.float32))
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


def for_play(network: Network) -> Network:
    """Return the network of endings without the outputs that only learning needs."""
    *hidden, last = network.layers
    return Network((*hidden, np.ascontiguousarray(last[:, :ESTIMATES])))


def _lucky(outputs: Array, luck: Array, sheet: Sheet) -> Array:
    """Return what the luck that followed each decision added to each of its estimates."""
    effects = outputs[:, ESTIMATES:-1].reshape(len(luck), ESTIMATES, KINDS_OF_LUCK)
    added: Array = np.einsum("nek,nk->ne", effects, luck) * _LUCK_UNITS
    added[:, len(Ending) :] *= sheet.scale[:, None]
    return added


def _batches(rows: Array, count: int, rng: np.random.Generator) -> Iterator[Array]:
    """Yield `count` of the rows, in shuffled batches."""
    shuffled = np.resize(rng.permutation(rows), count)
    return (shuffled[at : at + _BATCH] for at in range(0, count, _BATCH))
