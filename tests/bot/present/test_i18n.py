import gettext
import re
import string

import pytest

from bot.games import GAMES
from bot.present.i18n import DOMAIN, LOCALES, in_language, language_of
from bot.present.table.display import Display
from bot.present.table.screens import table_screen
from bot.present.text.markup import REFERENCE
from tests.support.hands import cases
from tests.support.scenes import scenes_of
from tools.catalogues import TRANSLATED, catalogue_of, messages


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("locale", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders_and_compiled(locale):
    """To mend a failure, run `python -m tools.catalogues`, fill in the .po file, and run it again."""
    catalogue, compiled = catalogue_of(locale), gettext.translation(DOMAIN, LOCALES, [locale])
    assert {message.id for message in catalogue if message.id} == set(messages())
    for message in (message for message in catalogue if message.id):
        source, translation = (
            (message.id[1], message.string[0]) if message.pluralizable else (message.id, message.string)
        )
        assert translation, source
        assert placeholders(translation) == placeholders(source), source
        assert translation.count("**") == source.count("**"), source
        assert translation == (
            compiled.ngettext(*message.id, 2) if message.pluralizable else compiled.gettext(source)
        )


@pytest.mark.parametrize("language", ["zh-CN", "zh-TW"])
@pytest.mark.parametrize("game", GAMES)
def test_no_english_is_left_on_a_chinese_screen(language, game):
    entry = GAMES[game]
    with in_language(language):
        screens = [
            table_screen(scene, entry.presenter, entry.options, display)
            for case in cases(game)[::3]
            for scene in scenes_of(case)
            for display in (Display(), Display(is_terminal=True))
        ]
        screens += [page for topic in entry.rulebook.topics for page in entry.rulebook.pages(topic, {})]
    for screen in screens:
        labels = [button.label for group in screen.groups for button in getattr(group, "buttons", ())]
        text = " ".join([screen.title, *screen.blocks, screen.status, screen.footer, *labels])
        text = re.sub("[0-9a-f]{32}|/rules", "", REFERENCE.sub("", text))
        assert not re.search("[a-z]{3}", text), text
        assert not re.search("[万条鸡杠庄]" if language == "zh-TW" else "[萬條雞槓莊]", text), text


@pytest.mark.parametrize(
    ("language", "locales"),
    [
        ("zh-CN", ["zh-CN", "zh_CN.UTF-8", "zh", "zh_SG", "Chinese (Simplified)_China"]),
        ("zh-TW", ["zh-TW", "zh_HK.UTF-8", "zh-Hant", "Chinese (Traditional)_Taiwan"]),
        ("en", ["en-GB", "ja", "C.UTF-8", ""]),
    ],
)
def test_a_locale_gets_the_nearest_language(language, locales):
    assert set(map(language_of, locales)) == {language}
