"""A winning hand is pictured in the sets that it was scored by."""

import pytest

from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.present.art.picture import WIDTH, Piece
from bot.present.zhuoji.winning_sets import winning_sets
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import BY_NAME, NAMES, WILD
from tests.support.screens import all_hands


@pytest.mark.parametrize(
    ("wild", "expected"),
    [
        (False, "2m3m4m 6m6m6m 2p3p4p 7p8p9p 5m5m"),
        (False, "1m1m1m 2m2m2m 3m3m3m 5p5p5p 9s9s"),
        (False, "1m1m 2m2m 3m3m 4p4p 5p5p 6p6p 9s9s"),
        (True, "W_8m9m 4pW_6p 2s3s4s 5s6s7s 9s9s"),
    ],
)
def test_the_sets_are_those_of_the_pattern(wild, expected):
    names = [each.replace("W_", NAMES[WILD]) for each in expected.split()]
    sets = tuple(tuple(BY_NAME[each[at : at + 2]] for at in range(0, len(each), 2)) for each in names)
    hand = Hand(Options(wild=wild), tuple(sorted(tile for each in sets for tile in each)))
    assert winning_sets(hand, sets[-1][0]) == sets


def test_every_winner_is_grouped_whole_and_fits_the_picture():
    wins = 0
    for table in (hand[-1] for hand in all_hands("zhuoji")):
        view = scene_of(table, None).view
        for seat in view.showdown.winners:
            hand, last = view.showdown.hands[seat], view.offer.tile if view.offer else view.showdown.drawn
            hand = hand.plus(last) if view.offer else hand
            sets = winning_sets(hand, last)
            assert tuple(sorted(tile for each in sets for tile in each)) == hand.tiles
            assert {len(each) for each in sets} <= {2, 3} or hand.is_earth_dragon(last)
            wins += 1
        picture = GAMES["zhuoji"].presenter.settlement_picture(view, table.outcome)
        assert all(x + each.width < WIDTH for x, _, each in picture.items if isinstance(each, Piece))
    assert wins > 10
