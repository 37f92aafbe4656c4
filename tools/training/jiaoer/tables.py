"""The card play at many tables at once, in arrays. A test holds it to the rules."""

from typing import NamedTuple

import numpy as np

from bot.players.arrays import Flags, Floats, Ints, one_hot
from bot.players.jiaoer.learned.knowledge import CLUES, NOBODY, WUDI, YANG, Knowledge, clues
from bot.players.jiaoer.learned.numbered_plays import COUNTS, PASS
from rules.jiaoer.cards import SEATS, TWO


class Contracts(NamedTuple):
    """Deals whose bidding is over. The declarer is seat 0."""

    hands: Ints
    bid: Ints
    holder: Ints  # of the called 2, or `NOBODY`


class Tables:
    """Every move passes the turn to the next seat, so the same seat is to move at every table."""

    def __init__(self, contracts: Contracts) -> None:
        count = len(contracts.hands)
        self.hands, self.bid, self.holder = contracts.hands.copy(), contracts.bid, contracts.holder
        self.declares: Flags = one_hot(self.holder, SEATS) | (np.arange(SEATS) == 0)
        self.turn = 0
        self.playing: Ints = np.arange(count)
        self.standing = np.full(count, PASS)
        self.owner = np.zeros(count, int)
        self.is_revealed = np.zeros(count, bool)
        self.history: Floats = np.zeros((count, SEATS, CLUES), np.float32)
        self.declarer_won = np.zeros(count, bool)

    @property
    def seats(self) -> Ints:
        """The seats, from the one that is to move."""
        return (self.turn + np.arange(SEATS)) % SEATS

    def knowledge(self, tables: Ints) -> Knowledge:
        """Return what the seat to move knows at these tables."""
        hands, holder, turn = self.hands[tables], self.holder[tables], self.turn
        face_up = hands[:, 0] * ((self.bid[tables] >= YANG) & (turn != 0))[:, None]
        knows_holder = self.is_revealed[tables] | (holder == turn)
        return Knowledge(
            hand=hands[:, turn],
            unseen=hands.sum(axis=1, dtype=np.int8) - hands[:, turn] - face_up,
            face_up=face_up,
            sizes=hands.sum(axis=2)[:, self.seats],
            bid=self.bid[tables],
            declarer=np.full(len(tables), -turn % SEATS),
            holder=np.where(knows_holder, (holder - turn) % SEATS, NOBODY),
            is_revealed=self.is_revealed[tables],
            standing=self.standing[tables],
            owner=(self.owner[tables] - turn) % SEATS,
            history=self.history[tables[:, None], self.seats],
        )

    def play(self, moves: Ints) -> None:
        """Make a legal move at each table that is still playing."""
        tables, turn, is_play = self.playing, self.turn, moves != PASS
        standing = self.standing[tables]
        self.history[tables, turn] += clues(moves, standing, (self.owner[tables] - turn) % SEATS)
        self.hands[tables, turn] -= COUNTS[moves]
        self.is_revealed[tables] |= (self.holder[tables] == turn) & (self.hands[tables, turn, TWO] == 0)
        self.standing[tables[is_play]], self.owner[tables[is_play]] = moves[is_play], turn
        self.turn = (turn + 1) % SEATS
        self.standing[self.owner == self.turn] = PASS

        is_out = self.hands[tables].sum(axis=2) == 0
        is_wudi = self.bid[tables] == WUDI
        has_won = np.where(is_wudi, is_play & (standing != PASS), is_out[:, turn])
        wudi_stood = is_wudi & ~has_won & is_out[:, 0] & (self.turn == 0)
        self.declarer_won[tables] = has_won & self.declares[tables, turn] | wudi_stood
        self.playing = tables[~(has_won | wudi_stood)]
