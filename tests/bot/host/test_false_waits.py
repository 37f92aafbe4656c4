import pytest

from bot.moderation import Actor, Moderation
from rules.zhuoji.events import Phase
from tests.support.hands import CLAIMS, QUIET, setup
from tests.support.hosted import HostedTable, refused

OTHERS = "123m 456m 789m 12p 3s 9s", "234m 678m 345p 12s 78s"
DEALER = "147m 258p 369s 19m 19p"


def deal(last_hand):
    """The dealer is about to throw 7筒, which only the last seat may be able to pung."""
    return setup(DEALER, *OTHERS, last_hand, draws="7p 4s")


@pytest.fixture
def table(database):
    return HostedTable(database, false_waits=10_000)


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
    assert table.scene(1).is_asked


async def public_course(table, dealt, *moves, people=4):
    """What the room is shown after these moves, without what differs between any two tables."""
    await table.database.write(("UPDATE tables SET status = 'closed'", ()))
    await table.restart()
    await table.start(dealt, people=people)
    await table.play(*moves)
    scene = table.scene()
    return scene.deal, scene.seats, scene.countdown[1:]


async def test_a_false_wait_also_covers_a_claim_that_a_computer_has_taken_or_declined(table):
    pungs, cannot = (deal(f"{pair} 258m 149p 1456s 9s") for pair in ("77p", "68p"))
    seen = [await public_course(table, each, "0 discard 7p", people=2) for each in (cannot, pungs)]
    assert await table.moves() == ["0 discard 7p", "0 discard 7p", "3 pung"]  # of both tables
    assert seen[0] == seen[1]
    assert table.scene().turn is None


async def test_only_a_person_who_could_be_deciding_is_copied(table):
    await table.start(deal("68p 258m 149p 1456s 9s"), people=2)
    await table.host.play.set_auto(table.id, 2, on=True)
    await table.play("0 discard 7p")
    assert table.scene().turn == 1


async def test_a_wait_before_the_first_turn_may_be_false(table):
    voids = [f"{seat} void s" for seat in range(4)]
    ready, unready = (
        setup(DEALER, *OTHERS, hand, draws="7p", void_suit=True)
        for hand in ("123m 456m 789m 123p 5p", "68p 258m 149p 3567p 8p")
    )
    seen = [await public_course(table, each, *voids) for each in (ready, unready)]
    assert seen[0] == seen[1]
    assert (table.asked(), table.scene().view.phase) == ([], Phase.DECLARE)
    await table.clock.tick()
    assert table.scene().turn == 0


async def test_a_deal_can_begin_with_a_false_wait(table):
    await table.start()
    assert (table.asked(), table.scene().view.phase) == ([], Phase.DECLARE)


async def test_a_wait_at_an_added_kong_may_be_false(table):
    def dealt(last):
        return setup(
            "5m 147p 258s 2369p 19s",
            "55m 258p 369s 147s 19p",
            "123m 789m 147p 258s 3s",
            last,
            draws="8p 4s 6s 7s 5m",
        )

    seen = []
    for last in ("46m 234p 456p 789s 22s", "49m 234p 456p 789s 22s"):
        await public_course(table, dealt(last))
        for move in (
            "0 discard 5m",
            "1 pung",
            "1 discard 1p",
            "2 discard 4s",
            "3 discard 6s",
            "0 discard 7s",
            "1 kong 5m",
        ):
            while not any(
                each.seat == int(move[0]) and move[2:] in (legal.words for legal in each.view.mine.legal)
                for each in table.asked()
            ):
                await (table.play(f"{table.asked()[0].seat} pass") if table.asked() else table.clock.tick())
            await table.play(move)
        seen.append((table.scene().deal, [each.seat for each in table.asked()]))
    assert seen[0][0] == seen[1][0]
    assert [asked for _deal, asked in seen] == [[3], []]
