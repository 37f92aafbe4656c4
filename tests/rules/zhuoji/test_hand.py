import itertools
import random
from collections import Counter

import pytest
from mahjong.agari import Agari
from mahjong.shanten import Shanten

from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import WILD
from tests.support.hands import hand, tiles


@pytest.mark.parametrize(
    ("text", "pungs", "kind", "standard", "low"),
    [
        ("123m 456p 789s 222s 55m", "", "plain", 1, 1),
        ("111m 444p 55m", "7s 2s", "pungs", 5, 5),
        ("55m", "1m 4p 7s 2s", "single", 10, 5),
        ("112233m 4455p 7799s", "", "pairs", 10, 7),
        ("1111m 33m 4455p 7799s", "", "dragon", 20, 10),
        ("123m 456m 789m 222m 55m", "", "flush plain", 10, 10),
        ("111222333m 55m", "9m", "flush pungs", 15, 15),
        ("55s", "1s 4s 7s 2s", "flush single", 20, 15),
        ("11223344557799p", "", "flush pairs", 20, 17),
        ("11112233557799p", "", "flush dragon", 30, 20),
        ("123456789m 55m", "2p", "plain", 1, 1),
    ],
)
def test_patterns(text, pungs, kind, standard, low):
    assert hand(text, pungs).is_complete()
    assert (hand(text, pungs).reading().kind, hand(text, pungs).reading().value) == (kind, standard)
    assert hand(text, pungs, pattern_values="low").reading().value == low


@pytest.mark.parametrize(
    ("text", "pungs", "waits"),
    [
        ("1112345678999m", "", "123456789m"),
        ("89m 1p 123s 456s 789s 1p", "", "7m"),
        ("9m 12p 123s 456s 789s 9m", "", "3p"),
        ("1111m 234p 567p 789s", "", ""),
        ("5m 234p 567p 789s", "5m", ""),
        ("111m 22p 33p 55p 77s 99s", "", "1m"),
    ],
)
def test_waits(text, pungs, waits):
    assert hand(text, pungs).waits() == tiles(waits)
    assert hand(text, pungs).is_ready() == bool(waits)


def near_hands(count, size, faces):
    """Hands built from sets and then spoilt a little: random ones are hardly ever near complete."""
    rng = random.Random(size)
    while count:
        pool = faces[: rng.choice([9, 18, 27])]
        if size == 14 and rng.random() < 0.2:
            made = [rng.choice(pool) for _ in range(7)] * 2
        else:
            made = [rng.choice(pool)] * 2
            while len(made) < size:
                low = rng.choice(pool)
                made += [low, low + 1, low + 2] if low % 9 < 7 and rng.random() < 0.7 else [low] * 3
        for _ in range(rng.choice([0, 0, 1, 1, 2, 4, 9])):
            made[rng.randrange(size)] = rng.choice(pool)
        if max(Counter(made).values()) <= 4:
            count -= 1
            yield tuple(sorted(made))


def as_34(held):
    return [held.count(face) for face in range(34)]


@pytest.mark.parametrize("melds", [0, 1, 2, 3])
def test_shapes_agree_with_the_mahjong_package(melds):
    """Except that riichi does not take four alike for two pairs, and allows for fifth copies in distance."""
    verdicts = Counter()
    for held in near_hands(2500, 14 - 3 * melds, range(27)):
        ours, counts = hand("", "9s" * melds)._replace(tiles=held), as_34(held)
        dragon = not melds and all(count % 2 == 0 for count in counts)
        assert ours.is_complete() == (Agari.is_agari(counts) or dragon), held
        verdicts[ours.is_complete()] += 1
        if max(counts) < 4 and (melds or max(counts) < 3):
            assert ours.distance() == Shanten.calculate_shanten(counts, not melds, False), held
    assert min(verdicts[True], verdicts[False]) > 500


@pytest.mark.parametrize(("wilds", "count"), [(1, 200), (2, 100), (3, 30), (4, 12)])
def test_wilds_agree_with_trying_every_substitute(wilds, count):
    rng, plain, verdicts = random.Random(wilds), Options(), set()
    for held in (*near_hands(count, 14, range(27)), tiles("1479m 2589p 134689s")):
        rest = rng.sample([tile if tile != WILD else WILD + 4 for tile in held], 14 - wilds)
        ours = Hand(Options(wild=True), tuple(sorted(rest + [WILD] * wilds)))
        extras = itertools.combinations_with_replacement(range(27), wilds)
        tried = (Hand(plain, (*rest, *extra)) for extra in extras)
        values = [each.best_pattern().value for each in tried if each.is_complete()]
        assert ours.is_complete() == bool(values) == (ours.distance() < 0), ours
        if values:
            assert ours.best_pattern().value == max(values), ours
        verdicts.add(bool(values))
    assert verdicts == {True, False}


@pytest.mark.parametrize("wild", [False, True])
def test_ready_means_having_a_wait(wild):
    for held in near_hands(400, 14, range(27)):
        ours = Hand(Options(wild=wild), held).minus(held[len(set(held)) % 14])
        assert ours.is_ready() == bool(ours.waits()), ours
