"""The secret questions that the table can pretend to ask, and how likely each seat is to pass on one.

The chances use only what everyone can see. Those for a claim were counted in computers' hands.
"""

from rules.game import Feint, Move, Seat
from rules.zhuoji import course, legal
from rules.zhuoji.events import Offer, Phase
from rules.zhuoji.state import State
from rules.zhuoji.tiles import suit_of

_PAIR = {1: 0.036, 2: 0.025}  # by how many copies are face up, with the one just discarded
_PAIR_AFTER_OWN_DISCARD = 0.4  # of that, for a seat that has thrown the same face
_PAIR_AT_FIRST, _PAIR_PER_TURN = 0.4, 0.16  # of that, since pairs gather as a hand goes on
_WIN = 0.0005
# These two are far above the truth. They come so seldom that it costs little to make a wait mean nothing.
_ROBBING = 0.05
_DECLARING = 0.01


def feint(state: State, move: Move | None) -> Feint[State] | None:
    """Return the question that could follow a legal move, or with None the deal, whether or not it does."""
    if move and state.phase is Phase.TURN:
        offered = course.offering(state, move)
        return offered and _claim(*offered)
    if move and state.phase not in (Phase.WAGER, Phase.VOID):
        return None
    state = course.play(state, move) if move else state
    if not state.options.declaring or state.phase not in (Phase.DECLARE, Phase.TURN):
        return None
    chances = dict.fromkeys(state.others(state.dealer), _DECLARING)
    return Feint(state.but(phase=Phase.DECLARE, legal=()), chances)


def _claim(state: State, offer: Offer) -> Feint[State]:
    _moves, denials = legal.claims(state, offer)
    shown = sum((player.river + player.hand.melded).count(offer.tile) for player in state.players)
    chances = {seat: _chance(state, offer, seat, shown) for seat in state.others(offer.giver)}
    return Feint(state.but(phase=Phase.CLAIM, denials=denials, legal=()), chances)


def _chance(state: State, offer: Offer, seat: Seat, shown: int) -> float:
    player = state.players[seat]
    if player.hand.void == suit_of(offer.tile):
        return 0
    if offer.kong:
        return _ROBBING
    pair = 0 if player.declared else _PAIR.get(shown, 0)
    pair *= _PAIR_AFTER_OWN_DISCARD if offer.tile in player.river else 1
    return _WIN + pair * (_PAIR_AT_FIRST + _PAIR_PER_TURN * len(player.river))
