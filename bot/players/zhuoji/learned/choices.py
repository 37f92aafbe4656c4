"""Lays out the legal moves at one or more tables as arrays, with all that is known or guessed of each."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.players.arrays import Array
from bot.players.zhuoji.learned.look_ahead import Supply
from bot.players.zhuoji.learned.plans import Aim, Hands, Plan, plans_for
from bot.players.zhuoji.learned.positions import Position, after_each_move
from bot.players.zhuoji.learned.rivals import Rivals, rivals_of
from bot.players.zhuoji.learned.shape_arrays import FACES
from bot.players.zhuoji.learned.stakes import Stakes, TileValues
from bot.players.zhuoji.simple import would_charge
from rules.game import Move
from rules.zhuoji.events import Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import Tile
from rules.zhuoji.view import View
from rules.zhuoji.winnings import DECLARED


class Own(NamedTuple):
    """By choice, the seat's own facts."""

    stake: Array  # all that it collects for chickens and kongs, if it is ready when the hand is won
    debt: Array  # what it pays each collector if it is not
    stake_if_taken: Array  # and the same two if a rival takes the tile that it offers
    debt_if_taken: Array
    declared: Array  # the points that its declaration adds to a win
    has_permit: Array
    before: Array  # seats that draw before it does
    offered: Array  # a face, or -1
    is_hot: Array  # whether that tile can be won on without a permit, because of a kong
    is_discard: Array
    is_kong: Array
    is_win: Array
    wall: Array  # the tiles yet to be drawn by all, after any replacement, if nobody melds
    first_chicken: Array  # the worth of the fixed chickens that nobody has yet discarded


class Others(NamedTuple):
    """By choice and rival, what the rules say of that rival."""

    stake: Array  # what the seat pays it if it is ready when the hand is won
    debt: Array  # what it pays each collector if it is not
    added_to_win: Array  # between it and the seat, either way
    has_permit: Array


class Choices(NamedTuple):
    """One row for each move, or for each discard that may follow it."""

    options: Options
    values: TileValues
    tables: Array  # which view each row belongs to
    moves: list[Move]
    positions: list[Position]
    own: Own
    others: Others
    rivals: Rivals
    hands: Hands
    plans: dict[Aim, Plan]
    waits: Array  # by face, the value of winning on it, or 0

    @property
    def supply(self) -> Supply:
        return Supply(self.rivals.drawn, self.rivals.thrown, self.rivals.unseen, self.own.has_permit > 0)

    @property
    def is_ready(self) -> Array:
        ready: Array = self.waits.max(1) > 0
        return ready


def choices_in(views: Sequence[View], rivals: Rivals) -> Choices:
    """Lay out the moves at tables that have the same options and weekday."""
    tables, moves, positions = [], [], []
    own: list[float] = []
    others, scenes = [], []
    for table, view in enumerate(views):
        stakes = Stakes(view)
        first_chicken = sum(
            [stakes.values.fixed[tile] for tile in view.options.fixed_chickens if would_charge(view, tile)]
        )
        others.append(_others(view, stakes, is_claimed=False))
        if view.phase is Phase.CLAIM:
            others.append(_others(view, stakes, is_claimed=True))
        for move, position in after_each_move(view):
            tables.append(table)
            moves.append(move)
            positions.append(position)
            own += _own(move, position, stakes)
            own += view.draws_from(view.mine.seat - position.before) - (move.verb == "kong"), first_chicken
            scenes.append(len(others) - 1 - (view.phase is Phase.CLAIM and move.verb == "pass"))

    values = stakes.values
    stake, *rest = np.moveaxis(np.array(others, np.float32), -1, 0)
    by_choice = Rivals(*(each.take(tables, 0) for each in rivals._replace(held=rivals.held @ values.held)))
    hands = Hands.of([position.hand for position in positions])
    plans = plans_for(hands)
    return Choices(
        options=views[0].options,
        values=values,
        tables=np.array(tables),
        moves=moves,
        positions=positions,
        own=Own(*np.array(own, np.float32).reshape(len(moves), -1).T),
        others=Others(stake[scenes] + by_choice.held, *(each[scenes] for each in rest)),
        rivals=by_choice,
        hands=hands,
        plans=plans,
        waits=_wait_values(moves, positions, plans),
    )


def _own(move: Move, position: Position, stakes: Stakes) -> tuple[float, ...]:
    offer = position.offer
    at_stake = if_taken = stakes.collected(position), stakes.debt(position)
    if offer and (offer.kong or stakes.is_chicken(offer.tile)):
        left = position.without(offer)
        if_taken = stakes.collected(left), stakes.debt(left)
    return (
        *at_stake,
        *if_taken,
        DECLARED[position.declared] if position.declared else 0,
        position.has_permit,
        position.before,
        offer.tile if offer else -1,
        bool(offer and (offer.hot or offer.kong)),
        bool(offer and not offer.kong),
        move.verb == "kong",
        move.verb == "win",
    )


def _others(view: View, stakes: Stakes, *, is_claimed: bool) -> list[tuple[float, ...]]:
    """Return the fields of `Others` for each rival, once any discard on offer is claimed or let pass."""
    found: list[tuple[float, ...]] = []
    offer = view.offer if view.phase is Phase.CLAIM else None
    for seat in rivals_of(view):
        rival = Position.shown(view, seat)
        if offer and offer.giver == seat and not offer.kong:
            if is_claimed:
                rival = rival.without(offer)
            elif would_charge(view, offer.tile):
                rival = rival._replace(charges=(*rival.charges, offer.tile))
        found.append((stakes.owed_to(rival), stakes.debt(rival), stakes.added_to_win(seat), rival.has_permit))
    return found


def _wait_values(moves: list[Move], positions: list[Position], plans: dict[Aim, Plan]) -> Array:
    values = np.zeros((len(positions), FACES), np.float32)
    nearest = np.min([plan.distance for plan in plans.values()], 0)
    for row in np.flatnonzero(nearest == 0).tolist():
        if moves[row].verb != "win":
            for tile, value in _waits(positions[row].hand):
                values[row, tile] = value
    return values


@lru_cache(4096)
def _waits(hand: Hand) -> tuple[tuple[Tile, int], ...]:
    readings = ((tile, hand.plus(tile).reading(tile)) for tile in hand.waits())
    return tuple((tile, reading.value + reading.hard_bonus) for tile, reading in readings)
