"""A Jiao Er hand's events in words: in full, and as the short items that a board or a panel tells."""

from collections.abc import Sequence

from bot.present.art.animations import animated
from bot.present.i18n import _
from bot.present.jiaoer.card_text import face, faces
from bot.present.jiaoer.vocabulary import CONTRACTS
from bot.present.presenter import Names, News
from bot.present.text.markup import bold, spaced, unmarked
from bot.present.text.names import seat_sign
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Bid, Contract
from rules.jiaoer.events import Declared, Event, Passed, Played, Revealed
from rules.jiaoer.plays import Form
from rules.jiaoer.view import View


def bid_text(bid: Bid) -> str:
    if bid.called is None:
        return _(CONTRACTS[Contract(bid.verb)])
    return _("Call {card}").format(card=face(bid.called))


def event_text(view: View, index: int, name: str) -> str:
    """Word one of the view's events, for whose seat `name` stands."""
    match view.events[index]:
        case Bid() as bid:
            return _("{name} bids {bid}").format(name=name, bid=bold(bid_text(bid)))
        case Passed():
            is_bidding = not any(isinstance(each, Declared) for each in view.events[:index])
            return (_("{name} does not bid") if is_bidding else _("{name} passes")).format(name=name)
        case Declared():
            return _("{name} is the declarer (庄)").format(name=name)
        case Played(cards=cards, play=play):
            is_bomb = play.form is Form.BOMB
            line = _("{name} **bombs** with {cards}") if is_bomb else _("{name} plays {cards}")
            return line.format(name=name, cards=bold(faces(cards)))
        case Revealed(seat=seat):
            is_alone = view.bid is not None and seat == view.bid.seat
            line = _("{name} is **alone: 暗包**") if is_alone else _("🤝 {name} is the **partner**")
            return line.format(name=name)


def news(view: View, names: Names, automatic: Sequence[str] = ()) -> list[News]:
    """Return the moves since the viewer's last decision, and the announcements since they last played."""
    moves = [at for at, event in enumerate(view.events) if isinstance(event, Bid | Passed | Played)]
    own = [at for at in moves if view.own and view.events[at].seat == view.own.seat]
    decided = own[: max(0, len(own) - len(automatic))]
    round_start = max([-1, *(decided if view.own else moves[: 1 - SEATS])]) + 1
    chosen = [at for at in decided if not isinstance(view.events[at], Passed)]
    start = max([0, *chosen]) if view.own else round_start
    # Passes before the last round say nothing that the plays do not.
    told = {
        at
        for at in range(round_start, len(view.events))
        if at in moves[-SEATS:] or not isinstance(view.events[at], Passed)
    }
    recent = enumerate(view.events[start:], start)
    return [_item(view, at, names) for at, event in recent if at in told or not _is_routine(event)]


def _item(view: View, index: int, names: Names) -> News:
    event = view.events[index]
    animation, number = _animation(event), seat_sign(event.seat)
    brief = (
        spaced(number, bold(faces(event.cards)))
        if isinstance(event, Played)
        else unmarked(event_text(view, index, number))
    )
    return News(
        event_text(view, index, names[event.seat]), animated(animation) + brief, animation, _is_routine(event)
    )


def _is_routine(event: Event) -> bool:
    return isinstance(event, Passed | Played | Declared) and not _animation(event)


def _animation(event: Event) -> str:
    if isinstance(event, Bid) and event.verb in ("bao", "yang"):
        return event.verb
    return "bomb" if isinstance(event, Played) and event.play.form is Form.BOMB else ""
