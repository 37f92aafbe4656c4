"""A made-up language, with no Latin letters, shows up any text that bypasses gettext."""

import re
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo

import bot
from bot.chat.drawing import draw
from bot.games import GAMES
from bot.present import i18n
from tests.support.hands import cases
from tests.support.scenes import scenes_of


def cyrillic(message):
    return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "ж", message)


@pytest.fixture
def made_up_locale(tmp_path, monkeypatch):
    catalogue = Catalog(locale="bg")
    for _, _, message, *_ in extract_from_dir(Path(bot.__file__).parent):
        catalogue.add(
            message, cyrillic(message) if isinstance(message, str) else tuple(map(cyrillic, message))
        )
    path = tmp_path / "bg" / "LC_MESSAGES" / f"{i18n.DOMAIN}.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    i18n._catalogue.cache_clear()
    yield "bg"
    i18n._catalogue.cache_clear()


@pytest.mark.parametrize("game", GAMES)
def test_every_word_on_a_screen_goes_through_gettext(made_up_locale, game):
    for case in cases(game)[:17]:
        for scene in scenes_of(case, locale=made_up_locale):
            screen = draw(scene).screen
            labels = [button.label for group in screen.groups for button in getattr(group, "buttons", ())]
            text = " ".join([screen.title, *screen.blocks, screen.status, screen.footer, *labels])
            assert not re.search("[A-Za-z]{2}", re.sub("[0-9a-f]{64}|[JQKA]", "", text)), text
