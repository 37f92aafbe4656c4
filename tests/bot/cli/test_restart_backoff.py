import pytest

from bot.cli.restart_backoff import Starts


@pytest.mark.parametrize("logs_in", [False, True])
def test_a_crash_loop_starts_far_fewer_than_a_thousand_times_a_day(tmp_path, logs_in):
    seconds = starts = 0
    while seconds < 24 * 3600 and starts < 1000:
        this = Starts(tmp_path / "db")
        seconds, starts = seconds + this.delay + 1, starts + 1
        this.begin()
        if logs_in:
            this.logged_in()
    assert 250 < starts < 320
    this.went_well()
    assert Starts(tmp_path / "db").delay == 0


@pytest.mark.parametrize("text", ["", "[]", '{"failed": "x"}', '{"failed": 1e999, "short": 0}'])
def test_a_damaged_count_does_not_stop_the_start(tmp_path, text):
    (tmp_path / "db.starts").write_text(text)
    assert Starts(tmp_path / "db").delay == 0
