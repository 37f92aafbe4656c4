"""With own walls, the hand ends when one wall does, however many tiles the others have."""

import pytest

from bot.games import GAMES
from bot.players.zhuoji.hard import estimates_for
from storage.models import Level
from tests.bot.players.test_zhuoji_positions import moves
from tests.bot.present.zhuoji.test_hints import reasons
from tests.support.hands import ZHUOJI, random_hand, tiles
from tests.support.zhuoji_positions import position

ADVISER = GAMES["zhuoji"].adviser


def played_quietly(state, move):
    """The end of the hand if, after this move, nobody melds or wins."""
    state = ZHUOJI.play(state, move)
    while state.legal:
        state = ZHUOJI.play(state, next(each for each in state.legal if each.verb in ("pass", "discard")))
    return state


@pytest.mark.parametrize("players", [4, 3, 2])
def test_hard_and_the_coach_count_the_draws_that_each_move_really_leaves(players):
    verbs = set()
    for number in range(3):
        for state in random_hand(ZHUOJI, {"players": players, "own_walls": True}, number)[2][:-1]:
            seat = state.legal[0].seat
            if state.answers or not any(move.verb in ("pung", "kong") for move in state.legal_moves(seat)):
                continue
            view = ZHUOJI.view(state, seat)
            choices = estimates_for(view).choices
            has_draws = {each.move: getattr(each.why, "has_draws", None) for each in ADVISER(view)}
            for verb in {move.verb for move in choices.moves} - {"win", "declare"}:
                row, move = next(each for each in enumerate(choices.moves) if each[1].verb == verb)
                end = ZHUOJI.view(played_quietly(state, move), None)
                assert choices.own.wall[row] + (verb == "kong") == view.wall - end.wall
                assert has_draws[move] == (end.walls[seat] < view.walls[seat])
                verbs.add(verb)
    assert verbs == {"discard", "pass", "pung", "kong"}


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize("walls", [(0, 4, 4, 4), (4, 0, 4, 4), (4, 4, 4, 0)])
def test_when_any_wall_is_out_it_throws_a_chicken_to_be_ready(level, walls):
    assert moves(level, "234m 45688p 144567s", walls, hidden="1s") == {"discard 1s"}


def test_hard_throws_a_wild_before_it_wins_unless_a_wall_is_out():
    held = "234m 678m 345p 88p 45s 1p"
    assert moves(Level.HARD, held, (10, 10, 10, 10), hidden="36s 1p", wild=True) == {"discard 1p"}
    assert moves(Level.HARD, held, (13, 0, 13, 13), hidden="36s 1p", wild=True) == {"win"}


def test_a_rival_whose_wall_is_out_is_not_expected_to_kong():
    view = position("234m 45688p 144567s", (5, 5, 0, 5), hidden="1s")
    kongs = estimates_for(view).choices.rivals.kongs[0, :, tiles("1s")[0]]
    assert list(kongs > 0) == [True, False, True]


@pytest.mark.parametrize(
    ("walls", "reason", "pays_chickens"),
    [
        ((0, 4, 4, 4), "you have no draw left", True),
        ((4, 4, 0, 4), "another's wall runs out before your next draw", True),
        ((4, 0, 4, 4), "another's wall runs out before your next draw", False),
        ((1, 1, 1, 1), "unseen", True),
    ],
)
def test_the_coach_says_whose_wall_ends_the_hand(walls, reason, pays_chickens):
    why = reasons(position("234m 45688p 144567s", walls, hidden="1s"))["discard 1s"]
    assert reason in why
    assert ("discarded earns 3" in why) == pays_chickens
