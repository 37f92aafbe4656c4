"""Shuffles a wall from a seed, and deals it."""

from collections import Counter

from rules.chance import Chance
from rules.errors import BadRecord, Unreadable
from rules.game import Json, Seat
from rules.options import parse_options
from rules.record import field, whole_number
from rules.zhuoji.events import Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options
from rules.zhuoji.reasons import Reason
from rules.zhuoji.state import Player, State
from rules.zhuoji.tiles import NAMES, Tile, Tiles, parse_tile, suit_of


def shuffle(chosen: Json, seed: bytes, dealer: Seat | None, streak: int, weekday: int | None = None) -> Json:
    """Return a hand's setup, with a wall shuffled from the seed.

    `dealer` is None in a match's first hand, and the seed then picks one. Only 星期鸡 need `weekday`.
    """
    options = parse_options(Options, chosen)
    chance = Chance(seed)
    built = chance.shuffled(options.tile_set)
    dice = [chance.below(6) + 1, chance.below(6) + 1]
    head = {"options": dict(chosen), "first_hand": dealer is None}
    if options.weekday_chicken:
        head["weekday"] = _weekday({} if weekday is None else {"weekday": weekday})
    if dealer is None:
        dealer = chance.below(options.players)
    cut = break_point(len(built), options.players, dealer, dice)
    wall = " ".join(NAMES[tile] for tile in built[cut:] + built[:cut])
    return {**head, "dealer": dealer, "streak": streak, "dice": dice, "wall": wall}


def break_point(tiles: int, players: int, dealer: Seat, dice: list[int]) -> int:
    """How many tiles of the built wall lie before the break.

    The wall is built clockwise from seat 0's side, in stacks of two. Seats run counter-clockwise.
    """
    side = (dealer + sum(dice) - 1) % players
    sides_before = -side % players
    return 2 * (tiles // 2 * sides_before // players + min(dice))


def dealt(setup: Json) -> State:
    """Return the state just after the deal, with the dealer's fourteenth tile. Raises `BadRecord`."""
    options = parse_options(Options, field(setup, "options", dict, {}))
    seats = options.players
    dealer = whole_number(setup, "dealer", low=0, high=seats - 1)
    streak = whole_number(setup, "streak", low=1, default=1)
    weekday = _weekday(setup) if options.weekday_chicken else None
    wall = _parse_wall(field(setup, "wall", str), options)

    hands: list[list[Tile]] = [[] for _ in range(seats)]
    taken = 0
    for size in (4, 4, 4, 1):
        for step in range(seats):
            hands[(dealer + step) % seats] += wall[taken : taken + size]
            taken += size
    drawn, rest = wall[taken], wall[taken + 1 :]
    hands[dealer].append(drawn)
    players = tuple(_player(options, hand) for hand in hands)
    state = State(
        options, dealer, streak, _dice(setup), rest, players, Phase.TURN, dealer, drawn=drawn, weekday=weekday
    )
    return _with_own_walls(state) if options.own_walls else state


def _with_own_walls(state: State) -> State:
    """Set the next tile aside as the indicator, and share out the rest from the seat after the dealer."""
    seats, rest = len(state.players), state.wall[1:]
    walls = tuple(rest[(seat - state.dealer - 1) % seats :: seats] for seat in state.seats)
    return state.but(wall=state.wall[:1], walls=walls)


def _player(options: Options, tiles: list[Tile]) -> Player:
    suited = (tile for tile in tiles if not options.is_wild(tile))
    dealt_void = options.dealt_void and len(set(map(suit_of, suited))) < options.suits
    return Player(Hand(options, tuple(sorted(tiles))), dealt_void=dealt_void)


def _weekday(setup: Json) -> int:
    return whole_number(setup, "weekday", low=1, high=7)


def _dice(setup: Json) -> tuple[int, ...]:
    # Only shown, never needed: another program's "dice" key must not spoil its record.
    dice = setup.get("dice")
    return tuple(dice) if isinstance(dice, list) and all(die in range(1, 7) for die in dice) else ()


def _parse_wall(text: str, options: Options) -> Tiles:
    try:
        wall = tuple(map(parse_tile, text.lower().split()))
    except Unreadable as error:
        raise BadRecord(error.reason, **error.facts) from None
    if tuple(sorted(wall)) == options.tile_set:
        return wall
    found, expected = Counter(wall), Counter(options.tile_set)
    tile = min(tile for tile in found | expected if found[tile] != expected[tile])
    raise BadRecord(Reason.WRONG_TILE_SET, name=NAMES[tile], found=found[tile], expected=expected[tile])
