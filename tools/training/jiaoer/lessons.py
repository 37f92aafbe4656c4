"""Moves the player's and the critic's weights towards what some hands of self-play showed."""

from collections.abc import Sequence

import numpy as np

from bot.players.arrays import Floats, Ints
from bot.players.jiaoer.learned.network import Inputs
from bot.players.jiaoer.learned.play_inputs import PARTNERS, WINS
from tools.training.descent import batches
from tools.training.jiaoer.learner import Learner, sums_by_position
from tools.training.jiaoer.self_play import Played

BATCH = 2048  # decisions for each step
LEVEL_WEIGHT = 0.05  # of an error that all of a decision's moves share, which changes no choice
PARTNER_WEIGHT = 0.005


def _teach(rng: np.random.Generator, learner: Learner, inputs: Inputs, targets: Floats, rate: float) -> None:
    """Teach a network its outputs for positions that have one move each."""
    for rows in batches(rng, np.arange(len(targets)), BATCH):
        batch = Inputs(inputs.positions[rows], inputs.moves[rows], np.arange(len(rows)))
        layers = learner.layers(batch)
        learner.step(learner.gradients(batch, layers, layers[-1] - targets[rows]), rate)


def teach_critic(rng: np.random.Generator, critic: Learner, played: Played, rate: float) -> None:
    """Teach the critic the return of each move that was made."""
    made = [
        Inputs(turn.secret.positions, turn.secret.moves[turn.made], np.arange(len(turn.made)))
        for turn in played.turns
    ]
    _teach(rng, critic, _joined(made), np.concatenate(played.returns)[:, None], rate)


def teach_bidder(
    rng: np.random.Generator, bidder: Learner, auctions: Sequence[tuple[Inputs, Floats]], rate: float
) -> None:
    """Teach the bidder how the latest auctions ended, and a few earlier ones, since each has few choices."""
    inputs, targets = zip(*(auctions[at] for at in (-1, *rng.integers(len(auctions), size=4))), strict=True)
    _teach(rng, bidder, _joined(inputs), np.concatenate(targets), rate)


def teach_player(rng: np.random.Generator, player: Learner, played: Played, rate: float) -> None:
    """Teach the player the critic's rating of each shortlisted move, or for the one made, its return."""
    seen = _joined([turn.seen for turn in played.turns])
    worths = [turn.ratings.copy() for turn in played.turns]
    for worth, turn, returns in zip(worths, played.turns, played.returns, strict=True):
        worth[turn.made] = returns
    targets = np.concatenate(worths)
    is_partner = np.concatenate([turn.is_partner for turn in played.turns])
    is_sparring = np.concatenate([turn.is_sparring for turn in played.turns])
    for rows in batches(rng, np.flatnonzero(~is_sparring), BATCH):
        moves = np.flatnonzero(np.isin(seen.position_of, rows, kind="table"))
        position_of = np.searchsorted(rows, seen.position_of[moves])
        inputs = Inputs(seen.positions[rows], seen.moves[moves], position_of)
        layers = player.layers(inputs)
        errors = np.empty_like(layers[-1])
        errors[:, WINS] = _between_moves(layers[-1][:, WINS] - targets[moves], position_of)
        errors[:, PARTNERS] = PARTNER_WEIGHT * (layers[-1][:, PARTNERS] - is_partner[rows[position_of]])
        player.step(player.gradients(inputs, layers, errors), rate)


def _between_moves(errors: Floats, position_of: Ints) -> Floats:
    shared = sums_by_position(errors, position_of) / np.bincount(position_of)
    return errors - (1 - LEVEL_WEIGHT) * shared[position_of]


def _joined(parts: Sequence[Inputs]) -> Inputs:
    starts = np.cumsum([0, *(len(part.positions) for part in parts[:-1])])
    return Inputs(
        np.concatenate([part.positions for part in parts]),
        np.concatenate([part.moves for part in parts]),
        np.concatenate([part.position_of + start for part, start in zip(parts, starts, strict=True)]),
    )
