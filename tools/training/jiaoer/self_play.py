"""Plays hands with the network, and works out what each move was worth.

A critic, which sees every hand, rates the moves. Its ratings do not depend on the luck of the hidden cards
as a hand's result does, so the player learns from far fewer hands.
"""

from typing import NamedTuple

import numpy as np

from bot.players.arrays import Flags, Floats, Ints
from bot.players.jiaoer.learned.network import Inputs, Network
from bot.players.jiaoer.learned.numbered_plays import PASS, legal
from bot.players.jiaoer.learned.play_inputs import WINS, play_inputs
from tools.training.jiaoer.critic_inputs import critic_inputs
from tools.training.jiaoer.sparring import sparring_moves
from tools.training.jiaoer.tables import Contracts, Tables

SHORTLIST = 4  # moves of a decision that are learned from
LAMBDA = 0.6  # how much of a move's worth comes from what followed, and not from the critic
NOISE = 0.004  # in the chance of winning, so that close moves all get played
EXPLORING = 0.04  # the share of decisions in which any shortlisted move may be made
SHORTLIST_NOISE = 0.05


class Decisions(NamedTuple):
    """One seat's turn at each table where it had a choice, with a shortlist of its moves."""

    tables: Ints
    seen: Inputs
    secret: Inputs
    ratings: Floats  # the critic's, for each move: the chance that the seat's side wins
    made: Ints  # the move that was made
    meant: Ints  # the one that would have been, without exploring
    declares: Flags
    is_partner: Flags
    is_sparring: Flags


class Played(NamedTuple):
    turns: list[Decisions]
    returns: list[Floats]  # for each of those decisions, what the move that was made turned out to be worth
    declarer_chance: Floats  # at each table's first lead
    declarer_won: Flags


def play_hands(
    rng: np.random.Generator, contracts: Contracts, is_sparring: Flags, player: Network, critic: Network
) -> Played:
    """Play the hands to their ends. `is_sparring` marks the seats that the heuristics play."""
    tables, turns = Tables(contracts), []
    while len(playing := tables.playing):
        allowed = legal(tables.hands[playing, tables.turn], tables.standing[playing])
        moves, has_choice = allowed.argmax(axis=1), allowed.sum(axis=1) > 1
        if has_choice.any():
            moves[has_choice], decisions = _decide(
                rng, tables, playing[has_choice], allowed[has_choice], is_sparring, player, critic
            )
            turns.append(decisions)
        tables.play(moves)
    return _with_returns(turns, tables.declarer_won)


def ranked(scores: Floats, position_of: Ints) -> Ints:
    """Return each move's place among its position's moves, from 0 for the highest score."""
    places = np.empty(len(scores), int)
    firsts = np.searchsorted(position_of, position_of)
    places[np.lexsort((-scores, position_of))] = np.arange(len(scores)) - firsts
    return places


def best(scores: Floats, position_of: Ints) -> Ints:
    """Return the index of each position's highest score."""
    return np.flatnonzero(ranked(scores, position_of) == 0)


def _decide(
    rng: np.random.Generator,
    tables: Tables,
    at: Ints,
    allowed: Flags,
    sparring_seats: Flags,
    player: Network,
    critic: Network,
) -> tuple[Ints, Decisions]:
    known, (position_of, moves) = tables.knowledge(at), np.nonzero(allowed)
    seen = play_inputs(known, position_of, moves)
    scores = player.chances(seen)[:, WINS] + NOISE * rng.gumbel(size=len(moves))
    is_sparring = sparring_seats[at[:, None], tables.seats]
    by_heuristics = np.full(len(at), PASS + 1)
    by_heuristics[is_sparring[:, 0]] = sparring_moves(known, np.flatnonzero(is_sparring[:, 0]))
    scores += moves == by_heuristics[position_of]

    # The shortlist has the move that is meant, others that look good, and now and then any at all.
    spread = np.where(rng.random(len(at)) < 0.25, 1, SHORTLIST_NOISE)[position_of]
    priority = scores + spread * rng.gumbel(size=len(moves))
    priority[best(scores, position_of)] = np.inf
    is_listed = ranked(priority, position_of) < SHORTLIST
    position_of, moves, scores = position_of[is_listed], moves[is_listed], scores[is_listed]
    seen = Inputs(seen.positions, seen.moves[is_listed], position_of)

    is_exploring = (rng.random(len(at)) < EXPLORING)[position_of]
    made = best(np.where(is_exploring, rng.random(len(moves)), scores), position_of)
    declares = tables.declares[at[:, None], tables.seats]
    is_partner = declares == declares[:, :1]
    secret = critic_inputs(seen, moves, tables.hands[at[:, None], tables.seats], is_partner, is_sparring)
    ratings = critic.chances(secret)[:, WINS]
    meant = best(scores, position_of)
    return moves[made], Decisions(
        at, seen, secret, ratings, made, meant, declares[:, 0], is_partner[:, 1:], is_sparring[:, 0]
    )


def _with_returns(turns: list[Decisions], declarer_won: Flags) -> Played:
    """Work back from each result to the λ-returns. What follows an exploring move says nothing before it."""
    declarer_chance = declarer_won.astype(np.float32)
    returns = []
    for turn in reversed(turns):
        after = np.where(turn.declares, declarer_chance[turn.tables], 1 - declarer_chance[turn.tables])
        returns.append(after)
        rated = turn.ratings[turn.meant]
        before = rated + LAMBDA * (turn.made == turn.meant) * (after - rated)
        declarer_chance[turn.tables] = np.where(turn.declares, before, 1 - before)
    return Played(turns, returns[::-1], declarer_chance, declarer_won)
