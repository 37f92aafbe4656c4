"""Zhuoji's hand, table and showdown as pictures."""

from collections.abc import Container, Iterable
from itertools import groupby

from bot.present.i18n import han
from bot.present.markup import signed
from bot.present.picture import BACK, Banner, Box, Cluster, Picture, Piece, around_table, direction
from bot.present.zhuoji.seat_text import chicken_signs
from bot.present.zhuoji.tile_text import SUIT_SIGNS, WILD_SIGN
from rules.game import Seat
from rules.zhuoji.events import Declaration, Happening, Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import NAMES, Meld, MeldKind, Tile, suit_of
from rules.zhuoji.view import Showdown, View

_BANNERS = {
    Happening.PUNG: "碰!",
    Happening.DIRECT_KONG: "杠!",
    Happening.ADDED_KONG: "杠!",
    Happening.CONCEALED_KONG: "暗杠!",
    Happening.HARD_DECLARATION: "硬报!",
    Happening.SOFT_DECLARATION: "软报!",
    Happening.CHARGING_CHICKEN: "冲锋鸡!",
    Happening.DUTY_CHICKEN: "责任鸡!",
    Happening.WILD_CHICKEN: "癞子鸡!",
    Happening.SELF_DRAW: "自摸!",
    Happening.WIN: "胡!",
    Happening.ROBBED_KONG: "抢杠胡!",
}


def picture(view: View, alt: str) -> Picture:
    if view.showdown:
        return _showdown(view, view.showdown, alt)
    if view.own:
        hand, drawn = view.own.hand, view.own.drawn
        return hand_picture(hand if drawn is None else hand.minus(drawn), drawn, alt)
    return _table(view, alt)


def hand_picture(hand: Hand, drawn: Tile | None, alt: str) -> Picture:
    clusters = _concealed(hand, ())
    if drawn is not None:
        clusters += (Cluster((_piece(hand, drawn, ())._replace(is_ringed=True),), is_apart=True),)
    return Picture(((Box((clusters,)),),), 10, alt)


def _table(view: View, alt: str) -> Picture:
    boxes = []
    for seat, side in enumerate(view.sides):
        river = [Piece(NAMES[tile]) for tile in side.river]
        if view.offer and view.offer.giver == seat and not view.offer.kong:
            river[-1] = river[-1]._replace(is_ringed=True)
        melds = tuple(_meld(view, seat, meld, ()) for meld in side.melds)
        is_lit = view.phase is Phase.TURN and seat == view.turn
        boxes.append(Box((melds, _loose(river)), seat, _tags(view, seat), is_lit))
    return Picture(around_table(boxes), 13, alt, _announcements(view))


def _showdown(view: View, showdown: Showdown, alt: str) -> Picture:
    rows = [(_indicator(showdown),)]
    for seat, (hand, side) in enumerate(zip(showdown.hands, view.sides, strict=True)):
        counted, has_won = showdown.counted[seat], seat in showdown.winners
        held = counted if seat in showdown.collectors else ()
        tile = (view.offer.tile if view.offer else showdown.drawn) if has_won else None
        clusters = _concealed(hand if tile is None or view.offer else hand.minus(tile), held)
        if tile is not None:
            # Another's wild earns nothing, unless it is also flipped.
            won = showdown.chickens.flipped if view.offer and view.options.is_wild(tile) else held
            clusters += (Cluster((_piece(hand, tile, won)._replace(is_ringed=True),), is_apart=True),)
        melds = (
            _meld(view, seat, meld, held if meld.kind is MeldKind.CONCEALED_KONG else counted)
            for meld in side.melds
        )
        thrown = tuple(Piece(NAMES[each], is_masked=True) for each in side.river if each in counted)
        chickens = (Cluster(thrown, sign=han("鸡"), is_apart=True),) if thrown else ()
        standing = ("胡",) if has_won else ("叫嘴",) if hand.is_ready() else ()
        tags = (signed(showdown.scores[seat]), *standing, *_tags(view, seat))
        rows.append((Box(((*clusters, *melds, *chickens),), seat, tags, has_won),))
    return Picture(
        tuple(rows), 16, alt, _announcements(view)[-len(showdown.winners) :] if showdown.winners else ()
    )


def _indicator(showdown: Showdown) -> Box:
    chickens = showdown.chickens
    if chickens.indicator is None:
        return Box((), tags=(han("余0"),) if showdown.winners else ("流局",))
    flipped = tuple(Piece(NAMES[tile], is_masked=True) for tile in chickens.flipped)
    indicator = Cluster((Piece(NAMES[chickens.indicator]),), sign=han("捉鸡"))
    return Box(((indicator, Cluster(flipped, sign=han("鸡"), is_apart=True)),))


def _announcements(view: View) -> tuple[Banner, ...]:
    """All since the last discard, and a declaration made with it."""
    events = view.events
    start = max((at for at, event in enumerate(events) if event.what is Happening.DISCARD), default=0)
    if start and events[start - 1].what is Happening.SOFT_DECLARATION:
        start -= 1
    return tuple(
        Banner(event.seat, han(_BANNERS[event.what])) for event in events[start:] if event.what in _BANNERS
    )[-3:]


def _tags(view: View, seat: Seat) -> tuple[str, ...]:
    side = view.sides[seat]
    tags = (
        "庄" if seat == view.dealer else "",
        "" if side.void is None else f"缺{SUIT_SIGNS[side.void]}",
        {None: "", Declaration.HARD: "硬报", Declaration.SOFT: "软报"}[side.declared],
        *chicken_signs(side),
    )
    return tuple(map(han, filter(None, tags)))


def _concealed(hand: Hand, masked: Container[Tile]) -> tuple[Cluster, ...]:
    def group(tile: Tile) -> int:
        return -1 if hand.options.is_wild(tile) else suit_of(tile)

    groups = groupby(sorted(hand.tiles, key=group), group)
    return tuple(Cluster(tuple(_piece(hand, tile, masked) for tile in tiles)) for _, tiles in groups)


def _piece(hand: Hand, tile: Tile, masked: Container[Tile]) -> Piece:
    return Piece(NAMES[tile], tile in masked, badge=han(WILD_SIGN) if hand.options.is_wild(tile) else "")


def _meld(view: View, seat: Seat, meld: Meld, masked: Container[Tile]) -> Cluster:
    piece = Piece(NAMES[meld.tile], meld.tile in masked)
    if meld.giver is None:
        return Cluster((Piece(BACK), piece, Piece(BACK), Piece(BACK)))
    # A showdown lists the seats one under another.
    towards = (
        (0, 1 if meld.giver > seat else -1) if view.showdown else direction(seat, meld.giver, len(view.sides))
    )
    return Cluster((piece,) * len(meld.tiles), arrow=towards)


def _loose(pieces: Iterable[Piece]) -> tuple[Cluster, ...]:
    return (cluster,) if (cluster := Cluster(tuple(pieces))).pieces else ()
