"""Nobody gains a place in an event by stopping, by moderating, or through autoplay."""

from tests.support.club import Club
from tests.support.hands import JIAOER, seed
from tests.support.messages import refusal

TWO = {"game": "zhuoji", "room": "two_two_suits"}


async def standings(room):
    ((event_id,),) = room.sql("SELECT id FROM events")
    scene = await room.bot.services.events.scene(room.guild.id, event_id)
    return {line.person.id: line for line in scene.standings}


async def test_someone_alone_with_a_computer_cannot_cut_their_round_short(room):
    club = Club(room, 3)
    await club.begin(hands=4, **TWO)
    await club.get_ready()
    ((user_id,),) = room.sql("SELECT user_id FROM draws GROUP BY number HAVING count(*) = 1")
    alone = next(each for each in club.people if each.id == user_id)
    assert "round alone" in refusal(await alone.slash(club.thread_of(alone), "table end"))
    await room.slash(alone, "table leave")
    assert (await standings(room))[user_id].missed == 1


async def test_a_moderator_who_plays_has_no_say_at_a_rivals_table(room):
    room.people[0] = moderator = room.moderator()
    club = Club(room)
    await club.begin(**TWO)
    (other,) = [each for each in club.threads if each.id != club.thread_of(moderator).id]
    assert "no host" in refusal(await moderator.slash(other, "table end"))


async def test_a_win_by_autoplay_counts_for_nothing_even_in_a_casual_event(room):
    club = Club(room)
    await club.begin(saved="PZ-2112-345H-45Y8")  # other stakes
    await club.get_ready()
    by_id = {each.id: each for each in club.people}
    room.people = [by_id[user_id] for (user_id,) in room.sql("SELECT user_id FROM seats ORDER BY seat")]
    await room.rig(JIAOER.deal({}, seed(65), None) | {"dealer": 0, "first_hand": False})
    await room.play("0 call h", "1 pass", "2 pass", "3 pass")
    await room.people[2].user.slash("auto")
    await club.play()
    lines = await standings(room)
    assert room.sql("SELECT points, ranked FROM ledger WHERE seat IN (0, 2)") == [(2, 0), (2, 0)]
    assert [lines[each.id].points for each in room.people] == [2, -2, 0, -2]


async def test_the_organiser_is_told_when_discord_keeps_failing_to_make_threads(room):
    club = Club(room)
    room.env.inject_error("POST", "/channels/*/threads", status=503, times=None)
    await club.begin()
    assert not club.notice
    await club.wait(70)
    assert "not making threads" in club.notice


async def test_a_no_show_is_told_as_soon_as_their_table_deals(room):
    club = Club(room)
    await club.begin(rounds=2)
    await club.get_ready(without=club.people[:1])
    await club.wait(180)
    assert f"<@{club.people[0].id}>" in club.notice
