"""Plays some seats by the normal player's heuristics, so that the network meets a style besides its own."""

from bot.players.arrays import Ints
from bot.players.jiaoer import heuristics
from bot.players.jiaoer.hand_splitting import beating
from bot.players.jiaoer.learned.knowledge import WUDI, Knowledge
from bot.players.jiaoer.learned.numbered_plays import MOST_CARDS, NUMBER, NUMBERED, packed


def sparring_moves(known: Knowledge, rows: Ints) -> list[int]:
    """Return the number of the heuristics' move in each of these rows."""
    partners, others = known.sides()[0], known.sizes[:, 1:]
    facts = (
        packed(known.hand),
        known.standing,
        known.owner - 1,
        known.bid,
        others,
        partners,
        others.min(axis=1, where=~partners, initial=MOST_CARDS),
        others.min(axis=1, where=partners, initial=MOST_CARDS),
    )
    moves = []
    for hand, number, owner, bid, sizes, is_partner, rival_size, friend_size in zip(
        *(each[rows].tolist() for each in facts), strict=True
    ):
        if (standing := NUMBERED[number]) is None:
            moves.append(NUMBER[heuristics.lead(hand, rival_size, friend_size)])
        elif bid == WUDI:
            moves.append(NUMBER[beating(hand, standing)[0]])
        else:
            moves.append(NUMBER[heuristics.follow(hand, standing, sizes[owner], is_partner[owner])])
    return moves
