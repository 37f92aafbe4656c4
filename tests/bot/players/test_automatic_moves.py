import pytest

from bot.games import GAMES
from rules.shortcuts import Shortcut
from tests.support.hands import CLAIMS, ZHUOJI, played, setup

WIN, NO_CLAIMS, DRAWN = Shortcut.AUTO_WIN, Shortcut.NO_CLAIMS, Shortcut.DISCARD_DRAWN
OFFERED = ("2 pass", "3 pass", "0 discard 5m")
OTHERS = ("258m 369p 147s 19m 28s", "369m 147p 258s 28m 39s", "47m 258p 369s 37p 478s")
VOIDS = ("0 void m", "1 void m", "2 void m", "3 void m")


def dealer(hand, drawn, **options):
    return setup(hand, *OTHERS, draws=drawn, **options)


@pytest.mark.parametrize(
    ("deal", "moves", "seat", "on", "expected"),
    [
        (CLAIMS, OFFERED, 1, {NO_CLAIMS}, "pass"),
        (CLAIMS, OFFERED, 1, {WIN, DRAWN}, None),
        (CLAIMS, OFFERED, 3, {NO_CLAIMS, DRAWN}, None),
        (CLAIMS, OFFERED, 3, {WIN, NO_CLAIMS}, "win"),
        (CLAIMS, (), 3, set(Shortcut), None),
        (CLAIMS, (*OFFERED, "2 pass", "3 pass", "1 pung"), 1, set(Shortcut), None),
        (dealer("123m 456m 789m 456p 5s", "1s"), (), 0, {DRAWN}, "discard 1s"),
        (dealer("123m 456m 789m 456p 5s", "1s"), (), 0, {WIN, NO_CLAIMS}, None),
        (dealer("123m 456m 789m 456p 5s", "5s"), (), 0, {DRAWN}, None),
        (dealer("123m 456m 789m 456p 5s", "5s"), (), 0, {DRAWN, WIN}, "win"),
        (dealer("123m 456m 789m 46p 15s", "1p", wild=True), (), 0, {DRAWN}, None),
        (dealer("123m 456m 789m 456p 5s", "1s", void_suit=True), VOIDS, 0, {DRAWN}, None),
        (dealer("123m 456m 789m 456p 5s", "1m", void_suit=True), VOIDS, 0, {DRAWN}, "discard 1m"),
    ],
)
def test_what_zhuoji_shortcuts_play(deal, moves, seat, on, expected):
    view = ZHUOJI.view(played(deal, *moves), seat)
    assert view.mine.legal
    move = GAMES["zhuoji"].automatic_move(view, frozenset(on))
    assert (move and move.words) == expected


@pytest.mark.parametrize(("on", "expected"), [({DRAWN}, None), ({DRAWN, NO_CLAIMS}, "discard 1p")])
def test_a_tile_that_makes_a_kong_is_discarded_only_by_someone_who_wants_no_kongs(on, expected):
    deal = setup("123m 456m 78m 111p 15s", OTHERS[0], "369m 447p 258s 28m 39s", OTHERS[2], draws="1p")
    move = GAMES["zhuoji"].automatic_move(ZHUOJI.view(played(deal), 0), frozenset(on))
    assert (move and move.words) == expected


@pytest.mark.parametrize(("drawn", "expected"), [("1s", "discard 1s"), ("5s", None)])
def test_a_declared_hand_discards_by_itself_unless_it_can_win(drawn, expected):
    deal = setup(OTHERS[0], "123m 456m 789m 456p 5s", *OTHERS[1:], draws=f"9p {drawn}")
    view = ZHUOJI.view(played(deal, "1 declare", "0 discard 9p"), 1)
    move = GAMES["zhuoji"].automatic_move(view, frozenset())
    assert (move and move.words) == expected
