import pytest

from bot.chat.delivery.scheduler import Urgency
from bot.chat.delivery.table.urgency import urgency
from storage.tables.models import Paused
from tests.support.hands import cases
from tests.support.scenes import scenes_of

LOBBY, BOARD, ASKED, *_, SETTLED = scenes_of(cases("jiaoer")[0])
WATCHING = ASKED._replace(own=ASKED.own._replace(is_asked=False))
USUAL = {"shows_last": True, "needs_new_message": False, "is_second_copy": False}


@pytest.mark.parametrize(
    ("scene", "last", "facts", "expected"),
    [
        (ASKED, WATCHING, {}, Urgency.PROMPT),
        (ASKED, ASKED, {}, Urgency.NEWS),
        (ASKED, ASKED, {"shows_last": False}, Urgency.PROMPT),
        (ASKED, WATCHING, {"is_second_copy": True}, Urgency.NEWS),
        (WATCHING, ASKED, {}, Urgency.NEWS),
        (WATCHING, WATCHING, {}, Urgency.ONLOOKER),
        (WATCHING, WATCHING, {"is_second_copy": True}, Urgency.ONLOOKER),
        (SETTLED, WATCHING, {"is_second_copy": True}, Urgency.NEWS),
        (LOBBY, LOBBY, {}, Urgency.NEWS),
        (BOARD, BOARD, {}, Urgency.BOARD),
        (BOARD, BOARD, {"needs_new_message": True}, Urgency.NEWS),
        (BOARD._replace(phase=Paused()), BOARD, {}, Urgency.NEWS),
    ],
)
def test_urgency(scene, last, facts, expected):
    assert urgency(scene, last, **USUAL | facts) is expected
