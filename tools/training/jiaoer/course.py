"""The course of training: rounds of dealing, bidding, playing and learning."""

from collections import Counter, deque
from pathlib import Path

import numpy as np

from bot.players.arrays import Floats, Ints
from bot.players.jiaoer.learned.bid_inputs import CHOICES, ROLES, Turns, bid_inputs
from bot.players.jiaoer.learned.knowledge import NOBODY
from bot.players.jiaoer.learned.network import Inputs
from bot.players.jiaoer.learned.numbered_plays import PASS
from bot.players.jiaoer.learned.play_inputs import play_inputs
from bot.players.networks import Weights, save_weights
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Contract
from tools.training.jiaoer.auction import FREE, Auction
from tools.training.jiaoer.critic_inputs import critic_inputs
from tools.training.jiaoer.deals import ordinary_deals, strong_deal
from tools.training.jiaoer.learner import Learner
from tools.training.jiaoer.lessons import teach_bidder, teach_critic, teach_player
from tools.training.jiaoer.self_play import play_hands
from tools.training.jiaoer.tables import Contracts, Tables

HANDS_A_ROUND = 512

WeightsByName = dict[str, Weights]
Results = Counter[tuple[Contract | None, bool]]  # hands that were bid freely, by contract and whether it won

_PLAYER_LAYERS, _CRITIC_LAYERS, _BIDDER_LAYERS = (384, 160, 64), (320, 160, 64), (128, 64)
_RATE = 0.007
_AUCTIONS_KEPT = 60  # rounds
_IMPOSED_CALLS = 0.42  # of the deals: free bidding leaves too few calls by ordinary hands
_STRONG = 0.08  # of the deals
_STRONG_CHOICES = [
    CHOICES.index(each) for each in (Contract.BAO, Contract.YANG, Contract.WUDI, Contract.WUDI)
]
_SPARRING = 0.35  # of the hands, in which each seat is as likely as not to be played by the heuristics


class Course:
    """Three networks, from random weights: the player, the bidder, and the critic that only training uses."""

    def __init__(self, seeds: list[int]) -> None:
        rng = self._rng = np.random.default_rng(seeds)
        zero: Ints = np.zeros(1, int)  # any position shows how many inputs there are
        tables = Tables(Contracts(ordinary_deals(rng, 1), zero, zero + NOBODY))
        seen = play_inputs(tables.knowledge(zero), zero, zero + PASS)
        secret = critic_inputs(seen, zero + PASS, tables.hands, tables.declares, tables.declares)
        turn = bid_inputs(Turns(tables.hands[:, 0], zero, zero, zero, zero), zero, zero)
        self.player = Learner(rng, seen, (*_PLAYER_LAYERS, SEATS))
        self.critic = Learner(rng, secret, (*_CRITIC_LAYERS, 1))
        self.bidder = Learner(rng, turn, (*_BIDDER_LAYERS, 2 * len(ROLES)))
        self.bidder.weights[-1] -= np.log(2 * len(ROLES))  # so that its chances start by adding up to 1
        self._auctions: deque[tuple[Inputs, Floats]] = deque(maxlen=_AUCTIONS_KEPT)
        self._learners = {"player": self.player, "critic": self.critic, "bidder": self.bidder}

    @property
    def weights(self) -> WeightsByName:
        return {name: learner.weights for name, learner in self._learners.items()}

    @weights.setter
    def weights(self, weights: WeightsByName) -> None:
        for name, learner in self._learners.items():
            learner.weights = weights[name]

    def round(self, progress: float) -> Results:
        """Play some hands and learn from them. The steps shrink to nothing as `progress` goes from 0 to 1."""
        rng, rate = self._rng, _RATE * (1 - progress)
        hands, imposed = self._deals()
        auction = Auction(rng, hands, imposed, self.bidder)
        is_sparring = (rng.random((len(hands), 1)) < _SPARRING) & (rng.random((len(hands), SEATS)) < 0.5)
        played = play_hands(rng, auction.contracts(), is_sparring, self.player, self.critic)
        teach_critic(rng, self.critic, played, rate)
        teach_player(rng, self.player, played, rate)
        self._auctions.append(auction.lessons(played.declarer_chance))
        teach_bidder(rng, self.bidder, self._auctions, rate)
        is_free = imposed == FREE
        contracts = (CHOICES[each] for each in auction.choice[is_free])
        return Counter(zip(contracts, played.declarer_won[is_free].tolist(), strict=True))

    def _deals(self) -> tuple[Ints, Ints]:
        """Return a round's deals, and the choice that is imposed on the first seat in each."""
        rng = self._rng
        hands, kind = ordinary_deals(rng, HANDS_A_ROUND), rng.random(HANDS_A_ROUND)
        imposed = np.where(kind < _IMPOSED_CALLS, CHOICES.index(Contract.CALL), FREE)
        for at in np.flatnonzero(kind > 1 - _STRONG):
            hands[at], imposed[at] = strong_deal(rng), rng.choice(_STRONG_CHOICES)
        return hands, imposed


def report(results: Results) -> str:
    """Say how often each contract was bid, and won."""
    bid = {each: results[each, True] + results[each, False] for each in CHOICES}
    return ", ".join(
        f"{each} {count / results.total():.1%} (won {results[each, True] / count:.0%})"
        for each, count in bid.items()
        if count
    )


def save(weights: WeightsByName, folder: Path) -> None:
    """Write the two networks that the hard player uses."""
    for name in ("player", "bidder"):
        save_weights(folder, name, weights[name])
