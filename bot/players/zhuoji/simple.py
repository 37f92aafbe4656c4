"""The easy and normal players. Both head for ready by the shortest way, and take every win."""

from collections.abc import Callable

from rules.game import Move
from rules.zhuoji.events import Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import BY_NAME, SUITS, Meld, MeldKind, Tile, suit_of
from rules.zhuoji.view import View

_CHARGING_DISTANCE = 3  # further from ready, the seat is likely to end up paying for a discarded chicken
_LAST_DRAWS = 12  # of the whole table, among which it keeps a spare wild


def easy(view: View) -> Move:
    """Choose the easy player's move.

    It discards its most isolated tile, and ignores the table and chickens.
    """
    tiles = view.mine.hand.tiles

    def isolation(discard: Tile) -> int:
        return -sum(abs(tile - discard) <= 1 and suit_of(tile) == suit_of(discard) for tile in tiles)

    return _choose(view, isolation, wager=0)


def normal(view: View) -> Move:
    """Choose the normal player's move. It keeps the most unseen useful tiles.

    It discards a spare 冲锋鸡 if it is close to ready, and a spare wild once it is ready.
    """
    hand, unseen = view.mine.hand, view.unseen()
    for move in view.mine.legal:
        if move.verb == "discard" and hand.options.is_wild(tile_of(move)):
            if view.draws_from(view.mine.seat + 1) > _LAST_DRAWS and hand.minus(tile_of(move)).is_ready():
                return move
            break

    def merit(discard: Tile) -> float:
        after = hand.minus(discard)
        useful = sum(unseen[tile] for tile in after.useful())
        if discard not in hand.options.fixed_chickens:
            return useful
        is_worth_it = would_charge(view, discard) and after.distance() <= _CHARGING_DISTANCE
        return 2 * useful if is_worth_it else useful - 0.5

    return _choose(view, merit, wager=1)


def would_charge(view: View, tile: Tile) -> bool:
    """Return whether this tile would be the hand's first discard of that fixed chicken (冲锋鸡)."""
    return tile in view.options.fixed_chickens and not any(
        tile in side.charges or tile in side.duties for side in view.sides
    )


def melded(view: View, move: Move) -> Hand:
    """Return the seat's hand after a pung or a kong."""
    hand = view.mine.hand
    if view.phase is Phase.CLAIM and view.offer:
        kind, held = (MeldKind.PUNG, 2) if move.verb == "pung" else (MeldKind.DIRECT_KONG, 3)
        meld = Meld(kind, view.offer.tile, view.offer.giver)
        return hand.minus(meld.tile, held)._replace(melds=(*hand.melds, meld))
    tile = tile_of(move)
    if hand.tiles.count(tile) == 4:
        return hand.minus(tile, 4)._replace(melds=(*hand.melds, Meld(MeldKind.CONCEALED_KONG, tile)))
    melds = (meld._replace(kind=MeldKind.ADDED_KONG) if meld.tile == tile else meld for meld in hand.melds)
    return hand.minus(tile)._replace(melds=tuple(melds))


def tile_of(move: Move) -> Tile:
    return BY_NAME[move.args[0]]


def _choose(view: View, merit: Callable[[Tile], float], wager: int) -> Move:
    """Choose the move that gets nearest to ready. `merit` breaks ties between discards."""
    hand, legal = view.mine.hand, view.mine.legal
    by_verb: dict[str, list[Move]] = {}
    for move in legal:
        by_verb.setdefault(move.verb, []).append(move)
    if "win" in by_verb:
        return by_verb["win"][0]
    if view.phase is Phase.WAGER:
        return Move(view.mine.seat, "wager", (str(wager),))
    if view.phase is Phase.VOID:
        return min(legal, key=lambda move: _cost_of_void(hand._replace(void=SUITS.index(move.args[0]))))
    if view.phase is Phase.DECLARE:
        return by_verb["declare"][0]

    now = hand.distance()
    for move in by_verb.get("kong", []) + by_verb.get("pung", []):
        if melded(view, move).distance() <= now - (move.verb == "pung"):
            return move
    if view.phase is Phase.CLAIM:
        return by_verb["pass"][0]

    discards = by_verb.get("declare") or by_verb["discard"]
    distances = {move: hand.minus(tile_of(move)).distance() for move in discards}
    nearest = min(distances.values())
    return max(
        (move for move in discards if distances[move] == nearest),
        key=lambda move: (not view.options.is_wild(tile_of(move)), merit(tile_of(move))),
    )


def _cost_of_void(hand: Hand) -> tuple[int, int]:
    """Return the steps to ready and the tiles to shed together, and then the steps alone."""
    return hand.distance() + len(hand.void_tiles), hand.distance()
