"""Chooses the tables that the player practises at, and deals their hands."""

import random

from bot.simulation.invariants import random_options
from rules.errors import BadRecord
from rules.game import Json
from rules.zhuoji import course, deal
from rules.zhuoji.game import Zhuoji
from rules.zhuoji.options import ROOMS
from rules.zhuoji.state import State

GAME = Zhuoji()

_ROOMS = {"classic": 11, "wild": 3, "void": 2, "three": 2, "two": 2, "three_two_suits": 2, "two_two_suits": 2}
_WITH_CUSTOMS = 5  # beside those weights, for a table with random options
_HEAD_STARTS = 0.06  # the share of deals that are improved for one seat, or declaring would be too rare


def some_options(rng: random.Random) -> Json:
    (room,) = rng.choices([*_ROOMS, None], [*_ROOMS.values(), _WITH_CUSTOMS])
    if room:
        return ROOMS[room]
    while True:
        options = {key: value for key, value in random_options(GAME, rng).items() if rng.random() < 0.6}
        try:
            GAME.seats(options)
        except BadRecord:
            continue
        return options


def dealt(options: Json, weekday: int, rng: random.Random) -> State:
    state = deal.dealt(GAME.deal(options, rng.randbytes(32), None, weekday))
    if state.options.dealer_streak:
        state = state.but(streak=rng.randint(1, 4))
    return course.begin(_with_head_start(state, rng) if rng.random() < _HEAD_STARTS else state)


def _with_head_start(state: State, rng: random.Random) -> State:
    """Exchange one seat's tiles with the wall until it is ready, or one step away."""
    seat, distance = rng.choice(state.others(state.dealer)), rng.randint(0, 1)
    hand, wall = state.players[seat].hand, list(state.wall)
    for _ in range(1000):
        if hand.distance() <= distance:
            break
        tile, place = rng.choice(hand.tiles), rng.randrange(len(wall))
        exchanged = hand.minus(tile).plus(wall[place])
        if exchanged.distance() < hand.distance():
            hand, wall[place] = exchanged, tile
    rng.shuffle(wall)
    return state.changed(seat, hand=hand).but(wall=tuple(wall))
