"""Works out who pays whom, and why, from the facts of a finished Zhuoji hand."""

from collections.abc import Iterable, Iterator

from rules.game import Outcome, Part, Payment, Seat
from rules.zhuoji import winnings
from rules.zhuoji.facts import Facts, Kong, SeatFacts, Win, of_state
from rules.zhuoji.options import Options
from rules.zhuoji.state import State
from rules.zhuoji.tiles import NAMES, WILD, MeldKind, Tiles
from rules.zhuoji.view import Showdown

KONG_VALUES = {
    "flat": {MeldKind.CONCEALED_KONG: 3, MeldKind.ADDED_KONG: 3, MeldKind.DIRECT_KONG: 3},
    "graded": {MeldKind.CONCEALED_KONG: 2, MeldKind.ADDED_KONG: 3, MeldKind.DIRECT_KONG: 1},
}
DEALT_VOID = 2  # 原缺, from each seat that is not
WILD_BONUS = 10  # once, for having discarded any wild
WILD_MELDS = {3: Part("wild pung", 30), 4: Part("wild kong", 40)}  # by how many wilds are in it
VOID_TILE = 1  # 查缺, for each tile


def settle(state: State) -> Outcome:
    return price(of_state(state))


def price(facts: Facts) -> Outcome:
    """Return the settlement of a hand with these facts, whether it was dealt here or at a real table."""
    payments = _WonHand(facts).payments() if facts.win else _drawn_hand(facts)
    return Outcome(len(facts.players), facts.winners, tuple(payments), next_dealer(facts.dealer, facts.win))


def next_dealer(dealer: Seat, win: Win | None) -> Seat:
    if win is None:
        return dealer
    return win.giver if len(win.winners) == 3 and win.giver is not None else win.winners[0]


def next_streak(dealer: Seat, streak: int, next_to_deal: Seat) -> int:
    """Return how many hands in a row the next dealer will have dealt, counting that one."""
    return streak + 1 if next_to_deal == dealer else 1


def wild_values(options: Options) -> tuple[int, int]:
    """Return the points for one wild among a seat's discards, and for one in its hand."""
    return (12, 4) if options.flip == "both" else (18, 6)


def wild_parts(options: Options, player: SeatFacts) -> Iterator[tuple[str, Part]]:
    """Yield what each other seat pays a collector for the wilds in its hand and melds, by kind of payment."""
    if held := player.wilds_in_hand:
        yield "wilds in hand", Part("wild", held * wild_values(options)[1], NAMES[WILD], held)
    if part := WILD_MELDS.get(player.wilds_melded):
        yield part.kind, part


def kong_part(options: Options, kong: Kong) -> Part:
    """Return what a kong is worth from each seat that pays for it."""
    piece = None if kong.tile is None else NAMES[kong.tile]
    return Part(kong.kind, KONG_VALUES[options.kong_values][kong.kind], piece)


def exposed_chickens(options: Options, player: SeatFacts) -> Tiles:
    """Return the chickens that a seat pays for if it is not ready (包鸡)."""
    return tuple(tile for tile in player.melded + player.discarded if tile in options.fixed_chickens)


def counted(facts: Facts, seat: Seat) -> tuple[Tiles, Tiles]:
    """Return the faces that count as chickens in a seat's hand and melds, and among its discards."""
    chickens, options = facts.chickens, facts.options
    if facts.win is None or chickens.is_blown_away:
        return (), ()
    fixed, wild = options.fixed_chickens, (WILD,) if options.wild else ()
    if not facts.players[seat].is_ready:
        return fixed, fixed
    if seat not in facts.collectors:
        return (), ()
    faces = chickens.faces
    return faces, fixed + wild if options.hand_chickens else faces


def showdown(state: State) -> Showdown:
    """Return what everyone is shown when the hand is over."""
    facts = of_state(state)
    faces = [counted(facts, seat) for seat in state.seats]
    return Showdown(
        hands=tuple(player.hand for player in state.players),
        winners=state.winners,
        drawn=state.drawn,
        chickens=facts.chickens,
        scores=price(facts).scores,
        collectors=tuple(facts.collectors) if facts.win else (),
        counted=tuple(held for held, _ in faces),
        counted_discards=tuple(discarded for _, discarded in faces),
        dealt_voids=tuple(seat for seat in state.seats if state.players[seat].dealt_void),
        late_kongs=tuple(player.late_kongs for player in state.players),
    )


def _drawn_hand(facts: Facts) -> Iterator[Payment]:
    best = {seat: player.reading for seat, player in enumerate(facts.players) if player.reading}
    unready = facts.unready
    for seat, reading in best.items():
        yield from _collect(seat, unready, "ready", Part(reading.kind, reading.value))
    for seat in unready:
        yield from _void_penalty(facts, seat, best)


def _void_penalty(facts: Facts, seat: Seat, payees: Iterable[Seat]) -> list[Payment]:
    """查缺: a seat pays for each tile of its void suit that it still holds."""
    held = facts.players[seat].void_tiles if facts.options.void_penalty else 0
    if not held:
        return []
    return _pay(seat, payees, "void tiles", Part("void tiles", held * VOID_TILE, copies=held))


def _collect(payee: Seat, payers: Iterable[Seat], kind: str, *parts: Part) -> list[Payment]:
    return [Payment(payer, payee, kind, parts) for payer in payers if parts]


def _pay(payer: Seat, payees: Iterable[Seat], kind: str, *parts: Part) -> list[Payment]:
    return [Payment(payer, payee, kind, parts) for payee in payees if parts]


class _WonHand:
    """The items of a won hand's settlement. Each gives the payments that one seat's tiles cause."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.chickens = facts.chickens
        self.unready = facts.unready
        self.collectors = facts.collectors

    def payments(self) -> Iterator[Payment]:
        yield from winnings.payments(self.facts)
        chickens = (self._chickens, self._duties, self._unready_chickens, self._wilds)
        others = (self._kongs, self._missed_win, self._dealt_void, self._void_tiles)
        for item in others if self.chickens.is_blown_away else chickens + others:
            for seat in self.facts.seats:
                yield from item(seat)

    def _chickens(self, seat: Seat) -> Iterator[Payment]:
        if seat in self.collectors:
            player = self.facts.players[seat]
            parts = self.chickens.collected(player.hidden + player.melded, player.discarded, player.charges)
            yield from _collect(seat, self.facts.others(seat), "chickens", *parts)

    def _duties(self, seat: Seat) -> Iterator[Payment]:
        for tile, claimer in self.facts.players[seat].duties:
            parts = self.chickens.among((tile,), ())
            if claimer in self.collectors:
                yield Payment(seat, claimer, "duty chicken", parts)
            elif self.facts.options.duty_reverses and claimer in self.unready and seat in self.collectors:
                yield Payment(claimer, seat, "duty chicken reversed", parts)

    def _unready_chickens(self, seat: Seat) -> Iterator[Payment]:
        if seat in self.unready:
            player = self.facts.players[seat]
            parts = self.chickens.among(exposed_chickens(self.facts.options, player), player.charges)
            yield from _pay(seat, self.collectors, "unready chickens", *parts)

    def _wilds(self, seat: Seat) -> Iterator[Payment]:
        if not self.facts.options.wild or seat not in self.collectors:
            return
        player, others, wild = self.facts.players[seat], self.facts.others(seat), NAMES[WILD]
        thrown_value = wild_values(self.facts.options)[0]
        if thrown := player.discarded.count(WILD):
            parts = Part("wild", thrown * thrown_value, wild, thrown), Part("wild bonus", WILD_BONUS)
            yield from _collect(seat, others, "wilds discarded", *parts)
        for kind, part in wild_parts(self.facts.options, player):
            yield from _collect(seat, others, kind, part)

    def _kongs(self, seat: Seat) -> Iterator[Payment]:
        options, player = self.facts.options, self.facts.players[seat]
        for kong in player.kongs:
            part = kong_part(options, kong)
            direct = kong.kind is MeldKind.DIRECT_KONG
            payers = [other for other in self.facts.others(seat) if not direct or other == kong.giver]
            if seat in self.collectors:
                yield from _collect(seat, payers, kong.kind, part)
            elif seat in self.unready and options.kong_penalty:
                yield from _pay(
                    seat, (other for other in payers if other in self.collectors), "unready kong", part
                )

    def _missed_win(self, seat: Seat) -> Iterator[Payment]:
        if penalty := self.facts.players[seat].penalty:
            yield from _pay(seat, self.facts.others(seat), "missed win", Part("missed win", penalty))

    def _dealt_void(self, seat: Seat) -> Iterator[Payment]:
        players = self.facts.players
        if players[seat].dealt_void and seat in self.collectors:
            payers = (other for other in self.facts.seats if not players[other].dealt_void)
            yield from _collect(seat, payers, "dealt void", Part("dealt void", DEALT_VOID))

    def _void_tiles(self, seat: Seat) -> Iterator[Payment]:
        yield from _void_penalty(self.facts, seat, self.collectors)
