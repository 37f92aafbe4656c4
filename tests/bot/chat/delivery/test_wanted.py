import pytest

from bot.chat.delivery.wanted import WantedCard
from bot.chat.render import Form
from bot.present.card import Notice
from bot.present.screen import Screen


@pytest.mark.parametrize("shows", [Screen("Cup", ()), Notice("Cup", ())])
def test_a_card_names_commands_in_its_readers_language(shows):
    assert WantedCard(channel=None, shows=shows, locale="zh-CN").render(Form.PLAIN).locale == "zh-CN"
