"""The hard player, which is also the coach: it tries each likely play on many guesses at the hidden cards."""

from itertools import islice
from typing import NamedTuple

from bot.players.advice import Advice
from bot.players.jiaoer import bids
from bot.players.jiaoer.planning import LOTS, PLANS, Lot, beating, packed_cards
from bot.players.jiaoer.playout import Spot, play_out
from bot.players.jiaoer.reading import Guess, guesses, holder_chances, unseen
from bot.players.jiaoer.simple import by_rule, is_wudi, lot_of, lots_of
from bot.players.jiaoer.unbeaten import Unbeaten
from rules.game import Move, Seat
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Contract
from rules.jiaoer.plays import Play
from rules.jiaoer.view import View

CANDIDATES = 6
BATCH = 8  # guesses between one thinning of the candidates and the next
BATCHES = 5
MARGIN = 0.04  # for each play that the losers still needed: it steadies so small a sample
TRUST = 0.04  # in the rule of thumb, against chance differences
_CARE = 4  # times the guesses, in a review


class WhyPlay(NamedTuple):
    chance: float  # that the seat's side wins
    rest: tuple[Play, ...]  # the plan for the cards that are left
    is_top: bool  # no cards still out could beat it
    breaks: bool  # it leaves the hand no fewer plays to make
    owner: Seat | None  # of the standing play
    friendliness: float  # the chance that the owner is on the seat's side


def choose(view: View) -> Move:
    legal = view.mine.legal
    return legal[0] if len(legal) == 1 else _ranked(view, None, thins=True)[0].move


def advise(view: View, made: Move | None = None) -> list[Advice]:
    return _ranked(view, made, thins=made is None)


def _ranked(view: View, made: Move | None, *, thins: bool) -> list[Advice]:
    if view.is_bidding:
        return bids.advise(view, _CARE if made else 1)
    seat, hand = view.mine.seat, packed_cards(view.mine.hand)
    moves: dict[Lot | None, Move] = {**lots_of(view)}  # type: ignore[dict-item]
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
        chances = _tried(view, tried, BATCHES * (_CARE if made else 1), thins)

    out, plays, stake = packed_cards(unseen(view)), len(PLANS[hand].lots), _stake(view)
    owner = view.standing.seat if view.standing else None
    friendliness = 0 if owner is None else _friendliness(view, owner)
    advice = []
    for lot, chance in chances.items():
        rest = tuple(each.play for each in PLANS[hand - (lot.packed if lot else 0)].lots)
        is_top = bool(
            lot
            and not beating(out, lot)
            and not any(
                beating(packed_cards(shown), lot)
                for other, shown in enumerate(view.face_up)
                if shown and other != seat
            )
        )
        why = WhyPlay(chance, rest, is_top, bool(lot) and len(rest) > plays, owner, friendliness)
        advice.append(Advice(moves[lot], stake * (2 * chance - 1), why))
    return advice


def _candidates(view: View, lots: list[Lot | None]) -> list[Lot | None]:
    """The rule of thumb's choice, then a pass, the plays that spoil the hand least, and the highest."""
    hand = packed_cards(view.mine.hand)
    plays = [lot for lot in lots if lot]
    if last := [lot for lot in plays if lot.packed == hand]:
        return [*last, None] if view.standing else [*last]
    sound = sorted(plays, key=lambda lot: round(PLANS[hand - lot.packed].burden + 0.8 * lot.burden, 6))
    singles = [lot for lot in plays if lot.size == 1]
    is_close = min(view.sizes) <= 2
    extra = [None, *plays[-1:]] if view.standing else singles[:1] + singles[-1:] if is_close else []
    return list(dict.fromkeys([by_rule(view), *extra, *sound]))[:CANDIDATES]


def _tried(view: View, lots: list[Lot | None], batches: int, thins: bool) -> dict[Lot | None, float]:
    """Each one's chance, best first. All meet the same guesses, and those that fall behind are let go."""
    me, hand, standing = view.mine.seat, packed_cards(view.mine.hand), view.standing
    declarer = view.bid.seat if view.bid else me
    is_known = view.called is None or view.holder is not None
    spot = Spot(
        declarer,
        me,
        view.sizes,
        standing and LOTS[standing.play],
        standing.seat if standing else me,
        is_known,
    )
    deals = guesses(view, view.called)
    wins, scores, count = dict.fromkeys(lots, 0), dict.fromkeys(lots, 0.0), 0
    behind: dict[Lot | None, float] = {}  # of those let go: by how much their chance trailed the leader's

    def standing_of(lot: Lot | None) -> float:
        return scores[lot] / count + TRUST * (lot == usual) + bool(lot and lot.packed == hand)

    usual = lots[0]
    for _ in range(batches):
        for guess in islice(deals, BATCH):
            for lot in lots:
                declarers_win, margin = play_out(spot, guess, lot)
                is_won = declarers_win == _is_declarer(me, declarer, guess)
                wins[lot] += is_won
                scores[lot] += 1 + MARGIN * margin if is_won else -MARGIN * margin
        count += BATCH
        lots = sorted(lots, key=standing_of, reverse=True)
        gaps = {lot: standing_of(lots[0]) - standing_of(lot) for lot in lots}
        behind |= gaps
        if thins:
            lots = [lot for lot in lots if gaps[lot] < CUT / count**0.5][: max(2, len(lots) - 1)]
        if len(lots) == 1:
            break
    best = wins[lots[0]] / count
    order = [*lots, *sorted((lot for lot in behind if lot not in lots), key=behind.__getitem__)]
    return {lot: max(0, best - behind[lot] / (1 + 4 * MARGIN)) for lot in order}


CUT = 0.9


def _under_wudi(view: View, lots: list[Lot | None]) -> dict[Lot | None, float]:
    if view.standing:  # any play wins at once, and a pass only hopes for another chance
        return {lot: 1.0 if lot else 0.5 for lot in lots}
    unbeaten = Unbeaten(view)
    return dict(sorted(((lot, unbeaten.chance(lot)) for lot in lots), key=lambda each: -each[1]))


def _is_declarer(seat: Seat, declarer: Seat, guess: Guess) -> bool:
    return seat in (declarer, guess.holder)


def _friendliness(view: View, other: Seat) -> float:
    me, declarer = view.mine.seat, view.bid.seat if view.bid else None
    chances: dict[Seat | None, float] = {**holder_chances(view)} or {None: 1}  # type: ignore[dict-item]
    return sum(
        chance
        for holder, chance in chances.items()
        if (me in (declarer, holder)) == (other in (declarer, holder))
    )


def _stake(view: View) -> int:
    """What the seat stands to win or lose, as far as it knows."""
    declarers, bid = view.declarers(), view.bid
    if bid is None or declarers is None or len(declarers) == 2:
        return view.options.stake(Contract.CALL)
    contract = Contract.HIDDEN_BAO if bid.verb == "call" else Contract(bid.verb)
    return view.options.stake(contract) * (SEATS - 1 if view.mine.seat in declarers else 1)
