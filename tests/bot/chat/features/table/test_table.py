import discord

from tests.support.messages import alt_of, buttons_of, refusal, text_of


async def test_the_bot_asks_for_no_privileged_intent(room):
    intents = room.bot.intents
    assert {name for name, on in intents if on} == {"guilds", "guild_messages"}


async def test_a_table_is_filled_and_started_by_buttons(room):
    east, south, west, _ = room.people
    board = (await room.slash(east, "table open", game="zhuoji", hands=8, pace="fast")).response
    assert not board.ephemeral
    assert "8 hands · fast pace" in text_of(board)
    assert "by DM" in text_of(board)
    await room.click(south, board, "Join")
    await room.click(west, board, "Join")
    await room.click(west, board, "Leave")
    assert "Waiting for 2 more players" in text_of(board)
    await room.click(east, board, "Add computer")
    await room.click(east, board, "Add computer")
    await room.click(west, board, "Join")
    assert "West" in text_of(board)
    assert "Computer 3" not in text_of(board)
    await room.click(east, board, "Start")
    assert room.board.id == board.id
    assert "Hand 1/8" in text_of(board)
    assert alt_of(room.panel(south)).startswith("Your hand: ")


async def test_lobby_refusals_name_their_cause_and_change_nothing(room):
    east, south, west, _ = room.people
    other = room.guild.create_text_channel("other")
    assert "no table in this channel" in refusal(await room.slash(east, "table join"))
    assert "no table in this channel" in refusal(await room.slash(east, "score"))
    assert "no seat at any table" in refusal(await east.user.slash("hand"))
    await room.slash(east, "table open", game="zhuoji")
    await room.slash(south, "table join")
    before = room.dump()
    assert "already has a table" in refusal(await room.slash(west, "table open", game="zhuoji"))
    assert f"seat in <#{room.channel.id}>" in refusal(await south.slash(other, "table open", game="zhuoji"))
    assert "already have a seat" in refusal(await room.slash(south, "table join"))
    assert "no seat at this table" in refusal(await room.slash(west, "table leave"))
    assert "Only 2 of 4 seats" in refusal(await room.slash(east, "table start"))
    for command in ("table start", "table end", "table addbot"):
        assert "Only the host" in refusal(await room.slash(south, command))
    for command in ("hand", "auto", "win", "score"):
        assert "not started" in refusal(await room.slash(south, command))
    assert room.dump() == before


async def test_a_full_or_started_table_takes_nobody(room):
    fifth = room.newcomer("Fifth")
    await room.slash(room.people[0], "table open", game="zhuoji")
    for person in room.people[1:]:
        await room.slash(person, "table join")
    assert "full" in refusal(await room.slash(fifth, "table join"))
    assert "full" in refusal(await room.slash(room.people[0], "table addbot"))
    await room.slash(room.people[0], "table start")
    assert "already started" in refusal(await room.slash(fifth, "table join"))
    assert "already started" in refusal(await room.slash(room.people[0], "table start"))
    assert "no seat" in refusal(await room.click(fifth, room.board, "My hand"))


async def test_the_host_passes_on_and_the_last_to_leave_closes(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="zhuoji")
    await room.slash(south, "table join")
    await room.slash(east, "table leave")
    assert "**South** · host" in text_of(room.board)
    await room.click(south, room.board, "Leave")
    assert "closed" in text_of(room.board)
    assert not buttons_of(room.board)
    assert not room.is_open


async def test_a_lobby_survives_a_restart_and_closes_when_idle(room):
    await room.slash(room.people[0], "table open", game="zhuoji")
    await room.restart()
    await room.wait(1000)
    await room.click(room.people[1], room.board, "Join")
    await room.wait(1000)
    assert room.is_open
    await room.wait(800)
    assert not room.is_open


async def test_a_leaver_is_scored_for_the_hand_then_replaced(room):
    east, south, *_ = room.people
    await room.start(people=2, hands=2)
    await room.slash(south, "table leave")
    assert not buttons_of(room.panel(south))
    await room.slash(east, "auto")
    while room.is_open:
        await room.tick()
    assert "Computer 2" in text_of(room.board)
    assert room.sql("SELECT user_id FROM ledger WHERE seat = 1 ORDER BY id") == [(south.id,), (None,)]


async def test_a_leaver_may_come_back_within_the_hand(room):
    await room.start()
    await room.slash(room.people[1], "table leave")
    await room.slash(room.people[1], "table join")
    assert "Autoplay" in buttons_of(await room.more(room.people[1]))


async def test_tables_in_a_channel_and_its_thread_keep_apart(room):
    east, south, *_ = room.people
    thread = await room.thread()
    await room.start(people=1)
    await south.slash(thread, "table open", game="zhuoji")
    for command in ("addbot", "addbot", "addbot", "start"):
        await south.slash(thread, f"table {command}")
    assert "South" in text_of(room.board_in(thread))
    assert "South" not in text_of(room.board)
    assert f"table is in <#{room.channel.id}>" in refusal(await east.slash(thread, "pass"))
    await south.slash(thread, "table end")
    assert room.is_open


async def test_opening_names_the_permissions_that_the_bot_lacks(room):
    denied = {room.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    channel = room.guild.create_text_channel("plain", overwrites=denied)
    assert "allowed to: Embed Links" in refusal(
        await room.people[0].slash(channel, "table open", game="zhuoji")
    )


async def test_a_name_stays_text(room):
    loud = room.newcomer("loud", nick="@everyone **x**")
    board = (await room.slash(loud, "table open", game="zhuoji")).response
    assert "@\u200beveryone \\*\\*x\\*\\*" in text_of(board)
