"""Namesakes and changes of nickname, on every screen that names people."""

from tests.support.hands import QUIET
from tests.support.messages import buttons_of, text_of


async def said(room, person, command):
    return text_of((await room.slash(person, command)).response)


async def rename(room, person, nickname):
    room.env.backend.edit_member(room.guild.id, person.id, {"nick": nickname})
    await room.env.settle()


async def test_namesakes_are_told_apart_on_every_screen(room):
    first, second = room.people[:2] = room.newcomer("ming", nick="阿明"), room.newcomer("ming2", nick="阿明")
    await room.start(people=2)
    texts = [text_of(room.board)]
    await room.end()
    bill = await room.click(first.user, room.panel(first), "Who paid what")
    texts += (text_of(room.panel(second)), text_of(room.card_in(room.channel)), text_of(bill.response))
    texts += [await said(room, first, command) for command in ("history", "replay")]
    for text in texts:
        assert "阿明(1)" in text
        assert "阿明(2)" in text
    leaders = await said(room, first, "leaderboard")
    assert all(f"阿明({str(each.id)[-4:]})" in leaders for each in (first, second))


async def test_a_new_nickname_shows_after_the_next_interaction(room):
    east, south, *_ = room.people
    await room.start(people=2)
    await room.end()
    await rename(room, east, "Cook")
    assert "East" in await said(room, south, "leaderboard")
    assert "Cook" in await said(room, east, "leaderboard")
    await east.user.slash("help")  # a DM has no nickname
    assert "Cook" in await said(room, south, "history")


async def test_a_new_nickname_reaches_the_table_and_leaves_its_clock_alone(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    host = room.app.host
    deadline = host.tables.scene(host.tables.table_of(east.id)).deadline
    await room.wait(5)
    await rename(room, east, "Cook")
    await room.slash(east, "help")
    await room.wait(2)
    assert "①Cook to play" in text_of(room.board)
    assert host.tables.scene(host.tables.table_of(east.id)).deadline == deadline
    assert room.sql("SELECT name FROM members WHERE user_id = ?", east.id) == [("Cook",)]


async def test_nothing_is_written_for_an_unchanged_name_a_stranger_or_someone_deleted(room):
    east, south, stranger, _ = room.people
    await room.start(people=2)
    await room.end()
    asking = (await room.slash(south, "mydata delete")).response
    await room.press(south, asking, *buttons_of(asking).values())
    await room.wait(1)
    log = room.path.with_name(f"{room.path.name}-wal")
    before = room.dump(), log.read_bytes()
    for person in (south, stranger):
        await rename(room, person, "Cook")
    for person in (east, south, stranger):
        assert "Cook" not in await said(room, person, "leaderboard")
    assert (room.dump(), log.read_bytes()) == before
