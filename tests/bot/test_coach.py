import re

import pytest

from bot import coach
from bot.games import GAMES
from bot.present.hands.review import review_screen
from bot.present.i18n import in_language
from bot.present.table.display import Display
from bot.present.table.hints import hint_screen
from bot.replays import replayed
from rules.record import write_record
from storage.models import Level
from tests.support.hands import random_hand, seed
from tests.support.screens import finished

NAMES = ["东", "南", "西", "北"]


@pytest.mark.parametrize(
    ("name", "options"),
    [("zhuoji", {"wild": True}), ("zhuoji", {"void_suit": True, "players": 3}), ("jiaoer", {})],
)
def test_every_hint_and_review_of_a_hand_is_wholly_in_the_readers_language(name, options):
    entry = GAMES[name]
    game, (setup, moves, states) = entry.rules, random_hand(entry.rules, options, 3, entry.computer)
    views = [game.view(state, move.seat) for state, move in zip(states, moves, strict=False)]
    hints = [(view, coach.hints(name, view)) for view in views]
    review = coach.review(replayed(write_record(name, setup, map(str, moves))), 0, ())
    assert [mistake.cost for mistake in review.mistakes] == sorted(
        (mistake.cost for mistake in review.mistakes), reverse=True
    )
    with in_language("zh-TW"):
        screens = [hint_screen(entry.presenter, view, NAMES, advice) for view, advice in hints]
        screens.append(review_screen(finished(name, NAMES), review, 0, Display()))
    for screen in screens:
        text = " ".join([screen.title, *screen.blocks, screen.footer])
        assert not re.search("[a-z]{3}|[万条鸡杠庄{]", text), text


def hand_of_hints_and_autoplay(name, number):
    """A hand in which the first seat follows the hints, and the second plays as autoplay does."""
    entry = GAMES[name]
    game, setup = entry.rules, entry.rules.deal({}, seed(number), None)
    players, state, moves = [entry.players[Level.HARD], game.autoplay], game.start(setup), []
    while seats := game.waiting(state).seats:
        moves.append((players + [entry.computer] * 2)[seats[0]](game.view(state, seats[0])))
        state = game.play(state, moves[-1])
    return replayed(write_record(name, setup, map(str, moves)))


@pytest.mark.parametrize("name", GAMES)
def test_a_review_finds_no_fault_with_following_the_hints_and_some_with_playing_as_autoplay_does(name):
    faults = []
    for number in range(4, 14):
        hand = hand_of_hints_and_autoplay(name, number)
        followed = coach.review(hand, 0, automatic=())
        assert (followed.decisions > 0, followed.mistakes) == (True, [])
        faults += coach.review(hand, 1, automatic=()).mistakes
        assert coach.review(hand, 1, range(len(hand.record.moves))) == (0, [])
    assert faults
    assert all(fault.view.mine.seat == 1 and fault.cost >= coach.LEAST_COST for fault in faults)
    assert all(each.cost == each.better.worth - each.made.worth - each.made.noise for each in faults)
