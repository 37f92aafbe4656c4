"""Which tiles are chickens (鸡) once the indicator is up, and what they are worth."""

from typing import NamedTuple

from rules.game import Part
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import BLACK_CHICKEN, BY_NAME, NAMES, WILD, WIND, Tile, Tiles, neighbour, rank_of

_SILVER = (BY_NAME["1m"], BY_NAME["1p"])


class Chickens(NamedTuple):
    options: Options
    indicator: Tile | None  # 捉鸡牌; none if the wall is empty
    weekday: int | None = None  # the rank of the 星期鸡, if they are played

    @property
    def is_blown_away(self) -> bool:
        """Whether 吹风鸡 has struck, so that no chicken of any kind is paid."""
        return self.options.wind_chicken and self.indicator == WIND

    @property
    def weekday_faces(self) -> Tiles:
        return tuple(face for face in self.options.faces if rank_of(face) == self.weekday)

    @property
    def flipped(self) -> Tiles:
        """The faces that the indicator makes chickens."""
        if self.indicator is None:
            return ()
        steps = [1]
        if self.options.flip == "both":
            steps.append(-1)
        if self.options.indicator_chicken:
            steps.append(0)
        return tuple(neighbour(self.indicator, step) for step in sorted(steps))

    @property
    def faces(self) -> Tiles:
        """The faces that a collector is paid for: fixed, flipped and weekday chickens, and wilds."""
        wild = (WILD,) if self.options.wild else ()
        return (*self.options.fixed_chickens, *self.flipped, *self.weekday_faces, *wild)

    def one(self, tile: Tile) -> Part | None:
        """Return what one copy of a tile is worth as a fixed or flipped chicken, or None if neither."""
        flipped = tile in self.flipped
        if tile in self.options.fixed_chickens:
            value = 2 if tile == BLACK_CHICKEN else 1
            return Part("gold", 2 * value, NAMES[tile]) if flipped else Part("fixed", value, NAMES[tile])
        if flipped and self.options.silver_chicken and tile in _SILVER:
            return Part("silver", 2, NAMES[tile])
        return Part("flipped", 1, NAMES[tile]) if flipped else None

    def among(self, tiles: Tiles, charges: Tiles) -> tuple[Part, ...]:
        """Return the value of each kind of chicken in `tiles`. One copy of each of `charges` is a 冲锋鸡."""
        parts = []
        for tile in sorted({*self.options.fixed_chickens, *self.flipped}):
            if not (copies := tiles.count(tile)) or (one := self.one(tile)) is None:
                continue
            if tile in charges:
                kind = "gold charging" if one.kind == "gold" else "charging"
                parts.append(one._replace(kind=kind, points=self.options.charge * one.points))
                copies -= 1
            if copies:
                parts.append(one._replace(points=copies * one.points, copies=copies))
        return tuple(parts)

    def fixed_among(self, tiles: Tiles) -> Tiles:
        return tuple(tile for tile in tiles if tile in self.options.fixed_chickens)

    def collected(self, held: Tiles, river: Tiles, charges: Tiles) -> tuple[Part, ...]:
        """Return what a collector is paid for the chickens in its hand and melds, and among its discards."""
        if self.options.hand_chickens:
            return self.among(held + self.fixed_among(river), charges) + self._weekday_points(held)
        return self.among(held + river, charges) + self._weekday_points(held + river)

    def _weekday_points(self, tiles: Tiles) -> tuple[Part, ...]:
        copies = {face: tiles.count(face) for face in self.weekday_faces}
        return tuple(Part("weekday", count, NAMES[face], count) for face, count in copies.items() if count)
