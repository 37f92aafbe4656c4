"""What shows that a deal was fair: the commitment before it, the seed after it, and the verdict on both."""

import json

from bot.present.i18n import N_, _
from bot.present.screen import Screen
from bot.present.text.markup import inert, lines
from bot.scene import Proof, Scene
from rules.verify import Check, Difference
from storage.models import hand_id

_DIFFERENCES = {
    Check.COMMITMENT: N_("The commitment is {recorded}, but the seed's SHA-256 is {rebuilt}."),
    Check.DEAL: N_("The record's “{key}” is {recorded}, but the seed gives {rebuilt}."),
    Check.UNFINISHED: N_("The moves stop in mid-hand, so there are no scores to confirm."),
    Check.SCORES: N_("The record's scores are {recorded}, but the moves give {rebuilt}."),
}


def seed_screen(scene: Scene) -> Screen:
    """Lay out a table's commitments in full, and the seed of a hand that is over."""
    explanation = _(
        "Each deal comes from a secret seed. Its SHA-256 is shown here before the deal, so the seed cannot "
        "be changed later. After the hand, /verify checks it."
    )
    title = _("Hand {id}").format(id=hand_id(scene.table_id, scene.hand)) if scene.hand else _("Seed")
    return Screen(title, (explanation,), small_print=in_full(scene.proof))


def in_full(proof: Proof) -> str:
    return lines(
        _("Seed: {seed}").format(seed=proof.seed) if proof.seed else "",
        _("This deal's SHA-256: {digest}").format(digest=proof.commitment) if proof.commitment else "",
        _("Next deal's SHA-256: {digest}").format(digest=proof.next_commitment)
        if proof.next_commitment
        else "",
    )


def _difference_text(difference: Difference) -> str:
    line = _(_DIFFERENCES[difference.check])
    if difference.position:
        line = _("Place {position} of the “{key}” has {recorded}, but the seed gives {rebuilt}.")
    recorded, rebuilt = (
        inert(value if isinstance(value, str) else json.dumps(value), 70)
        for value in (difference.recorded, difference.rebuilt)
    )
    return line.format(key=difference.key, position=difference.position, recorded=recorded, rebuilt=rebuilt)


def verdict(found: list[Difference], scores: str, digest: str) -> list[str]:
    if found:
        return [f"✗ {_difference_text(each)}" for each in found]
    return [
        _("✓ The seed gives this very deal, every move is legal, and the scores are {scores}.").format(
            scores=scores
        ),
        _("The seed's SHA-256 is {digest}. It should be the one that Seed showed before the deal.").format(
            digest=digest
        ),
    ]
