"""Jiao Er's terms in a sentence each, for a newcomer's panel and bill."""

from bot.present.i18n import N_, _
from bot.present.jiaoer.card_text import face
from rules.jiaoer.contracts import Contract
from rules.jiaoer.plays import Form
from rules.jiaoer.view import View

_TO_BEAT = {
    Form.SINGLE: N_("Low to high: 3 … K, A, 2, Black, Red Joker."),
    Form.PAIR: N_("Pair: beat it with a higher pair."),
    Form.TRIPLE: N_("Triple: beat it with a higher triple."),
    Form.STRAIGHT: N_("Straight: beat it with a higher one, as long."),
    Form.PAIR_RUN: N_("Pairs in a row: beat them with as many higher."),
    Form.TRIPLE_RUN: N_("Triples in a row: beat with as many higher."),
    Form.FULL_HOUSE: N_("3 + 2: beat it with a higher triple and any pair."),
    Form.FOUR_WITH_ONE: N_("4 + 1: beat it with a higher four and any card."),
    Form.BOMB: N_("Bomb: four alike, which beat any other kind."),
}

# By kind of item on a bill. They are in English only, since Chinese readers know the items by name.
_ALONE = "One plays alone against three, and wins or loses the stake with each of them."
BILL_GLOSSES = {
    Contract.CALL.value: "The first out of cards wins for their pair. Each loser pays a winner the stake.",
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
