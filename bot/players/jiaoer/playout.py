"""Plays a guessed deal to its end, with every seat following the heuristics."""

from typing import NamedTuple

from bot.players.jiaoer.hand_splitting import PLANS, Lot
from bot.players.jiaoer.heuristics import follow, lead
from bot.players.jiaoer.hidden_cards import Guess
from rules.game import Seat
from rules.jiaoer.cards import SEATS, TWO

_TWOS = 7 << 4 * TWO


class PublicPosition(NamedTuple):
    """The public part of a position, with `turn` to move."""

    declarer: Seat
    turn: Seat
    sizes: tuple[int, ...]
    standing: Lot | None
    owner: Seat  # of the standing play
    are_sides_known: bool


def play_out(
    position: PublicPosition, guess: Guess, first: Lot | None, *, is_chosen: bool = True
) -> tuple[bool, float]:
    """Return whether the declarer's side wins, and the fewest plays that a loser still needed.

    The seat to move plays `first`, or passes if it is None. With `is_chosen=False`, the heuristics choose
    that move too.
    """
    declarer, turn, _, standing, owner, is_known = position
    hands, sizes, holder = list(guess.hands), list(position.sizes), guess.holder
    side = [seat in (declarer, holder) for seat in range(SEATS)]
    lot = first
    while True:
        hand = hands[turn]
        if is_chosen:
            is_chosen = False
        elif standing:
            is_friend = side[turn] == side[owner] and (is_known or turn == holder)
            lot = follow(hand, standing, sizes[owner], is_friend)
        else:
            rival_size = friend_size = 99
            for seat in range(SEATS):
                if side[seat] != side[turn] or not (is_known or turn == holder or seat == turn):
                    rival_size = min(rival_size, sizes[seat])
                elif seat != turn:
                    friend_size = min(friend_size, sizes[seat])
            lot = lead(hand, rival_size, friend_size)
        if lot:
            if lot.packed == hand:
                return side[turn], min(
                    len(PLANS[hands[seat]].lots) for seat in range(SEATS) if side[seat] != side[turn]
                )
            hands[turn] = hand = hand - lot.packed
            sizes[turn] -= lot.size
            standing, owner = lot, turn
            if turn == holder and not hand & _TWOS:
                is_known = True
        turn = (turn + 1) % SEATS
        if turn == owner:
            standing = None
