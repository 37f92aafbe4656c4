"""Jiao Er's moves as commands, and their names."""

from collections import Counter
from contextlib import suppress

from bot.present.i18n import N_, _, command_name
from bot.present.jiaoer import parsing
from bot.present.jiaoer.card_text import face, faces, rank_text
from bot.present.jiaoer.vocabulary import CONTRACTS, FORMS
from bot.present.presenter import PASS, Argument, Suggestion, Verb
from rules.errors import Fault, Refusal, Unreadable
from rules.game import Move
from rules.jiaoer.cards import NAMES, SUITS, parse_cards, ranks_of, two_of
from rules.jiaoer.contracts import Contract
from rules.jiaoer.plays import classify
from rules.jiaoer.view import View

VERBS = (
    Verb(
        "play",
        N_("Play cards (出牌)"),
        Argument("cards", N_("Ranks such as 33 44, 10 J Q or red joker; suits if you like")),
        synonyms="出 打 打出",
    ),
    Verb(
        "call",
        N_("Call a 2 (叫二): its holder is your secret partner"),
        Argument("suit", N_("The suit of the 2")),
        synonyms="叫二",
    ),
    Verb("bao", N_("Bid 包: play alone against three"), alias="包"),
    Verb("yang", N_("Bid 扬: play alone, with your hand face up"), alias="扬"),
    Verb("wudi", N_("Bid 无敌: alone, face up, and never beaten")),
    Verb("dragon", N_("Show a dragon (一条龙): your whole hand is one straight")),
    PASS,
)


def label(view: View, move: Move) -> str:
    if move.verb == "pass":
        can_beat = len(view.mine.legal) > 1
        return (
            _("No bid")
            if view.is_bidding
            else _("Don't play")
            if can_beat or view.standing is None
            else _("Can't beat")
        )
    if move.verb == "play":
        return faces(parse_cards(move.args))
    if move.verb != "call":
        return _(CONTRACTS[Contract(move.verb)])
    card = two_of(move.args[0])
    return (_("Call my own {card}") if card in view.mine.hand else _("Call {card}")).format(card=face(card))


def read(view: View, verb: str, text: str) -> Move:
    seat, hand, _legal = view.mine
    if verb == "call":
        return Move(seat, verb, (SUITS[parsing.read_suit(text)],))
    if verb == "play":
        return Move(seat, verb, tuple(NAMES[card] for card in parsing.read_cards(text, hand, view.called)))
    if text.strip():
        raise Unreadable(Fault.NOT_A_MOVE, text=f"{command_name(verb)} {text}")
    return Move(seat, verb)


def suggest(view: View, verb: str, text: str) -> list[Suggestion]:
    legal = [move for move in view.mine.legal if move.verb == verb]
    if verb == "call":
        with suppress(Refusal):
            meant = read(view, verb, text)
            legal = [move for move in legal if move == meant]
        return [Suggestion(label(view, move), move.args[0]) for move in legal]
    try:
        wanted = Counter(named.rank for named in parsing.read_names(text, view.mine.hand))
        exact = parsing.read_cards(text, view.mine.hand, view.called) if wanted else ()
    except Refusal:
        return []
    suggestions: list[Suggestion] = []
    for cards in (parse_cards(move.args) for move in legal):
        ranks = ranks_of(cards)
        if (play := classify(ranks)) and wanted <= Counter(ranks):
            is_exact = ranks == ranks_of(exact)
            shown = f"{faces(exact if is_exact else cards)} ({_(FORMS[play.form])})"
            value = " ".join(map(face, exact)) if is_exact else rank_text(ranks)
            suggestions.insert(0 if is_exact else len(suggestions), Suggestion(shown, value))
    return suggestions
