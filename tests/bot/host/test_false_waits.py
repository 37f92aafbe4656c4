import pytest

from bot.moderation import Actor, Moderation
from tests.support.hands import CLAIMS, QUIET, setup
from tests.support.hosted import HostedTable, refused

OTHERS = "123m 456m 789m 12p 3s 9s", "234m 678m 345p 12s 78s"
DEALER = "147m 258p 369s 19m 19p"


def deal(last_hand):
    """The dealer is about to throw 7筒, which only the last seat may be able to pung."""
    return setup(DEALER, *OTHERS, last_hand, draws="7p 4s")


@pytest.fixture
def table(database):
    return HostedTable(database, false_waits=1)


async def test_everyone_else_sees_a_false_wait_as_they_would_a_true_one(table, database):
    seen = []
    for pair in ("77p", "68p"):
        await table.start(deal(f"{pair} 258m 149p 1456s 9s"))
        await table.play("0 discard 7p")
        assert len(table.asked()) == (pair == "77p")
        scenes = [
            scene._replace(table=scene.table._replace(id=""), proof=None, phase=scene.countdown[1:])
            for scene in map(table.scene, (None, 1, 2, 3))
        ]
        seen.append((scenes, table.left, table.scene().proof[1:], await refused(table.play("1 discard 9s"))))
        await database.write(("UPDATE tables SET status = 'closed'", ()))
        await table.restart()
    assert seen[0] == seen[1]


async def test_the_next_player_then_has_their_whole_clock(table):
    await table.start(deal("68p 258m 149p 1456s 9s"))
    await table.play("0 discard 7p")
    assert (await table.moves(), table.asked()) == (["0 discard 7p"], [])
    began = table.clock.now()
    await table.clock.tick()
    assert 0.3 < table.clock.now() - began <= 15
    assert (table.scene().turn, table.left) == (1, 45)


async def test_a_false_wait_survives_a_pause_and_is_dropped_at_a_restart(table):
    await table.start(deal("68p 258m 149p 1456s 9s"))
    await table.play("0 discard 7p")
    await table.host.moderating.moderate(table.id, Actor(1), Moderation.PAUSE)
    await table.clock.advance(60)
    await table.host.moderating.moderate(table.id, Actor(1), Moderation.RESUME)
    assert table.scene().turn is None
    await table.restart()
    assert table.scene().turn == 1


@pytest.mark.parametrize("dealt", [QUIET, CLAIMS])
async def test_a_match_is_played_out_through_false_waits(table, database, dealt):
    await table.start(dealt, hands=1)
    await table.finish_hand()
    assert await database.read("SELECT count(*), sum(points) FROM ledger") == [(4, 0)]


async def test_one_person_among_computers_is_not_kept_waiting(table):
    await table.start(deal("68p 258m 149p 1456s 9s"), people=1)
    await table.play("0 discard 7p")
    assert table.scene().turn == 1
