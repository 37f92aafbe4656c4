"""A plain Zhuoji player: it heads for ready by the shortest way, and takes every win."""

from collections import Counter

from rules.game import Move
from rules.zhuoji.events import Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import BY_NAME, SUITS, Meld, MeldKind, Tile, suit_of
from rules.zhuoji.view import View


def choose(view: View) -> Move:
    own = view.mine
    by_verb: dict[str, list[Move]] = {}
    for move in own.legal:
        by_verb.setdefault(move.verb, []).append(move)
    if "win" in by_verb:
        return by_verb["win"][0]
    if view.phase is Phase.VOID:
        held = Counter(SUITS[suit_of(tile)] for tile in own.hand.tiles if not view.options.is_wild(tile))
        return min(own.legal, key=lambda move: held[move.args[0]])
    if view.phase is Phase.DECLARE:
        return by_verb["declare"][0]
    if view.phase is Phase.CLAIM:
        return _claim(view)

    discards = by_verb.get("declare") or by_verb["discard"]
    distances = {move: own.hand.minus(_tile(move)).distance() for move in discards}
    nearest = min(distances.values())
    for move in by_verb.get("kong", []):
        if _after_kong(own.hand, _tile(move)).distance() <= nearest:
            return move
    unseen = view.unseen()
    return max(
        (move for move in discards if distances[move] == nearest),
        key=lambda move: _merit(own.hand, _tile(move), unseen),
    )


def _claim(view: View) -> Move:
    seat, hand, legal = view.mine.seat, view.mine.hand, view.mine.legal
    kong, pung = Move(seat, "kong"), Move(seat, "pung")
    if view.offer and kong in legal and _melded(hand, view.offer.tile, 3).distance() <= hand.distance():
        return kong
    if view.offer and pung in legal and _melded(hand, view.offer.tile, 2).distance() < hand.distance():
        return pung
    return Move(seat, "pass")


def _merit(hand: Hand, discard: Tile, unseen: Counter[Tile]) -> tuple[bool, int, bool]:
    """Of a discard: keep wilds, then the most tiles that help, then chickens."""
    useful = sum(unseen[tile] for tile in hand.minus(discard).useful())
    return not hand.options.is_wild(discard), useful, discard not in hand.options.fixed_chickens


def _melded(hand: Hand, tile: Tile, from_hand: int) -> Hand:
    return hand.minus(tile, from_hand)._replace(melds=(*hand.melds, Meld(MeldKind.PUNG, tile)))


def _after_kong(hand: Hand, tile: Tile) -> Hand:
    return _melded(hand, tile, 4) if hand.tiles.count(tile) == 4 else hand.minus(tile)


def _tile(move: Move) -> Tile:
    return BY_NAME[move.args[0]]
