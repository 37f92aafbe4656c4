"""The bidding phase, in which each seat bids or passes once. If all pass, the first must then bid."""

from rules.errors import Fault, Illegal, Unreadable
from rules.game import Move
from rules.jiaoer.cards import SEATS, SUITS, ranks_of, two_of
from rules.jiaoer.contracts import BIDS, Bid
from rules.jiaoer.events import Declared, Passed
from rules.jiaoer.plays import is_dragon
from rules.jiaoer.reasons import Reason
from rules.jiaoer.state import State

_WORDS = (*(("call", (suit,)) for suit in SUITS), *((verb, ()) for verb in (*BIDS[1:], "pass")))


def legal_moves(state: State) -> tuple[Move, ...]:
    return tuple(Move(state.turn, verb, args) for verb, args in _WORDS if not _against(state, verb))


def play(state: State, move: Move) -> State:
    """Return the state after a bid or a pass. Raises `Refusal` if it is not allowed."""
    if move.verb == "play":
        raise Illegal(Reason.STILL_BIDDING)
    if (move.verb, move.args) not in _WORDS:
        if move.verb == "call":
            raise Unreadable(Reason.NOT_A_SUIT, text=" ".join(move.args))
        raise Unreadable(Fault.NOT_A_MOVE, text=move.words)
    if reason := _against(state, move.verb):
        raise Illegal(reason, bid=state.bid)

    state = state._replace(spoken=state.spoken + 1, turn=(move.seat + 1) % SEATS)
    if move.verb == "pass":
        state = state._replace(events=(*state.events, Passed(move.seat)))
    else:
        bid = Bid(move.seat, move.verb, two_of(move.args[0]) if move.args else None)
        state = state._replace(bid=bid, events=(*state.events, bid))
    if state.bid and (state.spoken >= SEATS or move.verb == "dragon"):
        return _declare(state, state.bid)
    return state  # after four passes the turn is back with the first bidder


def _against(state: State, verb: str) -> Reason | None:
    if verb == "pass":
        return Reason.MUST_BID if state.spoken == SEATS else None
    if state.bid and BIDS.index(verb) <= BIDS.index(state.bid.verb):
        return Reason.BID_TOO_LOW
    if verb == "dragon":
        return None if is_dragon(ranks_of(state.hands[state.turn])) else Reason.NO_DRAGON
    return None


def _declare(state: State, bid: Bid) -> State:
    return state._replace(
        is_bidding=False,
        turn=bid.seat,
        holder=next((seat for seat, hand in enumerate(state.hands) if bid.called in hand), None),
        ender=bid.seat if bid.verb == "dragon" else None,
        events=(*state.events, Declared(bid.seat)),
    )
