"""Jiao Er behind the presenter interface."""

from collections.abc import Mapping
from enum import Enum

from bot.present.i18n import N_, _, ngettext
from bot.present.jiaoer import hints, moves, pictures, vocabulary
from bot.present.jiaoer.card_text import face, faces, icons, piece_name, rank_text
from bot.present.jiaoer.rulebook import TOPICS
from bot.present.jiaoer.stats import SCORECARD
from bot.present.markup import bold, dotted, lines, listed, quoted
from bot.present.presenter import Names, OptionWords, SeatText, Topic, Verb
from rules.game import Part, Seat
from rules.jiaoer.cards import DECK
from rules.jiaoer.contracts import Bid, Contract
from rules.jiaoer.events import Declared, Event, Passed, Played, Revealed
from rules.jiaoer.plays import Form, Play
from rules.jiaoer.settlement import contract_of
from rules.jiaoer.view import View

FEW_CARDS = 2


class JiaoErPresenter:
    title = N_("Jiao Er 叫二")
    verbs: tuple[Verb, ...] = moves.VERBS
    reasons: Mapping[Enum, str] = vocabulary.REASONS
    options: Mapping[str, OptionWords] = vocabulary.OPTIONS
    rooms: Mapping[str, str] = {}
    scorecard = SCORECARD
    has_counter = True
    has_forced_passes = True

    pieces: tuple[str, ...] = tuple(map(piece_name, DECK))
    topics: tuple[Topic, ...] = TOPICS

    picture = staticmethod(pictures.picture)
    buttons = staticmethod(moves.buttons)
    label = staticmethod(moves.label)
    why = staticmethod(hints.why)
    moment = staticmethod(hints.moment)
    read = staticmethod(moves.read)
    suggest = staticmethod(moves.suggest)

    def facts(self, facts: Mapping[str, object]) -> dict[str, str]:
        told = {}
        for key, fact in facts.items():
            if isinstance(fact, Play):
                told[key] = f"{rank_text(fact.ranks)} ({_(vocabulary.FORMS[fact.form])})"
            elif isinstance(fact, Bid):
                told[key] = _bid(fact)
            elif isinstance(fact, tuple):
                told[key] = " ".join(map(face, fact))
        return told

    def legend(self) -> str:
        return _("Low to high: 3 … K A 2, 小王 little joker, 大王 big joker")

    def summary(self, view: View, names: Names) -> str:
        bid = view.bid
        if bid is None:
            return _("Bidding. Nobody has bid yet.")
        if view.is_bidding:
            return _("Bidding. The highest is {bid}, by {name}.").format(
                bid=bold(_bid(bid)), name=names[bid.seat]
            )
        contract = contract_of(bid, view.holder)
        stake = _("stake {points}").format(points=view.options.stake(contract))
        if bid.called is not None and view.holder is None:
            stake = _("stake {points}, or {hidden} if it is a 暗包").format(
                points=view.options.stake(contract), hidden=view.options.stake(Contract.HIDDEN_BAO)
            )
        heading = dotted(_("{bid} by {name}").format(bid=bold(_bid(bid)), name=names[bid.seat]), stake)
        if view.ender is not None:
            return lines(_ending(view, bid, view.ender, names), heading, _sides(view, bid, names))
        return lines(heading, _sides(view, bid, names), _standing(view, names))

    def seat(self, view: View, seat: Seat, names: Names) -> SeatText:
        size, hand, badges = view.sizes[seat], view.face_up[seat], []
        if view.ender is None:
            count = ngettext("{count} card", "{count} cards", size).format(count=size)
            badges.append(f"⚠️ {bold(count)}" if size <= FEW_CARDS else count)
        if view.bid and not view.is_bidding:
            if seat == view.bid.seat:
                badges.append(_("declarer 庄"))
            elif seat == view.holder:
                badges.append(_("partner 🤝"))
        if view.ender is None and view.has_passed(seat):
            badges.append(_("passed"))
        return SeatText(badges, [icons(hand)] if hand else [])

    def events(self, view: View, names: Names) -> list[str]:
        return [_event(view, event).format(name=names[event.seat]) for event in view.events]

    def hand(self, view: View) -> str:
        return faces(view.mine.hand)

    def notes(self, view: View, names: Names) -> str:
        return lines(_bids(view) if view.is_bidding else "", _role(view, names))

    def question(self, view: View, names: Names) -> str:
        verbs = {move.verb for move in view.mine.legal}
        if view.is_bidding:
            return _("Your bid, or pass.") if "pass" in verbs else _("Everyone has passed, so you must bid.")
        if view.standing is None:
            return _("Your lead: play anything.")
        ask = (
            _("Your turn: beat {cards}, or pass.") if "play" in verbs else _("You cannot beat {cards}: pass.")
        )
        return ask.format(cards=faces(view.standing.cards))

    def waiting_text(self, view: View, names: Names) -> str:
        return ""  # nobody is ever asked in secret

    def payment(self, kind: str) -> str:
        return _(vocabulary.CONTRACTS[Contract(kind)])

    def part(self, part: Part) -> str:
        return self.payment(part.kind)


def _bid(bid: Bid) -> str:
    return _(vocabulary.CONTRACTS[Contract(bid.verb)]) + (
        "" if bid.called is None else f" {face(bid.called)}"
    )


def _bids(view: View) -> str:
    line = _("**{bid}**, stake {points}: {meaning}")
    return quoted(
        *(
            line.format(
                bid=_(vocabulary.CONTRACTS[each]),
                points=view.options.stake(each),
                meaning=_(vocabulary.MEANINGS[each]),
            )
            for each in Contract
        )
    )


def _sides(view: View, bid: Bid, names: Names) -> str:
    if bid.called is not None and view.holder is None:
        return _("The sides are secret until {card} is played.").format(card=face(bid.called))
    declarers = [bid.seat] if view.holder in (None, bid.seat) else [bid.seat, view.holder or 0]
    line = (
        _("{declarers} alone (暗包) against {defenders}")
        if view.holder == bid.seat
        else _("{declarers} against {defenders}")
    )
    return line.format(
        declarers=listed(names[seat] for seat in declarers),
        defenders=listed(name for seat, name in enumerate(names) if seat not in declarers),
    )


def _standing(view: View, names: Names) -> str:
    if view.standing is None:
        return ""
    seat, cards, play = view.standing
    return _("To beat: {cards} ({form}), from {name}").format(
        cards=icons(cards), form=_(vocabulary.FORMS[play.form]), name=names[seat]
    )


def _ending(view: View, bid: Bid, ender: Seat, names: Names) -> str:
    if bid.verb == "dragon":
        line = _("🎉 **Dragon 一条龙!** {name} wins at once.")
    elif bid.verb == "wudi" and ender != bid.seat:
        line = _("🎉 **{name} beats the 无敌** with {cards}.")
    else:
        line = _("🎉 **{name} goes out** with {cards}.")
    return line.format(name=names[ender], cards=faces(view.standing.cards) if view.standing else "")


def _role(view: View, names: Names) -> str:
    """What only the holder of the called 2 knows."""
    bid, own = view.bid, view.mine
    if bid is None or bid.called is None or bid.called not in own.hand:
        return ""
    if own.seat == bid.seat:
        line = _("🤫 You hold {card} yourself: this is a 暗包, alone against three, and only you know.")
    elif view.is_bidding:
        line = _("🤫 You hold {card}. If this call stands, you are {name}'s partner.")
    else:
        line = _("🤫 You hold {card}: you are {name}'s partner, and only you know until you play it.")
    return line.format(card=face(bid.called), name=names[bid.seat])


def _event(view: View, event: Event) -> str:
    """With `{name}` still to fill."""
    match event:
        case Bid():
            return _("{name} bids {bid}").replace("{bid}", bold(_bid(event)))
        case Passed():
            return _("{name} passes")
        case Declared():
            return _("{name} is the declarer (庄)")
        case Played():
            line = (
                _("💣 **Bomb 炸弹!** {name} plays {cards}")
                if event.play.form is Form.BOMB
                else _("{name} plays {cards}")
            )
            return line.replace("{cards}", icons(event.cards))
        case Revealed():
            is_alone = view.bid is not None and event.seat == view.bid.seat
            return (
                _("**暗包!** {name} held the called 2, and is alone")
                if is_alone
                else _("🤝 **{name} is the partner!**")
            )
