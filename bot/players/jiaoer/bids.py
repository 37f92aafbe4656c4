"""Estimates each bid's chance of winning and its expected points, by playing out guessed deals."""

from itertools import islice
from typing import NamedTuple

from bot.players.advice import Advice
from bot.players.jiaoer.hand_splitting import PLANS, packed_cards
from bot.players.jiaoer.hidden_cards import Guess, guesses
from bot.players.jiaoer.playout import PublicPosition, play_out
from bot.players.jiaoer.wudi_odds import WudiOdds
from rules.game import Move, Seat
from rules.jiaoer.cards import SEATS, two_of
from rules.jiaoer.contracts import Contract
from rules.jiaoer.view import View

_GUESSES = 24
_NOISE = 0.25  # of the stake
_SOLO_BURDEN = 2.0  # a hand with a lower burden may win alone, so more deals are played out
_WUDI_PLAYS = 4  # a hand that needs more plays is almost sure to have one beaten
# Multipliers for the odds: real defenders beat simulated ones, most of all when they can see the hand.
_ODDS_DISCOUNT = {Contract.CALL: 1.0, Contract.HIDDEN_BAO: 0.6, Contract.BAO: 0.7, Contract.YANG: 0.35}


class WhyBid(NamedTuple):
    """The facts behind the advice on a bid, for the presenter to word."""

    contract: Contract | None  # none for a pass
    chance: float  # that the seat's side wins
    plays: int  # that its hand needs


def advise(view: View, effort: int) -> list[Advice]:
    """Return advice on every legal bid, best first. `effort` multiplies the number of deals played out."""
    _seat, hand, legal = view.mine
    plan = PLANS[packed_cards(hand)]
    count = effort * _GUESSES * (2 if plan.burden < _SOLO_BURDEN else 1)
    chances = {Contract.DRAGON: 1.0}
    advice = []
    for move in legal:
        if move.verb == "pass":
            chance, worth = _passing(view, count // 2 if plan.burden < _SOLO_BURDEN else count)
            advice.append(
                Advice(
                    move,
                    worth,
                    WhyBid(None, chance, len(plan.lots)),
                    _NOISE * view.options.stake(Contract.BAO),
                )
            )
            continue
        contract = _contract(view, move)
        if contract not in chances:
            chances |= _chances(
                view, move, count if contract is Contract.CALL or plan.burden < _SOLO_BURDEN else 6
            )
        stake = view.options.stake(contract) * (1 if contract is Contract.CALL else SEATS - 1)
        chance = chances[contract]
        advice.append(
            Advice(move, stake * (2 * chance - 1), WhyBid(contract, chance, len(plan.lots)), _NOISE * stake)
        )
    # A dragon cannot lose, so it goes first whatever the estimates are.
    return sorted(advice, key=lambda each: (each.move.verb != "dragon", -each.worth))


def _contract(view: View, move: Move) -> Contract:
    is_own = move.verb == "call" and two_of(move.args[0]) in view.mine.hand
    return Contract.HIDDEN_BAO if is_own else Contract(move.verb)


def _chances(view: View, move: Move, count: int) -> dict[Contract, float]:
    contract, plan = _contract(view, move), PLANS[packed_cards(view.mine.hand)]
    if contract is Contract.WUDI:
        is_hopeful = len(plan.lots) <= _WUDI_PLAYS and plan.burden < _SOLO_BURDEN / 2
        return {contract: 0.95 * WudiOdds(view).chance() if is_hopeful else 0}
    deals = islice(guesses(view, two_of(move.args[0]) if move.args else None), count)
    won = sum(_declarer_wins(view, view.mine.seat, guess) for guess in deals)
    # Few deals prove little, so one more is counted as won and, for a lone hand, a few as lost.
    odds = (won + 1) / (count - won + (1 if contract is Contract.CALL else 3))
    if count < _GUESSES:
        odds = min(odds, 0.5)
    alike = (contract,) if move.args else (Contract.BAO, Contract.YANG)
    return {each: odds * _ODDS_DISCOUNT[each] / (1 + odds * _ODDS_DISCOUNT[each]) for each in alike}


def _passing(view: View, count: int) -> tuple[float, float]:
    """Return the chance of winning and the expected points after a pass.

    It assumes that the current bid stands or, if there is none, that the next seat calls.
    """
    me, bid = view.mine.seat, view.bid
    if bid and bid.verb != "call":  # whoever bids that expects to win
        return 0.35, -0.3 * view.options.stake(Contract(bid.verb))
    declarer, won = bid.seat if bid else (me + 1) % SEATS, 0
    for number, guess in enumerate(islice(guesses(view, view.called), count)):
        if not bid:
            guess = guess._replace(holder=(declarer + 1 + number % 3) % SEATS)
        won += _declarer_wins(view, declarer, guess) == (guess.holder == me)
    chance = (won + 1) / (count + 2)
    return chance, view.options.stake(Contract.CALL) * (2 * chance - 1)


def _declarer_wins(view: View, declarer: Seat, guess: Guess) -> bool:
    position = PublicPosition(declarer, declarer, view.sizes, None, declarer, guess.holder is None)
    return play_out(position, guess, None, is_chosen=False)[0]
