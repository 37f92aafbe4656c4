"""Views of a Zhuoji hand under way, made from one seat's tiles and the length of the wall."""

import random
from collections import Counter
from itertools import islice

from rules.zhuoji import legal
from rules.zhuoji.events import Event, Happening, Offer, Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options
from rules.zhuoji.state import Player, State
from rules.zhuoji.tiles import SUITS, Meld, MeldKind
from tests.support.hands import ZHUOJI, tiles


def position(held, wall, *, pungs="", void=None, offered="", hidden="", thrown="", shuffle=0, **options):
    """Seat 0's view, having drawn the last of `held`, or with the seat before it discarding `offered`.

    No other copy of a face in `hidden` has been seen. The tiles in `thrown` are among the discards, and
    the rest lie at random. Every seat has the same void suit. With own walls, `wall` has each seat's length.
    """
    lengths = wall if isinstance(wall, tuple) else ()
    if lengths:
        wall, options = sum(lengths) + 1, {**options, "own_walls": True}
    options, void = Options(**options), None if void is None else SUITS.index(void)
    melds = tuple(Meld(MeldKind.PUNG, tile, 1) for tile in tiles(pungs))
    rest = Counter(options.tile_set)
    rest.subtract(tiles(held) + 3 * tiles(pungs) + tiles(offered) + tiles(thrown))
    assert min(rest.values()) >= 0
    loose = list(rest.elements())
    random.Random(shuffle).shuffle(loose)
    loose.sort(key=lambda tile: (tile not in tiles(hidden), tile // 9 == void))

    seats, unseen = options.players, wall + 13 * (options.players - 1)
    discards = [*reversed(loose[unseen:]), *tiles(thrown)]
    rivers = [tuple(discards[seat::seats]) for seat in range(seats)]
    hands = [Hand(options, tuple(sorted(tiles(held))), melds, void)]
    hands += (
        Hand(options, tuple(sorted(loose[at : at + 13])), (), void) for at in range(0, unseen - wall, 13)
    )
    events = [Event(Happening.DISCARD, at % seats, tile) for at, tile in enumerate(discards)]
    if offered:
        rivers[-1] += tiles(offered)
        events.append(Event(Happening.DISCARD, seats - 1, *tiles(offered)))
    players = tuple(Player(hand, river, True) for hand, river in zip(hands, rivers, strict=True))
    state = State(options, 1, 1, (), tuple(loose[unseen - wall : unseen]), players, Phase.TURN, 0)
    state = state.but(events=tuple(events))
    if lengths:
        shared = iter(state.wall[1:])
        state = state.but(wall=state.wall[:1], walls=tuple(tuple(islice(shared, each)) for each in lengths))
    for tile in set(discards) & set(options.fixed_chickens):
        state = state.changed(discards.index(tile) % seats, charges=(tile,))
    if offered:
        offer = Offer(seats - 1, *tiles(offered))
        state = state.but(phase=Phase.CLAIM, turn=seats - 1, offer=offer)
        return ZHUOJI.view(state.but(legal=legal.claims(state, offer)[0]), 0)
    state = state.but(drawn=tiles(held)[-1])
    return ZHUOJI.view(state.but(legal=legal.turn_moves(state)), 0)
