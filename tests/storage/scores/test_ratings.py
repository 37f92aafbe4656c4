import random
import statistics

from rules.placings import match_places
from storage.scores import ledger, ratings
from storage.scores.models import PROVISIONAL_MATCHES, Measure
from storage.scores.skill import Skill, rated
from tests.support.scores import GUILD, Match, board, person, played


async def rating_lines(database, **where):
    return {line.user_id: line.rating for line in (await board(database, by=Measure.RATING, **where)).lines}


def simulated(strengths, soloists):
    """Mean ratings over matches in which half of the hands are one against three, at even odds for equals."""
    chance, skills, history = random.Random(1), dict.fromkeys(range(4), Skill()), []
    for _ in range(1500):
        rows = []
        for _ in range(4):
            side = [chance.choice(soloists)] if chance.random() < 0.5 else chance.sample(range(4), 2)
            own = statistics.mean(strengths[each] for each in side)
            others = statistics.mean(strengths[each] for each in range(4) if each not in side)
            sign = 1 if chance.random() < own / (own + others) else -1
            gain, cost = (12, 4) if len(side) == 1 else (2, 2)
            rows += [(each, sign * (gain if each in side else -cost)) for each in range(4)]
        skills = rated(skills, match_places(rows))
        history.append([skills[each].mu for each in range(4)])
    return [statistics.mean(column) for column in zip(*history[100:], strict=True)]


def test_equal_players_stay_level_even_if_one_makes_every_solo_bid():
    assert all(abs(mean - 1500) < 20 for mean in simulated([1] * 4, soloists=[0]))


def test_a_stronger_player_rises():
    strong, *others = simulated([2, 1, 1, 1], soloists=range(4))
    assert strong > max(others) + 60


async def test_a_match_is_rated_once_when_it_closes_by_placing_among_its_people(database):
    match = Match(database, [1, 2, 3, None])
    await match.play(-1, -9, -1, 11)
    assert await rating_lines(database) == {}
    await match.close()
    await database.write(ratings.closing(match.id))
    lines = await rating_lines(database)
    assert lines[1] == lines[3]
    assert lines[1].value > 1500 > lines[2].value
    assert [line.matches for line in lines.values()] == [1] * 3
    assert await rating_lines(database, game="jiaoer") == {}


async def test_newcomers_are_provisional_and_come_last(database):
    for _ in range(PROVISIONAL_MATCHES):
        await played(database, {1: 1, 2: -1})
    await played(database, {3: 1, 1: -1})
    lines = await rating_lines(database)
    assert [(user, each.is_provisional) for user, each in lines.items()] == [
        (1, False),
        (2, False),
        (3, True),
    ]
    assert lines[3].value > lines[2].value


async def test_after_a_void_ratings_are_as_if_the_hand_had_not_been_played(database):
    key = await played(database, {1: 50, 2: -25, 9: -25})
    for number in range(25):  # more than are rated in one transaction
        for guild_id in (GUILD, GUILD + 1):
            await played(database, {1: number % 3 - 1, 2 + number % 2: 1 - number % 3}, guild_id=guild_id)
    await ledger.void(database, GUILD, key, person(8), "why", 0)
    for guild_id in (GUILD, GUILD + 1):  # one closes before the others have been rated again
        await played(database, {1: 1, 2: -1}, guild_id=guild_id)
    assert await rating_lines(database) != await rating_lines(database, guild_id=GUILD + 1)
    await ratings.catch_up(database)
    assert await rating_lines(database) == await rating_lines(database, guild_id=GUILD + 1)
