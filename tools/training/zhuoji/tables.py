"""Chooses the tables that the player practises at, and deals their hands."""

import random
from collections.abc import Callable
from functools import partial

from bot.simulation.invariants import random_options
from rules.errors import BadRecord
from rules.game import Json, Seat
from rules.zhuoji import course, deal
from rules.zhuoji.game import Zhuoji
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import ROOMS
from rules.zhuoji.state import State
from rules.zhuoji.tiles import Suit, suit_of

GAME = Zhuoji()

_ROOMS = {"classic": 17, "wild": 3, "void": 2, "three": 2, "two": 2, "three_two_suits": 2, "two_two_suits": 2}
_WITH_CUSTOMS = 5  # beside those weights, for a table with random options
_NEARLY_READY = 0.06  # the share of deals that are so for one seat, or declaring would be too rare to learn
_FLUSHES = 0.65  # the share of big hands that start towards one suit; the rest start with many pairs


def some_options(rng: random.Random) -> Json:
    (room,) = rng.choices([*_ROOMS, None], [*_ROOMS.values(), _WITH_CUSTOMS])
    if room:
        return ROOMS[room]
    while True:
        options = {key: value for key, value in random_options(GAME, rng).items() if rng.random() < 0.6}
        options.pop("own_walls", None)  # the deals, labels and luck here all count on one wall
        try:
            GAME.seats(options)
        except BadRecord:
            continue
        return options


def dealt(options: Json, weekday: int, rng: random.Random, big_hands: float) -> tuple[State, Seat | None]:
    """Deal a hand. `big_hands` is each seat's chance of a start towards a big pattern: return who has one."""
    state, favoured = deal.dealt(GAME.deal(options, rng.randbytes(32), None, weekday)), None
    if state.options.dealer_streak:
        state = state.but(streak=rng.randint(1, 4))
    luck, others = rng.random(), state.others(state.dealer)
    if luck < _NEARLY_READY:
        state = _exchanged(state, rng.choice(others), Hand.distance, rng.randint(0, 1), rng)
    elif luck < _NEARLY_READY + big_hands * len(state.players):
        favoured, suit = rng.choice(others), suit_of(rng.choice(state.wall))
        if rng.random() < _FLUSHES:
            state = _exchanged(state, favoured, partial(_outside, suit), rng.randint(1, 5), rng)
        else:
            state = _exchanged(state, favoured, lambda hand: len(set(hand.tiles)), rng.randint(6, 8), rng)
    return course.begin(state), favoured


def _exchanged(
    state: State, seat: Seat, measure: Callable[[Hand], int], goal: int, rng: random.Random
) -> State:
    """Exchange a seat's tiles with the wall until a measure of its hand is down to the goal."""
    hand, wall = state.players[seat].hand, list(state.wall)
    for _ in range(1000):
        if measure(hand) <= goal:
            break
        tile, place = rng.choice(hand.tiles), rng.randrange(len(wall))
        exchanged = hand.minus(tile).plus(wall[place])
        if measure(exchanged) < measure(hand):
            hand, wall[place] = exchanged, tile
    rng.shuffle(wall)
    return state.changed(seat, hand=hand).but(wall=tuple(wall))


def _outside(suit: Suit, hand: Hand) -> int:
    return sum(suit_of(tile) != suit for tile in hand.tiles)
