"""The computer players, the shortcuts and the coach under the less common house rules."""

import pytest

from bot.games import GAMES
from bot.players.zhuoji.hard import advise
from bot.players.zhuoji.learned.estimates import estimate
from bot.players.zhuoji.learned.expected_points import Term, risks_of
from bot.players.zhuoji.learned.networks import trained
from bot.players.zhuoji.learned.plans import Aim
from bot.players.zhuoji.learned.positions import Position
from bot.players.zhuoji.learned.stakes import Stakes
from rules.game import Move
from rules.shortcuts import Shortcut
from storage.models import Level
from tests.rules.zhuoji.test_customs import IDLE, after_pung, put_off, with_pung
from tests.support.hands import ZHUOJI, played, setup, tiles
from tests.support.zhuoji_positions import position

ENTRY = GAMES["zhuoji"]
NEAR = "123m 56m 456p 78s 99p 1s"


def view_of(dealt=NEAR, draws="1p", *moves, **options):
    """The dealer's view, on a Tuesday."""
    return ZHUOJI.view(played({**setup(dealt, *IDLE, draws=draws, **options), "weekday": 2}, *moves), 0)


def risk(view, words):
    """The chance that a rival wins on a move's tile, and the points that this is expected to cost."""
    choices = estimate(trained(), [view]).choices
    risks, row = risks_of(choices), [move.words for move in choices.moves].index(words)
    return risks.wins[row].sum(), risks.paid[row].sum()


def worth(view, words):
    return next(each.worth for each in advise(view) if each.move.words == words)


def test_each_level_wagers_and_no_shortcut_does():
    view = view_of(wagers=True)
    assert [ENTRY.players[level](view).words for level in Level] == ["wager 0", "wager 1", "wager 2"]
    assert ENTRY.automatic_move(view, frozenset(Shortcut)) is None


@pytest.mark.parametrize(
    "options", [{}, {"win_bonus": "self_draw"}, {"win_bonus": "three"}, {"wagers": True}], ids=str
)
@pytest.mark.parametrize("dealt", ["123456789m 234p 5s", "111m 444m 666p 111s 5s"])
def test_the_estimate_of_a_self_draw_is_what_the_rules_pay(dealt, options):
    wagers = ("0 wager 1", "1 wager 0", "2 wager 2", "3 wager 2") if "wagers" in options else ()
    hands = "369m 147p 258s 28m 39s", "258m 378p 347s 19m 28s", "257m 258p 369s 39p 47s"
    state = played(setup(dealt, *hands, draws="5s", **options), *wagers).changed(
        0, has_discarded=True, river=tiles("9s")
    )
    view, outcome = ZHUOJI.view(state, 0), ZHUOJI.outcome(ZHUOJI.play(state, Move(0, "win")))
    found = estimate(trained(), [view])
    paid = found.sheet.at_once[found.choices.moves.index(Move(0, "win")), Term.WINNINGS]
    assert paid == pytest.approx(sum(each.points for each in outcome.payments if each.kind == "win"))


def stake(river="", charges="", dealt=NEAR, **options):
    view = view_of(dealt, "9m", **options)
    return Stakes(view).collected(Position(view.mine.hand, tiles(river), tiles(charges), None))


def test_the_stake_follows_the_tables_chickens():
    # Three rivals pay. The hand has one 2, and any face is flipped once in 27 hands.
    assert stake("2p", weekday_chicken=True) - stake("2p") == pytest.approx(3 * 2)
    assert stake("2p", weekday_chicken=True, hand_chickens=True) - stake() == pytest.approx(3 * 1)
    assert stake("1s", "1s") - stake("1s", "1s", charge=2) == pytest.approx(3 * 28 / 27)
    assert stake(wind_chicken=True) == pytest.approx(stake() - 3 * 2 / 27)  # its 幺鸡, and its 6筒
    two_suits = "123m 556m 145678s 9s"
    assert stake(dealt=two_suits, dealt_void=True) - stake(dealt=two_suits) == pytest.approx(3 * 2)


def test_without_permits_a_plain_hand_may_win_on_a_discard_and_so_may_a_rivals():
    usual, free = (position("123m 56m 456p 789s 99p 5s", 30, permit=permit) for permit in (True, False))
    assert risk(free, "discard 5s")[0] > 2 * risk(usual, "discard 5s")[0]
    assert "no permit" in ENTRY.presenter.why(usual, advise(usual)[0], "ABCD")
    assert "can win on a discard" in ENTRY.presenter.why(free, advise(free)[0], "ABCD")


def test_wagers_raise_the_cost_of_dealing_in():
    def loss(wager):
        view = position("123m 56m 456p 789s 99p 5s", 30, wagers=True)
        return risk(
            view._replace(sides=tuple(side._replace(wager=wager) for side in view.sides)), "discard 5m"
        )

    (chance, low), (_, high) = loss(0), loss(2)
    assert chance > 0
    assert high - low == pytest.approx(4 * chance, rel=1e-3)


def test_a_void_penalty_costs_more_the_more_void_tiles_are_left():
    def cost(held):
        usual, fined = (
            position(held, 30, void="p", void_suit=True, void_penalty=fine) for fine in (False, True)
        )
        return worth(usual, "discard 9p") - worth(fined, "discard 9p")

    assert cost("123m 56m 1469p 789s 22s") > cost("123m 5689m 69p 789s 22s") > 0


def test_hard_plays_for_an_earth_dragon():
    state = after_pung("55m 22m 66p 99p 55s 7s 9m 1s", "4m 4m 4m 1p")
    view = ZHUOJI.view(state, 1)
    dragon = next(each.why for each in advise(view) if each.move.words == "discard 1p")
    assert (dragon.aim, dragon.distance, dragon.useful) == (Aim.EARTH_DRAGON, 1, tiles("9m 7s"))
    state = after_pung("55m 22m 66p 99p 55s 7s 9m 1s", "4m 4m 4m 7s")
    assert {player(ZHUOJI.view(state, 1)).words for player in ENTRY.players.values()} == {"discard 9m"}


def test_hard_counts_no_points_for_a_late_kong():
    view = ZHUOJI.view(with_pung("5m", "1m 666p 999p 55s 7s", "5m", "5s"), 1)
    late = view._replace(own=view.mine._replace(drawn=tiles("1m")[0]))
    assert worth(view, "kong 5m") - worth(late, "kong 5m") > 5
    made = ZHUOJI.view(put_off("5m"), 1)
    unmarked = made._replace(own=made.mine._replace(late_kongs=()))
    assert worth(unmarked, "discard 7s") - worth(made, "discard 7s") > 5
