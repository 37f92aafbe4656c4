"""Like is ranked with like: casual tables, rooms, points a hand, and a server's choice of rules."""

import pytest

from storage.scores.models import LEAST_HANDS
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.scores import Match

HIGH = "9999 9999 9999 9999 9999 9999"


@pytest.fixture
def manager(room):
    return room.moderator(manage_guild=True)


async def lobby(room, game="jiaoer", /, **options):
    """The text of a new lobby, which is closed again."""
    text = text_of((await room.slash(room.people[0], "table open", game=game, **options)).response)
    await room.end()
    return text


async def test_stakes_that_are_not_the_servers_are_casual_and_not_inherited(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="jiaoer")
    assert "Casual" not in text_of(room.board)
    await room.slash(east, "table options", option="stakes", value=HIGH)
    assert "the stakes are not this server's" in text_of(room.board)
    await room.slash(south, "table join")
    await room.restart()
    for command in ("addbot", "addbot", "start"):
        await room.slash(east, f"table {command}")
    await room.end()
    assert room.sql("SELECT min(abs(points)), sum(ranked) FROM ledger") == [(9999, 0)]
    assert room.sql("SELECT * FROM standings") == room.sql("SELECT * FROM ratings") == []
    assert "not ranked" in text_of(room.card_in(room.channel))
    assert "9999" not in await lobby(room)


async def test_the_servers_own_stakes_are_ranked_and_the_standard_ones_then_are_not(room, manager):
    await room.slash(manager, "admin defaults", game="jiaoer", option="stakes", value=HIGH)
    await room.slash(room.people[0], "table open", game="jiaoer")
    assert "Casual" not in text_of(room.board)
    await room.slash(room.people[0], "table options", option="stakes", value="2 3 4 5 7 10")
    assert "Casual" in text_of(room.board)


async def test_an_easy_computer_makes_a_table_casual_until_a_person_takes_its_seat(room):
    east, south, west, _ = room.people
    await room.slash(east, "table open", game="zhuoji", room="three")
    await room.slash(south, "table join")
    await room.slash(east, "table addbot", level="easy")
    assert "an easy computer is playing" in text_of(room.board)
    await room.slash(west, "table join")
    assert "Casual" not in text_of(room.board)
    await room.slash(west, "table leave")
    await room.slash(east, "table addbot", level="easy")
    await room.slash(east, "table start")
    await room.end()
    assert room.sql("SELECT count(*), sum(ranked) FROM ledger") == [(3, 0)]


async def test_a_manager_limits_ranking_to_chosen_rules(room, manager):
    await room.slash(manager, "admin defaults", game="zhuoji", option="burn", value="on")
    for rules in ("wild", "wild", "house"):
        page = (await room.slash(manager, "admin ranking", game="zhuoji", add=rules)).response
    assert "only Wild 癞子场, This server's own rules" in text_of(page)
    assert "Casual" in await lobby(room, "zhuoji", room="classic")
    assert "Casual" not in await lobby(room, "zhuoji", room="wild")
    assert "Casual" not in await lobby(room, "zhuoji")
    assert "Casual" not in await lobby(room)
    await room.slash(manager, "admin ranking", remove="wild")
    assert "ranks other rules only" in await lobby(room, "zhuoji", room="wild")
    before = room.dump()
    for options, cause in [
        ({"remove": "wild"}, "not among"),
        ({"add": "house"}, "which game"),
        ({"game": "jiaoer", "add": "wild"}, "no rooms"),
    ]:
        assert cause in refusal(await room.slash(manager, "admin ranking", **options))
    assert room.dump() == before
    assert "all rules" in text_of((await room.slash(manager, "admin ranking", clear=True)).response)


async def test_a_mix_of_rooms_counts_for_none_of_them(room):
    await room.slash(room.people[0], "table open", game="zhuoji", room="two")
    for option, expected in [("burn", "two"), ("wild", None)]:
        await room.slash(room.people[0], "table options", option=option, value="on")
        assert room.sql("SELECT room FROM tables") == [(expected,)]


async def test_the_leaderboard_filters_by_room_and_orders_by_points_a_hand(room):
    east, database = room.people[0], room.app.database
    for users, name, hands, points in [
        ([1, 2], "classic", 2 * LEAST_HANDS, 2),
        ([3, 4], "classic", LEAST_HANDS, 3),
        ([5, 6], "wild", LEAST_HANDS - 1, 37),
    ]:
        match = Match(database, users, guild_id=room.guild.id, now=room.clock.now(), room=name)
        for _hand in range(hands):
            await match.play(points, -points)

    async def leaders(**options):
        page = (await room.slash(east, "leaderboard", **options)).response
        return page, [word for word in text_of(page).split() if word[0] == "P"]

    assert (await leaders())[1][:3] == ["P5", "P1", "P3"]
    assert (await leaders(room="classic", period="week"))[1] == ["P1", "P3", "P4", "P2"]
    page, names = await leaders(by="average")
    assert names == ["P3", "P1", "P2", "P4"]
    assert "P3 **+3.00** · 20 hands" in text_of(page)
    wild = next(value for label, value in buttons_of(page).items() if "癞子" in label)
    assert "Nobody has played enough" in text_of((await room.press(east, page, wild)).response)
    in_all_rooms = (await room.press(east, page, "pz:none:page:leaders: season points 1 0")).response
    assert "🥇 P5" in text_of(in_all_rooms)
    assert "no rooms" in refusal(await room.slash(east, "leaderboard", game="jiaoer", room="wild"))
