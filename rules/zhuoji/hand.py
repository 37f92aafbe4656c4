"""Evaluates a seat's tiles: their patterns (牌型), waits and distance from ready."""

from bisect import bisect
from collections import Counter
from enum import StrEnum
from functools import lru_cache
from operator import eq
from typing import NamedTuple

from rules.zhuoji import shapes
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import WILD, Meld, Suit, Tile, Tiles, suit_of, without


class Pattern(StrEnum):
    PLAIN = "plain"  # 平胡
    PUNGS = "pungs"  # 大对子
    SINGLE = "single"  # 单吊
    PAIRS = "pairs"  # 七对
    DRAGON = "dragon"  # 龙七对
    EARTH_DRAGON = "earth dragon"  # 地龙


PATTERN_VALUES = {
    "standard": dict(zip(Pattern, (1, 5, 10, 10, 20, 20), strict=True)),
    "low": dict(zip(Pattern, (1, 5, 5, 7, 10, 10), strict=True)),
}
FLUSH = 10

_NO_WILDS = ~(7 * shapes.BIT[WILD])


class Reading(NamedTuple):
    """The pattern and value of a complete hand, under one way of grouping its tiles."""

    pattern: Pattern
    flush: bool  # 清
    value: int
    hard_bonus: int = 0

    @property
    def kind(self) -> str:
        return f"flush {self.pattern}" if self.flush else str(self.pattern)


def reading_of(options: Options, pattern: Pattern, flush: bool = False) -> Reading:
    """Return what a pattern is worth, with no 硬胡 bonus."""
    value = PATTERN_VALUES[options.pattern_values][pattern]
    if flush:
        value = FLUSH if pattern is Pattern.PLAIN else value + FLUSH
    return Reading(pattern, flush, value)


class Hand(NamedTuple):
    options: Options
    tiles: Tiles  # concealed, sorted
    melds: tuple[Meld, ...] = ()
    void: Suit | None = None

    # Each turn makes two hands, and `tuple.__new__` takes half as long as the constructor.

    def plus(self, tile: Tile) -> "Hand":
        options, tiles, melds, void = self
        at = bisect(tiles, tile)
        return tuple.__new__(Hand, (options, tiles[:at] + (tile,) + tiles[at:], melds, void))  # noqa: RUF005

    def minus(self, tile: Tile, copies: int = 1) -> "Hand":
        options, tiles, melds, void = self
        return tuple.__new__(Hand, (options, without(tiles, tile, copies), melds, void))

    def is_void(self, tile: Tile) -> bool:
        """Return whether a tile in hand, or won on, is of the void suit. A wild there has no suit."""
        return suit_of(tile) == self.void and not self.options.is_wild(tile)

    @property
    def void_tiles(self) -> Tiles:
        return () if self.void is None else tuple(filter(self.is_void, self.tiles))

    @property
    def melded(self) -> Tiles:
        return tuple(tile for meld in self.melds for tile in meld.tiles)

    @property
    def wilds(self) -> int:
        return self.tiles.count(WILD) if self.options.wild else 0

    @property
    def packed(self) -> int:
        """The tiles that can make sets, for `shapes`: no wilds, and none of the void suit."""
        packed = shapes.pack(self.tiles)
        if self.options.wild:
            packed &= _NO_WILDS
        return packed if self.void is None else packed & ~shapes.SUIT_BITS[self.void]

    def fours(self) -> list[Tile]:
        """Return the faces in hand of which the seat has all four, counting its melds."""
        found = [meld.tile for meld in self.melds if meld.tile in self.tiles] if self.melds else []
        if any(map(eq, self.tiles, self.tiles[3:])):
            found += {tile for tile in self.tiles if self.tiles.count(tile) == 4}
        return sorted(found)

    def may_be_ready(self) -> bool:
        """Quickly rule out most hands that are not ready. It is true of every ready or complete hand."""
        distance = _face_distance(self.tiles)
        if self.options.earth_dragon:
            return distance <= 0 or self.earth_dragon_distance() == 0
        return distance <= 0 or (self.options.wild and distance <= self.tiles.count(WILD))

    @property
    def earth_dragon_tile(self) -> Tile | None:
        """The tile that a 地龙 would win on: the fourth of the hand's only meld, if that is a pung."""
        if self.options.earth_dragon and len(self.melds) == 1 and not self.melds[0].is_kong:
            return self.melds[0].tile
        return None

    def earth_dragon_distance(self) -> int | None:
        """Return how many tiles are missing from a 地龙's five pairs, or None if it cannot be one."""
        return None if self.earth_dragon_tile is None else shapes.missing_for_pairs(self.packed, 5)

    def is_earth_dragon(self, won_on: Tile | None = None) -> bool:
        """Return whether the hand is a complete 地龙, whose pung's fourth tile must be the one won on.

        Here and in the other methods, leaving out `won_on` means that any tile may have come last.
        """
        fourth = self.earth_dragon_tile
        if fourth is None or fourth not in self.tiles or won_on not in (None, fourth):
            return False
        return self.earth_dragon_distance() == 0

    def is_complete(self, won_on: Tile | None = None) -> bool:
        if shapes.is_complete(self.packed, self.wilds, len(self.melds)):
            return not self.void_tiles
        return self.is_earth_dragon(won_on)

    def is_completed_by(self, tile: Tile) -> bool:
        if self.options.wild and tile == WILD:
            return self.distance() <= 0
        if self.options.earth_dragon and self.plus(tile).is_earth_dragon(tile):
            return True
        return (
            shapes.is_complete(self.packed + shapes.BIT[tile], self.wilds, len(self.melds))
            and suit_of(tile) != self.void
            and not self.void_tiles
        )

    def waits(self) -> Tiles:
        """Return the faces that complete the hand, except those of which the seat holds all four."""
        if self.distance() > 0:
            return ()
        held = self.tiles + self.melded
        return tuple(
            face for face in self.options.faces if self.is_completed_by(face) and held.count(face) < 4
        )

    def is_ready(self) -> bool:
        return bool(self.waits())

    def distance(self) -> int:
        """Return how many tiles must be exchanged before the hand is ready: 0 is ready and -1 complete."""
        distance = shapes.distance(self.packed, self.wilds, len(self.melds))
        if self.options.earth_dragon and (for_dragon := self.earth_dragon_distance()) is not None:
            return -1 if self.is_earth_dragon() else min(distance, for_dragon)
        return distance

    def useful(self) -> Tiles:
        """Return the faces that would reduce `distance`."""
        if self.earth_dragon_tile is None:
            found = shapes.useful(self.packed, len(self.melds), self.options.faces)
        else:
            now = self.distance()
            found = [face for face in self.options.faces if self.plus(face).distance() < now]
        if self.void is not None:
            found = [face for face in found if suit_of(face) != self.void]
        return tuple(sorted({*found, WILD}) if self.options.wild else found)

    def reading(self, won_on: Tile | None = None) -> Reading:
        """Return the best-paying reading of a complete hand, counting the 硬胡 bonus."""
        best = self.best_pattern(won_on)
        spoilt = WILD in self.tiles and self.void == suit_of(WILD)
        if (
            self.options.hard_win
            and not spoilt
            and shapes.is_complete(shapes.pack(self.tiles), 0, len(self.melds))
        ):
            hard = self._read(0, won_on)._replace(hard_bonus=self.options.hard_win)
            if hard.value + hard.hard_bonus >= best.value:
                return hard
        return best

    def best_pattern(self, won_on: Tile | None = None) -> Reading:
        """Return the highest pattern of a complete hand, with no bonus."""
        return self._read(self.wilds, won_on)

    def is_own_permit(self, wait: Tile) -> bool:
        """Return whether the hand may win on any discard of `wait`.

        A kong or the pattern is its permit (通行证), and some tables ask for none.
        """
        return (
            not self.options.permit
            or any(meld.is_kong for meld in self.melds)
            or self.plus(wait).best_pattern(wait).value > 1
        )

    def best_wait(self) -> Reading | None:
        """Return the highest pattern that any wait would make, or None if the hand is not ready."""
        readings = (self.plus(face).best_pattern(face) for face in self.waits())
        return max(readings, key=lambda reading: reading.value, default=None)

    def _read(self, wilds: int, won_on: Tile | None) -> Reading:
        counts = Counter(tile for tile in self.tiles if not (wilds and tile == WILD))
        values = PATTERN_VALUES[self.options.pattern_values]
        if self.is_earth_dragon(won_on):  # no other pattern with a meld is worth as much
            pattern = Pattern.EARTH_DRAGON
        else:
            pattern = max(self._patterns(list(counts.values()), wilds), key=values.__getitem__)
        flush = len({suit_of(tile) for tile in (*counts, *self.melded)}) == 1
        return reading_of(self.options, pattern, flush)

    def _patterns(self, counts: list[int], wilds: int) -> list[Pattern]:
        """The patterns that a complete hand fits. A plain one is listed even where only seven pairs fit."""
        if len(self.melds) == 4:
            return [Pattern.SINGLE]
        patterns = [Pattern.PLAIN]
        to_triplets = sum(-count % 3 for count in counts)
        to_pair = min((2 - count) % 3 - -count % 3 for count in (0, *counts))
        if to_triplets + to_pair <= wilds:
            patterns.append(Pattern.PUNGS)
        spare = wilds - sum(count % 2 for count in counts)
        if not self.melds and spare >= 0:
            patterns.append(Pattern.DRAGON if spare >= 2 or max(counts) >= 3 else Pattern.PAIRS)
        return patterns


@lru_cache(4096)
def _face_distance(tiles: Tiles) -> int:
    """Return the distance from ready, ignoring wilds and the void suit.

    It is cached because the same hand is checked against every discard until it changes.
    """
    return shapes.distance(shapes.pack(tiles), 0, 4 - len(tiles) // 3)
