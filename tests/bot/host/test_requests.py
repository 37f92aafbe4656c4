"""What any seated person may ask for: a phrase, or a pause."""

from bot.moderation import Actor, Moderation
from bot.reasons import TableReason
from bot.scene import Ballot, Phrase
from storage.models import Person
from storage.tables.models import Motion, Proposal, Vote
from tests.support.hands import QUIET
from tests.support.hosted import refused


async def test_a_phrase_shows_to_all_for_a_while_and_changes_no_clock(table):
    await table.start(QUIET)
    await table.clock.advance(5)
    await table.host.play.say(table.id, 2, Phrase.HURRY)
    await table.clock.advance(9)
    for viewer in (None, 1, 2):
        assert [sitter.phrase for sitter in table.scene(viewer).seats] == [None, Phrase.HURRY, None, None]
    await table.clock.advance(1)
    assert (table.scene().seats[1].phrase, table.left) == (None, 30)


async def test_phrases_are_for_seated_people_at_intervals_and_are_not_stored(table):
    await table.start(QUIET)
    say = table.host.play.say
    await say(table.id, 2, Phrase.NICE)
    await table.clock.advance(14)
    await table.host.seating.leave(table.id, 2)
    assert await refused(say(table.id, 2, Phrase.NICE)) is TableReason.NOT_SEATED
    await table.host.seating.join(table.id, Person(2, "P2", "en-US"))
    assert await refused(say(table.id, 2, Phrase.SORRY)) is TableReason.SAID_TOO_SOON
    await say(table.id, 3, Phrase.THANKS)
    await table.clock.advance(1)
    await say(table.id, 2, Phrase.SORRY)
    await table.restart()
    assert not any(sitter.phrase for sitter in table.scene().seats)


async def pause(table, user):
    """Returns the vote that is still open, if any."""
    answer = await table.host.moderating.moderate(table.id, Actor(user), Moderation.PAUSE)
    return next(iter(answer.scene.ballots), None)


async def test_a_lone_guest_only_asks_and_the_host_grants_it(table):
    await table.start(QUIET, people=2)
    await table.clock.advance(5)
    assert await pause(table, 2) == Ballot(Proposal(Motion.PAUSE), {2: Vote.YES}, (), 2, is_request=True)
    assert (table.scene().is_paused, table.left) == (False, 40)
    await table.restart()
    assert (await pause(table, 2)).ayes == [2]
    assert await refused(pause(table, 9)) is TableReason.HOST_ONLY
    assert await pause(table, 1) is None
    assert (table.scene().is_paused, table.scene().ballots) == (True, ())


async def test_two_guests_can_pause(table):
    await table.start(QUIET)
    await pause(table, 2)
    assert await pause(table, 3) is None
    assert table.scene().is_paused
    await table.host.moderating.moderate(table.id, Actor(1), Moderation.RESUME)
    assert (await pause(table, 2)).ayes == [2]
