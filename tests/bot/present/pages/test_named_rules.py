import pytest

from bot.games import GAMES, code_for, is_allowed
from bot.present.i18n import LANGUAGES, in_language
from bot.present.pages import named_rules as pages
from bot.present.pages.table_options import TableOptions
from bot.present.text.phone import PANEL_HEIGHT, height_of
from storage.models import HouseRules, Terms
from storage.settings.models import MOST_NAMED_RULES, NamedRules


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_names_and_the_most_customs_fit_a_phone(language):
    entry, options = GAMES["zhuoji"], {}
    for key, value in GAMES["zhuoji"].presenter.code.departures:
        if key not in ("players", "suits") and is_allowed(HouseRules("zhuoji", {**options, key: value})):
            options[key] = value
    rules = HouseRules("zhuoji", options)
    saved = [NamedRules(at, "家" * 20, rules, bool(at % 2)) for at in range(2 * MOST_NAMED_RULES)]
    with in_language(language):
        described = pages.Described(entry.options.summary(options), code_for(rules))
        screens = [
            pages.list_screen(saved, {"zhuoji": "Zhuoji"}),
            pages.offer_screen("t", saved),
            pages.saved_screen(saved[1], described, may_delete=True),
            pages.replace_question(saved[1], described, described),
            pages.delete_question(saved[1], described),
            *(
                TableOptions(entry.options, entry.presenter, is_practice=is_practice).page(
                    "t", Terms("zhuoji", options, 4, "normal"), is_editable=True, shows_rules=True
                )
                for is_practice in (False, True)
            ),
        ]
    assert len(options) > 20
    assert [each.title for each in screens if height_of(each) > PANEL_HEIGHT] == []
