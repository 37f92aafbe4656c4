import hashlib
from collections import Counter

import pytest

from rules.chance import Chance
from tests.support.hands import seed


def test_the_first_draw_is_the_documented_word():
    digest = hashlib.sha256(bytes(32) + bytes(4)).digest()
    assert Chance(bytes(32)).below(108) == int.from_bytes(digest[:4], "big") % 108


def test_words_that_would_bias_a_draw_are_skipped():
    # Without rejection, the lowest third of this range would come up half the time.
    chance, bound = Chance(seed(1)), 3 * 2**30
    assert 900 < sum(chance.below(bound) < 2**30 for _ in range(3000)) < 1100


def test_every_order_is_about_equally_likely():
    orders = Counter(tuple(Chance(seed(number)).shuffled("abc")) for number in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_short_seed_is_refused():
    with pytest.raises(ValueError, match="32 bytes"):
        Chance(b"short")
