"""Discord's limits, for the longest names and the fullest tables, in every language."""

import random

import pytest

from bot.chat.emojis import emoji_names
from bot.chat.render import Rendering, render_scene
from bot.games import GAMES
from bot.present.hands.bill import bill_screen
from bot.present.i18n import LANGUAGES, in_language
from bot.present.pages.help import HelpPage, Whereabouts, help_screen
from bot.present.pages.settings import settings_screen
from bot.present.pages.table_options import TableOptions
from bot.present.table.buttons import Play
from bot.present.table.display import Display
from bot.present.table.scores import match_scores
from bot.present.text.names import names_of
from bot.simulation.invariants import random_options
from storage.models import Preferences, Terms
from tests.support.hands import cases
from tests.support.messages import payload_in
from tests.support.scenes import scenes_of
from tests.support.screens import finished

pytestmark = [pytest.mark.parametrize("language", LANGUAGES), pytest.mark.parametrize("game", GAMES)]

NAME = "*" * 32
ICONS = {name: f"<:{name.replace(':', '_')}_ffff:{10**19}>" for name in emoji_names()}


async def checked(rendering):
    """The id behind each enabled button and menu option, once the message is known to fit."""
    parts, picture = (
        await rendering.content(rendering.digest._replace(controls=None)),
        rendering.screen.picture,
    )
    assert picture is None or 0 < len(picture.alt) <= 1024
    assert len(parts.text) <= 2000
    assert sum(map(len, parts.embeds)) <= 6000
    assert all(0 < len(embed.description) <= 4096 and len(embed.title or "") <= 256 for embed in parts.embeds)
    assert all(embed.description.count("<") + embed.description.count("**") < 200 for embed in parts.embeds)
    rows = [row["components"] for row in parts.view.to_components()]
    assert len(rows) <= 5
    assert all(len(row) <= 5 for row in rows)
    items = [item for row in rows for item in row]
    assert all(len(item.get("options", [])) <= 25 for item in items)
    assert len({item["custom_id"] for item in items}) == len(items)
    options = [option for item in items for option in item.get("options", [])]
    assert all(len(item.get("label", "")) <= 80 for item in items + options)
    ids = [item["custom_id"] for item in items if item["type"] == 2 and not item["disabled"]]
    ids += [option["value"] for option in options if option["value"].startswith("pz:")]
    assert all(len(each) <= 100 for each in (*ids, *(item["custom_id"] for item in items)))
    assert [each for each in ids if str(payload_in(each)) != each.partition("#")[0]] == []
    return ids


async def test_every_scene_fits_and_offers_the_legal_moves(game, language):
    for case in cases(game)[list(LANGUAGES).index(language) :: 3]:
        for number, scene in enumerate(scenes_of(case, name=NAME, locale=language)):
            display = Display(has_pictures=number % 3 == 0)  # emojis with no picture make the longest text
            rendering = render_scene(scene, ICONS, display)
            presses = map(payload_in, await checked(rendering))
            moves = {press.move for press in presses if isinstance(press, Play)}
            legal = set(scene.view.mine.legal if scene.is_asked else ())
            if game == "jiaoer" and scene.is_asked and not scene.view.is_bidding:  # see test_keypad.py
                assert {GAMES[game].rules.listed(each) for each in moves} <= set(
                    map(GAMES[game].rules.listed, legal)
                )
                assert moves
            else:
                assert moves == legal


async def test_every_page_fits(game, language):
    entry, presenters = GAMES[game], {name: each.presenter for name, each in GAMES.items()}
    with in_language(language):
        screens = [settings_screen(Preferences())]
        for number in range(10):
            chosen = random_options(entry.rules, random.Random(number))
            offered, terms = TableOptions(entry.options, entry.presenter), Terms(game, chosen, 4, "normal")
            screens += (offered.page("23456789", terms, key, is_editable=True) for key in offered.names())
            screens += (
                page for topic in entry.rulebook.topics for page in entry.rulebook.pages(topic, chosen)
            )
        for case in cases(game):
            lobby, *_, playing, _, last = scenes_of(case, name=NAME)
            for where in (Whereabouts(scene=scene) for scene in (lobby, playing, last)):
                screens += (help_screen(page, where, presenters) for page in (HelpPage.FRONT, HelpPage.MOVES))
            screens += (
                match_scores(last, entry.presenter, entry.options.summary(case["options"]), Display()),
                bill_screen(finished(game, names_of(last)), last.view, last.outcome, has_pictures=False),
            )
    for screen in screens:
        await checked(Rendering(screen))
