"""The bidding at many tables at once, by the network. Seat 0 speaks first."""

from typing import NamedTuple

import numpy as np

from bot.players.arrays import Flags, Floats, Ints, one_hot
from bot.players.jiaoer.learned.bid_inputs import CHOICES, NO_BID, ROLES, Turns, bid_inputs, expected_points
from bot.players.jiaoer.learned.knowledge import BAO, CALL, NOBODY, WUDI, YANG
from bot.players.jiaoer.learned.network import Inputs, Network
from rules.jiaoer.cards import SEATS, SUITS, TWO
from rules.jiaoer.contracts import Contract, Options
from tools.training.jiaoer.self_play import best
from tools.training.jiaoer.tables import Contracts

FREE = -1  # in place of a choice that is imposed

_CALLS, _HIDES, _PASSES = (CHOICES.index(each) for each in (Contract.CALL, Contract.HIDDEN_BAO, None))
_BID_OF_CHOICE = np.array([CALL, CALL, BAO, YANG, WUDI, NO_BID])
_EXPLORING = 0.15  # the share of turns in which the points are blurred
_BLUR = np.array([1, 3, 3, 4, 6, 1])  # points, for each choice


class Spoken(NamedTuple):
    """One seat's turn at each table that was still bidding."""

    tables: Ints
    seat: int
    inputs: Inputs  # with only the choice that was made
    is_exploring: Flags


class Auction:
    def __init__(self, rng: np.random.Generator, hands: Ints, imposed: Ints, bidder: Network) -> None:
        """Hold the bidding. Where a choice is `imposed`, seat 0 makes it if it can, and the others pass."""
        self._rng, self._hands, self._imposed, self._bidder = rng, hands, imposed, bidder
        self.choice = np.full(len(hands), _PASSES)
        self.declarer = np.zeros(len(hands), int)
        self.holder = np.full(len(hands), NOBODY)
        self.turns = [self._speak(np.arange(len(hands)), spoken) for spoken in range(SEATS)]
        if len(passed_out := np.flatnonzero(self.choice == _PASSES)):
            self.turns.append(self._speak(passed_out, SEATS))

    def contracts(self) -> Contracts:
        """Return the deals with the seats turned so that the declarer's is 0."""
        seats = (self.declarer[:, None] + np.arange(SEATS)) % SEATS
        return Contracts(
            hands=self._hands[np.arange(len(seats))[:, None], seats],
            bid=_BID_OF_CHOICE[self.choice],
            holder=np.where(self.holder == NOBODY, NOBODY, (self.holder - self.declarer) % SEATS),
        )

    def lessons(self, declarer_chance: Floats) -> tuple[Inputs, Floats]:
        """Return the choices that can be learned from, and for each the outputs that it should have had.

        A choice is left out if a later one explored. Where one was imposed, only that one counts.
        """
        positions, choices, targets = [], [], []
        is_telling = self._imposed == FREE
        for tables, seat, inputs, is_exploring in reversed(self.turns):
            is_kept = is_telling[tables] | (seat == 0) & (self._imposed[tables] > _HIDES)
            is_telling[tables] &= ~is_exploring
            positions.append(inputs.positions[is_kept])
            choices.append(inputs.moves[is_kept])
            targets.append(self._outcomes(seat, declarer_chance)[tables[is_kept]])
        joined = np.concatenate(positions)
        return Inputs(joined, np.concatenate(choices), np.arange(len(joined))), np.concatenate(targets)

    def _outcomes(self, seat: int, declarer_chance: Floats) -> Floats:
        is_declarer = self.declarer == seat
        role = one_hot(np.where(self.choice == _CALLS, 0, 2 * self.choice - 1 + is_declarer), len(ROLES))
        wins = np.where(is_declarer | (self.holder == seat), declarer_chance, 1 - declarer_chance)[:, None]
        return np.hstack([role * wins, role * (1 - wins)])

    def _speak(self, tables: Ints, spoken: int) -> Spoken:
        seat, rng = spoken % SEATS, self._rng
        bid = _BID_OF_CHOICE[self.choice[tables]]
        bidder = np.where(bid == NO_BID, 0, (self.declarer[tables] - seat) % SEATS)
        turns = Turns(
            self._hands[tables, seat], np.full(len(tables), spoken), bid, bidder, self.holder[tables] == seat
        )
        position_of, choices = np.nonzero(_allowed(turns))
        inputs = bid_inputs(turns, position_of, choices)
        points = expected_points(self._bidder.chances(inputs), Options())
        blur = (rng.random(len(tables)) < _EXPLORING)[position_of] * _BLUR[choices]
        imposed = self._imposed[tables[position_of]]
        is_imposed = (imposed != FREE) & (choices == (_PASSES if spoken else imposed))
        made = best(points + blur * rng.gumbel(size=len(blur)) + 1000 * is_imposed, position_of)
        is_bid = choices[made] != _PASSES
        self._bid(tables[is_bid], seat, choices[made][is_bid])
        chosen = Inputs(inputs.positions, inputs.moves[made], np.arange(len(tables)))
        return Spoken(tables, seat, chosen, made != best(points, position_of))

    def _bid(self, tables: Ints, seat: int, choices: Ints) -> None:
        """Record these bids. Suits are not dealt, so a call finds the holder of any 2 that the seat lacks."""
        twos = self._hands[tables, :, TWO] * (np.arange(SEATS) != seat)
        drawn = self._rng.random(len(tables)) * twos.sum(axis=1)
        partner = (twos.cumsum(axis=1) > drawn[:, None]).argmax(axis=1)
        self.choice[tables], self.declarer[tables] = choices, seat
        self.holder[tables] = np.select([choices == _CALLS, choices == _HIDES], [partner, seat], NOBODY)


def _allowed(turns: Turns) -> Flags:
    allowed: Flags = (turns.bid[:, None] == NO_BID) | (turns.bid[:, None] < _BID_OF_CHOICE)
    allowed[:, _CALLS] &= turns.hand[:, TWO] < len(SUITS)
    allowed[:, _HIDES] &= turns.hand[:, TWO] > 0
    allowed[:, _PASSES] = turns.spoken < SEATS
    return allowed
