"""A plain Jiao Er player: it keeps its combinations whole, and leaves a known partner's play alone."""

from functools import lru_cache

from rules.game import Move
from rules.jiaoer.cards import TWO, parse_cards, ranks_of, two_of
from rules.jiaoer.plays import Form, Play, classify, counts_of, plays_in
from rules.jiaoer.view import View

Counts = tuple[int, ...]


def choose(view: View) -> Move:
    seat, hand, legal = view.mine
    counts = counts_of(ranks_of(hand))
    if view.is_bidding:
        return _bid(view, counts)
    plays = {move: play for move in legal if (play := classify(ranks_of(parse_cards(move.args))))}
    if last := next((move for move in plays if len(move.args) == len(hand)), None):
        return last
    if view.standing is None:
        return min(
            plays, key=lambda move: (turns_to_empty(less(counts, plays[move])), _cost(view, plays[move]))
        )
    if not plays or view.standing.seat in view.partners():
        return Move(seat, "pass")

    best = min(
        plays, key=lambda move: (plays[move].form is Form.BOMB, turns_to_empty(less(counts, plays[move])))
    )
    is_urgent = view.sizes[view.standing.seat] <= 4 or (view.bid is not None and view.bid.verb == "wudi")
    after, now = turns_to_empty(less(counts, plays[best])), turns_to_empty(counts)
    is_cheap = after <= 2 if plays[best].form is Form.BOMB else after <= now
    return best if is_urgent or is_cheap else Move(seat, "pass")


def less(counts: Counts, play: Play) -> Counts:
    rest = list(counts)
    for rank in play.ranks:
        rest[rank] -= 1
    return tuple(rest)


@lru_cache(1 << 15)
def turns_to_empty(counts: Counts) -> int:
    lowest = next((rank for rank, count in enumerate(counts) if count), None)
    if lowest is None:
        return 0
    return 1 + min(turns_to_empty(less(counts, play)) for play in plays_in(counts) if play.ranks[0] == lowest)


def _cost(view: View, play: Play) -> tuple[bool, bool, int]:
    """Of a lead: bombs last, and no single while someone who may be an opponent holds one card."""
    others = set(range(len(view.sizes))) - view.partners() - {view.mine.seat}
    is_gift = play.form is Form.SINGLE and any(view.sizes[seat] == 1 for seat in others)
    return play.form is Form.BOMB, is_gift, -play.rank if is_gift else play.rank


def _bid(view: View, counts: Counts) -> Move:
    seat, hand, legal = view.mine
    # Each 2, joker and bomb can win the lead back, and each turn needed is a chance to lose it.
    margin = sum(counts[TWO:]) + 2 * counts[:TWO].count(4) - turns_to_empty(counts)
    calls = sorted(
        (move for move in legal if move.verb == "call"),
        key=lambda move: two_of(move.args[0]) in hand,
    )
    wishes = [Move(seat, "dragon")]
    if margin >= 1:
        wishes.append(Move(seat, "bao"))
    if margin >= -3:
        wishes += calls
    return next(move for move in (*wishes, Move(seat, "pass"), *calls) if move in legal)
