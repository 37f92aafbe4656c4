from datetime import date, timedelta
from pathlib import Path

import pytest

from storage.backups.rotation import BEFORE_RESTORE, DAILY, MOST_DAYS, Copy, outdated

FIRST = date(2027, 1, 1)


def copy(number, day=None, label=DAILY):
    return Copy(Path(f"{label}.{number}"), label, FIRST + timedelta(number if day is None else day), number)


@pytest.mark.parametrize("knows_date", [True, False])
def test_a_week_of_dailies_and_three_weeklies_stay_and_nothing_for_thirty_days(knows_date):
    copies = [copy(1, label=BEFORE_RESTORE)]
    for number in range(2, 100):
        copies.append(copy(number))
        old = outdated(copies, copies[-1].day if knows_date else None)
        copies = [each for each in copies if each not in old]
        assert number - copies[0].number < MOST_DAYS - 1
        assert (copies[0].label == BEFORE_RESTORE) == (number <= 28)
    assert [each.number for each in copies] == [77, 84, 91, *range(93, 100)]


def test_after_a_long_stop_old_copies_go_only_once_the_date_is_sure():
    copies = [copy(1), copy(2), copy(3, day=400)]
    assert outdated(copies, None) == []
    assert outdated(copies, copies[-1].day) == copies[:2]


@pytest.mark.parametrize("wrong_day", [-4000, 400])
def test_a_copy_that_a_wrong_clock_dated_has_its_time_like_any_other(wrong_day):
    copies = [copy(1), copy(2, day=wrong_day), copy(3)]
    assert outdated(copies, copies[-1].day) == []
    assert copies[1] in outdated([*copies, copy(9)], FIRST + timedelta(9))
