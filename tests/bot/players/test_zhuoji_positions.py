"""Positions in which a regular would laugh at any other move."""

from collections import Counter

import pytest

from bot.games import GAMES
from rules.zhuoji.options import ROOMS, Options
from rules.zhuoji.tiles import NAMES
from storage.models import Level
from tests.support.hands import ZHUOJI, played, setup, tiles
from tests.support.zhuoji_positions import position

PLAYERS = GAMES["zhuoji"].players
TWO = {**ROOMS["two"], "void": "m"}

both_levels = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def moves(level, *args, **kwargs):
    """What a level plays, however the other tiles lie."""
    return {PLAYERS[level](position(*args, shuffle=number, **kwargs)).words for number in range(4)}


@both_levels
@pytest.mark.parametrize("room", ["void", "three", "two"])
@pytest.mark.parametrize(
    ("dealt", "suit"),
    [
        ("122466m 22p 145679s", "p"),
        ("123789m 19p 234556s", "p"),
        ("234m 159p 23456788s", "p"),
        ("1m 234567p 1155789s", "m"),
        ("2345678m 2345678p", "s"),
    ],
)
def test_it_voids_the_suit_that_it_can_best_do_without(level, room, dealt, suit):
    options, names = ROOMS[room], [NAMES[tile] for tile in tiles(dealt)]
    rest = [NAMES[tile] for tile in (Counter(Options().tile_set) - Counter(tiles(dealt))).elements()]
    others = [" ".join(rest[at::7][:13]) for at in range(options.get("players", 4) - 1)]
    as_dealer = played(setup(" ".join(names[:13]), *others, draws=names[13], **options))
    as_second = played(setup(others[0], " ".join(names[:13]), *others[1:], **options))
    for seat, state in enumerate([as_dealer, as_second]):
        assert PLAYERS[level](ZHUOJI.view(state, seat)).words == f"void {suit}"


@both_levels
@pytest.mark.parametrize("wall", [0, 1, 2])
def test_as_the_wall_runs_out_it_throws_a_chicken_to_be_ready(level, wall):
    assert moves(level, "45688p 144567s", wall, pungs="2p", hidden="1s", **TWO) == {"discard 1s"}
    assert moves(level, "234m 45688p 144567s", wall, hidden="1s") == {"discard 1s"}


@both_levels
@pytest.mark.parametrize("wall", [0, 1, 3])
def test_as_the_wall_runs_out_it_pungs_to_be_ready(level, wall):
    assert moves(level, "234m 45688p 44679s", wall, offered="4s") == {"pung"}


@both_levels
@pytest.mark.parametrize("wall", [50, 35, 20])
@pytest.mark.parametrize(
    ("held", "sound"),
    [
        ("123m 567m 456p 78s 22s 9p", "9p"),  # the tile that fits nothing, to be ready
        ("234m 67m 345p 88p 45s 9s 1p", "9s 1p"),  # and not a run's two tiles
        ("234m 678m 345p 88p 457s", "7s"),  # two waits are better than one
        ("123456789p 23p 55p 7m", "7m"),  # ready for a flush
        ("22m 77m 33p 99p 44s 88s 5m 9s", "5m 9s"),  # ready for seven pairs
    ],
)
def test_it_keeps_its_hand_together(level, held, sound, wall):
    assert moves(level, held, wall, hidden=f"{held} 58m 369s 14p") <= {
        f"discard {name}" for name in sound.split()
    }


@both_levels
def test_it_does_not_wait_on_a_tile_that_is_all_gone(level):
    assert moves(level, "234m 678m 345p 88p 357s", 30, thrown="4444s", hidden="6s") == {"discard 3s"}


@both_levels
def test_it_kongs_a_triplet_that_stands_alone(level):
    assert moves(level, "999m 234m 45p 88p 457s", 40, offered="9m") == {"kong"}
    assert moves(level, "234m 45p 88p 457s 9999m", 40) == {"kong 9m"}


@both_levels
def test_it_does_not_pung_away_a_ready_flush_or_seven_pairs(level):
    assert moves(level, "22m 77m 33p 99p 44s 88s 5m", 30, offered="7m", hidden="5m") == {"pass"}
    assert moves(level, "112233p 456p 78p 55p", 30, offered="2p", hidden="69p") == {"pass"}


@both_levels
def test_it_keeps_a_wild_that_it_needs_to_be_ready(level):
    assert "discard 1p" not in moves(level, "234m 678m 35p 88p 45s 9s 1p", 14, wild=True)


def test_hard_throws_a_wild_before_it_wins_unless_the_wall_is_out():
    assert moves(Level.HARD, "234m 678m 345p 88p 45s 1p", 40, hidden="36s 1p", wild=True) == {"discard 1p"}
    assert moves(Level.HARD, "234m 678m 345p 88p 45s 1p", 0, hidden="1p", wild=True) == {"win"}
