"""Zhuoji's implementation of `rules.game.Game`."""

from collections.abc import Mapping

from rules.game import Figures, Json, Move, Outcome, Seat, Waiting
from rules.options import parse_options
from rules.zhuoji import course, deal, figures, settlement
from rules.zhuoji.events import Phase
from rules.zhuoji.facts import win_of
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import ROOMS, Options
from rules.zhuoji.state import Player, State
from rules.zhuoji.tiles import NAMES, SUITS, suit_of
from rules.zhuoji.view import Own, Side, View, pair_word


class Zhuoji:
    name = "zhuoji"
    options: type = Options
    rooms: Mapping[str, Json] = ROOMS

    def seats(self, options: Json) -> int:
        return parse_options(Options, options).players

    def deal(self, options: Json, seed: bytes, last: State | None, weekday: int | None = None) -> Json:
        if last is None:
            return deal.shuffle(options, seed, dealer=None, streak=1, weekday=weekday)
        dealer = settlement.next_dealer(last.dealer, win_of(last))
        streak = settlement.next_streak(last.dealer, last.streak, dealer)
        return deal.shuffle(options, seed, dealer, streak, weekday)

    def redeal(self, setup: Json, seed: bytes) -> Json:
        dealer = None if setup.get("first_hand") else setup["dealer"]
        return deal.shuffle(
            setup.get("options", {}), seed, dealer, setup.get("streak", 1), setup.get("weekday")
        )

    def start(self, setup: Json) -> State:
        return course.begin(deal.dealt(setup))

    def waiting(self, state: State) -> Waiting:
        if state.phase is Phase.TURN:
            return Waiting((state.turn,))
        seats = tuple(dict.fromkeys(move.seat for move in state.legal))
        return Waiting(seats, secret=True, quick=state.phase is Phase.CLAIM)

    def legal_moves(self, state: State, seat: Seat) -> tuple[Move, ...]:
        return state.legal_moves(seat)

    def listed(self, move: Move) -> Move:
        return move

    def play(self, state: State, move: Move) -> State:
        return course.play(state, move)

    def outcome(self, state: State) -> Outcome | None:
        return settlement.settle(state) if state.phase is Phase.OVER else None

    def figures(self, state: State, outcome: Outcome, seat: Seat) -> Figures:
        return figures.of_seat(state, outcome, seat)

    def is_whole(self, state: State) -> bool:
        tiles = [tile for wall in (state.wall, *state.walls) for tile in wall]
        for player in state.players:
            tiles += player.hand.tiles + player.hand.melded + player.river
        if state.offer and (state.offer.kong or state.winners):
            tiles.append(state.offer.tile)
        return tuple(sorted(tiles)) == state.options.tile_set

    def view(self, state: State, seat: Seat | None) -> View:
        walls = tuple(map(len, state.walls)) if state.walls else ()
        return View(
            options=state.options,
            dealer=state.dealer,
            streak=state.streak,
            dice=state.dice,
            wall=sum(walls) if walls else len(state.wall),
            sides=tuple(map(_side, state.players)),
            phase=state.phase,
            turn=state.turn,
            offer=state.offer,
            events=state.events,
            own=None if seat is None else _own(state, seat),
            showdown=settlement.showdown(state) if state.phase is Phase.OVER else None,
            weekday=state.weekday,
            walls=walls,
        )

    def autoplay(self, view: View) -> Move:
        """Choose a move for an absent player (托管): win, pass, or discard the drawn tile."""
        own = view.mine
        if view.phase is Phase.WAGER:
            return Move(own.seat, "wager", ("0",))
        if view.phase is Phase.VOID:
            held = [suit_of(tile) for tile in own.hand.tiles if not view.options.is_wild(tile)]
            return Move(own.seat, "void", (SUITS[min(range(3), key=held.count)],))
        wishes = [Move(own.seat, "win"), Move(own.seat, "pass")]
        if own.drawn is not None:
            wishes.append(Move(own.seat, "discard", (NAMES[own.drawn],)))
        wishes += (move for move in reversed(own.legal) if move.verb == "discard")
        return next(move for move in wishes if move in own.legal)

    def passes_ahead(self, view: View) -> dict[str, bool]:
        """Offer each pair. Its word has the count, so a pass ends when a third copy is drawn."""
        verbs = {move.verb for move in view.mine.legal}
        offered = view.offer.tile if view.offer and "pass" in verbs and "win" not in verbs else None
        return {pair_word(tile, count): tile == offered for tile, count in view.pairs().items()}


def _side(player: Player) -> Side:
    duties = tuple(duty.tile for duty in player.duties)
    hand = player.hand
    return Side(hand.melds, player.river, player.declared, hand.void, player.charges, duties, player.wager)


def _own(state: State, seat: Seat) -> Own:
    player, legal = state.players[seat], state.legal_moves(seat)
    if state.phase is Phase.WAGER:
        return Own(seat, Hand(state.options, ()), drawn=None, legal=legal, barred=False, denied_win=None)
    drawn = state.drawn if seat == state.turn else None
    denied = next((each.reason for each in state.denials if (each.seat, each.verb) == (seat, "win")), None)
    return Own(seat, player.hand, drawn, legal, player.barred, denied, player.dealt_void, player.late_kongs)
