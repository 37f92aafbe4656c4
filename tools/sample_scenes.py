"""Scenes from hands that computer players play, for measuring and photographing screens."""

import random
from collections.abc import Iterator, Mapping, Sequence

from bot.chat.emojis import emoji_names
from bot.games import GAMES
from bot.host.table import scenes
from bot.host.table.state import Table
from bot.host.timing.deadlines import with_countdown
from bot.present.art.emojis import emoji_file
from bot.present.options import ROOM
from bot.scene import Scene, Showing
from bot.simulation.invariants import random_options, seed_for, weekday_for
from rules.game import Json, Seat
from storage.models import Person, Place, Result, Seed, Terms
from storage.tables.models import BetweenHands, Closed, HandRow, InHand, SeatRow, TableRow

NOW = 1_800_000_000
SCORES = (12, -7, 3, -8)  # of a match under way
_RANDOM_SETS = 9  # of options

# A Zhuoji table with the customs that put most on a screen.
MANY_CUSTOMS: Json = {
    "flip": "both",
    "win_bonus": "three",
    **dict.fromkeys(("black_chicken", "weekday_chicken", "wind_chicken", "hand_chickens"), True),
    **dict.fromkeys(("void_suit", "dealt_void", "void_penalty"), True),
    **dict.fromkeys(("wagers", "late_kong", "earth_dragon", "rob_pays_all"), True),
}


def emoji_files() -> dict[str, bytes]:
    return {name.replace(":", "_"): emoji_file(name) for name in emoji_names()}


def icons_from(markup: Mapping[str, str]) -> dict[str, str]:
    """Key the markup of each of `emoji_files` by its piece or animation."""
    return {name: markup[name.replace(":", "_")] for name in emoji_names()}


def option_sets(game: str) -> list[Json]:
    """Return the options of every room, of a table with many customs, and some random sets."""
    entry = GAMES[game]
    rooms = [entry.options.changed({}, ROOM, room) for room in entry.options.values(ROOM)] or [{}]
    if game == "zhuoji":
        rooms.append(MANY_CUSTOMS)
    return [*rooms, *(random_options(entry.rules, random.Random(number)) for number in range(_RANDOM_SETS))]


def played(game: str, options: Json, number: int, names: Sequence[str], language: str) -> Iterator[Table]:
    """Yield the table before each move of a hand, and after the last. Odd hands have some random moves."""
    entry, dice, seed = GAMES[game], random.Random(number), Seed(seed_for(0, number))
    rules, count = entry.rules, entry.rules.seats(options)
    seats = tuple(SeatRow(Person(seat + 1, names[seat], language)) for seat in range(count))
    terms = Terms(game, options, 8, "normal", hints=True, counter=True)
    row = TableRow("k7m2xq4p", Place(1, 1, language), terms, 1, seats, Seed(seed_for(1, number)), InHand())
    setup = rules.deal(options, seed, None, weekday_for(seed))
    state, moves = rules.start(setup), list[str]()
    while True:
        yield (table := Table(rules, row, HandRow(3, seed, setup, tuple(moves)), state))
        if not table.waiting.seats:
            return
        view = rules.view(state, table.waiting.seats[0])
        move = dice.choice(view.mine.legal) if number % 2 and dice.random() < 0.2 else entry.computer(view)
        state = rules.play(state, move)
        moves.append(str(move))


def scene_of(table: Table, viewer: Seat | None, scores: Sequence[int] = SCORES) -> Scene:
    """Return a seat's scene, with the clock and the scores of a match under way."""
    kept = (seat._replace(bank=30) for seat in table.row.seats)
    table = table.with_seats(kept).entering(BetweenHands() if table.outcome else InHand())
    scene = scenes.scene_of(with_countdown(table, None, NOW), viewer)
    seats = (seat._replace(score=score) for seat, score in zip(scene.seats, scores, strict=False))
    return scene._replace(seats=tuple(seats))


def match_card(endings: Sequence[Table], viewer: Seat | None) -> Scene:
    """Return the closing card of a match that consisted of these finished hands."""
    history = tuple(
        tuple(
            Result(
                seat + 1,
                points,
                seat in outcome.winners,
                True,
                table.game.figures(table.state, outcome, seat),
            )
            for seat, points in enumerate(outcome.scores)
        )
        for table in endings
        if (outcome := table.outcome)
    )
    scene = scene_of(
        endings[-1], viewer, [sum(each.points for each in seat) for seat in zip(*history, strict=True)]
    )
    return scene._replace(
        table=scene.table._replace(terms=scene.terms._replace(hands=len(history))),
        phase=Closed(NOW),
        deal=scene.deal and scene.deal._replace(number=len(history)),
        history=history,
        showing=Showing.CARD,
    )
