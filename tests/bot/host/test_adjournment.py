"""The limits of adjourning, and tables with no host."""

import pytest

from bot.moderation import Actor
from bot.policy import MOST_ADJOURNED
from bot.reasons import TableReason
from storage.models import Level, Origin, OriginKind, Person, Place, Terms
from storage.privacy import erasure
from storage.tables.models import Motion
from tests.support.hosted import refused


async def adjourn_alone(table):
    await table.host.adjourning.adjourn(table.id, 1)
    await table.finish_hand()
    assert not table.host.tables.places


async def test_a_match_can_be_adjourned_after_every_hand_but_the_last(table):
    await table.start(people=1, game="jiaoer", hands=5)
    for _again in range(4):
        await adjourn_alone(table)
        await table.host.adjourning.take_up(table.id, 1, 1, ())
    assert await refused(table.host.adjourning.adjourn(table.id, 1)) is TableReason.NO_HAND_LEFT


async def test_a_person_has_only_so_many_and_they_go_with_their_server(table):
    for _again in range(MOST_ADJOURNED):
        await adjourn_alone(await table.start(people=1, game="jiaoer"))
    await table.start(people=1)
    assert await refused(table.host.adjourning.adjourn(table.id, 1)) is TableReason.TOO_MANY_ADJOURNED
    await table.host.seating.allow_latecomers(table.id, Actor(1), on=True)
    await table.host.seating.join(table.id, Person(5, "P5", "en"))
    await table.host.moderating.end(table.id, Actor(1))
    await table.clock.advance(8 * 86400)
    await erasure.erase_server(table.database, 1, table.clock.now())
    for name in ("tables", "latecomers", "members"):
        assert await table.database.read(f"SELECT * FROM {name}") == []


@pytest.mark.parametrize(
    ("terms", "reason"),
    [({"hands": 1}, TableReason.NO_HAND_LEFT), ({"private": True}, TableReason.CANNOT_ADJOURN)],
)
async def test_neither_a_last_hand_nor_practice_is_adjourned(table, terms, reason):
    await table.start(people=1, **terms)
    assert await refused(table.host.adjourning.adjourn(table.id, 1)) is reason


async def test_a_request_stands_until_the_last_hand_is_dealt(table):
    await table.start(people=2, game="jiaoer", hands=3)
    await table.host.adjourning.adjourn(table.id, 1)
    await table.restart()
    for hand, stands in ((2, True), (3, False)):
        await table.finish_hand()
        await table.clock.tick()
        assert (table.scene().hand, table.scene(1).has_agreed(Motion.ADJOURN)) == (hand, stands)


async def test_ending_a_match_that_was_to_be_adjourned_ends_it(table):
    await table.start(people=1, game="jiaoer")
    await table.host.adjourning.adjourn(table.id, 1)
    await table.host.moderating.end(table.id, Actor(1))
    assert await table.database.read("SELECT status, closed_for FROM tables") == [("closed", None)]


@pytest.mark.parametrize("kind", [kind for kind in OriginKind if kind is not OriginKind.DAILY])
async def test_a_queues_table_adjourns_and_an_events_does_not_and_neither_takes_latecomers(table, kind):
    host, person = table.host, Person(1, "P1", "en")
    terms = Terms("jiaoer", {}, 4, "fast")
    table.id = await host.lobbies.open_hostless(
        Place(1, 1, "en"), terms, Origin(kind, "1"), [person], Level.EASY
    )
    await host.seating.join(table.id, person)
    assert (
        await refused(host.seating.allow_latecomers(table.id, Actor(9, True), on=True)) is TableReason.NO_HOST
    )
    assert await refused(host.seating.join(table.id, Person(2, "P2", "en"))) is TableReason.ALREADY_STARTED
    if kind is OriginKind.EVENT:
        assert await refused(host.adjourning.adjourn(table.id, 1)) is TableReason.CANNOT_ADJOURN
        return
    await host.adjourning.adjourn(table.id, 1)
    while host.tables.places:
        await table.clock.tick()
    assert (await host.tables.latest_update(table.id)).public.adjournment
    await host.adjourning.take_up(table.id, 1, 1, ())
    await table.restart()
    assert (table.scene().hand, table.scene().table.origin.kind) == (2, kind)
