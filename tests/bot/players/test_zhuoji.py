from bot.games import GAMES
from bot.players.zhuoji.learned.networks import trained
from bot.players.zhuoji.learned.rivals import guess, signs_in
from storage.models import Level
from tests.support.hands import CLAIMS, ZHUOJI, played, seed, setup, tiles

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


RIVALS = "258m 369p 347s 19m 28s", "369m 247p 258s 28m 39s", "147m 258p 369s 37p 47s"


def hard(dealt, draws, *moves, **options):
    view = ZHUOJI.view(played(setup(dealt, *RIVALS, draws=draws, **options), *moves), 0)
    return GAMES["zhuoji"].players[Level.HARD](view).words


def test_hard_charges_a_chicken_when_near_ready_and_keeps_it_when_far():
    assert hard("123m 56m 456p 78s 99p 1s", "1p") == "discard 1s"
    assert hard("1479m 1469p 1569s 4m", "8p") != "discard 1s"


def test_hard_keeps_five_pairs_for_seven():
    assert hard("11m 44m 77m 11p 55p 68s 9p", "5s") in (
        "discard 9p",
        "discard 8s",
        "discard 6s",
        "discard 5s",
    )


def test_hard_declares_and_takes_a_win():
    assert hard("45m 456p 111s 789s 22s", "9p") == "declare 9p"
    assert hard("45m 456p 111s 789s 22s", "3m") == "win"


def test_hard_throws_a_wild_that_it_can_spare():
    assert hard("123m 56m 456p 78s 99p 1p", "1p", wild=True) in ("discard 1p", "declare 1p")


def test_hard_voids_the_suit_that_it_can_best_do_without():
    assert hard("123m 159p 4556789s", "1s", void_suit=True) == "void p"


def test_a_seat_that_has_declared_is_ready_and_does_not_wait_on_what_it_has_thrown():
    def rivals(*moves):
        return guess(trained().rivals, signs_in([ZHUOJI.view(played(CLAIMS, *moves), 0)]))

    declared = rivals("2 declare", "3 pass", "0 discard 9s", "1 discard 9p", "2 discard 8m")
    quiet = rivals("2 pass", "3 pass")
    thrown, fresh = declared.waits[0, 1, tiles("8m 7p")]
    assert declared.ready[0, 1] == 1 > 10 * quiet.ready[0, 1]
    assert fresh > 2 * thrown
