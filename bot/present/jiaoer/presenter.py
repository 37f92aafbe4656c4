"""Jiao Er behind the presenter interface."""

from collections.abc import Mapping
from enum import Enum

from bot.present.art.animations import animated
from bot.present.art.picture import Picture
from bot.present.i18n import N_, _, ngettext
from bot.present.jiaoer import announcements, hints, moves, parsing, vocabulary
from bot.present.jiaoer.announcements import bid_text
from bot.present.jiaoer.card_counting import FEW_CARDS, plays_of, unseen_ranks
from bot.present.jiaoer.card_text import LARGEST_HAND, face, faces, piece_name, rank_text
from bot.present.jiaoer.glosses import BILL_GLOSSES
from bot.present.jiaoer.keypad import keypad, passes_ahead
from bot.present.jiaoer.past_hands import recalled
from bot.present.jiaoer.pictures import showdown, table
from bot.present.jiaoer.rulebook import TOPICS
from bot.present.jiaoer.stats import SCORECARD
from bot.present.parsing.rule_codes import CodeLayout, Numbers
from bot.present.presenter import Award, Names, OptionWords, SeatText, Topic, Verb
from bot.present.text.figures import result_sign
from bot.present.text.markup import bold, dotted, joined, lines, listed, spaced
from rules.game import Outcome, Part, Seat
from rules.jiaoer.cards import DECK, TWO, rank_of
from rules.jiaoer.contracts import Bid, Contract
from rules.jiaoer.plays import Form, Play
from rules.jiaoer.settlement import contract_of
from rules.jiaoer.view import View
from rules.shortcuts import Shortcut


class JiaoErPresenter:
    title = N_("Jiao Er 叫二")
    verbs: tuple[Verb, ...] = moves.VERBS
    reasons: Mapping[Enum, str] = vocabulary.REASONS | parsing.REASONS
    options: Mapping[str, OptionWords] = vocabulary.OPTIONS
    code = CodeLayout(2, (("stakes", Numbers(6)),))
    rooms: Mapping[str, str] = {}
    glosses: Mapping[str, str] = BILL_GLOSSES
    scorecard = SCORECARD
    next_dealer = N_("{name} bids first next hand.")
    has_counter = True
    shortcuts: tuple[Shortcut, ...] = (Shortcut.AUTO_PASS,)
    awards: tuple[Award, ...] = (Award("bombs", N_("💣 **Most bombs**: {names} ×{count}")),)
    confirmed_verbs: tuple[str, ...] = ("play", "call", "bao", "yang", "wudi")

    pieces: tuple[str, ...] = tuple(map(piece_name, DECK))
    topics: tuple[Topic, ...] = TOPICS
    item_names: Mapping[str, str] = {kind.value: name for kind, name in vocabulary.CONTRACTS.items()}

    table_picture = staticmethod(table.table_picture)
    hand_picture = staticmethod(table.hand_picture)
    face_up_picture = staticmethod(showdown.face_up_picture)
    recalled = staticmethod(recalled)
    news = staticmethod(announcements.news)
    keypad = staticmethod(keypad)
    passes_ahead = staticmethod(passes_ahead)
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
                told[key] = bid_text(fact)
            elif isinstance(fact, tuple):
                told[key] = " ".join(map(face, fact[:LARGEST_HAND])) + "…" * (len(fact) > LARGEST_HAND)
        return told

    def legend(self) -> str:
        return _("Low to high: 3 … K A 2, Black Joker, Red Joker")

    def summary(self, view: View, names: Names) -> str:
        bid = view.bid
        if bid is None:
            return _("Bidding. Nobody has bid yet.")
        if view.is_bidding:
            return _("Bidding. The highest is {bid}, by {name}.").format(
                bid=bold(bid_text(bid)), name=names[bid.seat]
            )
        contract = contract_of(bid, view.holder)
        stake = _points(view, contract)
        if bid.called is not None and view.holder is None:
            stake = _("{points}, or {hidden} if alone").format(
                points=stake, hidden=_points(view, Contract.HIDDEN_BAO)
            )
        heading = dotted(_("{bid} by {name}").format(bid=bold(bid_text(bid)), name=names[bid.seat]), stake)
        if view.ender is not None:
            return heading
        return lines(heading, _sides(view, bid, names), _standing(view, names))

    def headline(self, view: View, outcome: Outcome, names: Names) -> str:
        bid, ender = view.bid, outcome.next_dealer
        if bid is None:
            raise ValueError("a finished hand has a bid")
        result = result_line(
            contract_of(bid, view.holder), bid.seat, outcome, names, view.own and view.own.seat
        )
        if view.standing is None:
            return result
        how = _("{name} went out with {cards}") if not view.sizes[ender] else _("{name} beat it with {cards}")
        cards = animated("bomb" * (view.standing.play.form is Form.BOMB)) + faces(view.standing.cards)
        return lines(result, how.format(name=names[ender], cards=cards))

    def breakdown(self, view: View, outcome: Outcome, seat: Seat) -> str:
        if view.called is None or seat not in (view.declarers() or ()):
            return _part(view, seat)
        if view.bid and seat != view.bid.seat:
            is_news = view.own is not None and announcements.fresh_fall(view) is not None  # and so is told
            return "" if is_news else _("🤝 held {card}").format(card=face(view.called))
        line = _("called their own {card}") if seat == view.holder else _("called {card}")
        return line.format(card=face(view.called))

    def settlement_picture(self, view: View, outcome: Outcome) -> Picture:
        return showdown.face_up_picture([view._replace(own=None)] * outcome.seats, outcome.scores)

    def seat(self, view: View, seat: Seat, names: Names, *, is_brief: bool = False) -> SeatText:
        size, hand, badges = view.sizes[seat], view.face_up[seat], list[str]()
        if view.ender is None:
            count = ngettext("{count} card", "{count} cards", size).format(count=size)
            badges += (f"⚠️ {bold(count)}" if size <= FEW_CARDS else count, _part(view, seat))
        if view.ender is None and view.has_passed(seat):
            badges.append(_("passed"))
        plays = " / ".join(map(faces, plays_of(view, seat)))
        rows = (bold(faces(hand)) if hand else "", plays and _("Played: {plays}").format(plays=plays))
        return SeatText(list(filter(None, badges)), list(filter(None, rows)))

    def events(self, view: View, names: Names) -> list[str]:
        return [announcements.event_text(view, at, names) for at in range(len(view.events))]

    def counter(self, view: View) -> str:
        unseen = unseen_ranks(view)
        counts = " ".join(f"{rank_text([rank])}×{unseen[rank]}" for rank in sorted(unseen))
        return _("Unseen: {counts}").format(counts=counts)

    def hand(self, view: View) -> str:
        return faces(view.mine.hand)

    def whole_hand(self, view: View) -> str:
        return self.hand(view)

    def notes(self, view: View, names: Names) -> str:
        return lines(_bids(view) if view.is_bidding and view.mine.legal else "", _role(view, names))

    def question(self, view: View, names: Names) -> str:
        verbs = {move.verb for move in view.mine.legal}
        if view.is_bidding:
            return _("Your bid.") if "pass" in verbs else _("Everyone has passed, so you must bid.")
        if view.standing is None:
            return _("Your lead.")
        ask = _("Beat {cards}?") if "play" in verbs else _("You cannot beat {cards}.")
        return ask.format(cards=faces(view.standing.cards))

    def turn_text(self, view: View, name: str) -> str:
        return (_("{name} to bid.") if view.is_bidding else _("{name} to play.")).format(name=name)

    def waiting_text(self, view: View, names: Names) -> str:
        return ""  # nobody is ever asked in secret

    def payment(self, kind: str) -> str:
        return _(vocabulary.CONTRACTS[Contract(kind)])

    def part(self, part: Part) -> str:
        return self.payment(part.kind)


def result_line(
    contract: Contract, declarer: Seat, outcome: Outcome, names: Names, reader: Seat | None = None
) -> str:
    """Say who won, and whether the contract was made."""
    is_made = declarer in outcome.winners
    line = (
        _("{winners} won with the bid “{contract}”")
        if is_made
        else _("{winners} won against the bid “{contract}”")
    )
    winners = joined(names[seat] for seat in outcome.winners)
    text = line.format(winners=winners, contract=_(vocabulary.CONTRACTS[contract]))
    return spaced(result_sign(outcome.winners, reader), bold(text))


def _part(view: View, seat: Seat) -> str:
    if view.bid is None or view.is_bidding:
        return ""
    return _("declarer") if seat == view.bid.seat else _("partner 🤝") if seat == view.holder else ""


def _bids(view: View) -> str:
    """Say what each bid that the viewer can make means, and what it is played for."""
    verbs = {move.verb for move in view.mine.legal}
    if "call" in verbs and any(rank_of(card) == TWO for card in view.mine.hand):
        verbs.add(Contract.HIDDEN_BAO)
    offered = (each for each in Contract if each in verbs)
    return lines(*(_(vocabulary.OFFERS[each]).format(points=_points(view, each)) for each in offered))


def _points(view: View, contract: Contract) -> str:
    stake = view.options.stake(contract)
    return ngettext("{count} pt", "{count} pts", stake).format(count=stake)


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
        cards=bold(faces(cards)), form=_(vocabulary.FORMS[play.form]), name=names[seat]
    )


def _role(view: View, names: Names) -> str:
    """Tell the holder of the called 2 what only they know."""
    bid, own = view.bid, view.mine
    if bid is None or bid.called is None or bid.called not in own.hand:
        return ""
    if own.seat == bid.seat:
        line = _("🤫 You hold {card}: you are secretly alone.")
    elif view.is_bidding:
        line = _("🤫 You hold the {card} that {name} calls.")
    else:
        line = _("🤫 {card}: you are {name}'s partner.")
    return line.format(card=face(bid.called), name=names[bid.seat])
