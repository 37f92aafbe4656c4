"""The forms of a play, which beats which, and every play that a hand holds. Suits never matter here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.jiaoer.cards import BIG_JOKER, LITTLE_JOKER, TWO, Rank, Ranks


class Form(StrEnum):
    SINGLE = "single"  # 单张
    PAIR = "pair"  # 对
    TRIPLE = "triple"  # 三同张
    STRAIGHT = "straight"  # 顺子
    PAIR_RUN = "pair run"  # 连对
    TRIPLE_RUN = "triple run"  # 连三同张
    FULL_HOUSE = "full house"  # 三带二
    FOUR_WITH_ONE = "four with one"  # 四带一
    BOMB = "bomb"  # 炸弹


class Play(NamedTuple):
    form: Form
    rank: Rank  # the one that decides: a run's lowest, or that of the triple or the four
    ranks: Ranks  # one for each card, ascending

    def beats(self, other: "Play") -> bool:
        if self.form is other.form and len(self.ranks) == len(other.ranks):
            return self.rank > other.rank
        return self.form is Form.BOMB


_ALIKE = {1: Form.SINGLE, 2: Form.PAIR, 3: Form.TRIPLE, 4: Form.BOMB}
# By copies of each rank: the form, its fewest ranks, and its highest.
_RUNS = {1: (Form.STRAIGHT, 3, LITTLE_JOKER), 2: (Form.PAIR_RUN, 2, TWO), 3: (Form.TRIPLE_RUN, 2, TWO)}
# By copies of the deciding rank and of the other.
_ATTACHED = {(3, 2): Form.FULL_HOUSE, (4, 1): Form.FOUR_WITH_ONE}


@lru_cache(1 << 12)
def classify(ranks: Ranks) -> Play | None:
    """Return the play that these ascending ranks make, or None if they make none."""
    if not ranks:
        return None
    groups = Counter(ranks).most_common()
    shape = tuple(copies for _, copies in groups)
    if len(shape) == 1:
        return Play(_ALIKE[shape[0]], ranks[0], ranks)
    if len(shape) == 2 and shape in _ATTACHED:
        return Play(_ATTACHED[shape], groups[0][0], ranks)
    if shape[0] == shape[-1] and shape[0] in _RUNS:
        form, fewest, highest = _RUNS[shape[0]]
        if ranks[-1] - ranks[0] + 1 == len(shape) >= fewest and ranks[-1] <= highest:
            return Play(form, ranks[0], ranks)
    return None


def is_dragon(hand: Ranks) -> bool:
    """Return whether a whole hand is one straight (一条龙)."""
    whole = classify(hand)
    return whole is not None and whole.form is Form.STRAIGHT


def counts_of(ranks: Ranks) -> tuple[int, ...]:
    """Return how many cards there are of each rank, indexed by rank."""
    counts = [0] * (BIG_JOKER + 1)
    for rank in ranks:
        counts[rank] += 1
    return tuple(counts)


def plays_in(counts: Sequence[int]) -> Iterator[Play]:
    """Yield each possible play once, given how many of each rank are held."""
    held = [rank for rank, count in enumerate(counts) if count]
    for rank in held:
        for copies in range(1, counts[rank] + 1):
            alike = (rank,) * copies
            yield Play(_ALIKE[copies], rank, alike)
            if copies in _RUNS:
                form, fewest, highest = _RUNS[copies]
                run, top = alike, rank + 1
                while top <= highest and counts[top] >= copies:
                    run += (top,) * copies
                    top += 1
                    if top - rank >= fewest:
                        yield Play(form, rank, run)
            if copies >= 3:
                extra = 5 - copies
                for other in held:
                    if other != rank and counts[other] >= extra:
                        yield Play(_ATTACHED[copies, extra], rank, tuple(sorted(alike + (other,) * extra)))


def answers(counts: Sequence[int], standing: Play | None) -> list[Play]:
    """Return the plays that beat `standing`, or every lead if it is None, cheapest first."""
    if standing is None:
        return sorted(
            plays_in(counts), key=lambda play: (play.form is Form.BOMB, play.rank, -len(play.ranks))
        )
    beating = list(_higher(counts, standing))
    if standing.form is not Form.BOMB and 4 in counts:
        beating += (Play(Form.BOMB, rank, (rank,) * 4) for rank, count in enumerate(counts) if count == 4)
    return beating


def _higher(counts: Sequence[int], standing: Play) -> Iterator[Play]:
    """Yield the plays of the same form and length that beat `standing`, lowest first."""
    form, low, ranks = standing
    copies = ranks.count(low)
    extra = 5 - copies if form in _ATTACHED.values() else 0
    length = 1 if extra else len(ranks) // copies
    highest = _RUNS[copies][2] if length > 1 else BIG_JOKER
    for rank in range(low + 1, highest - length + 2):
        if counts[rank] < copies:
            continue
        if extra:
            for other, count in enumerate(counts):
                if count >= extra and other != rank:
                    yield Play(form, rank, tuple(sorted((rank,) * copies + (other,) * extra)))
        elif min(counts[rank : rank + length]) >= copies:
            yield Play(form, rank, tuple([each + rank - low for each in ranks]))
