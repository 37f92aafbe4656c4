import pytest

from bot.present.i18n import in_language
from bot.present.text import phone
from bot.present.text.markup import bold
from tools.sample_events import evening


@pytest.mark.parametrize("language", ["en-US", "zh-CN"])
def test_a_full_event_with_long_names_fits_a_phone(language):
    with in_language(language):
        screens = evening()
    assert len(screens) == 11
    for screen in screens.values():
        titled = screen._replace(blocks=(bold(screen.title), *screen.blocks))
        assert phone.height_of(titled) <= phone.PANEL_HEIGHT
        assert all(phone.fit_one_row(group.buttons) for group in screen.groups)
