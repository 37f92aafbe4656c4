import hashlib
import itertools

import pytest

from rules.zhuoji.deal import break_point
from tests.support.hands import ZHUOJI, seed


def documented_deal(secret):
    """docs/records.md, followed to the letter."""
    digests = (hashlib.sha256(secret + block.to_bytes(4, "big")).digest() for block in itertools.count())
    words = (int.from_bytes(digest[at : at + 4], "big") for digest in digests for at in range(0, 32, 4))

    def below(n):
        return next(word for word in words if word < 2**32 - 2**32 % n) % n

    built = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10) for _ in range(4)]
    for i in range(107, 0, -1):
        j = below(i + 1)
        built[i], built[j] = built[j], built[i]
    dice = [below(6) + 1, below(6) + 1]
    dealer = below(4)
    side = (dealer + sum(dice) - 1) % 4
    cut = 2 * (54 * ((4 - side) % 4) // 4 + min(dice))
    return {
        "options": {},
        "first_hand": True,
        "dealer": dealer,
        "streak": 1,
        "dice": dice,
        "wall": " ".join(built[cut:] + built[:cut]),
    }


@pytest.mark.parametrize("number", range(8))
def test_a_deal_follows_the_documented_algorithm(number):
    assert ZHUOJI.deal({}, seed(number), None) == documented_deal(seed(number))


@pytest.mark.parametrize(
    ("dealer", "dice", "stacks"),
    [(0, [2, 3], 2), (0, [1, 1], 40 + 1), (0, [6, 1], 27 + 1), (0, [6, 6], 13 + 6), (1, [2, 2], 2)],
)
def test_the_sum_picks_the_side_and_the_smaller_die_the_stack(dealer, dice, stacks):
    assert break_point(108, 4, dealer, dice) == 2 * stacks
