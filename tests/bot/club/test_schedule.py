import pytest

from bot.club import schedule
from bot.club.schedule import Due
from bot.reasons import StartReason
from storage.club.models import Stage
from tests.support.steps import refusal

START = 1_800_000_000


@pytest.mark.parametrize(
    ("late", "due", "patience"),
    [
        (-901, Due.NOTHING, 0),
        (-900, Due.REMINDER, 0),
        (-1, Due.REMINDER, 0),
        (0, Due.START, 60),
        (300, Due.START, 60),
        (301, Due.PUT_OFF, 60),
        (3600, Due.PUT_OFF, 60),
        (3601, Due.MISSED, 86400),
    ],
)
def test_a_start_is_on_time_for_five_minutes_and_missed_after_an_hour(late, due, patience):
    assert schedule.due(Stage.CHECK_IN, START, START + late) is due
    assert schedule.patience(START, START + late) == patience


def test_nothing_starts_before_its_people_have_been_reminded():
    assert schedule.due(Stage.SIGN_UP, START, START) is Due.PUT_OFF
    assert [schedule.next_due(each, START) - START for each in (Stage.SIGN_UP, Stage.CHECK_IN)] == [-900, 0]
    assert [schedule.stage_before(START, START - each) for each in (901, 900)] == [
        Stage.SIGN_UP,
        Stage.CHECK_IN,
    ]


def test_a_start_is_in_the_future_and_within_sixty_days():
    schedule.require_soon(START + 60 * 86400, START)
    for ahead in (0, 60 * 86400 + 1):
        assert refusal(schedule.require_soon, START + ahead, START) == (StartReason.TOO_FAR, {"most": 60})
