"""The ways in which a hand could win, each as steps with a chance a round."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from bot.players.zhuoji.outlook import Outlook
from rules.memo import Memo
from rules.zhuoji import shapes
from rules.zhuoji.fits import Fit, fit_of
from rules.zhuoji.hand import FLUSH, PATTERN_VALUES, Hand, Pattern
from rules.zhuoji.shapes import BIT
from rules.zhuoji.tiles import WILD, Suit, Tile, suit_of


class Aim(Enum):
    PLAIN = auto()
    PUNGS = auto()
    PAIRS = auto()
    FLUSH = auto()


class Plan(NamedTuple):
    aim: Aim
    distance: int
    useful: list[Tile]  # at distance 0, the waits
    steps: tuple[float, ...]
    by_draw: float  # the part of its wins that are self-drawn
    value: float  # of the pattern
    suit: Suit | None = None


# What later steps usually have to choose from, in unseen copies, a pung's counted as it comes oftener.
# The first is for the wait, and the next for getting ready.
USUAL = {
    Aim.PLAIN: (5.6, 20, 32, 44, 55, 60, 60, 60),
    Aim.PUNGS: (3.2, 14, 20, 25, 25, 25, 25, 25),
    Aim.PAIRS: (2.7, 7.5, 12, 17, 20, 20, 20, 20),
    Aim.FLUSH: (4.8, 14, 18, 21, 23, 23, 23, 23),
}
_DETOUR = 2  # steps beyond the shortest way that a better pattern may take
SETBACK = 0.8
FIT = 0.3
AHEAD = 2
WAIT = 1.1
_SUIT = shapes.SUIT_BITS[0]


class Planner:
    def __init__(self, outlook: Outlook, hand: Hand) -> None:
        self._outlook = outlook
        self._faces = [
            face
            for face in hand.options.faces
            if suit_of(face) != hand.void and not hand.options.is_wild(face)
        ]
        self._values = PATTERN_VALUES[hand.options.pattern_values]
        self._wild = [WILD] if hand.options.wild else []
        self._throws = len(outlook.rivals) * 0.72  # discards that a round offers, against one draw
        self._unit = sum(outlook.drawn[face] for face in self._faces) / len(self._faces) / 2.9
        self._by_suit = [[face for face in self._faces if suit_of(face) == suit] for suit in range(3)]
        self._suits = Memo(self._ways_in_suit, 10_000)

    def plans(self, hand: Hand, has_permit: bool, nearest: int) -> Iterator[Plan]:
        """For a hand that waits to draw. `nearest` is the best distance that the seat could have kept."""
        packed, wilds, melds = hand.packed, hand.wilds, len(hand.melds)
        now = hand.distance()
        if now <= 0 and (waits := _waits(hand)):
            yield self._ready(waits, has_permit)
        else:
            yield self.plain(hand, wilds, has_permit, nearest)
        furthest = min(now + _DETOUR, 4)

        if not melds and 0 < (distance := shapes.missing_for_pairs(packed) - wilds - 1) <= min(furthest, 3):
            odd = [face for face in self._faces if packed & BIT[face]]
            yield self._plan(Aim.PAIRS, distance, odd, [], self._values[Pattern.PAIRS] + 1)

        counts = [(packed >> 3 * face & 7, face) for face in dict.fromkeys(hand.tiles)]
        most = sorted([count for count, _ in counts], reverse=True) + [0] * 5
        usable = sum([min(count, 3) for count in most[: 4 - melds]]) + min(most[4 - melds], 2)
        if 0 < (distance := 13 - 3 * melds - usable - wilds) <= furthest:
            pairs = [face for count, face in counts if count == 2]
            singles = [face for count, face in counts if count == 1] if most[4 - melds] < 2 else []
            yield self._plan(Aim.PUNGS, distance, sorted(pairs + singles), pairs, self._values[Pattern.PUNGS])

        for suit, bits in enumerate(shapes.SUIT_BITS):
            if suit == hand.void or any(suit_of(meld.tile) != suit for meld in hand.melds):
                continue
            if 0 < (distance := shapes.missing_for_sets(packed & bits, melds) - wilds - 1) <= min(now + 3, 5):
                useful, pungs, *_ = self._suits[suit, (packed & bits) >> 27 * suit, fit_of(0), melds]
                yield self._plan(Aim.FLUSH, distance, useful, pungs, FLUSH)._replace(suit=suit)

    def plain(self, hand: Hand, wilds: int, has_permit: bool, nearest: int) -> Plan:
        """Four sets and a pair, using only so many of the hand's wilds."""
        packed, melds = hand.packed, len(hand.melds)
        missing = shapes.missing_for_sets(packed, melds)
        distance = max(1, missing - wilds - 1)  # a hand that lacks only a fifth copy is not ready
        useful, pungs, *_ = self._ways_on(packed, melds)
        second = (
            self._next_step(packed, melds) if distance <= min(nearest, AHEAD) and not hand.wilds else None
        )
        return self._plan(Aim.PLAIN, distance, useful, pungs, 1, has_permit, distance > nearest, second)

    def _ready(self, waits: tuple[tuple[Tile, int], ...], has_permit: bool) -> Plan:
        drawn, thrown = self._outlook.drawn, self._outlook.thrown
        draws = sum(drawn[tile] for tile, _ in waits)
        throws = sum(
            thrown[tile] for tile, value in waits if (has_permit or value > 1) and tile not in self._wild
        )
        mean = sum(drawn[tile] * value for tile, value in waits) / draws if draws else waits[0][1]
        step = min(0.9, WAIT * (draws + throws * 0.8))
        return Plan(Aim.PLAIN, 0, [tile for tile, _ in waits], (step,), draws / (draws + throws or 1), mean)

    def _plan(
        self,
        aim: Aim,
        distance: int,
        useful: list[Tile],
        pungs: list[Tile],
        value: float,
        has_permit: bool = True,
        is_setback: bool = False,
        second: float | None = None,
    ) -> Plan:
        outlook, useful = self._outlook, useful + self._wild
        first = sum([outlook.drawn[face] for face in useful]) + sum([outlook.thrown[face] for face in pungs])
        usual = USUAL[aim]
        unit = self._unit
        wilds = outlook.drawn[WILD] if self._wild else 0
        # A hand with few ways forward now will have few later too.
        unit *= (first / (usual[min(distance, 7)] * unit + wilds + 1e-9)) ** FIT * (
            SETBACK if is_setback else 1
        )
        later = [usual[min(step, 7)] * unit + wilds for step in range(distance - 1, -1, -1)]
        if second is not None:
            later[0] = second + wilds
        later[-1] *= WAIT * (1 + self._throws * has_permit)
        steps = tuple([min(0.9, step) for step in (first, *later)])
        return Plan(aim, distance, useful, steps, 1 / (1 + self._throws * has_permit), value)

    def _ways_on(self, packed: int, melds: int) -> tuple[list[Tile], list[Tile], float, list[Tile]]:
        """Towards sets: the useful draws, the useful pungs, the chance a round of either, and the spare tiles."""
        suits = packed & _SUIT, packed >> 27 & _SUIT, packed >> 54
        m, p, s = map(fit_of, suits)
        a = self._suits[0, suits[0], p.plus(s), melds]
        b = self._suits[1, suits[1], m.plus(s), melds]
        c = self._suits[2, suits[2], m.plus(p), melds]
        return a[0] + b[0] + c[0], a[1] + b[1] + c[1], a[2] + b[2] + c[2], a[3] + b[3] + c[3]

    def _ways_in_suit(
        self, key: tuple[Suit, int, Fit, int]
    ) -> tuple[list[Tile], list[Tile], float, list[Tile]]:
        """A draw and a discard change two suits at most, so looking ahead meets the same keys again and again."""
        suit, counts, rest, melds = key
        now = rest.plus(fit_of(counts)).missing[melds]
        useful, pungs, spare, chance = [], [], [], 0.0
        for face in self._by_suit[suit]:
            one = BIT[face % 9]
            if rest.plus(fit_of(counts + one)).missing[melds] < now:
                useful.append(face)
                chance += self._outlook.drawn[face]
            if held := counts & 7 * one:
                if rest.plus(fit_of(counts - one)).missing[melds] == now:
                    spare.append(face)
                if (
                    held == 2 * one
                    and now > 1
                    and melds < 4
                    and rest.plus(fit_of(counts - held)).missing[melds + 1] < now
                ):
                    pungs.append(face)
                    chance += self._outlook.thrown[face]
        return useful, pungs, chance, spare

    def _next_step(self, packed: int, melds: int) -> float | None:
        """The chance a round of the step after this one, once the best discard has followed it."""
        useful, pungs, chance, _ = self._ways_on(packed, melds)
        drawn, thrown = self._outlook.drawn, self._outlook.thrown
        steps = [(drawn[face], packed + BIT[face], melds) for face in useful]
        steps += [(thrown[face], packed - 2 * BIT[face], melds + 1) for face in pungs]
        total = 0.0
        for weight, after, melded in steps:
            if weight:
                spare = self._ways_on(after, melded)[3]
                total += weight * max(
                    [self._ways_on(after - BIT[face], melded)[2] for face in spare], default=0
                )
        return total / chance if chance else None


@lru_cache(1024)
def _waits(hand: Hand) -> tuple[tuple[Tile, int], ...]:
    """Each with what its reading is worth."""
    readings = ((tile, hand.plus(tile).reading()) for tile in hand.waits())
    return tuple((tile, reading.value + reading.hard_bonus) for tile, reading in readings)
