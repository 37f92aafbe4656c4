"""Jiao Er's implementation of `rules.game.Game`."""

from collections.abc import Mapping

from rules.errors import Fault, Illegal
from rules.game import Figures, Json, Move, Outcome, Seat, Waiting
from rules.jiaoer import bidding, course, deal, figures, settlement
from rules.jiaoer.cards import DECK, RANK_NAMES, SEATS, parse_cards, ranks_of, two_of
from rules.jiaoer.contracts import Options
from rules.jiaoer.events import Played
from rules.jiaoer.state import State
from rules.jiaoer.view import Own, View
from rules.options import parse_options


class JiaoEr:
    name = "jiaoer"
    options: type = Options
    rooms: Mapping[str, Json] = {}

    def seats(self, options: Json) -> int:
        parse_options(Options, options)
        return SEATS

    def deal(self, options: Json, seed: bytes, last: State | None, weekday: int | None = None) -> Json:
        return deal.shuffle(options, seed, None if last is None else last.ender)

    def redeal(self, setup: Json, seed: bytes) -> Json:
        return deal.shuffle(
            setup.get("options", {}), seed, None if setup.get("first_hand") else setup["dealer"]
        )

    def start(self, setup: Json) -> State:
        return deal.dealt(setup)

    def waiting(self, state: State) -> Waiting:
        return Waiting((state.turn,) if state.ender is None else ())

    def legal_moves(self, state: State, seat: Seat) -> tuple[Move, ...]:
        if state.ender is not None or seat != state.turn:
            return ()
        return bidding.legal_moves(state) if state.is_bidding else course.legal_moves(state)

    def listed(self, move: Move) -> Move:
        if move.verb != "play":
            return move
        return move._replace(args=tuple(RANK_NAMES[rank] for rank in ranks_of(parse_cards(move.args))))

    def play(self, state: State, move: Move) -> State:
        if state.ender is not None:
            raise Illegal(Fault.HAND_OVER)
        if move.seat not in range(SEATS):
            raise Illegal(Fault.NO_SUCH_SEAT, seat=move.seat)
        if move.seat != state.turn:
            raise Illegal(Fault.NOT_YOUR_TURN)
        return bidding.play(state, move) if state.is_bidding else course.play(state, move)

    def outcome(self, state: State) -> Outcome | None:
        facts = settlement.facts_of(state)
        return None if facts is None else settlement.price(facts)

    def figures(self, state: State, outcome: Outcome, seat: Seat) -> Figures:
        return figures.of_seat(state, outcome, seat)

    def is_whole(self, state: State) -> bool:
        played = [event.cards for event in state.events if isinstance(event, Played)]
        return tuple(sorted(card for cards in (*state.hands, *played) for card in cards)) == DECK

    def view(self, state: State, seat: Seat | None) -> View:
        is_over, bid, holder = state.ender is not None, state.bid, state.holder
        opened = bid.seat if bid and bid.is_open and not state.is_bidding else None
        is_hidden = holder is not None and state.called in state.hands[holder] and not is_over
        return View(
            options=state.options,
            dealer=state.dealer,
            turn=state.turn,
            sizes=tuple(map(len, state.hands)),
            face_up=tuple(
                hand if is_over or each == opened else None for each, hand in enumerate(state.hands)
            ),
            is_bidding=state.is_bidding,
            bid=bid,
            holder=None if is_hidden else holder,
            standing=state.standing,
            passes=state.passes,
            ender=state.ender,
            events=state.events,
            own=None if seat is None else Own(seat, state.hands[seat], self.legal_moves(state, seat)),
        )

    def autoplay(self, view: View) -> Move:
        """Move for an absent player: pass, lead the lowest single, or call a 2 that is not in hand."""
        seat, hand, legal = view.mine
        if Move(seat, "pass") in legal:
            return Move(seat, "pass")
        if view.is_bidding:
            calls = [move for move in legal if move.verb == "call"]
            return min(calls, key=lambda move: two_of(move.args[0]) in hand)
        return next(move for move in legal if len(move.args) == 1)

    def passes_ahead(self, view: View) -> dict[str, bool]:
        word = view.chance_to_pass()
        return {} if word is None else {word: view.turn == view.mine.seat}
