"""A Jiao Er hand's events in words: in full, and as the short items that a board or a panel tells."""

from collections.abc import Sequence
from typing import cast

from bot.present.art.animations import animated
from bot.present.i18n import _
from bot.present.jiaoer.card_text import face, faces
from bot.present.jiaoer.vocabulary import BIDS, CONTRACTS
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


def event_text(view: View, index: int, names: Names) -> str:
    event = view.events[index]
    name, called = names[event.seat], "" if view.called is None else face(view.called)
    match event:
        case Bid(verb=verb, called=card):
            return _(BIDS[Contract(verb)]).format(name=name, card="" if card is None else face(card))
        case Passed():
            is_bidding = not any(isinstance(each, Declared) for each in view.events[:index])
            return (_("{name} does not bid") if is_bidding else _("{name} passes")).format(name=name)
        case Declared():
            return _("{name} is the declarer").format(name=name)
        case Played(cards=cards, play=play):
            is_bomb = play.form is Form.BOMB
            line = _("{name} **bombs** with {cards}") if is_bomb else _("{name} plays {cards}")
            return line.format(name=name, cards=bold(faces(cards)))
        case Revealed(seat=seat):
            declarer = view.bid.seat if view.bid else seat
            if seat == declarer:
                return _("**{card}!** {name} is **alone** against three").format(card=called, name=name)
            line = _("**{card}!** {name} is {declarer}'s **partner**")
            return line.format(card=called, name=name, declarer=names[declarer])


def news(view: View, names: Names, automatic: Sequence[str] = ()) -> list[News]:
    """Return the moves since the viewer's last decision, and the announcements since they last played."""
    moves = [at for at, event in enumerate(view.events) if isinstance(event, Bid | Passed | Played)]
    own = [at for at in moves if view.own and view.events[at].seat == view.own.seat]
    decided = own[: max(0, len(own) - len(automatic))]
    round_start = max([-1, *(decided if view.own else moves[: 1 - SEATS])]) + 1
    chosen = [at for at in decided if not isinstance(view.events[at], Passed)]
    start = max([0, *chosen]) if view.own else round_start
    # Passes before the last round say nothing that the plays do not, and nor do others' before a lead.
    told = {
        at
        for at in range(round_start, len(view.events))
        if at in moves[-SEATS:] or not isinstance(view.events[at], Passed)
    }
    lead = max((at for at in told if _is_lead(view, at)), default=0)
    told -= {at for at in range(lead) if isinstance(view.events[at], Passed) and at not in own}
    told |= {at for at, event in enumerate(view.events[start:], start) if not _is_routine(event)}
    if (fall := fresh_fall(view)) is not None:
        told.add(fall)
    # The winning bid has said who is the declarer.
    items = {at: _item(view, at, names) for at in told if not isinstance(view.events[at], Declared)}
    if len(own) > len(decided) and (beaten_by := _unbeatable(view, own[-1])) is not None:
        items[own[-1]] = _forced_pass(view, beaten_by)
        if _is_routine(view.events[beaten_by]):
            items.pop(beaten_by, None)
    return [items[at] for at in sorted(items)]


def _unbeatable(view: View, index: int) -> int | None:
    """Return the index of the play that the viewer's latest move passed on, if they could not beat it."""
    if view.ender is None and isinstance(view.events[index], Passed):
        for at in reversed(range(index)):
            if isinstance(event := view.events[at], Played):
                return None if view._replace(standing=event).beating() else at
    return None


def _forced_pass(view: View, index: int) -> News:
    """Tell of a pass that was made for the viewer. It is never left out, since they did not see it."""
    event = cast(Played, view.events[index])
    cards = bold(faces(event.cards))
    line = _("Auto-pass: you couldn't beat {seat}'s {cards}")
    return News(
        line.format(seat=seat_sign(event.seat), cards=cards),
        _("You couldn't beat {cards}").format(cards=cards),
    )


def _is_lead(view: View, index: int) -> bool:
    """Return whether an event is a play that had nothing to beat."""
    event = view.events[index]
    earlier = (each for each in reversed(view.events[:index]) if isinstance(each, Played))
    return isinstance(event, Played) and next(earlier, event).seat == event.seat


def fresh_fall(view: View) -> int | None:
    """Return the index of the event in which the called 2 was played, while that is still news.

    It is news to a player until they next play a card, and to a spectator until every player has. So neither
    misses it, however many moves arrive at once.
    """
    if view.holder is None:
        return None
    waiting = {view.own.seat} if view.own else set(range(SEATS))
    for at in reversed(range(len(view.events))):
        event = view.events[at]
        if isinstance(event, Revealed):
            return at if waiting else None
        if isinstance(event, Played):
            waiting.discard(event.seat)
    return None


def _item(view: View, index: int, names: Names) -> News:
    event, numbers = view.events[index], [seat_sign(seat) for seat in range(SEATS)]
    match event:
        case Played(seat=seat, cards=cards):
            line = _("{seat} leads {cards}") if _is_lead(view, index) else _("{seat} plays {cards}")
            brief = line.format(seat=numbers[seat], cards=bold(faces(cards)))
        case Bid(seat=seat):
            brief = spaced(numbers[seat], bid_text(event))
        case _:
            brief = unmarked(event_text(view, index, numbers))
    animation = _animation(view, event)
    return News(event_text(view, index, names), animated(animation) + brief, animation, _is_routine(event))


def _is_routine(event: Event) -> bool:
    return isinstance(event, Passed | Declared) or (
        isinstance(event, Played) and event.play.form is not Form.BOMB
    )


def _animation(view: View, event: Event) -> str:
    match event:
        case Bid(verb="bao" | "yang" as verb):
            return verb
        case Revealed(seat=seat):
            return "alone" if view.bid and seat == view.bid.seat else "partner"
        case Played(play=play) if play.form is Form.BOMB:
            return "bomb"
        case _:
            return ""
