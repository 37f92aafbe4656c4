"""Coming late gains nothing from the hands before."""

from storage.scores.skill import Attendance, Contest, contests


def rows(*hands):
    """Users 1, 2 and 3 have the first three seats, and each hand says who has the fourth."""
    return [
        (number, user, points)
        for number, (fourth, scores) in enumerate(hands, 1)
        for user, points in zip((1, 2, 3, fourth), scores, strict=True)
        if user
    ]


def test_a_latecomer_is_compared_on_shared_hands_and_moves_nobody_elses_place():
    played = rows((None, (-10, -20, -30, 60)), (4, (0, 1, 2, -3)))
    seated = {1: Attendance(), 2: Attendance(), 3: Attendance(), 4: Attendance(2)}
    assert contests(played, seated) == [
        Contest({1: 1, 2: 2, 3: 3}, [1, 2, 3]),
        Contest({1: 3, 2: 2, 3: 1, 4: 4}, [4]),
    ]


def test_a_latecomer_gains_nothing_from_a_stopper_and_is_last_if_they_stop():
    played = rows((None, (0, 0, 0, 0)), (4, (3, -2, -2, 1)))
    seated = {1: Attendance(has_stopped=True), 2: Attendance(), 3: Attendance()}
    assert contests(played, seated | {4: Attendance(2)})[1].places[4] == 2
    assert contests(played, seated | {4: Attendance(2, has_stopped=True)})[1].places[4] == 4


def test_someone_who_began_alone_is_rated_against_the_first_to_join():
    played = [(3, 1, 5), (3, 2, -5)]
    assert contests(played, {1: Attendance(), 2: Attendance(3)}) == [
        Contest({1: 1, 2: 2}, [1]),
        Contest({1: 1, 2: 2}, [2]),
    ]
