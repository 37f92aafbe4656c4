"""A match's running scores, and a server's leaderboard."""

from collections.abc import Mapping

from bot.present.i18n import _, ngettext
from bot.present.names import names_of
from bot.present.screen import Screen
from bot.present.text import bold, dotted, inert, lines, signed
from bot.scene import Scene
from storage.results import Standing
from storage.rows import Status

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


def leaderboard(games: Mapping[str, list[Standing]]) -> Screen:
    """`games` gives each game's standings by its title."""
    blocks = tuple(
        lines(bold(title), *map(_standing, standings)) for title, standings in games.items() if standings
    )
    return Screen(
        _("Leaderboard"),
        blocks or (_("No hand has been scored here yet. Open a table with /table open."),),
        footer=_("A hand counts when at least two people play it."),
    )


def _standing(standing: Standing) -> str:
    hands = ngettext("{count} hand", "{count} hands", standing.hands).format(count=standing.hands)
    wins = ngettext("{count} win", "{count} wins", standing.wins).format(count=standing.wins)
    return dotted(_line(standing.rank, inert(standing.name), standing.points), hands, wins)


def _line(rank: int, name: str, points: int) -> str:
    return f"{_MEDALS.get(rank, f'#{rank}')} {name} {bold(signed(points))}"
