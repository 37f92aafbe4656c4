"""Applies moves to a Zhuoji hand, advancing it from one decision to the next."""

from rules.game import Move, Seat
from rules.zhuoji import legal
from rules.zhuoji.events import Declaration, Duty, Event, Happening, Offer, Phase
from rules.zhuoji.options import WAGERS
from rules.zhuoji.reasons import Reason
from rules.zhuoji.refusal import refusal
from rules.zhuoji.state import State, TurnStart
from rules.zhuoji.tiles import BLACK_CHICKEN, BY_NAME, CHICKEN, SUITS, Meld, MeldKind, Tile


def begin(state: State) -> State:
    """Advance a newly dealt hand to its first decision: wagers, void suits, declarations or a turn."""
    if not state.options.wagers:
        return _ask_voids(state)
    moves = tuple(Move(seat, "wager", (wager,)) for seat in state.seats for wager in WAGERS)
    return state._replace(phase=Phase.WAGER, legal=moves)


def play(state: State, move: Move) -> State:
    """Return the state after a move. Raises `Refusal` if the move is not legal."""
    if move not in state.legal:
        raise refusal(state, move)
    if state.phase is Phase.TURN:
        return _in_turn(state, move)
    return _answer(state, move)


def offering(state: State, move: Move) -> tuple[State, Offer] | None:
    """Return the state in which a legal move in turn has offered a tile, before anyone is asked.

    A discard offers one, and so does an added kong, which can be robbed.
    """
    if move.verb == "win":
        return None
    seat, tile = move.seat, BY_NAME[move.args[0]]
    if move.verb == "kong":
        return _adding_to_pung(state, seat, tile) if legal.own_pung(state, seat, tile) else None
    if move.verb == "declare":
        state = state.changed(seat, declared=Declaration.SOFT).told(Event(Happening.SOFT_DECLARATION, seat))
    return _discarded(state, seat, tile)


def _ask_voids(state: State) -> State:
    if not state.options.void_suit:
        return _ask_declarations(state)
    moves = tuple(Move(seat, "void", (suit,)) for seat in state.seats for suit in SUITS)
    return state._replace(phase=Phase.VOID, legal=moves)


def _ask_declarations(state: State) -> State:
    ready = [seat for seat in state.others(state.dealer) if state.players[seat].hand.is_ready()]
    if not ready or not state.options.declaring:
        return _ask_turn(state)
    moves = tuple(Move(seat, verb) for seat in ready for verb in ("declare", "pass"))
    return state._replace(phase=Phase.DECLARE, legal=moves)


def _ask_turn(state: State, was_near: bool = True) -> State:
    return state.but(phase=Phase.TURN, legal=legal.turn_moves(state, was_near))


def _draw(state: State, seat: Seat, start: TurnStart) -> State:
    walls = state.walls
    wall = walls[seat] if walls else state.wall  # as `wall_of`, but this runs on every turn
    if not wall:
        return _end(state, ())
    tile, wall = (wall[-1], wall[:-1]) if start is TurnStart.REPLACEMENT else (wall[0], wall[1:])
    player = state.players[seat]
    players = state.seated(seat, player.drawing(tile))
    if walls:
        walls = (*walls[:seat], wall, *walls[seat + 1 :])
        state = state.but(players=players, walls=walls, turn=seat, turn_start=start, drawn=tile)
    else:
        state = state.but(players=players, wall=wall, turn=seat, turn_start=start, drawn=tile)
    return _ask_turn(state, player.hand.may_be_ready())


def _end(state: State, winners: tuple[Seat, ...]) -> State:
    return state.but(phase=Phase.OVER, legal=(), winners=winners)


def _in_turn(state: State, move: Move) -> State:
    if offered := offering(state, move):
        return _offer(*offered)
    state = state.but(offer=None, denials=())
    if move.verb == "win":
        return _end(state.told(Event(Happening.SELF_DRAW, move.seat, state.drawn)), (move.seat,))
    return _meld(state, move.seat, Meld(MeldKind.CONCEALED_KONG, BY_NAME[move.args[0]]), from_hand=4)


def _discarded(state: State, seat: Seat, tile: Tile) -> tuple[State, Offer]:
    players = state.seated(seat, state.players[seat].discarding(tile))
    offer = Offer(seat, tile, state.turn_start is TurnStart.REPLACEMENT)
    events = (*state.events, Event(Happening.DISCARD, seat, tile))
    return state.but(players=players, events=events, offer=offer, denials=(), drawn=None), offer


def _adding_to_pung(state: State, seat: Seat, tile: Tile) -> tuple[State, Offer]:
    player, offer = state.players[seat], Offer(seat, tile, kong=True)
    if state.options.late_kong and tile != state.drawn:
        state = state.changed(seat, late_kongs=(*player.late_kongs, tile))
    state = state.changed(seat, hand=player.hand.minus(tile))
    return state.but(offer=offer, denials=(), drawn=None), offer


def _offer(state: State, offer: Offer) -> State:
    """Ask the seats that can claim a tile, or play on if none can.

    The caller has already put the offer in the state, which saves a copy when nobody can claim.
    """
    moves, denials = legal.claims(state, offer)
    if moves or denials:
        state = state.but(phase=Phase.CLAIM, denials=denials, legal=moves)
    if state.options.missed_win_penalty and not offer.kong:
        for denial in denials:
            player = state.players[denial.seat]
            if (
                denial.reason is Reason.MISSED_WIN
                and not player.penalty
                and (best := player.hand.best_wait())
            ):
                state = state.changed(denial.seat, penalty=best.value)
    return state if moves else _unclaimed(state, offer)


def _answer(state: State, move: Move) -> State:
    """Record one seat's secret answer, and act on all of them once nobody is left to ask."""
    if state.offer and move.verb == "pass":
        state = _note_pass(state, move.seat, state.offer.tile)
    asked = {each.seat for each in state.legal if move.verb != "win" or each.verb == "win"} - {move.seat}
    answers = tuple(sorted((*state.answers, move)))
    if asked:
        return state.but(legal=tuple(each for each in state.legal if each.seat in asked), answers=answers)

    state = state.but(answers=())
    if state.offer:
        return _resolve_claims(state, state.offer, answers)
    return _resolve_opening(state, answers)


def _resolve_opening(state: State, answers: tuple[Move, ...]) -> State:
    """Show the wagers, void suits or declarations, and ask for whatever comes next."""
    for seat, verb, args in answers:
        if verb == "wager":
            state = state.changed(seat, wager=int(args[0]))
        elif verb == "void":
            state = state.changed(seat, hand=state.players[seat].hand._replace(void=SUITS.index(args[0])))
        elif verb == "declare":
            state = state.changed(seat, declared=Declaration.HARD).told(
                Event(Happening.HARD_DECLARATION, seat)
            )
    if state.phase is Phase.WAGER:
        return _ask_voids(state)
    return _ask_declarations(state) if state.phase is Phase.VOID else _ask_turn(state)


def _note_pass(state: State, seat: Seat, tile: Tile) -> State:
    if Move(seat, "win") in state.legal:
        state = state.changed(seat, barred=True)
    if Move(seat, "pung") in state.legal:
        state = state.changed(seat, passed_pungs=(*state.players[seat].passed_pungs, tile))
    return state


def _resolve_claims(state: State, offer: Offer, answers: tuple[Move, ...]) -> State:
    claims = [answer for answer in answers if answer.verb != "pass"]
    if not claims:
        return _unclaimed(state, offer)
    giver = state.players[offer.giver]
    if not offer.kong:
        state = state.changed(offer.giver, river=giver.river[:-1])
    elif offer.tile in giver.late_kongs:  # robbed, so it is no kong at all
        state = state.changed(offer.giver, late_kongs=giver.late_kongs[:-1])

    winners = [claim.seat for claim in claims if claim.verb == "win"]
    if winners:
        winners.sort(key=lambda seat: (seat - state.dealer) % len(state.players))
        what = Happening.ROBBED_KONG if offer.kong else Happening.WIN
        for seat in winners:
            state = state.told(Event(what, seat, offer.tile, offer.giver))
        return _end(state, tuple(winners))

    ((seat, verb, _),) = claims  # there are too few copies for two seats to meld one tile
    player = state.players[seat]
    if verb == "kong":
        return _meld(state, seat, Meld(MeldKind.DIRECT_KONG, offer.tile, offer.giver), from_hand=3)
    if player.hand.tiles.count(offer.tile) == 3:
        state = state.changed(seat, forgone_kongs=(*player.forgone_kongs, offer.tile))
    return _meld(state, seat, Meld(MeldKind.PUNG, offer.tile, offer.giver), from_hand=2)


def _unclaimed(state: State, offer: Offer) -> State:
    giver, tile = offer.giver, offer.tile
    if offer.kong:
        hand = state.players[giver].hand
        melds = tuple(
            meld._replace(kind=MeldKind.ADDED_KONG) if meld.tile == tile else meld for meld in hand.melds
        )
        state = _announce(
            state.changed(giver, hand=hand._replace(melds=melds)), giver, Meld(MeldKind.ADDED_KONG, tile)
        )
        return _draw(state, giver, TurnStart.REPLACEMENT)
    if tile in (CHICKEN, BLACK_CHICKEN) and _is_first_chicken(state, tile):
        state = state.changed(giver, charges=(*state.players[giver].charges, tile))
        state = state.told(Event(Happening.CHARGING_CHICKEN, giver, tile))
    if state.options.is_wild(tile):
        state = state.told(Event(Happening.WILD_CHICKEN, giver, tile))
    return _draw(state, (giver + 1) % len(state.players), TurnStart.DRAW)


def _meld(state: State, seat: Seat, meld: Meld, *, from_hand: int) -> State:
    hand = state.players[seat].hand.minus(meld.tile, from_hand)
    state = state.changed(seat, hand=hand._replace(melds=(*hand.melds, meld)), barred=False)
    state = _announce(state, seat, meld)
    if meld.is_kong:
        return _draw(state, seat, TurnStart.REPLACEMENT)
    return _ask_turn(state.but(turn=seat, turn_start=TurnStart.PUNG))


def _announce(state: State, seat: Seat, meld: Meld) -> State:
    """Add the event for a meld, then those for any chicken that it makes."""
    state = state.but(offer=None, denials=())
    state = state.told(Event(Happening[meld.kind.name], seat, meld.tile, meld.giver))
    if meld.giver is not None and _is_first_chicken(state, meld.tile):
        state = state.changed(meld.giver, duties=(*state.players[meld.giver].duties, Duty(meld.tile, seat)))
        state = state.told(Event(Happening.DUTY_CHICKEN, meld.giver, meld.tile, seat))
    if state.options.is_wild(meld.tile):
        state = state.told(Event(Happening.WILD_CHICKEN, seat, meld.tile))
    return state


def _is_first_chicken(state: State, tile: Tile) -> bool:
    return tile in state.options.fixed_chickens and not any(
        tile in player.charges or any(duty.tile == tile for duty in player.duties) for player in state.players
    )
