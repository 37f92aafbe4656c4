"""Zhuoji's house rules and rooms. To add a rule, declare it here and give it words in the presenter."""

from dataclasses import dataclass

from rules.game import Json
from rules.options import Need, choice, switch
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BLACK_CHICKEN, CHICKEN, WILD, Tile, Tiles

_ALL_TILES = tuple(face for face in range(27) for _ in range(4))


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
    dealer_streak: bool = switch()  # 连庄
    missed_win_penalty: bool = switch()  # 包牌
    pattern_values: str = choice("standard", "low")
    kong_values: str = choice("flat", "graded")
    kong_penalty: bool = switch()  # 包杠
    burn: bool = switch()  # 全烧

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
