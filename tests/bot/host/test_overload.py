from bot.host.overload import OverloadDetector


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
