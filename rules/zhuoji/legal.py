"""Decides which moves are legal. Each `against_*` function returns why a move is not, or None if it is."""

from typing import Protocol

from rules.game import Move, Seat
from rules.zhuoji.events import Declaration, Offer
from rules.zhuoji.hand import Hand
from rules.zhuoji.reasons import Reason
from rules.zhuoji.state import Denial, State, TurnStart
from rules.zhuoji.tiles import NAMES, Meld, MeldKind, Tile, suit_of

CLAIMS = ("win", "kong", "pung")

# These reasons only mean that the seat lacks the tiles, so they are not kept as a `Denial`.
_NO_CLAIM = (Reason.NOT_COMPLETE, Reason.NO_PAIR, Reason.NO_TRIPLET, Reason.NOTHING_TO_CLAIM)
_DISCARDS = tuple(tuple(Move(seat, "discard", (name,)) for name in NAMES) for seat in range(4))


class _Standing(Protocol):
    """What a permit depends on, of a dealt seat or of one at a real table."""

    @property
    def declared(self) -> Declaration | None: ...

    @property
    def is_untouched(self) -> bool: ...


def turn_moves(state: State, was_near: bool = True) -> tuple[Move, ...]:
    """Return the legal moves of the seat whose turn it is.

    Pass `was_near=False` if the hand cannot have been ready before its draw, to skip the check for a win.
    """
    seat = state.turn
    player = state.players[seat]
    hand, discards = player.hand, _DISCARDS[seat]
    faces = dict.fromkeys(hand.tiles)
    # This runs on every turn, so each rule is checked only when it could forbid or allow something.
    if player.declared or hand.void is not None:
        moves = [discards[tile] for tile in faces if not against_discard(state, tile)]
    else:
        moves = list(map(discards.__getitem__, faces))
    if not player.has_discarded and hand.may_be_ready():
        moves += (Move(seat, "declare", (NAMES[tile],)) for tile in faces if not against_declare(state, tile))
    for tile in hand.fours() if hand.melds or len(faces) + 3 <= len(hand.tiles) else ():
        if not against_kong(state, tile):
            moves.append(Move(seat, "kong", (NAMES[tile],)))
    if was_near and not against_self_draw(state):
        moves.append(Move(seat, "win"))
    return tuple(moves)


def claims(state: State, offer: Offer) -> tuple[tuple[Move, ...], tuple[Denial, ...]]:
    """Return every seat's legal answers to an offered tile, and the claims that a rule denies."""
    moves: list[Move] = []
    denials = []
    giver, tile = offer.giver, offer.tile
    for seat, player in enumerate(state.players):
        hand = player.hand
        if seat == giver or (hand.tiles.count(tile) < 2 and not hand.may_be_ready()):
            continue
        asked = False
        for verb in CLAIMS if hand.tiles.count(tile) >= 2 else CLAIMS[:1]:
            reason = against_claim(state, offer, seat, verb)
            if reason is None:
                moves.append(Move(seat, verb))
                asked = True
            elif reason not in _NO_CLAIM:
                denials.append(Denial(seat, verb, reason))
        if asked:
            moves.append(Move(seat, "pass"))
    return tuple(moves), tuple(denials)


def against_discard(state: State, tile: Tile) -> Reason | None:
    player = state.players[state.turn]
    if tile not in player.hand.tiles:
        return Reason.NOT_IN_HAND
    if player.declared and tile != state.drawn:
        return Reason.LOCKED
    if player.hand.void_tiles and not player.hand.is_void(tile):
        return Reason.VOID_FIRST
    return None


def against_declare(state: State, tile: Tile) -> Reason | None:
    player = state.players[state.turn]
    if not state.options.declaring:
        return Reason.NO_DECLARING
    if player.declared:
        return Reason.LOCKED
    if not player.is_untouched:
        return Reason.DECLARE_TOO_LATE
    return against_discard(state, tile) or (None if player.hand.minus(tile).is_ready() else Reason.NOT_READY)


def against_kong(state: State, tile: Tile) -> Reason | None:
    player = state.players[state.turn]
    held = player.hand.tiles.count(tile)
    if held < 4 and not (held and own_pung(state, state.turn, tile)):
        return Reason.NOT_FOUR
    if player.declared:
        return Reason.LOCKED
    if suit_of(tile) == player.hand.void:
        return Reason.VOID_SUIT
    if tile in player.forgone_kongs:
        return Reason.KONG_FORGONE
    if state.turn_start is TurnStart.PUNG:
        return Reason.KONG_AFTER_PUNG
    return None if state.wall_of(state.turn) else Reason.KONG_EMPTY_WALL


TURN_RULES = {"discard": against_discard, "declare": against_declare, "kong": against_kong}


def against_self_draw(state: State) -> Reason | None:
    hand = state.players[state.turn].hand
    if not hand.is_complete(state.drawn):
        return Reason.EARTH_DRAGON_TILE_HELD if hand.is_earth_dragon() else Reason.NOT_COMPLETE
    return Reason.WIN_AFTER_PUNG if state.turn_start is TurnStart.PUNG else None


def against_claim(state: State, offer: Offer, seat: Seat, verb: str) -> Reason | None:
    player = state.players[seat]
    if verb == "win":
        if not player.hand.is_completed_by(offer.tile):
            return Reason.NOT_COMPLETE
        giver = state.players[offer.giver]
        if not offer.kong and not has_permit(player.hand, offer.tile, player, giver, is_hot=offer.hot):
            return Reason.NO_PERMIT
        return Reason.MISSED_WIN if player.barred else None
    if offer.kong:
        return Reason.NOTHING_TO_CLAIM
    if player.hand.tiles.count(offer.tile) < (2 if verb == "pung" else 3):
        return Reason.NO_PAIR if verb == "pung" else Reason.NO_TRIPLET
    if player.declared:
        return Reason.LOCKED
    if suit_of(offer.tile) == player.hand.void:
        return Reason.VOID_SUIT
    if verb == "pung":
        return Reason.PASSED_PUNG if offer.tile in player.passed_pungs else None
    return None if state.wall_of(seat) else Reason.KONG_EMPTY_WALL


def own_pung(state: State, seat: Seat, tile: Tile) -> Meld | None:
    """Return the seat's melded pung of this tile, if it has one."""
    melds = state.players[seat].hand.melds
    return next((meld for meld in melds if meld.tile == tile and meld.kind is MeldKind.PUNG), None)


def has_permit(hand: Hand, tile: Tile, winner: _Standing, giver: _Standing, *, is_hot: bool) -> bool:
    """Return whether a hand has a permit (通行证) to win on this discard."""
    return is_hot or is_excused_permit(winner, giver) or hand.is_own_permit(tile)


def is_excused_permit(winner: _Standing, giver: _Standing) -> bool:
    """Return whether a declaration, or an earthly win, lets any hand win on a discard."""
    return bool(winner.declared or giver.declared or winner.is_untouched)
