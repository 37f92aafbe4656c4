from bot.games import GAMES
from tests.support.hands import CLAIMS, ZHUOJI, played, seed, setup

choose = GAMES["zhuoji"].computer


def test_it_declares_wins_and_kongs():
    assert str(choose(ZHUOJI.view(played(CLAIMS), 2))) == "2 declare"
    offered = played(CLAIMS, "2 pass", "3 pass", "0 discard 5m")
    assert [str(choose(ZHUOJI.view(offered, seat))) for seat in (1, 2)] == ["1 kong", "2 win"]


def test_it_throws_the_tile_that_fits_nothing():
    deal = setup(
        "123m 56m 456p 78s 22s 9p",
        "258m 369p 147s 19m 28s",
        "369m 147p 258s 28m 39s",
        "147m 258p 369s 37p 47s",
        draws="3s",
    )
    assert str(choose(ZHUOJI.view(played(deal), 0))) == "0 discard 9p"


def test_it_beats_autoplay():
    total = 0
    for number in range(30):
        state = ZHUOJI.start(ZHUOJI.deal({}, seed(number), None))
        while seats := ZHUOJI.waiting(state).seats:
            state = ZHUOJI.play(
                state, (ZHUOJI.autoplay if seats[0] else choose)(ZHUOJI.view(state, seats[0]))
            )
        total += ZHUOJI.outcome(state).scores[0]
    assert total > 30 * 3
