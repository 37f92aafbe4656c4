import pytest

from bot.games import GAMES
from bot.present.text.refusals import REASONS

TABLES = [REASONS, *(entry.presenter.reasons for entry in GAMES.values())]


@pytest.mark.parametrize("texts", TABLES)
def test_every_reason_has_its_words(texts):
    assert set(texts) == {reason for kind in {type(key) for key in texts} for reason in kind}
