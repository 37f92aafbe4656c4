"""Works out who pays whom, and why, when a Zhuoji hand is over."""

from collections.abc import Iterable, Iterator

from rules.game import Outcome, Part, Payment, Seat
from rules.zhuoji import winnings
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.hand import Hand, Reading
from rules.zhuoji.options import Options
from rules.zhuoji.state import State
from rules.zhuoji.tiles import NAMES, WILD, Meld, MeldKind, Tiles
from rules.zhuoji.view import Showdown

DECLARED = winnings.DECLARED
KONG_VALUES = {
    "flat": {MeldKind.CONCEALED_KONG: 3, MeldKind.ADDED_KONG: 3, MeldKind.DIRECT_KONG: 3},
    "graded": {MeldKind.CONCEALED_KONG: 2, MeldKind.ADDED_KONG: 3, MeldKind.DIRECT_KONG: 1},
}
DEALT_VOID = 2  # 原缺, from each seat that is not
WILD_BONUS = 10  # once, for having discarded any wild
VOID_TILE = 1  # 查缺, for each tile


def settle(state: State) -> Outcome:
    payments = _WonHand(state).payments() if state.winners else _drawn_hand(state)
    return Outcome(len(state.players), state.winners, tuple(payments), next_dealer(state))


def next_dealer(state: State) -> Seat:
    if len(state.winners) == 3 and state.offer:
        return state.offer.giver
    return state.winners[0] if state.winners else state.dealer


def wild_values(options: Options) -> tuple[int, int]:
    """Return the points for one wild among a seat's discards, and for one in its hand."""
    return (12, 4) if options.flip == "both" else (18, 6)


def wild_parts(hand: Hand) -> Iterator[tuple[str, Part]]:
    """Yield what each other seat pays a collector for the wilds in its hand and melds, by kind of payment."""
    if not hand.options.wild:
        return
    if held := hand.wilds:
        yield "wilds in hand", Part("wild", held * wild_values(hand.options)[1], NAMES[WILD], held)
    for meld in hand.melds:
        if meld.tile == WILD:
            kind, points = ("wild kong", 40) if meld.is_kong else ("wild pung", 30)
            yield kind, Part(kind, points)


def kong_part(options: Options, kong: Meld) -> Part:
    """Return what a kong is worth from each seat that pays for it."""
    return Part(kong.kind, KONG_VALUES[options.kong_values][kong.kind], NAMES[kong.tile])


def exposed_chickens(hand: Hand, river: Tiles) -> Tiles:
    """Return the chickens that a seat pays for if it is not ready (包鸡)."""
    melded = [tile for meld in hand.melds if meld.kind is not MeldKind.CONCEALED_KONG for tile in meld.tiles]
    return tuple(tile for tile in (*melded, *river) if tile in hand.options.fixed_chickens)


def chickens_of(state: State) -> Chickens:
    """Return a finished hand's chickens. The indicator is the wall's next tile, and only if someone won."""
    return Chickens(state.options, state.wall[0] if state.wall and state.winners else None, state.weekday)


def showdown(state: State) -> Showdown:
    """Return what everyone is shown when the hand is over."""
    won = _WonHand(state) if state.winners else None
    counted = [won.counted(seat) if won else ((), ()) for seat in state.seats]
    return Showdown(
        hands=tuple(player.hand for player in state.players),
        winners=state.winners,
        drawn=state.drawn,
        chickens=chickens_of(state),
        scores=settle(state).scores,
        collectors=tuple(won.collectors) if won else (),
        counted=tuple(held for held, _ in counted),
        counted_discards=tuple(discarded for _, discarded in counted),
        dealt_voids=tuple(seat for seat in state.seats if state.players[seat].dealt_void),
        late_kongs=tuple(player.late_kongs for player in state.players),
    )


def final_hand(state: State, seat: Seat) -> Hand:
    """Return a seat's hand at the end, including any tile that it claimed to win."""
    hand = state.players[seat].hand
    return hand.plus(state.offer.tile) if state.offer and seat in state.winners else hand


def winning_reading(state: State, winner: Seat) -> Reading:
    """Return the reading of a winner's hand that it is paid for."""
    return final_hand(state, winner).reading(state.offer.tile if state.offer else state.drawn)


def _drawn_hand(state: State) -> Iterator[Payment]:
    best = {seat: reading for seat in state.seats if (reading := state.players[seat].hand.best_wait())}
    unready = [seat for seat in state.seats if seat not in best]
    for seat, reading in best.items():
        yield from _collect(seat, unready, "ready", Part(reading.kind, reading.value))
    for seat in unready:
        yield from _void_penalty(state, seat, best)


def _void_penalty(state: State, seat: Seat, payees: Iterable[Seat]) -> list[Payment]:
    """查缺: a seat that has made a discard pays for each tile of its void suit that it still holds."""
    player = state.players[seat]
    held = len(player.hand.void_tiles) if state.options.void_penalty and player.has_discarded else 0
    if not held:
        return []
    return _pay(seat, payees, "void tiles", Part("void tiles", held * VOID_TILE, copies=held))


def _collect(payee: Seat, payers: Iterable[Seat], kind: str, *parts: Part) -> list[Payment]:
    return [Payment(payer, payee, kind, parts) for payer in payers if parts]


def _pay(payer: Seat, payees: Iterable[Seat], kind: str, *parts: Part) -> list[Payment]:
    return [Payment(payer, payee, kind, parts) for payee in payees if parts]


class _WonHand:
    """The items of a won hand's settlement. Each gives the payments that one seat's tiles cause."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.chickens = chickens_of(state)
        self.unready = [
            seat
            for seat in state.seats
            if seat not in state.winners and not state.players[seat].hand.is_ready()
        ]
        offer = state.offer
        burnt = offer.giver if state.options.burn and offer and (offer.hot or offer.kong) else None
        self.collectors = [seat for seat in state.seats if seat not in self.unready and seat != burnt]

    def payments(self) -> Iterator[Payment]:
        state = self.state
        for winner in state.winners:
            yield from winnings.payments(state, winner, winning_reading(state, winner))
        chickens = (self._chickens, self._duties, self._unready_chickens, self._wilds)
        others = (self._kongs, self._missed_win, self._dealt_void, self._void_tiles)
        for item in others if self.chickens.is_blown_away else chickens + others:
            for seat in state.seats:
                yield from item(seat)

    def counted(self, seat: Seat) -> tuple[Tiles, Tiles]:
        """Return the faces that count as chickens in a seat's hand and melds, and among its discards."""
        chickens, options = self.chickens, self.state.options
        if chickens.is_blown_away or seat not in (*self.collectors, *self.unready):
            return (), ()
        fixed, wild = options.fixed_chickens, (WILD,) if options.wild else ()
        if seat in self.unready:
            return fixed, fixed
        return chickens.faces, fixed + wild if options.hand_chickens else chickens.faces

    def _chickens(self, seat: Seat) -> Iterator[Payment]:
        if seat in self.collectors:
            player, hand = self.state.players[seat], final_hand(self.state, seat)
            parts = self.chickens.collected(hand.tiles + hand.melded, player.river, player.charges)
            yield from _collect(seat, self.state.others(seat), "chickens", *parts)

    def _duties(self, seat: Seat) -> Iterator[Payment]:
        for tile, claimer in self.state.players[seat].duties:
            parts = self.chickens.among((tile,), ())
            if claimer in self.collectors:
                yield Payment(seat, claimer, "duty chicken", parts)
            elif self.state.options.duty_reverses and claimer in self.unready and seat in self.collectors:
                yield Payment(claimer, seat, "duty chicken reversed", parts)

    def _unready_chickens(self, seat: Seat) -> Iterator[Payment]:
        if seat in self.unready:
            player = self.state.players[seat]
            parts = self.chickens.among(exposed_chickens(player.hand, player.river), player.charges)
            yield from _pay(seat, self.collectors, "unready chickens", *parts)

    def _wilds(self, seat: Seat) -> Iterator[Payment]:
        if not self.state.options.wild or seat not in self.collectors:
            return
        player, others, wild = self.state.players[seat], self.state.others(seat), NAMES[WILD]
        thrown_value = wild_values(self.state.options)[0]
        if thrown := player.river.count(WILD):
            parts = Part("wild", thrown * thrown_value, wild, thrown), Part("wild bonus", WILD_BONUS)
            yield from _collect(seat, others, "wilds discarded", *parts)
        # The hand in play lacks a tile that was won on, which earns nothing here.
        for kind, part in wild_parts(player.hand):
            yield from _collect(seat, others, kind, part)

    def _kongs(self, seat: Seat) -> Iterator[Payment]:
        options, player = self.state.options, self.state.players[seat]
        for meld in player.hand.melds:
            if not meld.is_kong or meld.tile in player.late_kongs:
                continue
            part = kong_part(options, meld)
            direct = meld.kind is MeldKind.DIRECT_KONG
            payers = [other for other in self.state.others(seat) if not direct or other == meld.giver]
            if seat in self.collectors:
                yield from _collect(seat, payers, meld.kind, part)
            elif seat in self.unready and options.kong_penalty:
                yield from _pay(
                    seat, (other for other in payers if other in self.collectors), "unready kong", part
                )

    def _missed_win(self, seat: Seat) -> Iterator[Payment]:
        if penalty := self.state.players[seat].penalty:
            yield from _pay(seat, self.state.others(seat), "missed win", Part("missed win", penalty))

    def _dealt_void(self, seat: Seat) -> Iterator[Payment]:
        players = self.state.players
        if players[seat].dealt_void and seat in self.collectors:
            payers = (other for other in self.state.seats if not players[other].dealt_void)
            yield from _collect(seat, payers, "dealt void", Part("dealt void", DEALT_VOID))

    def _void_tiles(self, seat: Seat) -> Iterator[Payment]:
        yield from _void_penalty(self.state, seat, self.collectors)
