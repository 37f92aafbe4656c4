"""A match's running scores."""

from bot.present.i18n import _
from bot.present.markup import bold, lines, signed
from bot.present.names import names_of
from bot.present.screen import Screen
from bot.scene import Scene
from storage.models import Status

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def placings(scene: Scene) -> str:
    scores = [chair.score for chair in scene.chairs]
    rows = sorted(zip(scores, names_of(scene), strict=True), key=lambda row: -row[0])
    return lines(*(_line(1 + sum(other > score for other in scores), name, score) for score, name in rows))


def match_scores(scene: Scene) -> Screen:
    done = scene.hand if scene.outcome else max(scene.hand - 1, 0)
    return Screen(
        _("Final scores") if scene.status is Status.CLOSED else _("Scores so far"),
        (placings(scene),),
        footer=_("Hands played: {done} of {hands}").format(done=done, hands=scene.terms.hands),
    )


def badge(rank: int) -> str:
    return _MEDALS.get(rank, f"#{rank}")


def _line(rank: int, name: str, points: int) -> str:
    return f"{badge(rank)} {name} {bold(signed(points))}"
