"""A table's house rules."""

from typing import Any, NamedTuple

from rules.errors import BadRecord, Fault
from rules.game import Json
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BLACK_CHICKEN, CHICKEN, WILD, Tile, Tiles


class Options(NamedTuple):
    players: int = 4
    suits: int = 3
    void_suit: bool = False  # 定缺
    wild: bool = False  # 癞子
    hard_win: int = 0  # 硬胡
    flip: str = "up"  # 满堂鸡, or "both": 上下鸡
    black_chicken: bool = False  # 乌骨鸡
    indicator_chicken: bool = False  # 本鸡
    silver_chicken: bool = False  # 银鸡
    dealer_streak: bool = False  # 连庄
    missed_win_penalty: bool = False  # 包牌
    pattern_values: str = "standard"
    kong_values: str = "flat"
    kong_penalty: bool = False  # 包杠
    burn: bool = False  # 全烧

    @property
    def faces(self) -> range:
        """Two suits leave out 万."""
        return range(27 - 9 * self.suits, 27)

    @property
    def tile_set(self) -> Tiles:
        return tuple(face for face in self.faces for _ in range(4))

    @property
    def fixed_chickens(self) -> Tiles:
        return (CHICKEN, BLACK_CHICKEN) if self.black_chicken else (CHICKEN,)

    def is_wild(self, tile: Tile) -> bool:
        return self.wild and tile == WILD


# An option that is not listed here is a switch.
_VALUES: dict[str, tuple[Any, ...]] = {
    "players": (4, 3, 2),
    "suits": (3, 2),
    "hard_win": (0, 5, 10),
    "flip": ("up", "both"),
    "pattern_values": ("standard", "low"),
    "kong_values": ("flat", "graded"),
}


def values_of(key: str) -> tuple[Any, ...]:
    return _VALUES.get(key, (False, True))


def parse_options(chosen: Json) -> Options:
    for key, value in chosen.items():
        if key not in Options._fields:
            raise BadRecord(Fault.UNKNOWN_OPTION, text=key)
        values = values_of(key)
        if type(value) is not type(values[0]) or value not in values:
            choices = ", ".join(str(each).lower() for each in values)
            raise BadRecord(Fault.BAD_OPTION, key=key, text=value, choices=choices)
    options = Options(**chosen)
    if options.suits == 2 and options.players == 4:
        raise BadRecord(Reason.TWO_SUITS_FOUR_PLAYERS)
    if options.suits == 2 and options.void_suit:
        raise BadRecord(Reason.TWO_SUITS_VOID)
    if options.hard_win and not options.wild:
        raise BadRecord(Reason.HARD_WIN_WITHOUT_WILD)
    return options
