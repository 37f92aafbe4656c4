import re

import pytest

from bot.present.i18n import in_language
from bot.present.text import phone
from bot.present.text.markup import bold
from tools.sample_pages.events import event_screens


@pytest.mark.parametrize("language", ["en-US", "zh-CN"])
def test_a_full_event_with_long_names_fits_a_phone(language):
    with in_language(language):
        screens = event_screens()
    assert len(screens) == 11
    for screen in screens.values():
        titled = screen._replace(blocks=(bold(screen.title), *screen.blocks))
        assert phone.height_of(titled) <= phone.PANEL_HEIGHT
        assert all(phone.fit_one_row(group.buttons) for group in screen.groups)


def test_a_final_is_linked_in_words_and_its_tie_breaks_wait_under_standings():
    screens = event_screens()
    final, podium, standings = (screens[name] for name in ("round 3", "podium", "standings"))
    assert re.search(r"## \[\[link \S+ ▶\sWatch\sthe\sfinal]]", "\n".join(final.blocks))
    assert podium.blocks[0].splitlines()[1].startswith("## 👑 ")
    assert ["Order:" in each.footer for each in (final, podium, standings)] == [False, False, True]
    assert ["(" in "".join(each.blocks) for each in (final, podium, standings)] == [False, False, True]
