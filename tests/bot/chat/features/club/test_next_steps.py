"""At each point of an event, a player can find out what to do next."""

from tests.support.club import Club
from tests.support.messages import buttons_of, text_of


async def test_a_player_is_told_where_they_play_or_what_they_wait_for(room):
    club, (east, south, west, north) = Club(room), room.people
    await club.begin(rounds=2, game="zhuoji", room="two_two_suits")

    async def whereabouts(person):
        return text_of((await club.press(person, "My table")).response)

    thread = club.thread_of(east)
    absent = [each for each in (south, west, north) if club.thread_of(each).id != thread.id]
    unused = club.thread_of(absent[0])
    assert f"<#{thread.id}>" in await whereabouts(east)
    assert "Press **Check in**" in await whereabouts(club.organiser)
    await club.get_ready(without=absent)
    await club.wait(180)
    assert "check in again with /event show" in text_of(room.board_in(unused))
    assert "Press **Check in**" in await whereabouts(absent[0])
    await club.press(absent[0], "Check in")
    assert "I will mention you" in await whereabouts(absent[0])
    await club.play()
    card = room.card_in(thread)
    assert "Round 2 of 2" in text_of((await room.click(east, card, "Standings")).response)
    assert "Standings" not in buttons_of(room.card_in(east.user.dm_channel))
    assert "no more to play" in await whereabouts(absent[1])
