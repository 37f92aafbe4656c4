"""The hard player, which is also the coach. A network, trained by self-play, rates every legal move."""

from collections.abc import Sequence

import numpy as np

from bot.players.advice import Advice
from bot.players.jiaoer import bids
from bot.players.jiaoer.blunders import Choice, blunders, sure_wins
from bot.players.jiaoer.explanations import Explainer
from bot.players.jiaoer.hidden_cards import HiddenCards
from bot.players.jiaoer.learned.knowledge import knowledge_of
from bot.players.jiaoer.learned.network import trained
from bot.players.jiaoer.learned.numbered_plays import NUMBER
from bot.players.jiaoer.learned.play_inputs import PARTNERS, WINS, play_inputs
from bot.players.jiaoer.simple import lot_of
from bot.players.jiaoer.wudi import Wudi
from rules.game import Move
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Contract
from rules.jiaoer.view import View

# The network's error in the gap between two moves' chances: so much, and a share of the gap.
_ERROR, _ERROR_SHARE = 0.02, 0.2
_BLUNDER = 0.03  # the least that one takes off the chance of winning, even where the network sees no harm


def choose(view: View) -> Move:
    legal = view.mine.legal
    if len(legal) == 1:
        return legal[0]
    if view.is_bidding:
        return bids.advise(view)[0].move
    ratings = _Ratings(view)
    return ratings.moves[ratings.order[0]]


def advise(view: View) -> list[Advice]:
    """Return advice on every legal move, best first."""
    if view.is_bidding:
        return bids.advise(view)
    ratings = _Ratings(view)
    explainer = Explainer(view, ratings.hidden, ratings.friendliness)
    return [
        advice._replace(
            why=explainer.why(each, ratings.blunders.get(each), is_sure=each in ratings.sure_wins)
        )
        for each, advice in zip(ratings.order, ratings.in_points(at_stake(view)), strict=True)
    ]


def rate(views: Sequence[View]) -> list[list[Advice]]:
    """Return what `advise` does for each view, without working out the reasons for plays."""
    return [
        bids.advise(view) if view.is_bidding else _Ratings(view).in_points(at_stake(view)) for view in views
    ]


class _Ratings:
    """Each play's chance of winning: the network's, except for 无敌, sure wins and blunders."""

    def __init__(self, view: View) -> None:
        self.moves = {lot_of(move): move for move in view.mine.legal}
        self.hidden = HiddenCards(view)
        self.sure_wins = sure_wins(view, self.moves, self.hidden)
        self.blunders = blunders(view, self.moves, self.hidden)

        numbers = np.array([NUMBER[each] for each in self.moves])
        outputs = trained("player").chances(play_inputs(knowledge_of(view), np.zeros_like(numbers), numbers))
        self.friendliness = dict(
            zip(self.hidden.others, outputs[:, PARTNERS].mean(axis=0).tolist(), strict=True)
        )
        chances: dict[Choice, float] = dict(zip(self.moves, outputs[:, WINS].tolist(), strict=True))
        if view.is_wudi and not view.standing:
            wudi = Wudi(view)
            chances = {each: wudi.chance_after(each) for each in self.moves if each}
        chances |= dict.fromkeys(self.sure_wins, 1.0)
        best = max(chance for each, chance in chances.items() if each not in self.blunders)
        self.chances = chances | {each: min(chances[each], best - _BLUNDER) for each in self.blunders}
        # Of several sure wins, the longest play ends the hand soonest.
        self.order = sorted(self.moves, key=lambda each: (-self.chances[each], -each.size if each else 0))

    def in_points(self, stake: int) -> list[Advice]:
        """Return each move's worth, best first, with no reasons."""
        best = self.chances[self.order[0]]
        return [
            Advice(
                self.moves[each],
                stake * (2 * self.chances[each] - 1),
                None,
                2 * stake * (_ERROR + _ERROR_SHARE * (best - self.chances[each])),
            )
            for each in self.order
        ]


def at_stake(view: View) -> int:
    """Return the points that the seat stands to win or lose, as far as it knows."""
    declarers, bid = view.declarers(), view.bid
    if bid is None or declarers is None or len(declarers) == 2:
        return view.options.stake(Contract.CALL)
    contract = Contract.HIDDEN_BAO if bid.verb == "call" else Contract(bid.verb)
    return view.options.stake(contract) * (SEATS - 1 if view.mine.seat in declarers else 1)
