"""Simple players to measure strength against. They share no decision code with Paizhuo's own players.

paizhuo simulate zhuoji --player hard --against benchmarks.baselines:zhuoji
"""

from collections import Counter
from functools import lru_cache

from rules.game import Move
from rules.jiaoer import view as cards_view
from rules.jiaoer.cards import parse_cards, ranks_of, two_of
from rules.jiaoer.plays import Form, Play, classify, counts_of, plays_in
from rules.zhuoji import view as tiles_view
from rules.zhuoji.events import Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import BY_NAME, NAMES, SUITS, WILD, Meld, MeldKind, suit_of

_LAST_TILES = 12  # of the wall, when a hand may well be drawn and pay nothing for wilds


def zhuoji(view: tiles_view.View) -> Move:
    """Choose the discard that is nearest to ready, and then has the most unseen useful tiles.

    It takes every win, kong and declaration, and any pung that brings it nearer. Between equally near
    discards it keeps a wild and, all else being equal, a chicken. But it throws a wild whenever that leaves
    it ready, even instead of a self-drawn win, unless the wall is nearly out.
    """
    seat, hand, legal = view.mine.seat, view.mine.hand, view.mine.legal
    throw = Move(seat, "discard", (NAMES[WILD],))
    if hand.wilds and throw in legal and view.wall > _LAST_TILES and hand.minus(WILD).is_ready():
        return throw
    for move in sorted(legal, key=lambda move: move.verb != "win"):
        if move.verb in ("win", "kong") or move == Move(seat, "declare"):
            return move
    if view.phase is Phase.VOID:
        held = Counter(SUITS[suit_of(tile)] for tile in hand.tiles if not view.options.is_wild(tile))
        return min(legal, key=lambda move: held[move.args[0]])
    if view.offer and view.phase is Phase.CLAIM:
        meld = Meld(MeldKind.PUNG, view.offer.tile)
        punged = hand.minus(meld.tile, 2)._replace(melds=(*hand.melds, meld))
        return Move(seat, "pung" if punged.distance() < hand.distance() else "pass")

    unseen = view.unseen()
    discards = [move for move in legal if move.verb == "declare"] or legal
    left: dict[Move, Hand] = {move: hand.minus(BY_NAME[move.args[0]]) for move in discards}
    distances = {move: rest.distance() for move, rest in left.items()}
    nearest = min(distances.values())

    def merit(move: Move) -> tuple[bool, int, bool]:
        tile, useful = BY_NAME[move.args[0]], sum(unseen[face] for face in left[move].useful())
        return not view.options.is_wild(tile), useful, tile not in view.options.fixed_chickens

    return max((move for move in discards if distances[move] == nearest), key=merit)


def jiaoer(view: cards_view.View) -> Move:
    """Choose the cheapest play that beats and keeps combinations whole. It never beats a known partner.

    Combinations are whole if the hand takes no more plays to empty than before. It goes out whenever it
    can, and breaks anything to stop a rival who is nearly out. It calls when it may, and bids nothing higher.
    """
    seat, hand, legal = view.mine
    if view.is_bidding:
        calls = [move for move in legal if move.verb == "call" and two_of(move.args[0]) not in hand]
        wishes = (Move(seat, "dragon"), *calls, Move(seat, "pass"), *legal)
        return next(move for move in wishes if move in legal)

    counts = counts_of(ranks_of(hand))
    plays = {move: play for move in legal if (play := classify(ranks_of(parse_cards(move.args))))}
    turns = {move: fewest_plays(after(counts, play)) for move, play in plays.items()}
    if plays and min(turns.values()) == 0:
        return min(plays, key=turns.__getitem__)
    # `legal` lists the cheapest first, and bombs last.
    whole = [move for move in plays if turns[move] < fewest_plays(counts)]
    if view.standing is None:
        return whole[0]
    if view.standing.seat in view.partners():
        return Move(seat, "pass")
    is_urgent = view.sizes[view.standing.seat] <= 2 or (view.bid is not None and view.bid.verb == "wudi")
    spare = [
        move for move in plays if turns[move] == fewest_plays(counts) and plays[move].form is not Form.BOMB
    ]
    return next(iter([*whole, *spare, *(plays if is_urgent else ())]), Move(seat, "pass"))


def after(counts: tuple[int, ...], play: Play) -> tuple[int, ...]:
    rest = list(counts)
    for rank in play.ranks:
        rest[rank] -= 1
    return tuple(rest)


@lru_cache(1 << 16)
def fewest_plays(counts: tuple[int, ...]) -> int:
    """Return the fewest plays that empty a hand."""
    lowest = next((rank for rank, count in enumerate(counts) if count), None)
    if lowest is None:
        return 0
    return 1 + min(fewest_plays(after(counts, play)) for play in plays_in(counts) if play.ranks[0] == lowest)
