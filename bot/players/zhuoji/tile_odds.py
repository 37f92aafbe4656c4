"""Estimates how likely each face is to be drawn or discarded next.

Rivals seldom hold a face that they have discarded, or one near it, so those are likelier to be in the wall.
"""

from math import exp
from operator import mul

from rules.zhuoji.view import View

# Log-linear weights, fitted to the baseline's play against itself, for the signs listed in `chances`.
_IN_WALL = (0.109, 0.038, -0.039, 0.0, -0.058, 0.147, 0.06, 0.033, -0.046, -0.007)
_THROWN_SOON = (0.315, 0.271, 0.075, 0.144, -0.079, 0.196, 0.029, 0.022, -0.081, -0.025)
_VOIDED = 0.25  # in the wall, for each rival who cannot be keeping the suit
_NEAR = tuple(
    [[face + step for step in (-gap, gap) if 0 <= face % 9 + step < 9] for gap in (1, 2)]
    for face in range(27)
)


def chances(view: View, unseen: list[int]) -> tuple[list[float], list[float]]:
    """Return two lists by face: the chance of drawing it next, and of a rival discarding it this round."""
    rivals = [side for seat, side in enumerate(view.sides) if seat != view.mine.seat]
    shed = [0] * 27
    for side in rivals:
        for face in set(side.river):
            shed[face] += face // 9 != side.void
    voids = [side.void for side in rivals]
    late = min(1, sum(len(side.river) for side in rivals) / (6.5 * len(rivals)))
    drawn, thrown = [0.0] * 27, [0.0] * 27
    for face, copies in enumerate(unseen):
        if not copies:
            continue
        signs = [0.0, 0, 0, 0, late * (copies - 2), shed[face]]
        signs[min(face % 9, 8 - face % 9, 3)] = late  # how far it is from the suit's end
        signs += [sum([shed[each] for each in near]) for near in _NEAR[face]]
        signs += [late * sum([unseen[each] for each in near]) for near in _NEAR[face]]
        voided = voids.count(face // 9)
        drawn[face] = copies * exp(sum(map(mul, signs, _IN_WALL)) + _VOIDED * late * voided)
        if not view.options.is_wild(face):
            thrown[face] = copies * exp(sum(map(mul, signs, _THROWN_SOON)) + 2 * _VOIDED * voided)
    draws, throws = sum(drawn) or 1, sum(thrown) or 1
    return [each / draws for each in drawn], [each * len(rivals) / throws for each in thrown]
