import pytest

from bot.games import GAMES


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_every_option_and_room_has_its_words(entry):
    assert list(entry.presenter.options) == list(entry.options.declared)
    assert list(entry.presenter.rooms) == list(entry.rules.rooms)
    assert all(0 < len(words.explanation) <= 100 for words in entry.presenter.options.values())
