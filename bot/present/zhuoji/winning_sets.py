"""A winning hand's concealed tiles in their sets, so that a picture shows why it won."""

from collections.abc import Iterator

from rules.zhuoji.hand import Hand, Pattern
from rules.zhuoji.tiles import WILD, Tile, Tiles, rank_of, without

_SETS: tuple[Tiles, ...] = (0, 0, 0), (0, 1, 2)  # each tile's distance from the first
_PAIR = (0, 0)


def winning_sets(hand: Hand, won_on: Tile) -> tuple[Tiles, ...]:
    """Group a complete hand as its pattern does, with each wild where it stands in. The pair is last."""
    reading = hand.reading(won_on)
    wilds = 0 if reading.hard_bonus else hand.wilds
    if reading.pattern in (Pattern.PLAIN, Pattern.PUNGS):
        shapes, pairs = _SETS if reading.pattern is Pattern.PLAIN else _SETS[:1], 1
    else:
        shapes, pairs = (), len(hand.tiles) // 2
    faces = without(hand.tiles, WILD, wilds) if wilds else hand.tiles
    groups = next(_groupings(faces, wilds, shapes, pairs), (hand.tiles,))
    return tuple(sorted(groups, key=len, reverse=True))


def _groupings(faces: Tiles, wilds: int, sets: tuple[Tiles, ...], pairs: int) -> Iterator[tuple[Tiles, ...]]:
    """Yield the ways to use up sorted `faces` and the wilds, in these shapes of set and so many pairs."""
    if not faces:
        spare = wilds - 2 * pairs
        if spare >= 0 and spare % 3 == 0:
            yield ((WILD,) * 3,) * (spare // 3) + ((WILD,) * 2,) * pairs
        return
    for shape in (*sets, *[_PAIR] * bool(pairs)):
        # A run that would pass 9 starts lower, with wilds in front.
        first = faces[0] - max(0, rank_of(faces[0]) + shape[-1] - 9)
        rest, group = list(faces), []
        for tile in (first + step for step in shape):
            group.append(rest.pop(rest.index(tile)) if tile in rest else WILD)
        if (used := len(shape) - len(faces) + len(rest)) <= wilds:
            for others in _groupings(tuple(rest), wilds - used, sets, pairs - (shape == _PAIR)):
                yield tuple(group), *others
