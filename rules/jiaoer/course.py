"""The card-play phase, from the declarer's lead to the end of the hand."""

from rules.errors import Fault, Illegal, Unreadable
from rules.game import Move, Seat
from rules.jiaoer.cards import NAMES, SEATS, Card, Cards, Rank, by_rank, parse_cards, ranks_of
from rules.jiaoer.contracts import BIDS
from rules.jiaoer.events import Passed, Played, Revealed
from rules.jiaoer.plays import Play, answers, classify, counts_of
from rules.jiaoer.reasons import Reason
from rules.jiaoer.state import State


def legal_moves(state: State) -> tuple[Move, ...]:
    """Return each legal play once, cheapest first. Where there is a choice, the called 2 stays in hand."""
    seat, hand = state.turn, state.hands[state.turn]
    plays = answers(counts_of(ranks_of(hand)), state.standing.play if state.standing else None)
    groups = by_rank(hand, keep=state.called) if plays else {}
    moves = tuple([Move(seat, "play", _names(groups, each)) for each in plays])
    return (*moves, Move(seat, "pass")) if state.standing else moves


def play(state: State, move: Move) -> State:
    """Return the state after a play or a pass. Raises `Refusal` if it is not allowed."""
    if move.verb in BIDS:
        raise Illegal(Reason.BIDDING_OVER)
    if move.verb == "play":
        return _play(state, move.seat, parse_cards(move.args))
    if move.words != "pass":
        raise Unreadable(Fault.NOT_A_MOVE, text=move.words)
    if state.standing is None:
        raise Illegal(Reason.MUST_LEAD)

    turn = (move.seat + 1) % SEATS
    state = state._replace(turn=turn, passes=state.passes + 1, events=(*state.events, Passed(move.seat)))
    if state.passes < SEATS - 1:
        return state
    # Only under 无敌 can the lead come back to an empty hand.
    return state._replace(standing=None, passes=0) if state.hands[turn] else state._replace(ender=turn)


def _play(state: State, seat: Seat, cards: Cards) -> State:
    played = Played(seat, cards, _checked(state, cards))
    hand = tuple([card for card in state.hands[seat] if card not in cards])
    events = (played, Revealed(seat)) if state.called in cards else (played,)
    is_wudi = state.bid is not None and state.bid.verb == "wudi"
    ends = state.standing is not None if is_wudi else not hand
    return state._replace(
        hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]),
        turn=(seat + 1) % SEATS,
        standing=played,
        passes=0,
        ender=seat if ends else None,
        events=state.events + events,
    )


def _checked(state: State, cards: Cards) -> Play:
    if not cards:
        raise Unreadable(Reason.NEEDS_CARDS)
    missing = list(cards)
    for card in state.hands[state.turn]:
        if card in missing:
            missing.remove(card)
    if missing:
        raise Illegal(Reason.NOT_IN_HAND, cards=tuple(missing))
    made = classify(ranks_of(cards))
    if made is None:
        raise Illegal(Reason.NOT_A_FORM, cards=cards)
    standing = state.standing.play if state.standing else None
    if standing is None or made.beats(standing):
        return made
    if made.form is not standing.form:
        reason = Reason.WRONG_FORM
    else:
        reason = Reason.NOT_HIGHER if len(cards) == len(standing.ranks) else Reason.WRONG_LENGTH
    raise Illegal(reason, play=made, standing=standing, length=len(standing.ranks))


def _names(groups: dict[Rank, list[Card]], play: Play) -> tuple[str, ...]:
    ranks = play.ranks
    if len(ranks) == 1:
        return (NAMES[groups[play.rank][0]],)
    return tuple([NAMES[groups[rank][at - ranks.index(rank)]] for at, rank in enumerate(ranks)])
