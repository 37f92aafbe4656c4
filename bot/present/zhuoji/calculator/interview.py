"""The questions that complete a typed hand's facts. One is asked only if its answer can change a payment."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from bot.present.zhuoji.calculator.asking import ask_about, choose
from bot.present.zhuoji.calculator.chickens import ask_chickens
from bot.present.zhuoji.calculator.hands import checked_hand, is_waiting, with_each_void
from bot.present.zhuoji.calculator.known import ANOTHERS_WIN, ME, Known, Standing, Topic
from bot.present.zhuoji.calculator.reading import TypedHand
from bot.present.zhuoji.calculator.refusals import Mistyped
from bot.present.zhuoji.calculator.remarks import Who
from bot.scorepad.questions import Asking
from rules.errors import Unreadable
from rules.game import Seat
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import Facts, Kong, SeatFacts, Way, Win, of_hand
from rules.zhuoji.hand import Hand, Pattern, reading_of
from rules.zhuoji.legal import has_permit
from rules.zhuoji.options import WAGERS, Options
from rules.zhuoji.tiles import Meld, MeldKind, Tile

_LONGEST_STREAK = 25  # that a menu holds


class Rare(Enum):
    """What seldom happens, and is asked about all at once. A declaration is another."""

    HEAVENLY = auto()
    EARTHLY = auto()
    DEALT_VOID = auto()
    MISSED_WIN = auto()
    BURNT = auto()
    NO_DISCARD = auto()


def interview(typed: TypedHand, options: Options, weekday: int) -> Asking[Known]:
    """Return the hand with all that its payments depend on. Raises `Refusal` if it cannot be."""
    mine = SeatFacts(declared=typed.declared, is_untouched=typed.is_untouched)
    players = (mine, *[SeatFacts(is_ready=True)] * (options.players - 1))
    facts = Facts(options, 1, 1, None, players, typed.indicator, weekday if options.weekday_chicken else None)
    known = yield from _ask_void(Known(checked_hand(typed, options), typed.winning, facts))
    if is_waiting(known.hand) and not (typed.has_lost or typed.is_drawn):
        known = yield from _ask_if_won(known, typed)
    if is_waiting(known.hand):
        known = _waiting(known, is_drawn=typed.is_drawn)
    elif known.hand.is_complete(known.winning):
        known = yield from _ask_win(known, typed)
    if known.standing in (Standing.UNFINISHED, Standing.DRAWN):
        return known
    known = yield from _ask_rare(known, typed)
    if _lacks_permit(known):
        return known._replace(standing=Standing.NO_PERMIT)
    for at, meld in enumerate(typed.melds):
        if MeldKind.PUNG not in meld.kinds:
            known = yield from _ask_kong(known, at, meld.kinds)
    return (yield from ask_chickens(known, typed))


def _ask_void(known: Known) -> Asking[Known]:
    def worth(hand: Hand) -> object:
        if is_waiting(hand):
            return hand.best_wait(), hand.options.void_penalty and len(hand.void_tiles)
        return hand.is_complete(known.winning) and hand.reading(known.winning)

    hands = {hand.void: hand for hand in with_each_void(known.hand)}
    if len(set(map(worth, hands.values()))) > 1:
        return known._replace(hand=hands[(yield from ask_about(known, Topic.VOID, hands))])
    return known


def _ask_if_won(known: Known, typed: TypedHand) -> Asking[Known]:
    """Find the 14th tile of a hand that is said to have won, or whose wait is named and so may have."""
    waits = [tile for tile in _with_any_void(known.hand).waits() if known.spare(tile)]
    named = [tile for tile in waits if tile in typed.waits]
    if typed.ways and not waits:
        raise Unreadable(Mistyped.SIZE_OF_WIN, count=13)
    if not (typed.ways or named):
        return known
    choices = (named or waits) if typed.ways else (*named, None)
    tile = yield from ask_about(known, Topic.WINNING_TILE, choices)
    return known if tile is None else known._replace(hand=known.hand.plus(tile), winning=tile)


def _with_any_void(hand: Hand) -> Hand:
    """Give a hand a void suit, where it has been found not to matter which."""
    return next(iter(with_each_void(hand)), hand)


def _waiting(known: Known, *, is_drawn: bool) -> Known:
    hand = _with_any_void(known.hand)
    best = hand.best_wait() if with_each_void(known.hand) else None
    known = _with_tiles(known).noting(ME, is_ready=best is not None, reading=best)
    known = known.noting(ME, void_tiles=len(hand.void_tiles))
    if is_drawn:
        return known._replace(standing=Standing.DRAWN)
    return known._replace(standing=Standing.WAITING).but(win=ANOTHERS_WIN)


def _ask_win(known: Known, typed: TypedHand) -> Asking[Known]:
    if not with_each_void(known.hand) or not _with_any_void(known.hand).is_complete(known.winning):
        return known
    known = known._replace(hand=_with_any_void(known.hand))
    ways = [way for way in typed.ways or Way if _is_possible(known, way)]
    if not ways:
        raise Unreadable(Mistyped.COPIES, tile=known.winning)
    way = yield from ask_about(known, Topic.WAY, ways)
    known = known._replace(standing=Standing.WON).but(win=Win((ME,), way))
    known = yield from _ask_winning_tile(known, typed)
    known = _with_tiles(known).noting(ME, is_ready=True, reading=known.hand.reading(_last_tile(known)))
    if not way.is_self_drawn:
        givers = _seats(typed.dealer if typed.giver is Who.DEALER else typed.giver, known)
        giver = yield from ask_about(
            known, Topic.GIVER, [each for each in givers if each != ME] or _seats(Who.OTHER, known)
        )
        known = known.but(win=Win((ME,), way, giver))
    known = yield from _ask_dealer(known, typed)
    streaks = {streak: known.but(streak=streak) for streak in range(1, _LONGEST_STREAK + 1)}
    known = yield from choose(known, Topic.STREAK, streaks)
    for seat in known.facts.seats if known.facts.options.wagers else ():
        wagers = {wager: known.noting(seat, wager=wager) for wager in map(int, WAGERS)}
        known = yield from choose(known, Topic.WAGER, wagers, seat)
    return known


def _is_possible(known: Known, way: Way) -> bool:
    if way is Way.REPLACEMENT:
        return any(meld.is_kong for meld in known.hand.melds)
    # The robbed seat has the other three.
    return way is not Way.ROBBED_KONG or known.winning is None or known.spare(known.winning) == 3


def _last_tiles(known: Known) -> list[Tile]:
    """Return the tiles that a complete hand may have won on."""
    tiles = dict.fromkeys(known.hand.tiles) if known.winning is None else [known.winning]
    return [tile for tile in tiles if known.hand.is_complete(tile)]


def _last_tile(known: Known) -> Tile:
    return _last_tiles(known)[0]


def _ask_winning_tile(known: Known, typed: TypedHand) -> Asking[Known]:
    """Ask which tile came last. That matters only to a 地龙, and to a claimed wild."""
    hand, tiles, is_claimed = known.hand, _last_tiles(known), not (known.way and known.way.is_self_drawn)
    named = [tile for tile in tiles if tile in typed.waits]
    if len(named) == 1:
        return known._replace(winning=named[0])
    if len({(hand.reading(tile), is_claimed and hand.options.is_wild(tile)) for tile in tiles}) == 1:
        return known
    return known._replace(winning=(yield from ask_about(known, Topic.WINNING_TILE, tiles)))


def _with_tiles(known: Known) -> Known:
    """Note the hand's chickens and wilds. Its kongs are left until their kinds are known."""
    claimed = _last_tile(known) if known.way and not known.way.is_self_drawn else None
    tiles = of_hand(known.hand if claimed is None else known.hand.minus(claimed), claimed)
    wilds = {"wilds_in_hand": tiles.wilds_in_hand, "wilds_melded": tiles.wilds_melded}
    return known.noting(ME, hidden=tiles.hidden, melded=tiles.melded, **wilds)


def _seats(who: Who | None, known: Known) -> list[Seat]:
    """Return the seats that a word may mean."""
    seats, others = list(known.facts.seats), known.facts.others(ME)
    named = {Who.ME: [ME], Who.NEXT: others[:1], Who.PREVIOUS: others[-1:], Who.ACROSS: others[1:-1]}
    return seats if who is None else named.get(who) or others


def _ask_dealer(known: Known, typed: TypedHand) -> Asking[Known]:
    giver = known.facts.win and known.facts.win.giver
    seats = _seats(typed.dealer, known)
    if typed.giver is Who.DEALER and giver in seats:
        seats = [giver]
    dealers = {seat: known.but(dealer=seat) for seat in seats}
    is_known = len(seats) == 1 or len({tuple(each.owed.values()) for each in dealers.values()}) > 1
    return (yield from choose(known, Topic.DEALER, dealers))._replace(is_dealer_known=is_known)


def _ask_rare(known: Known, typed: TypedHand) -> Asking[Known]:
    while True:
        # Being burnt costs chickens and kongs that have yet to be asked about.
        rarities = _rarities(known, typed)
        offered = {key: each for key, each in rarities if each.owed != known.owed or key[1] is Rare.BURNT}
        answer = yield from ask_about(known, Topic.RARE, (None, *offered))
        if answer is None:
            return known
        if answer[1] is Rare.MISSED_WIN:
            options = known.facts.options
            values = {reading_of(options, each, flush).value for each in Pattern for flush in (False, True)}
            penalty = yield from ask_about(known, Topic.MISSED_VALUE, sorted(values))
            known = known.noting(ME, penalty=penalty)
        else:
            known = offered[answer]


def _rarities(known: Known, typed: TypedHand) -> Iterator[tuple[tuple[Seat, Enum], Known]]:
    """Yield each rare thing that can still be said of a seat, with what would then be known."""
    facts, options, mine, has_melds = known.facts, known.facts.options, known.mine, bool(known.hand.melds)
    for seat, player in enumerate(facts.players):
        if options.declaring and not player.declared and not (seat == ME and has_melds):
            yield from (((seat, kind), known.noting(seat, declared=kind)) for kind in Declaration)
        if options.dealt_void and (seat == ME or mine.dealt_void):
            yield (seat, Rare.DEALT_VOID), known.noting(seat, dealt_void=True)
    if not (has_melds or typed.discarded or typed.charges or typed.has_duty):
        untouched = known.noting(ME, is_untouched=True, void_tiles=0)
        if known.way is None:
            yield (ME, Rare.NO_DISCARD), untouched
        elif known.way.is_self_drawn and (facts.dealer == ME or not known.is_dealer_known):
            yield (ME, Rare.HEAVENLY), untouched.but(dealer=ME)
        if known.way and (facts.dealer != ME or not known.is_dealer_known):
            yield (ME, Rare.EARTHLY), untouched.but(dealer=facts.dealer or 1)
    if options.missed_win_penalty and not mine.penalty:
        yield (ME, Rare.MISSED_WIN), known.noting(ME, penalty=1)
    if known.way is None:
        burnt = known.burning(ME)
        if ME in facts.collectors and ME not in burnt.facts.collectors:
            yield (ME, Rare.BURNT), burnt


def _lacks_permit(known: Known) -> bool:
    win, players = known.facts.win, known.facts.players
    if win is None or win.giver is None or known.way in (None, Way.ROBBED_KONG):
        return False
    tile, is_hot = _last_tile(known), known.way is Way.HOT_DISCARD
    return not has_permit(known.hand.minus(tile), tile, players[ME], players[win.giver], is_hot=is_hot)


def _ask_kong(known: Known, at: int, kinds: Sequence[MeldKind]) -> Asking[Known]:
    """Ask what kind the hand's meld at this place is. The choice of none is a late kong (憨包豆)."""
    hand, options, tile = known.hand, known.facts.options, known.hand.melds[at].tile

    def as_a(meld: Meld, *, is_paid: bool = True) -> Known:
        melds = (*hand.melds[:at], meld, *hand.melds[at + 1 :])
        kongs = known.mine.kongs + (Kong(*meld),) * is_paid
        return _with_tiles(known._replace(hand=hand._replace(melds=melds))).noting(ME, kongs=kongs)

    choices: dict[Meld | None, Known] = {}
    for kind in reversed(kinds):
        for giver in known.facts.others(ME) if kind is MeldKind.DIRECT_KONG else [None]:
            choices[Meld(kind, tile, giver)] = as_a(Meld(kind, tile, giver))
    if options.late_kong and MeldKind.ADDED_KONG in kinds:
        choices[None] = as_a(Meld(MeldKind.ADDED_KONG, tile), is_paid=False)
    if tile in options.fixed_chickens:  # its giver then owes a duty
        return choices[(yield from ask_about(known, Topic.KONG, choices, ME, tile))]
    return (yield from choose(known, Topic.KONG, choices, ME, tile))
