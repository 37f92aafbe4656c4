"""The middle of Jiao Er's table: what is being played for, and the play to beat.

When the called 2 falls it becomes a banner, of the same size, that shows the declarer's side.
"""

from bot.present.art.picture import AVATAR, WIDTH, Avatar, Box, Colour, Disc, Label, Placed
from bot.present.art.picture_layout import EDGE, bottom_of, centred, right_of, shifted, tag
from bot.present.i18n import han_or
from bot.present.jiaoer.announcements import fresh_fall
from bot.present.jiaoer.pictures.pieces import SMALL, bid_word, fan
from rules.jiaoer.contracts import Bid, Contract
from rules.jiaoer.events import Played
from rules.jiaoer.view import View

HEIGHT = 116

_DISC = 34
_CALLED = 66  # the width of the called card


def laid_out(view: View) -> list[Placed]:
    """Lay the band out, with its top at 0."""
    if view.bid is None:
        return []
    is_banner = fresh_fall(view) is not None
    subject = _unmasking(view, view.bid) if is_banner else _contract(view, view.bid)
    if view.standing:
        subject = shifted(subject, EDGE + 8 * is_banner, 0)
        subject += _to_beat(view, view.standing, right_of(subject, 0) + 10)
    else:
        subject = shifted(subject, (WIDTH - right_of(subject, 0)) // 2, 0)
    banner = Placed(EDGE, 0, Box(WIDTH - 2 * EDGE, HEIGHT, Colour.RED, Colour.GOLD))
    return [banner, *subject] if is_banner else subject


def _contract(view: View, bid: Bid) -> list[Placed]:
    """Lay out the bid and its points on a plaque. A called card is marked with its holder, once known."""
    declarers = view.declarers()
    contract = (
        Contract.HIDDEN_BAO
        if bid.called is not None and declarers == frozenset([bid.seat])
        else Contract(bid.verb)
    )
    stake = view.options.stake(contract)
    points = Label(han_or(f"{stake}分", f"{stake} pt" + "s" * (stake != 1)), 30, Colour.IVORY, Colour.NIGHT)
    if bid.called is None:
        card, word = [], Label(bid_word(bid), 42, Colour.GOLD, Colour.NIGHT)
    else:
        card = shifted(_called(bid, _CALLED), 8, 14)
        holder = tag("?", Colour.NIGHT, _DISC) if view.holder is None else Disc(view.holder, _DISC)
        card.append(centred(holder, _CALLED - 6, 70))
        word = Label(han_or("叫", "Called"), 30, Colour.GOLD, Colour.NIGHT)
    words = _stacked([word, points], right_of(card, 4) + 6)
    return [Placed(0, 6, Box(right_of(words, 0) + 10, HEIGHT - 12, Colour.NIGHT)), *card, *words]


def _unmasking(view: View, bid: Bid) -> list[Placed]:
    """Lay out the called card, and beside it the seats that it has put on the declarer's side."""
    is_shown = view.standing and bid.called in view.standing.cards  # as the play to beat
    card = [] if is_shown else shifted(_called(bid, 75), 0, 8)
    is_alone = view.holder == bid.seat
    word = han_or("暗包!", "Alone!") if is_alone else han_or("同伙!", "Partners!")
    title = Placed(0, 6, Label(word, 42, Colour.GOLD, Colour.RED))
    seats = [Placed(0, 52, Avatar(bid.seat, is_lit=True))]
    if is_alone:
        seats.append(Placed(AVATAR + 8, 62, Label(han_or("1打3", "v 3"), 36, Colour.IVORY, Colour.RED)))
    elif view.holder is not None:
        seats.append(centred(Label("+", 40, Colour.IVORY, Colour.RED), AVATAR + 16, 58))
        seats.append(Placed(AVATAR + 32, 52, Avatar(view.holder, is_lit=True)))
    left, width = right_of(card, 20) + 10, right_of([title, *seats], 0)
    beside = (shifted(each, left + (width - right_of(each, 0)) // 2, 0) for each in ([title], seats))
    return [*card, *(each for part in beside for each in part)]


def _called(bid: Bid, width: int) -> list[Placed]:
    return [] if bid.called is None else fan((bid.called,), bid.called, width, [width])


def _to_beat(view: View, standing: Played, left: int) -> list[Placed]:
    """Lay the standing play out after the number of its seat, as near the centre as `left` allows."""
    right = WIDTH - EDGE - 8
    cards = fan(standing.cards, view.called, right - left - _DISC - 4, (78, 66, 54, SMALL))
    x = max(left + _DISC + 4, (WIDTH - right_of(cards, 0)) // 2)
    disc = Placed(x - _DISC - 4, (HEIGHT - _DISC) // 2, Disc(standing.seat, _DISC))
    return [disc, *shifted(cards, x, (HEIGHT - bottom_of(cards, 0)) // 2)]


def _stacked(labels: list[Label], x: int) -> list[Placed]:
    """Put labels under one another, in the middle of the band's height."""
    placed: list[Placed] = []
    for label in labels:
        placed.append(Placed(x, bottom_of(placed, 0) + 2, label))
    return shifted(placed, 0, (HEIGHT - bottom_of(placed, 0)) // 2)
