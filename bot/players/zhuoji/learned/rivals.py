"""Guesses what each rival holds and waits on, and so what is left in the wall, from what all can see."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from bot.players.arrays import Array, spread_over
from bot.players.networks import Weights, outputs_of, sigmoid
from bot.players.zhuoji.learned.shape_arrays import FACES, SUIT_OF, counts_of, padded
from rules.game import Seat
from rules.zhuoji.events import Happening, Phase
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import WILD, Tile, Tiles
from rules.zhuoji.view import Side, View

MOST_VALUE = 40  # of a pattern with its 硬胡

_FADING = 0.7  # how much a discard still says about a hand, one turn later
_FROM_END = np.minimum(np.arange(FACES) % 9, 8 - np.arange(FACES) % 9)
_SAME_SUIT = np.equal.outer(SUIT_OF, SUIT_OF).astype(np.float32)


class Guess(IntEnum):
    """The network's outputs: chances about one rival and one face."""

    HOLDS = 0  # that a copy is in its hand, given that it is there or in the wall
    READY = 1
    WAITS = 2  # on the face, given that it is ready
    BIG = 3  # that its pattern is then a permit
    VALUE = 4  # that pattern's value, as a share of `MOST_VALUE`
    PUNGS = 5  # that it could pung the face
    KONGS = 6
    THROWS = 7  # that the face is its next discard


class Signs(NamedTuple):
    """What the seats can see. The arrays are by view, then by rival, then by face."""

    inputs: Array  # flattened to rows, for the network
    priors: Array  # logits to add to its outputs
    possible: Array  # whether the rules and the tiles in sight allow each `Guess`
    unseen: Array  # by view and face
    is_declared: Array


class Rivals(NamedTuple):
    """The guesses. The arrays are by view, then by rival in playing order, then by face."""

    ready: Array
    held: Array  # copies
    waits: Array  # the chance that the face completes its hand
    big: Array  # the chance that it does so with a pattern that is a permit
    value: Array  # of that pattern
    pungs: Array
    kongs: Array
    unseen: Array  # by view and face, as are the next two
    drawn: Array  # the chance of being the next tile drawn
    thrown: Array  # the chance of being discarded in the next round


def rivals_of(view: View) -> list[Seat]:
    seats = len(view.sides)
    return [(view.mine.seat + step) % seats for step in range(1, seats)]


def guess(network: Weights, signs: Signs) -> Rivals:
    logits = outputs_of(network, signs.inputs).reshape(signs.priors.shape) + signs.priors
    chances = np.moveaxis(sigmoid(logits) * signs.possible, -1, 0)
    ready = np.maximum(chances[Guess.READY].mean(-1), signs.is_declared)
    waits = ready[..., None] * chances[Guess.WAITS]
    held_odds = np.exp(logits[..., Guess.HOLDS])
    in_wall = signs.unseen / (1 + held_odds.sum(1))
    return Rivals(
        ready=ready,
        held=held_odds * in_wall[:, None],
        waits=waits,
        big=waits * chances[Guess.BIG],
        value=MOST_VALUE * chances[Guess.VALUE],
        pungs=chances[Guess.PUNGS],
        kongs=chances[Guess.KONGS],
        unseen=signs.unseen,
        drawn=in_wall / in_wall.sum(1, keepdims=True),
        thrown=chances[Guess.THROWS].sum(1),
    )


def signs_in(views: Sequence[View]) -> Signs:
    """Gather the signs at tables that have the same options."""
    options, shape = views[0].options, (len(views), len(views[0].sides) - 1)
    sides = [view.sides[seat] for view in views for seat in rivals_of(view)]
    discards, passed = zip(*[each for view in views for each in _discards(view)], strict=True)

    def by_rival(rows: Array | Sequence[object]) -> Array:
        return np.asarray(rows, np.float32).reshape(*shape, -1)

    unseen = _unseen(views)
    # The indicator that own walls set aside is in nobody's hand either, so it counts as part of the wall.
    wall = np.array([view.wall + options.own_walls for view in views])[:, None, None]
    can_replace = by_rival([view.wall_of(seat) for view in views for seat in rivals_of(view)]) > 0
    thrown, lately = by_rival(counts_of(discards)), by_rival(_faded(discards))
    melded = by_rival(counts_of([tuple([meld.tile for meld in side.melds]) for side in sides]))
    turns, melds = thrown.sum(-1, keepdims=True), melded.sum(-1, keepdims=True)
    is_wild = options.wild & (np.arange(FACES) == WILD)
    is_void = (by_rival([-1 if side.void is None else side.void for side in sides]) == SUIT_OF) & ~is_wild
    is_declared = by_rival([bool(side.declared) for side in sides])
    chosen, chosen_lately = thrown * ~is_void, lately * ~is_void  # void tiles say nothing of the rest
    in_suit = melded @ _SAME_SUIT

    about_face = [
        np.minimum(chosen, 1.5)[..., _NEAR] * _IS_NEAR,
        chosen_lately[..., _NEAR] * _IS_NEAR,
        (unseen[:, _NEAR] * _IS_NEAR / 3)[:, None],
        by_rival(counts_of(passed)),
        is_void,
        chosen @ _SAME_SUIT / 4,
        chosen_lately @ _SAME_SUIT / 2,
        in_suit / 2,
        (in_suit == melds) * melds / 2,
        (unseen @ _SAME_SUIT / 20)[:, None],
        _kinds_of_face(options)[None, None],
    ]
    about_rival = [
        turns / 8,
        chosen.sum(-1, keepdims=True) / 8,
        (lately * is_void).sum(-1, keepdims=True) / 2,
        (chosen_lately * _FROM_END).sum(-1, keepdims=True) / 6,
        (chosen @ _SAME_SUIT)[..., options.faces.start :].min(-1, keepdims=True) / 2,
        melds / 2,
        melds == 4,
        in_suit.max(-1, keepdims=True) == melds,
        is_declared,
        by_rival([_shown(side) for side in sides]),
        (lately * is_wild).sum(-1, keepdims=True),
        wall / 40,
    ]
    table = np.broadcast_to(table_inputs(options), (*shape, len(table_inputs(options))))
    per_rival = np.concatenate([*(np.broadcast_to(x, (*shape, x.shape[-1])) for x in about_rival), table], -1)
    inputs = spread_over((*shape, FACES), [*about_face, per_rival[:, :, None]])

    priors = np.zeros((*shape, FACES, len(Guess)), np.float32)
    priors[..., Guess.HOLDS] = np.log((13 - 3 * melds) / np.maximum(wall, 1))
    may_meld = ~is_void & (is_declared == 0)
    possible = np.ones(priors.shape, bool)
    possible[..., Guess.WAITS] = ~is_void & (np.arange(FACES) >= options.faces.start)
    possible[..., Guess.PUNGS] = may_meld & (unseen[:, None] >= 2)
    possible[..., Guess.KONGS] = may_meld & (unseen[:, None] >= 3) & can_replace
    possible[..., Guess.THROWS] = unseen[:, None] > 0
    return Signs(inputs, priors, possible, unseen, is_declared[..., 0])


def table_inputs(options: Options) -> Array:
    """Return the options that most change how a hand goes."""
    return np.array(
        [
            options.players == 3,
            options.players == 2,
            options.suits == 2,
            options.void_suit,
            options.wild,
            not options.permit,
            options.pattern_values == "low",
        ],
        np.float32,
    )


def _discards(view: View) -> list[tuple[Tiles, Tiles]]:
    """Return each rival's discards, claimed or not, and the tiles that it has let pass since its last."""
    by_seat: list[list[Tile]] = [[] for _ in view.sides]
    latest, everyone = [0] * len(view.sides), []
    for what, seat, tile, _ in view.events:
        if what is Happening.DISCARD and tile is not None:
            by_seat[seat].append(tile)
            everyone.append(tile)
            latest[seat] = len(everyone)
    answered = len(everyone) - (view.phase is Phase.CLAIM)
    return [(tuple(by_seat[seat]), tuple(everyone[latest[seat] : answered])) for seat in rivals_of(view)]


def _faded(discards: Sequence[Tiles]) -> Array:
    """Count discards by face, the older ones for less."""
    tiles = padded([each[::-1] for each in discards])
    places = tiles + (FACES + 1) * np.arange(len(tiles))[:, None]
    weights = np.tile(_FADING ** np.arange(tiles.shape[1]), len(tiles))
    return np.bincount(places.ravel(), weights, len(tiles) * (FACES + 1)).reshape(-1, FACES + 1)[:, :FACES]


def _unseen(views: Sequence[View]) -> Array:
    groups = []
    for view in views:
        melded = [tile for side in view.sides for meld in side.melds for tile in meld.tiles]
        robbable = (view.offer.tile,) if view.offer and view.offer.kong else ()
        groups.append(sum([side.river for side in view.sides], (*view.mine.hand.tiles, *melded, *robbable)))
    in_play = np.arange(FACES) >= views[0].options.faces.start
    unseen: Array = np.maximum(4 * in_play - counts_of(groups), 0).astype(np.float32)
    return unseen


def _shown(side: Side) -> tuple[int, ...]:
    return sum([meld.is_kong for meld in side.melds]), len(side.charges), side.void is not None


def _kinds_of_face(options: Options) -> Array:
    faces = np.arange(FACES)
    kinds = [np.equal(_FROM_END, each) for each in range(4)]
    kinds += [np.isin(faces, options.fixed_chickens), options.wild & (faces == WILD)]
    return np.stack(kinds, -1).astype(np.float32)


def _neighbours() -> tuple[Array, Array]:
    """Return by face the faces from two ranks outwards to three inwards, and which of those exist."""
    ranks = np.arange(FACES)[:, None] % 9
    near = ranks + np.where(ranks <= 4, 1, -1) * np.arange(-2, 4)
    return 9 * SUIT_OF[:, None] + near % 9, ((near >= 0) & (near < 9)).astype(np.float32)


_NEAR, _IS_NEAR = _neighbours()
