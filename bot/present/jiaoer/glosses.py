"""Jiao Er's terms in a sentence each, for a newcomer's panel and bill."""

from bot.present.i18n import N_, _
from bot.present.jiaoer.card_counting import plays_of
from bot.present.jiaoer.card_text import face
from rules.jiaoer.contracts import Contract
from rules.jiaoer.plays import Form
from rules.jiaoer.view import View

_TO_BEAT = {
    Form.SINGLE: N_("Low to high: 3 … K, A, 2, Black, Red Joker."),
    Form.PAIR: N_("Pair: beat it with a higher pair."),
    Form.TRIPLE: N_("Triple: beat it with a higher triple."),
    Form.STRAIGHT: N_("Straight: beat it with as many cards, higher."),
    Form.PAIR_RUN: N_("Pair run: beat it with as many pairs, higher."),
    Form.TRIPLE_RUN: N_("Triple run: beat it with as many, higher."),
    Form.FULL_HOUSE: N_("3 + 2: beat it with a higher triple and any pair."),
    Form.FOUR_WITH_ONE: N_("4 + 1: beat it with a higher four and any card."),
    Form.BOMB: N_("Bomb: four alike, which beat any other kind."),
}

# By kind of item on a bill. They are in English only, since Chinese readers know the items by name.
_ALONE = "One plays alone against three, and wins or loses the bid's points with each of them."
BILL_GLOSSES = {
    Contract.CALL.value: "The first out of cards wins for both partners. Each loser pays the bid's points.",
    **{each.value: _ALONE for each in Contract if each is not Contract.CALL},
}


def gloss(view: View) -> str:
    """Explain what the viewer is asked, or while they wait, the sides. The bids explain themselves."""
    if view.is_bidding:
        return ""
    if view.mine.legal and view.standing:
        return _(_TO_BEAT[view.standing.play.form])
    if view.mine.legal:
        return _("Lead: start afresh, with any play.")
    if view.called is not None and view.holder is None:
        return _("Whoever holds {card} is on the Caller's side.").format(card=face(view.called))
    return _("The first out of cards wins for their side.")


def counter_gloss(view: View) -> str:
    """Explain the counter between the viewer's first play and their second, when it has begun to change."""
    if len(plays_of(view, view.mine.seat)) != 1:
        return ""
    return _("Above your cards: how many of each you have not seen. A yellow 4 could be a bomb.")
