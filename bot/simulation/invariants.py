"""Plays hands at random under random options, and checks what must always hold."""

import hashlib
import json
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

from bot.games import GAMES, AnyEntry, rules_by_name
from bot.simulation import zhuoji_invariants
from rules.errors import BadRecord
from rules.game import AnyGame, Game, Json, Move, SecretState, StateT, ViewT
from rules.options import declared
from rules.record import parse_record, write_record
from rules.verify import differences
from rules.zhuoji.game import Zhuoji

# By game, a function that yields each of the game's own invariants that a state breaks.
_OWN_INVARIANTS = {Zhuoji.name: cast(Callable[[SecretState], Iterator[str]], zhuoji_invariants.broken)}


class Audit(NamedTuple):
    game: str
    moves: int
    is_won: bool
    broken: str | None  # the invariant, with the record that breaks it


class _Broken(Exception):
    pass


def seed_for(run: int, number: int) -> bytes:
    """Return the reproducible seed of a run's numbered hand."""
    return hashlib.sha256(f"{run}:{number}".encode()).digest()


def weekday_for(seed: bytes) -> int:
    """Return the weekday of a simulated hand. It comes from the seed, so a run is the same on any day."""
    return seed[0] % 7 + 1


def random_options(game: Game[StateT, ViewT], rng: random.Random) -> Json:
    """Return a random set of options that the game accepts."""
    while True:
        chosen = {
            key: rng.choice(option.values) if option.values else [rng.randint(1, 30) for _ in option.default]
            for key, option in declared(game.options).items()
        }
        try:
            game.seats(chosen)
        except BadRecord:
            continue
        return chosen


def audit(name: str, seed: bytes) -> Audit:
    """Play one random hand of a game, and report any invariant that it breaks."""
    entry, rng = GAMES[name], random.Random(seed)
    setup = entry.rules.deal(random_options(entry.rules, rng), seed, None, weekday_for(seed))
    moves: list[Move] = []
    try:
        is_won = _play(entry, setup, seed, rng, moves)
    except Exception as error:
        record = json.dumps(write_record(name, setup, map(str, moves)))
        return Audit(name, len(moves), False, f"{error!r}\n{record}")
    return Audit(name, len(moves), is_won, None)


def _play(entry: AnyEntry, setup: Json, seed: bytes, rng: random.Random, moves: list[Move]) -> bool:
    game = entry.rules
    state = game.start(setup)
    _check_state(game, state)
    # Random moves seldom win and good ones never pass a win, so each hand mixes them in its own ratio.
    skill = rng.choice((0, 0.7, 0.95))
    while seats := game.waiting(state).seats:
        seat = rng.choice(seats)
        view, legal = game.view(state, seat), game.legal_moves(state, seat)
        _require(game.outcome(state) is None, "a settled hand asks for a move")
        _require(game.autoplay(view) in legal, "autoplay is illegal")
        moves.append(entry.computer(view) if rng.random() < skill else rng.choice(legal))
        state = game.play(state, moves[-1])
        _check_state(game, state)
        _require(len(moves) < 1000, "the hand does not end")
    return _check_ending(game, setup, seed, moves, state)


def _check_state(game: AnyGame, state: SecretState) -> None:
    _require(game.is_whole(state), "a tile or card is lost or doubled")
    if game.name in _OWN_INVARIANTS and (broken := list(_OWN_INVARIANTS[game.name](state))):
        raise _Broken("; ".join(broken))


def _check_ending(game: AnyGame, setup: Json, seed: bytes, moves: list[Move], state: SecretState) -> bool:
    outcome = game.outcome(state)
    if outcome is None:
        raise _Broken("nobody is asked and the hand is not over")
    _require(sum(outcome.scores) == 0, "the scores do not sum to zero")
    _require(
        all(each.points > 0 and each.payer != each.payee for each in outcome.payments), "a payment is void"
    )
    data = {**write_record(game.name, setup, map(str, moves)), "seed": seed.hex()}
    record = parse_record(json.loads(json.dumps(data)), rules_by_name())
    *_, again = record.states()
    _require(again == state, "the record replays to another state")
    _require(not differences(record, outcome), "the seed does not verify")
    return bool(outcome.winners)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise _Broken(otherwise)
