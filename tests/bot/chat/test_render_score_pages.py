"""Discord's limits, for the longest names and numbers."""

from datetime import UTC

import pytest

from bot.chat.components import ViewBuilder
from bot.chat.render import Rendering
from bot.games import GAMES
from bot.present.art.painter import paint
from bot.present.art.picture import Avatar
from bot.present.hands.buttons import ShowHistory
from bot.present.hands.finished import REASON_LENGTH
from bot.present.hands.history import LISTED, Recall, history_screen
from bot.present.hands.replay import replay_screen
from bot.present.i18n import LANGUAGES, in_language
from bot.present.pages.leaderboard import leaderboard_screen
from bot.present.pages.server_settings import server_screen
from bot.present.pages.stats import stats_screen
from bot.present.table.display import Display
from bot.present.text.names import shown_names
from bot.replays import replayed
from storage.models import Result
from storage.scores.models import (
    Career,
    LeaderboardPage,
    Leaders,
    Measure,
    PastHand,
    Ranking,
    Rating,
    Standing,
    Void,
)
from storage.settings.models import Server
from tests.bot.chat.test_render import NAME, checked
from tests.support.hands import cases
from tests.support.screens import finished

VOID = Void(NAME, "*" * REASON_LENGTH, 1e9)
TITLES = {name: entry.presenter.title for name, entry in GAMES.items()}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_page_of_scores_fits(language):
    line = Standing(9999, 1, NAME, -(10**9), 10**6, 10**6, Rating(1500, 4))
    boards = dict.fromkeys(GAMES, LeaderboardPage([line] * 10, line, 10**5))
    hand = PastHand("23456789-64", "zhuoji", 1e9, (NAME,) * 4, (Result(1, -29997, True, True),) * 4, VOID)
    with in_language(language):
        rooms = GAMES["zhuoji"].options.values("room")
        screens = [
            leaderboard_screen(
                Leaders(Ranking(by=by, season=99, page=5), boards, 9, 100, "UTC"), TITLES, rooms, 1
            )
            for by in Measure
        ]
        recall = Recall({name: entry.presenter for name, entry in GAMES.items()}, 2e9, "")
        screens.append(history_screen([hand] * (LISTED + 1), ShowHistory(10**18, 5), recall, 1, is_own=False))
        screens.append(
            server_screen(Server(channels=(10**18,) * 50), {}, {"Zhuoji": list(rooms.values())}, 0)
        )
    for screen in screens:
        await checked(Rendering(screen))


@pytest.mark.parametrize("game", GAMES)
async def test_every_step_of_a_replay_fits(game):
    for case in cases(game)[::3]:
        result = replayed(case)
        for step in range(len(result.states)):
            moment = result.moment(step)
            names = shown_names([NAME] * len(moment.views))
            screen = replay_screen(
                finished(game, names, 0, VOID),
                moment,
                ShowHistory(2**63 - 1, 10**6, game, True),
                Display(True),
            )
            await checked(Rendering(screen, ViewBuilder("23456789")))
            assert sum(isinstance(each.sprite, Avatar) for each in screen.picture.items) == len(names)


@pytest.mark.parametrize("points", [[0], [1], [-29997] * 1000, [5, -5] * 20])
@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_any_run_of_points_can_be_charted(points, language):
    career = Career(sum(points), len(points), 0, {}, None, None, [(1e9, each) for each in points])
    with in_language(language):
        chart = stats_screen(NAME, {entry.presenter: career for entry in GAMES.values()}, UTC).picture
    assert chart.curves[0].totals[-1] == sum(points)
    assert paint(chart).startswith(b"\x89PNG")
