"""What a settlement needs to know of a finished hand.

A dealt hand gives these facts, and so can people at a real table, who need name no tile but the chickens.
"""

from enum import StrEnum
from typing import NamedTuple

from rules.game import Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.events import Declaration, Duty
from rules.zhuoji.hand import Hand, Reading
from rules.zhuoji.options import Options
from rules.zhuoji.state import State, TurnStart
from rules.zhuoji.tiles import WILD, MeldKind, Tile, Tiles


class Way(StrEnum):
    """Where the winning tile came from."""

    SELF_DRAW = "self-draw"  # 自摸
    REPLACEMENT = "kong replacement"  # 杠上花
    DISCARD = "discard"  # 点炮
    HOT_DISCARD = "hot discard"  # 热炮
    ROBBED_KONG = "robbed kong"  # 抢杠

    @property
    def is_self_drawn(self) -> bool:
        return self in (Way.SELF_DRAW, Way.REPLACEMENT)


class Win(NamedTuple):
    winners: tuple[Seat, ...]  # in playing order from the dealer
    way: Way
    giver: Seat | None = None  # whose tile it was, unless it was self-drawn


class Kong(NamedTuple):
    kind: MeldKind
    tile: Tile | None = None  # only named on the bill, so it need not be known
    giver: Seat | None = None  # of a direct kong


class SeatFacts(NamedTuple):
    """One seat's facts. Its tiles may leave out any that is neither a chicken nor a wild."""

    is_ready: bool = False  # true of a winner too
    reading: Reading | None = None  # a winner's pattern; in a drawn hand, a ready seat's best
    hidden: Tiles = ()  # in its hand and concealed kongs, with the tile that it won on
    melded: Tiles = ()  # in its other melds
    discarded: Tiles = ()  # and not taken
    charges: Tiles = ()  # the 冲锋鸡 among those discards
    duties: tuple[Duty, ...] = ()  # the 责任鸡 that it gave
    wilds_in_hand: int = 0  # without another seat's that it won on
    wilds_melded: int = 0  # 3 for a pung and 4 for a kong
    kongs: tuple[Kong, ...] = ()  # without any 憨包豆
    declared: Declaration | None = None
    is_untouched: bool = False  # it has neither discarded nor melded, so a win is 天胡 or 地胡
    wager: int = 0  # 估卖
    penalty: int = 0  # 包牌: what it owes each other seat
    dealt_void: bool = False  # 原缺
    void_tiles: int = 0  # 查缺: how many it still holds, if it has made a discard


class Facts(NamedTuple):
    options: Options
    dealer: Seat
    streak: int
    win: Win | None  # none in a drawn hand
    players: tuple[SeatFacts, ...]
    indicator: Tile | None = None  # 捉鸡牌; none if the wall was empty
    weekday: int | None = None  # from 1 for Monday, if 星期鸡 are played

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.seats if other != seat]

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.win.winners if self.win else ()

    @property
    def chickens(self) -> Chickens:
        return Chickens(self.options, self.indicator, self.weekday)

    @property
    def unready(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if not player.is_ready]

    @property
    def collectors(self) -> list[Seat]:
        """The seats that are paid for their chickens and kongs: the ready ones, unless burnt (全烧)."""
        win = self.win
        burns = self.options.burn and win and win.way in (Way.HOT_DISCARD, Way.ROBBED_KONG)
        burnt = win.giver if win and burns else None
        return [seat for seat, player in enumerate(self.players) if player.is_ready and seat != burnt]


def of_state(state: State) -> Facts:
    """Return the facts of a dealt hand that is over."""
    players = tuple(_of_seat(state, seat) for seat in state.seats)
    indicator = chickens_of(state).indicator
    return Facts(state.options, state.dealer, state.streak, win_of(state), players, indicator, state.weekday)


def of_hand(hand: Hand, claimed: Tile | None = None) -> SeatFacts:
    """Return what a seat's tiles alone say of its chickens, wilds and kongs.

    `claimed` is another seat's tile that it won on, which `hand` leaves out.
    """
    hidden, melded = hand.tiles if claimed is None else (*hand.tiles, claimed), list[Tile]()
    for meld in hand.melds:
        if meld.kind is MeldKind.CONCEALED_KONG:
            hidden += meld.tiles
        else:
            melded += meld.tiles
    return SeatFacts(
        hidden=hidden,
        melded=tuple(melded),
        wilds_in_hand=hand.wilds,
        wilds_melded=hand.melded.count(WILD) if hand.options.wild else 0,
        kongs=tuple(Kong(*meld) for meld in hand.melds if meld.is_kong),
    )


def win_of(state: State) -> Win | None:
    if not state.winners:
        return None
    if (offer := state.offer) is None:
        return Win(
            state.winners, Way.REPLACEMENT if state.turn_start is TurnStart.REPLACEMENT else Way.SELF_DRAW
        )
    way = Way.ROBBED_KONG if offer.kong else Way.HOT_DISCARD if offer.hot else Way.DISCARD
    return Win(state.winners, way, offer.giver)


def chickens_of(state: State) -> Chickens:
    """Return a finished hand's chickens. The indicator is the wall's next tile, and only if someone won."""
    return Chickens(state.options, state.wall[0] if state.wall and state.winners else None, state.weekday)


def final_hand(state: State, seat: Seat) -> Hand:
    """Return a seat's hand at the end, including any tile that it claimed to win."""
    hand = state.players[seat].hand
    return hand.plus(state.offer.tile) if state.offer and seat in state.winners else hand


def winning_reading(state: State, winner: Seat) -> Reading:
    """Return the reading of a winner's hand that it is paid for."""
    return final_hand(state, winner).reading(state.offer.tile if state.offer else state.drawn)


def _of_seat(state: State, seat: Seat) -> SeatFacts:
    player, has_won = state.players[seat], seat in state.winners
    reading = winning_reading(state, seat) if has_won else None if state.winners else player.hand.best_wait()
    tiles = of_hand(player.hand, state.offer.tile if state.offer and has_won else None)
    return tiles._replace(
        is_ready=reading is not None or (bool(state.winners) and player.hand.is_ready()),
        reading=reading,
        discarded=player.river,
        charges=player.charges,
        duties=player.duties,
        kongs=tuple(kong for kong in tiles.kongs if kong.tile not in player.late_kongs),
        declared=player.declared,
        is_untouched=player.is_untouched,
        wager=player.wager or 0,
        penalty=player.penalty,
        dealt_void=player.dealt_void,
        void_tiles=len(player.hand.void_tiles) if player.has_discarded else 0,
    )
