"""What must hold in a Zhuoji hand beyond what holds in every game: its options do what they say."""

from collections.abc import Iterator

from rules.game import Outcome
from rules.zhuoji.events import Phase
from rules.zhuoji.facts import chickens_of, final_hand
from rules.zhuoji.game import Zhuoji
from rules.zhuoji.reasons import Reason
from rules.zhuoji.state import State
from rules.zhuoji.tiles import NAMES, MeldKind

_GAME = Zhuoji()

# The switch without which each of these kinds of payment or part is never paid.
_SWITCHES = {
    "weekday": "weekday_chicken",
    "earth dragon": "earth_dragon",
    "flush earth dragon": "earth_dragon",
    "winner's wager": "wagers",
    "payer's wager": "wagers",
    "other's share": "rob_pays_all",
    "dealt void": "dealt_void",
    "void tiles": "void_penalty",
    "payer declared": "declaring",
    "duty chicken reversed": "duty_reverses",
}


def broken(state: State) -> Iterator[str]:
    """Yield each invariant that a state breaks."""
    options = state.options
    if state.phase is Phase.WAGER:
        yield from _broken_while_wagering(state)
    elif any((player.wager is not None) != options.wagers for player in state.players):
        yield "a wager is missing, or made at a table without them"
    if not options.declaring and any(move.verb == "declare" for move in state.legal):
        yield "a seat may declare at a table without declaring"
    if not options.permit and any(denial.reason is Reason.NO_PERMIT for denial in state.denials):
        yield "a win needs a permit at a table without them"
    if options.own_walls:
        yield from _broken_by_own_walls(state)
    if outcome := _GAME.outcome(state):
        yield from _broken_by_payments(state, outcome)
        yield from _broken_by_hands(state, outcome)


def _broken_while_wagering(state: State) -> Iterator[str]:
    for seat in state.seats:
        view = _GAME.view(state, seat)
        if view.mine.hand.tiles or view.mine.drawn is not None or view.mine.dealt_void:
            yield "a view tells of a tile before the wagers are in"
        if any(side.wager is not None for side in view.sides):
            yield "a wager is shown before all are in"


def _broken_by_own_walls(state: State) -> Iterator[str]:
    if len(state.wall) != 1:
        yield "the indicator is not set aside"
    if any(move.verb == "kong" and not state.walls[move.seat] for move in state.legal):
        yield "a seat may kong with its own wall empty"
    is_drawn = state.phase is Phase.OVER and not state.winners
    if is_drawn and state.walls[(state.turn + 1) % len(state.players)]:
        yield "the hand is drawn though the next seat could draw"


def _broken_by_payments(state: State, outcome: Outcome) -> Iterator[str]:
    items = {payment.kind for payment in outcome.payments}
    for kind in items | {part.kind for payment in outcome.payments for part in payment.parts}:
        if kind in _SWITCHES and not getattr(state.options, _SWITCHES[kind]):
            yield f"{kind} is paid without its option"
    if chickens_of(state).is_blown_away and any("chicken" in kind or "wild" in kind for kind in items):
        yield "chickens are paid though blown away"
    if not state.winners and items - {"ready", "void tiles"}:
        yield "a drawn hand pays an item of a won one"


def _broken_by_hands(state: State, outcome: Outcome) -> Iterator[str]:
    won_on = state.offer.tile if state.offer else state.drawn
    if not all(final_hand(state, seat).is_complete(won_on) for seat in state.winners):
        yield "a winner's hand is not complete"
    parts = (part for payment in outcome.payments for part in payment.parts)
    paid = {part.piece for part in parts if part.kind == MeldKind.ADDED_KONG}
    for player in state.players:
        added = {meld.tile for meld in player.hand.melds if meld.kind is MeldKind.ADDED_KONG}
        if any(tile not in added or NAMES[tile] in paid for tile in player.late_kongs):
            yield "a late kong is paid, or is no added kong"
