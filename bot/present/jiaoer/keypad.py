"""A Jiao Er panel's buttons. When the plays are too many to show, their kind is chosen first.

If those of one kind are still too many, so is their rank. Any play is therefore at most three taps away.
"""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from bot.present.i18n import N_, _
from bot.present.jiaoer.card_text import RANK_SIGNS, face, faces, piece_name, rank_name
from bot.present.jiaoer.glosses import counter_gloss, gloss
from bot.present.jiaoer.moves import label
from bot.present.presenter import Chance, PassesAhead
from bot.present.screen import MOST_ROWS, Button, Group, Keypad, Narrow, Style
from bot.present.text.markup import spaced
from bot.present.text.phone import button_rows
from rules.game import PASS, Move
from rules.jiaoer.cards import NAMES, SUITS, TWO, Cards, parse_cards, rank_of, ranks_of, two_of
from rules.jiaoer.plays import Form, Play, classify
from rules.jiaoer.view import View

_KINDS = {
    Form.SINGLE: N_("Singles…"),
    Form.PAIR: N_("Pairs…"),
    Form.TRIPLE: N_("Triples…"),
    Form.STRAIGHT: N_("Straights…"),
    Form.PAIR_RUN: N_("Pair runs…"),
    Form.TRIPLE_RUN: N_("Triple runs…"),
    Form.FULL_HOUSE: N_("3 + 2…"),
    Form.FOUR_WITH_ONE: N_("4 + 1…"),
    Form.BOMB: N_("Bombs…"),
}
_RUNS = (Form.STRAIGHT, Form.PAIR_RUN, Form.TRIPLE_RUN)
_ROWS = MOST_ROWS - 1  # above the one that has Pass
_ROWS_AT_FIRST = 3  # of plays, before they are sorted into kinds


class _Offered(NamedTuple):
    play: Play
    cards: Cards
    button: Button


def keypad(view: View, choice: str = "") -> Keypad:
    """Return the bids, or the plays with the cheapest first. Passing keeps its place below them."""
    legal, passing = view.mine.legal, Move(view.mine.seat, PASS)
    name = label(view, passing) if legal or view.is_bidding else _("Don't play")
    calls = (Button(name, passing, is_enabled=passing in legal),)
    if view.is_bidding:
        bids = [_bid_button(view, move) for move in legal if move != passing]
        count = sum(move.verb == "call" for move in legal)
        return Keypad((*button_rows(bids[:count]), *button_rows(bids[count:])), calls)

    plays = sorted(_plays(view), key=lambda each: not each.button.wins)
    if not (chosen := [each for each in plays if choice in (_kind(each), _kind_and_rank(each))]):
        return Keypad(
            _first_rows(plays), calls, gloss=partial(gloss, view), counter_gloss=partial(counter_gloss, view)
        )
    rows = tuple(button_rows(each.button for each in chosen))
    if len(rows) > _ROWS:
        rows = tuple(button_rows(_by_rank(chosen)))
    back = Button(_("Back"), Narrow("" if choice == _kind(chosen[0]) else _kind(chosen[0])))
    return Keypad(rows, (*calls, back), frozenset(piece_name(card) for each in chosen for card in each.cards))


def passes_ahead(view: View) -> PassesAhead | None:
    if (word := view.chance_to_pass()) is None:
        return None
    if view.standing is None:
        return PassesAhead((Chance(word, ""),), _("Not bidding? Say so now."), _("✓ You will not bid."))
    cards = faces(view.standing.cards)
    text = _("Not beating {cards}? Pass now.") if view.beating() else _("You cannot beat {cards}: pass now.")
    return PassesAhead((Chance(word, cards),), text.format(cards=cards), _("✓ You will pass on {pieces}."))


def _first_rows(plays: Sequence[_Offered]) -> tuple[Group, ...]:
    """Show every play, or else a row of the cheapest above a button for each kind that has others."""
    rows = tuple(button_rows(each.button for each in plays))
    if len(rows) <= _ROWS_AT_FIRST:
        return rows
    with_cheapest = (rows[0], *_kind_rows(plays[len(rows[0].buttons) :]))
    return with_cheapest if len(with_cheapest) <= _ROWS else _kind_rows(plays)


def _kind_rows(plays: Sequence[_Offered]) -> tuple[Group, ...]:
    kinds = {each.play.form: _kind(each) for each in plays}
    return tuple(
        button_rows(Button(_(name), Narrow(kinds[form])) for form, name in _KINDS.items() if form in kinds)
    )


def _by_rank(plays: Sequence[_Offered]) -> list[Button]:
    """Return a button for each rank of these plays. A play that is alone in its rank stands for itself."""
    groups = ((choice, list(group)) for choice, group in groupby(plays, _kind_and_rank))
    return [
        Button(_rank_name(first.play), Narrow(choice)) if others else first.button
        for choice, (first, *others) in groups
    ]


def _kind(offered: _Offered) -> str:
    return offered.play.form.name.lower()


def _kind_and_rank(offered: _Offered) -> str:
    return f"{_kind(offered)}-{offered.play.rank}"


def _rank_name(play: Play) -> str:
    lowest = RANK_SIGNS[play.rank] * play.ranks.count(play.rank)
    return f"{lowest}–…" if play.form in _RUNS else f"{lowest}…"


def _plays(view: View) -> list[_Offered]:
    """Return each legal play. Where it could be made with or without the called 2, both are there."""
    offered = []
    for move in view.mine.legal:
        cards = parse_cards(move.args) if move.verb == "play" else ()
        if play := classify(ranks_of(cards)):
            offered.append(_offered(view, play, cards))
            twos = [card for card in cards if rank_of(card) == TWO]
            if twos and view.called is not None and view.called in view.mine.hand and view.called not in twos:
                showing = sorted({*cards, view.called} - {twos[0]})
                offered.append(_offered(view, play, tuple(showing)))
    return offered


def _offered(view: View, play: Play, cards: Cards) -> _Offered:
    wins = view.wins_with(play)
    style = Style.SUCCESS if wins else Style.DANGER if play.form is Form.BOMB else Style.PRIMARY
    move = Move(view.mine.seat, "play", tuple(NAMES[card] for card in cards))
    return _Offered(play, cards, Button(_short(view, play, cards), move, style, wins=wins))


def _short(view: View, play: Play, cards: Cards) -> str:
    """Write a long run by its ends, and many 2s without their suits. The called 2 is still plain to see."""
    copies, ranks = play.ranks.count(play.rank), play.ranks
    if play.form in _RUNS and len(cards) > 4:
        text = f"{faces(cards[:copies])}–{faces(cards[-copies:])}"
    elif ranks.count(TWO) > 2:
        text = spaced(*(rank_name(rank) * ranks.count(rank) for rank in sorted(set(ranks), reverse=True)))
    else:
        return faces(cards)
    called = face(view.called) if view.called is not None and view.called in cards else ""
    return text if called in text or ranks.count(TWO) == len(SUITS) else spaced(text, called)


def _bid_button(view: View, move: Move) -> Button:
    """Only the usual bid is blue. Every bid that plays alone is grey, unless it wins at once."""
    if move.verb == "call":
        card = two_of(move.args[0])
        return Button(face(card), move, Style.PLAIN if card in view.mine.hand else Style.PRIMARY)
    wins = move.verb == "dragon"
    return Button(label(view, move), move, Style.SUCCESS if wins else Style.PLAIN, wins=wins)
