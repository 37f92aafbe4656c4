from tests.support.evenings import enter_evening
from tests.support.monkey import Monkey
from tests.support.truth import dead_buttons, untrue_messages


async def test_people_who_press_anything_break_nothing(room):
    monkey = Monkey(room, seed=1)
    assert await monkey.run(steps=120, looks_every=10) == []
    assert {f"/{each.qualified_name}" for each in monkey.commands} | {
        "restart",
        "closed DM",
    } <= monkey.used.keys()
    assert room.sql("SELECT count(*) > 0 FROM ledger WHERE ranked") == [(1,)]


async def test_a_panel_that_was_not_edited_and_a_card_that_was_forgotten_are_found(room):
    await room.start(people=1, game="jiaoer")
    await enter_evening(room, room.people[0], "me +1 Grandma -1")
    assert await untrue_messages(room) == []
    room.env.inject_error("PATCH", f"/channels/{room.people[0].user.dm_channel.id}/*", status=503, times=None)
    await room.slash(room.people[0], "table pause")
    assert [each.partition(":")[0] for each in await untrue_messages(room)] == ["untrue table hand 1"]
    room.env.backend.faults.pop()  # and not the refusal of emojis, which take long to draw
    await room.restart(lambda: room.sql("DELETE FROM messages WHERE kind = 'evening'"))
    await room.skip(2 * 86400)
    assert await untrue_messages(room) == []
    found = await dead_buttons(room, room.people)
    assert [each.partition(":")[0] for each in found] == ["dead button 'Confirm'", "dead button 'Withdraw'"]
