"""The hard player, which is also the coach: it tries each likely play on many guesses at the hidden cards."""

from itertools import islice
from typing import NamedTuple

from bot.players.advice import Advice
from bot.players.jiaoer import bids
from bot.players.jiaoer.hand_splitting import LOTS, PLANS, Lot, beating, packed_cards
from bot.players.jiaoer.hidden_cards import guesses, holder_chances, unseen
from bot.players.jiaoer.playout import PublicPosition, play_out
from bot.players.jiaoer.simple import by_rule, is_wudi, lot_of, lots_of
from bot.players.jiaoer.wudi_odds import WudiOdds
from rules.game import Move, Seat
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Contract
from rules.jiaoer.plays import Play
from rules.jiaoer.view import View

_CANDIDATES = 6
_BATCH = 8  # guessed deals to play out before dropping weak candidates
_BATCHES = 5
_MARGIN = 0.04  # score for each play that the losers still needed, which reduces a small sample's noise
_HEURISTIC_BONUS = 0.04  # added to the heuristic's choice, so that noise alone does not overrule it
_CUT = 0.9  # a candidate is dropped once it trails by this divided by sqrt(guesses so far)
_NOISE = 0.2  # of the stake
_REVIEW_EFFORT = 4  # a review uses this many times more guesses


class WhyPlay(NamedTuple):
    """The facts behind the advice on a play, for the presenter to word."""

    chance: float  # that the seat's side wins
    rest: tuple[Play, ...]  # the plan for the cards that are left
    is_top: bool  # no cards still out could beat it
    breaks: bool  # it leaves the hand more plays to make than it had
    owner: Seat | None  # of the standing play
    friendliness: float  # the chance that the owner is on the seat's side


def choose(view: View) -> Move:
    legal = view.mine.legal
    return legal[0] if len(legal) == 1 else advise(view)[0].move


def advise(view: View, made: Move | None = None) -> list[Advice]:
    """Return advice on the most promising moves, best first.

    Given the move that was `made`, it evaluates that too, and uses more guesses.
    """
    if view.is_bidding:
        return bids.advise(view, _REVIEW_EFFORT if made else 1)
    seat, hand = view.mine.seat, packed_cards(view.mine.hand)
    moves: dict[Lot | None, Move] = dict(lots_of(view).items())
    if view.standing:
        moves[None] = Move(seat, "pass")
    if made:
        moves[lot_of(made)] = made

    if is_wudi(view):
        chances = _under_wudi(view, list(moves))
    else:
        tried = _candidates(view, list(moves))
        if made and lot_of(made) not in tried:
            tried.append(lot_of(made))
        chances = _tried(view, tried, is_careful=made is not None)

    shown = [cards for other, cards in enumerate(view.face_up) if cards and other != seat]
    out = [packed_cards(cards) for cards in (unseen(view), *shown)]
    plays, stake = len(PLANS[hand].lots), _stake(view)
    owner = view.standing.seat if view.standing else None
    friendliness = 0 if owner is None else _friendliness(view, owner)
    advice = []
    for lot, chance in chances.items():
        rest = tuple(each.play for each in PLANS[hand - (lot.packed if lot else 0)].lots)
        is_top = lot is not None and not any(beating(cards, lot) for cards in out)
        why = WhyPlay(chance, rest, is_top, bool(lot) and len(rest) > plays, owner, friendliness)
        advice.append(Advice(moves[lot], stake * (2 * chance - 1), why, _NOISE * stake))
    return advice


def _candidates(view: View, lots: list[Lot | None]) -> list[Lot | None]:
    """Pick the plays to simulate: the heuristic's, a pass, the highest, and the least disruptive."""
    hand = packed_cards(view.mine.hand)
    plays = [lot for lot in lots if lot]
    if last := [lot for lot in plays if lot.packed == hand]:
        return [*last, None] if view.standing else [*last]
    sound = sorted(plays, key=lambda lot: round(PLANS[hand - lot.packed].burden + 0.8 * lot.burden, 6))
    singles = [lot for lot in plays if lot.size == 1]
    is_close = min(view.sizes) <= 2
    extra = [None, *plays[-1:]] if view.standing else singles[:1] + singles[-1:] if is_close else []
    return list(dict.fromkeys([by_rule(view), *extra, *sound]))[:_CANDIDATES]


def _tried(view: View, lots: list[Lot | None], *, is_careful: bool) -> dict[Lot | None, float]:
    """Return each candidate's chance of winning, best first.

    All are played out on the same guessed deals. Those that fall far behind are dropped early.
    """
    me, hand, standing = view.mine.seat, packed_cards(view.mine.hand), view.standing
    declarer = view.bid.seat if view.bid else me
    is_known = view.called is None or view.holder is not None
    position = PublicPosition(
        declarer,
        me,
        view.sizes,
        standing and LOTS[standing.play],
        standing.seat if standing else me,
        is_known,
    )
    deals = guesses(view, view.called)
    wins, scores, count = dict.fromkeys(lots, 0), dict.fromkeys(lots, 0.0), 0
    behind: dict[Lot | None, float] = {}  # by how much each trailed the leader when it was last tried

    usual, bonus = lots[0], 0 if is_careful else _HEURISTIC_BONUS

    def standing_of(lot: Lot | None) -> float:
        return scores[lot] / count + bonus * (lot == usual) + bool(lot and lot.packed == hand)

    for _ in range(_BATCHES * (_REVIEW_EFFORT if is_careful else 1)):
        for guess in islice(deals, _BATCH):
            for lot in lots:
                declarers_win, margin = play_out(position, guess, lot)
                is_won = declarers_win == (me in (declarer, guess.holder))
                wins[lot] += is_won
                scores[lot] += 1 + _MARGIN * margin if is_won else -_MARGIN * margin
        count += _BATCH
        lots = sorted(lots, key=standing_of, reverse=True)
        gaps = {lot: standing_of(lots[0]) - standing_of(lot) for lot in lots}
        behind |= gaps
        if not is_careful:
            lots = [lot for lot in lots if gaps[lot] < _CUT / count**0.5][: max(2, len(lots) - 1)]
        if len(lots) == 1:
            break
    best = wins[lots[0]] / count
    order = [*lots, *sorted((lot for lot in behind if lot not in lots), key=behind.__getitem__)]
    return {lot: max(0, best - behind[lot] / (1 + 4 * _MARGIN)) for lot in order}


def _under_wudi(view: View, lots: list[Lot | None]) -> dict[Lot | None, float]:
    if view.standing:  # any play wins at once, and a pass only hopes for another chance
        return {lot: 1.0 if lot else 0.5 for lot in lots}
    odds = WudiOdds(view)
    return dict(sorted(((lot, odds.chance(lot)) for lot in lots), key=lambda each: -each[1]))


def _friendliness(view: View, other: Seat) -> float:
    """Return the chance that another seat is on the viewer's side."""
    me, declarer = view.mine.seat, view.bid.seat if view.bid else None
    chances: dict[Seat | None, float] = dict(holder_chances(view).items()) or {None: 1}
    return sum(
        chance
        for holder, chance in chances.items()
        if (me in (declarer, holder)) == (other in (declarer, holder))
    )


def _stake(view: View) -> int:
    """Return the points that the seat stands to win or lose, as far as it knows."""
    declarers, bid = view.declarers(), view.bid
    if bid is None or declarers is None or len(declarers) == 2:
        return view.options.stake(Contract.CALL)
    contract = Contract.HIDDEN_BAO if bid.verb == "call" else Contract(bid.verb)
    return view.options.stake(contract) * (SEATS - 1 if view.mine.seat in declarers else 1)
