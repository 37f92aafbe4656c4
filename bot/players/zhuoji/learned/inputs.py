"""Turns each choice into the numbers that the network of endings reads. Most lie between 0 and 2."""

from collections.abc import Iterator

import numpy as np

from bot.players.arrays import Array, spread_over
from bot.players.zhuoji.learned.choices import Choices
from bot.players.zhuoji.learned.look_ahead import look_ahead
from bot.players.zhuoji.learned.plans import OUT_OF_REACH, Aim, Plan
from bot.players.zhuoji.learned.rivals import table_inputs
from bot.players.zhuoji.learned.shape_arrays import near
from rules.zhuoji.tiles import WILD

Inputs = Iterator[Array | float]


def inputs_for(choices: Choices, melded: Array) -> Array:
    """Return a row of inputs for each choice. `melded` is the chance that a rival melds its discard."""
    groups = _plans, _shape, _links, _waits, _kongs, _chickens, _wilds, _time, _rivals
    parts = [part for group in groups for part in group(choices)]
    return spread_over((len(choices.moves),), [*parts, 3 * melded, table_inputs(choices.options)[None]])


def _plans(choices: Choices) -> Inputs:
    plans, drawn, thrown = choices.plans, choices.rivals.drawn, choices.rivals.thrown
    pairs = plans[Aim.PAIRS]
    if choices.options.earth_dragon:  # which only a hand that cannot be seven pairs can be
        dragon = plans[Aim.EARTH_DRAGON]
        is_live = (choices.hands.punged * choices.rivals.unseen).any(1)
        distance = np.minimum(pairs.distance, np.where(is_live, dragon.distance, OUT_OF_REACH))
        pairs = Plan(distance, pairs.draws | dragon.draws, pairs.pungs)
    for plan in plans[Aim.PLAIN], plans[Aim.PUNGS], pairs, plans[Aim.FLUSH]:
        by_draw, by_pung = _total(drawn, plan.draws), _total(thrown, plan.pungs)
        nearness = 0.6**plan.distance
        yield plan.distance[:, None] <= np.arange(5)
        yield from (_chance(by_draw) * nearness * 2, _chance(by_pung) * nearness * 2)
        yield _chance(by_draw + by_pung) * (plan.distance <= 5)
    in_suit = near(plans[Aim.FLUSH].draws, 8) * 0.6 ** plans[Aim.FLUSH].distance[:, None]
    yield from (6 * _total(drawn, in_suit), 2 * _total(thrown, in_suit))
    ahead = look_ahead(choices.hands, plans[Aim.PLAIN], choices.supply)
    yield from (_chance(ahead.second), 2 * ahead.steady, 3 * _chance(ahead.widening))


def _shape(choices: Choices) -> Inputs:
    shapes, drawn = choices.hands.shapes, choices.rivals.drawn * choices.hands.usable
    is_held = shapes.counts > 0
    is_spare = is_held & (shapes.missing_after(-1) == shapes.missing()[:, None])
    fixed = np.array(choices.values.fixed)
    yield (shapes.usable() - np.array([3, 6, 9, 12, 2, 5, 8, 11])) / 3 + 0.5
    yield shapes.melds[:, None] > np.arange(4)
    yield from (is_spare.sum(1) / 4, choices.hands.void_tiles / 2, choices.hands.void_tiles > 0)
    yield from ((shapes.counts == copies).sum(1) / spread for copies, spread in ((2, 3), (3, 1), (4, 1)))
    yield np.sort((shapes.counts + 3 * choices.hands.melded).reshape(-1, 3, 9).sum(2))[:, 1:] / 6
    yield from (2 * _total(drawn, near(faces, ranks)) for faces in (is_held, is_spare) for ranks in (0, 1, 2))
    yield from (is_spare @ fixed, is_spare @ fixed * choices.own.first_chicken)


def _links(choices: Choices) -> Inputs:
    """Yield how well the tiles hang together, whether or not the shortest way to ready needs them."""
    counts, drawn = choices.hands.shapes.counts, choices.rivals.drawn * choices.hands.usable
    held = np.pad(counts.reshape(-1, 3, 9) > 0, ((0, 0), (0, 0), (2, 2)))
    two_below, below, above, two_above = (held[..., at : at + 9].reshape(counts.shape) for at in (0, 1, 3, 4))
    runs = (two_below & below).astype(int) + (below & above) + (above & two_above)
    is_alone = (counts == 1) & ~(two_below | below | above | two_above)
    yield from (3 * _total(drawn, runs > 0), 4 * _total(drawn, (runs > 0) & (counts == 0)))
    yield from (is_alone.sum(1) / 2, 4 * _total(drawn, near(is_alone, 2)))
    yield counts @ np.tile([2, 1, 0, 0, 0, 0, 0, 1, 2], 3) / 6


def _waits(choices: Choices) -> Inputs:
    waits, own = choices.waits, choices.own
    drawn = choices.rivals.drawn * (waits > 0)
    thrown = choices.rivals.thrown * (waits > 0)
    claimed = thrown * ((waits > 1) | (own.has_permit[:, None] > 0))
    yield from (choices.is_ready, own.has_permit, own.declared / 10, _points(waits.max(1)))
    yield from (2 * _chance(each.sum(1)) for each in (drawn, thrown, claimed))
    yield from (_chance(_total(each, waits - 1)) for each in (drawn, claimed))
    yield _chance(drawn @ choices.values.held)


def _kongs(choices: Choices) -> Inputs:
    hands, drawn, thrown = choices.hands, choices.rivals.drawn, choices.rivals.thrown
    counts, is_free = hands.shapes.counts, choices.own.declared[:, None] == 0
    triplets = (counts == 3) & is_free
    whole = triplets & (hands.shapes.missing_after(-3) <= hands.shapes.missing()[:, None])
    pairs, is_fresh = (counts == 2) & is_free, choices.rivals.unseen == 2
    yield from (15 * _total(drawn, each) for each in (triplets, whole, hands.punged, pairs & is_fresh))
    yield from (5 * _total(thrown, each) for each in (triplets, whole, pairs, pairs & is_fresh))
    yield 5 * _total(thrown, choices.plans[Aim.PLAIN].pungs & is_fresh)
    yield np.count_nonzero(hands.punged * counts, axis=1) > 0
    yield choices.own.is_kong
    yield float(choices.options.kong_values == "graded")


def _chickens(choices: Choices) -> Inputs:
    own, counts, fixed = choices.own, choices.hands.shapes.counts, np.array(choices.values.fixed)
    drawn, thrown = choices.rivals.drawn, choices.rivals.thrown
    yield from (_points(own.stake), _points(3 * own.debt), own.first_chicken, counts @ fixed / 2)
    yield 10 * drawn @ np.minimum(choices.values.held, 3)
    yield 15 * (drawn * choices.plans[Aim.PLAIN].draws) @ fixed
    yield 8 * (thrown * (counts >= 2)) @ fixed


def _wilds(choices: Choices) -> Inputs:
    options = choices.options
    yield choices.hands.wilds[:, None] > np.arange(3)
    yield np.array([WILD in position.river for position in choices.positions]) if options.wild else 0
    yield options.wild * 20 * choices.rivals.drawn[:, WILD]
    yield options.wild * choices.own.stake / 100
    yield options.wild * _total(choices.rivals.ready, choices.others.stake) / 40
    yield options.wild * choices.values.thrown[WILD] / 18
    yield options.hard_win / 10


def _time(choices: Choices) -> Inputs:
    own, players = choices.own, choices.options.players
    draws = np.maximum(0, np.ceil((own.wall + own.is_kong - own.before) / players))
    distance = np.minimum(choices.plans[Aim.PLAIN].distance, choices.plans[Aim.PAIRS].distance)
    yield from (draws / 10, 0.7**draws, draws == 0, 0.8**own.wall, own.before / 2)
    yield from (0.6 ** np.maximum(draws - distance, -1), draws < distance)


def _rivals(choices: Choices) -> Inputs:
    rivals, others = choices.rivals, choices.others
    claimable = np.where(others.has_permit[..., None] > 0, rivals.waits, rivals.big)
    by_draw = np.einsum("nrf,nf->nr", rivals.waits, rivals.drawn)
    by_discard = np.einsum("nrf,nf->nr", claimable, rivals.thrown)
    big_points = np.einsum("nrf,nrf,nf->n", rivals.big, rivals.value, rivals.drawn)
    yield from (rivals.ready.sum(1) / 1.5, rivals.ready.max(1), rivals.ready.min(1))
    yield from (_chance(by_draw.sum(1)), _chance(by_discard.sum(1)), _chance(big_points))
    yield from (others.has_permit.sum(1), _total(others.has_permit, rivals.ready))
    yield from (_points(others.stake.sum(1)), _points(_total(others.stake, rivals.ready)))
    yield from (_points(others.debt.sum(1)), _points(_total(others.debt, 1 - rivals.ready)))
    yield from (_points(others.added_to_win.sum(1)), _points(10 * _total(others.added_to_win, by_draw)))
    yield float(choices.options.win_bonus == "three")


def _total(values: Array, weights: Array) -> Array:
    total: Array = (values * weights).sum(1)
    return total


def _chance(chance: Array) -> Array:
    """Spread out the small chances, between which the differences matter most."""
    spread: Array = 2 * np.sqrt(np.maximum(chance, 0))
    return spread


def _points(points: Array) -> Array:
    """Draw in the large sums, such as those for wilds."""
    drawn_in: Array = np.arcsinh(points / 5)
    return drawn_in
