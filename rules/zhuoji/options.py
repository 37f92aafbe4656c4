"""Zhuoji's house rules and rooms. To add a rule, declare it here and give it words in the presenter."""

from dataclasses import dataclass

from rules.game import Json
from rules.options import Need, choice, switch
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BLACK_CHICKEN, CHICKEN, WILD, Tile, Tiles

_ALL_TILES = tuple(face for face in range(27) for _ in range(4))

WAGERS = ("0", "1", "2")  # 估卖, as a move names them


@dataclass(frozen=True, slots=True)
class Options:
    players: int = choice(4, 3, 2)
    suits: int = choice(
        3,
        2,
        needs=(
            Need("players", (3, 2), Reason.TWO_SUITS_FOUR_PLAYERS),
            Need("void_suit", (False,), Reason.TWO_SUITS_VOID),
        ),
    )
    void_suit: bool = switch()  # 定缺
    wild: bool = switch()  # 癞子
    hard_win: int = choice(0, 5, 10, needs=(Need("wild", (True,), Reason.HARD_WIN_WITHOUT_WILD),))  # 硬胡
    flip: str = choice("up", "both")  # 满堂鸡, 上下鸡
    black_chicken: bool = switch()  # 乌骨鸡
    indicator_chicken: bool = switch()  # 本鸡
    silver_chicken: bool = switch()  # 银鸡
    dealer_streak: bool = switch(  # 连庄
        needs=(Need("win_bonus", ("dealer",), Reason.STREAK_WITHOUT_DEALER_BONUS),)
    )
    missed_win_penalty: bool = switch()  # 包牌
    pattern_values: str = choice("standard", "low")
    kong_values: str = choice("flat", "graded")
    kong_penalty: bool = switch()  # 包杠
    burn: bool = switch()  # 全烧
    win_bonus: str = choice("dealer", "self_draw", "three")  # 庄分, 一扣二, 通三
    charge: int = choice(3, 2)  # 冲锋鸡倍数
    weekday_chicken: bool = switch()  # 星期鸡
    wind_chicken: bool = switch()  # 吹风鸡
    hand_chickens: bool = switch()  # 手上鸡
    earth_dragon: bool = switch(needs=(Need("wild", (False,), Reason.EARTH_DRAGON_WITH_WILD),))  # 地龙
    wagers: bool = switch()  # 估卖
    late_kong: bool = switch()  # 憨包豆
    rob_pays_all: bool = switch(  # 抢杠包三家
        needs=(Need("players", (4, 3), Reason.ROB_PAYS_ALL_TWO_PLAYERS),)
    )
    dealt_void: bool = switch(needs=(Need("suits", (3,), Reason.DEALT_VOID_TWO_SUITS),))  # 原缺
    void_penalty: bool = switch(needs=(Need("void_suit", (True,), Reason.VOID_PENALTY_WITHOUT_VOID),))  # 查缺
    permit: bool = choice(True, False)  # 通行证
    declaring: bool = choice(True, False)  # 报叫
    duty_reverses: bool = choice(True, False)  # 责任鸡反赔
    own_walls: bool = switch()  # 复式

    @property
    def faces(self) -> range:
        """The faces in play. A game with two suits leaves out 万."""
        return range(27 - 9 * self.suits, 27)

    @property
    def tile_set(self) -> Tiles:
        return _ALL_TILES[4 * self.faces.start :]

    @property
    def fixed_chickens(self) -> Tiles:
        return (CHICKEN, BLACK_CHICKEN) if self.black_chicken else (CHICKEN,)

    def is_wild(self, tile: Tile) -> bool:
        return self.wild and tile == WILD


ROOMS: dict[str, Json] = {
    "classic": {},  # 经典场
    "wild": {"wild": True},  # 癞子场
    "void": {"void_suit": True},  # 定缺场
    "three": {"players": 3, "void_suit": True},  # 三丁拐
    "two": {"players": 2, "void_suit": True},  # 二丁拐
    "three_two_suits": {"players": 3, "suits": 2},  # 两房
    "two_two_suits": {"players": 2, "suits": 2},
}
