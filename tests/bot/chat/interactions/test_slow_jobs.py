import pytest

from bot.chat.interactions.allowance import Allowance
from bot.chat.interactions.slow_jobs import SlowJob, SlowJobs
from rules.errors import Refusal
from tests.support.clock import StillClock


@pytest.mark.parametrize("job", SlowJob)
def test_a_person_has_one_job_at_a_time_and_holds_up_nobody_else(job):
    jobs = SlowJobs(StillClock())
    with (
        jobs.admit(1, job),
        jobs.admit(2, job),
        pytest.raises(Refusal, match="STILL_WORKING"),
        jobs.admit(1, job),
    ):
        pass
    with jobs.admit(1, job):
        pass


def test_an_allowance_is_a_burst_and_then_one_every_so_often():
    clock = StillClock()
    allowance = Allowance(clock, burst=3, seconds_each=10)
    assert [allowance.take(1) for _ in range(5)] + [allowance.take(2)] == [0, 0, 0, 10, 10, 0]
    allowance.give_back(1)
    assert [allowance.take(1) for _ in range(2)] == [0, 10]
