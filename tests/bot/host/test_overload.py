from bot.clock.overload import OverloadDetector


def test_a_late_loop_is_busy_well_before_it_is_overloaded_and_then_recovers():
    detector, states = OverloadDetector(), []
    for step in range(1, 101):
        detector.note(waited=0.12, now=step / 20)
        states.append((detector.is_busy(), detector.is_overloaded(step / 20)))
    assert list(dict.fromkeys(states)) == [(False, False), (True, False), (True, True)]
    assert states.count((True, False)) > 20
    detector.note(waited=0, now=30)
    assert not detector.is_busy()


def test_a_loop_that_is_full_but_still_turns_quickly_keeps_its_pictures():
    detector = OverloadDetector()
    for step in range(1, 1001):
        detector.note(waited=0.05, now=step / 20)
    assert (detector.is_busy(), detector.is_overloaded(50)) == (True, False)


def overload(detector, start):
    """Make the loop late for 4 s, and return when it is late no more."""
    detector.note(waited=0, now=start)
    for step in range(1, 21):
        detector.note(waited=0.2, now=start + step / 5)
    return start + 4


def rest_after(detector, now):
    return next(seconds for seconds in range(1, 2000) if not detector.is_overloaded(now + seconds))


def test_an_overload_that_returns_at_once_doubles_the_rest_and_a_calm_minute_resets_it():
    detector, now, rests = OverloadDetector(), 0, []
    for calm in (0, 5, 5, 5, 5, 5, 61):
        now = overload(detector, now + calm)
        rests.append(rest_after(detector, now))
        now += rests[-1]
    assert rests == [60, 120, 240, 480, 960, 960, 60]


def test_a_rest_lasts_while_the_overload_does():
    detector, now = OverloadDetector(), 0
    for _ in range(50):
        now = overload(detector, now)
    assert rest_after(detector, now) == 60
