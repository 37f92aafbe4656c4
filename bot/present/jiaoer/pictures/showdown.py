"""Every Jiao Er hand face up: at the end of a deal, and at each step of a replay."""

from collections.abc import Sequence
from itertools import chain

from bot.present.art.picture import WIDTH, Avatar, Colour, Label, Picture, Piece, Placed
from bot.present.art.picture_layout import EDGE, centred, points, right_of, row, shifted, strip
from bot.present.art.sprites import width_of
from bot.present.i18n import han_or
from bot.present.jiaoer.card_counting import plays_of
from bot.present.jiaoer.card_text import piece_name
from bot.present.jiaoer.pictures.pieces import SMALL, card_pieces, river, side_tag
from rules.game import Seat
from rules.jiaoer.cards import SEATS
from rules.jiaoer.view import View

_SEAT = 96  # its height
_PLATE = 112  # the width of the avatar and its tag
_CARD, _STEP = 48, 25  # of the cards that are still held
_CAPTION = 26


def face_up_picture(views: Sequence[View], scores: Sequence[int] = ()) -> Picture:
    """Draw each seat's plays and the cards that it still holds, from the view given for that seat."""
    items = []
    for seat, view in enumerate(views):
        placed = _seat(view, seat, scores[seat] if scores else None)
        items += shifted(placed, 0, EDGE + seat * (_SEAT + 4))
    return Picture(SEATS * (_SEAT + 4) + 2 * EDGE - 4, tuple(items))


def _seat(view: View, seat: Seat, score: int | None) -> list[Placed]:
    has_won, middle, right = score is not None and score > 0, EDGE + _PLATE // 2 + 2, WIDTH - EDGE - 8
    side = side_tag(view, seat, _CAPTION)
    placed = [strip(0, _SEAT, is_lit=has_won), centred(Avatar(seat, has_won), middle, 6 if side else 20)]
    placed += [centred(side, middle, 64)] if side else []
    if score is not None:
        label = points(score, 46)
        right -= width_of(label) + 6
        placed.append(Placed(right + 6, 25, label))
    left, plays = EDGE + _PLATE + 8, plays_of(view, seat)
    hand = view.own.hand if view.own else view.face_up[seat] or ()
    held_width = _CARD + _STEP * (len(hand) - 1) + 14 if hand else 0
    room = max(right - left - held_width, (sum(map(len, plays)) + 1) * SMALL // 2)
    # The play to beat is ringed, and so is the one that ended the hand.
    ringed = view.standing.cards if view.standing else ()
    played = [
        each._replace(sprite=Piece(piece_name(card), SMALL, card == view.called, is_ringed=card in ringed))
        for card, each in zip(chain(*plays), river(plays, view.called, room), strict=True)
    ]
    if played:
        placed += _captioned(han_or("已出", "Played"), shifted(played, 0, 6), left)
        left = right_of(placed[-len(played) - 1 :], left) + 14
    if hand:
        held = row(card_pieces(hand, view.called, _CARD), 0, 0, right - left, _STEP)
        placed += _captioned(han_or(f"剩{len(hand)}张", f"{len(hand)} left"), held, left)
    return placed


def _captioned(caption: str, cards: Sequence[Placed], x: int) -> list[Placed]:
    return [Placed(x, 2, Label(caption, _CAPTION, Colour.MINT)), *shifted(cards, x, _CAPTION + 2)]
