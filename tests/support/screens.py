"""Hands that are played once for all tests, and the screens that their scenes make, without Discord."""

import random
from functools import cache

from bot.chat.emojis import emoji_names
from bot.chat.render import render_scene, to_discord
from bot.games import GAMES
from bot.host.table.state import Table
from bot.present.hands.finished import FinishedHand
from bot.present.table.display import Display
from rules.errors import BadRecord
from rules.options import declared, parse_options
from rules.record import parse_record
from rules.zhuoji.options import ROOMS, Options
from storage.models import Person, Place, Seed, Terms
from storage.tables.models import HandRow, InHand, SeatRow, TableRow
from tests.support.hands import cases, seed
from tools.sample_scenes import played

NAMES = ("East", "South", "West", "North")
ICONS = {name: f"<:{name.replace(':', '_')}:{10**17 + at}>" for at, name in enumerate(emoji_names())}


def tables_of(game, setup, moves):
    """The table before each move, and after the last."""
    rules = GAMES[game].rules
    count = rules.seats(setup["options"])
    seats = tuple(SeatRow(Person(seat + 1, NAMES[seat], "en-US")) for seat in range(count))
    terms = Terms(game, setup["options"], 8, "normal", hints=True, counter=GAMES[game].presenter.has_counter)
    row = TableRow("23456789", Place(1, 1, "en-US"), terms, 1, seats, Seed(seed(2)), InHand())
    moves = tuple(map(str, moves))
    record = parse_record({**setup, "format": 1, "game": game, "moves": list(moves)}, {game: rules})
    return [
        Table(rules, row, HandRow(1, Seed(seed(1)), setup, moves[:at]), state)
        for at, state in enumerate(record.states())
    ]


@cache
def worked_hands(game):
    """Each worked case, with its tables. Between them they show every rule."""
    return [(case, tables_of(game, case, case["moves"])) for case in cases(game)]


@cache
def played_hands(game):
    """Whole hands by computer players: one in each of Zhuoji's rooms, or four of Jiao Er."""
    rooms = ROOMS.values() if game == "zhuoji" else [{}] * 4
    return [list(played(game, options, number, NAMES, "en-US")) for number, options in enumerate(rooms)]


def all_hands(game):
    return [*played_hands(game), *(tables for _, tables in worked_hands(game))]


def random_options(number):
    dice = random.Random(number)
    while True:
        chosen = {key: dice.choice(option.values) for key, option in declared(Options).items()}
        try:
            parse_options(Options, chosen)
        except BadRecord:
            continue
        return chosen


def viewers(table):
    return (None, *range(table.capacity))


def in_plain_mode(scene):
    sitter = scene.own_seat
    person = sitter.player._replace(preferences=sitter.player.preferences._replace(plain=True))
    seats = (
        *scene.seats[: scene.seat],
        sitter._replace(person=person),
        *scene.seats[scene.seat + 1 :],
    )
    return scene._replace(seats=seats)


def rendered(scene, *, icons=None, pictures=True, overlay=None):
    """Without `icons`, tiles are written as text."""
    return render_scene(scene, icons or {}, Display(has_pictures=pictures, overlay=overlay))


def words_of(rendering):
    """All the text of a message, above its embed and in it."""
    screen = rendering.screen
    parts = (screen.animations, *screen.blocks, screen.status, screen.footer)
    return to_discord("\n".join(filter(None, parts))).replace("\ufe0e", "")


def rows_of(rendering):
    """The rows of buttons and menus, as Discord is sent them."""
    return [row["components"] for row in rendering.views.build(rendering.screen.groups).to_components()]


def finished(game, names=NAMES, seat=0, void=None):
    return FinishedHand("23456789", 64, GAMES[game].presenter, names, seat, void)
