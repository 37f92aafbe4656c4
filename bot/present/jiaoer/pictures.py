"""Jiao Er's hand, table and showdown as pictures."""

from itertools import groupby

from bot.present.i18n import han
from bot.present.jiaoer.card_text import face, piece_name
from bot.present.picture import CARD_BACK, Banner, Box, Cluster, Picture, Piece, around_table
from rules.game import Seat
from rules.jiaoer.cards import Cards, rank_of
from rules.jiaoer.events import Declared, Played, Revealed
from rules.jiaoer.plays import Form
from rules.jiaoer.view import View

_BIDS = {"call": "叫2", "bao": "包", "yang": "扬", "wudi": "无敌", "dragon": "一条龙"}


def picture(view: View, alt: str) -> Picture | None:
    if view.ender is not None:
        boxes = (
            Box(
                (_cards(view, hand or ()),),
                seat,
                _tags(view, seat),
                seat == view.ender,
            )
            for seat, hand in enumerate(view.face_up)
        )
        return Picture(tuple((box,) for box in boxes), 15, alt)
    if view.own:
        groups = tuple(
            cluster for _, cards in groupby(view.own.hand, rank_of) for cluster in _cards(view, tuple(cards))
        )
        return Picture(((Box((groups,)),),), 10, alt) if groups else None
    return Picture(
        around_table([_box(view, seat) for seat in range(len(view.sizes))]), 12, alt, _banners(view)
    )


def _box(view: View, seat: Seat) -> Box:
    held = _cards(view, view.face_up[seat] or ()) or (
        Cluster((Piece(CARD_BACK),)),
        Cluster((), sign=f"×{view.sizes[seat]}"),
    )
    tags = _tags(view, seat) + ((han("过"),) if view.has_passed(seat) else ())
    return Box((held, _last_play(view, seat)), seat, tags, seat == view.turn)


def _last_play(view: View, seat: Seat) -> tuple[Cluster, ...]:
    if view.standing is None or view.standing.seat != seat:
        return ()
    return (Cluster(tuple(Piece(piece_name(card), is_ringed=True) for card in view.standing.cards)),)


def _cards(view: View, cards: Cards) -> tuple[Cluster, ...]:
    return (Cluster(tuple(Piece(piece_name(card), card == view.called) for card in cards)),) if cards else ()


def _tags(view: View, seat: Seat) -> tuple[str, ...]:
    bid = view.bid
    if bid and seat == bid.seat:
        sign = _BIDS[bid.verb] if bid.called is None else f"叫{face(bid.called)}"
        return tuple(
            map(han, (sign,) if view.is_bidding else ("庄", "暗包" if seat == view.holder else sign))
        )
    return ("友",) if seat == view.holder else ()


def _banners(view: View) -> tuple[Banner, ...]:
    match view.events[-1] if view.events else None:
        case Declared(seat) if view.bid:
            return (Banner(seat, han(_BIDS[view.bid.verb]) + "!"),)
        case Played(seat, _, play) if play.form is Form.BOMB:
            return (Banner(seat, han("炸弹!")),)
        case Revealed(seat):
            return (Banner(seat, "暗包!" if view.bid and seat == view.bid.seat else "友!"),)
    return ()
