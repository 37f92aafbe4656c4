from storage.models import Level
from tests.support.messages import buttons_of, refusal, text_of


def scene_of(room, person):
    return room.app.host.tables.scene(room.app.host.tables.table_of(person.id), person.id)


async def test_someone_with_only_a_dm_chooses_options_saves_them_and_plays_them_again(room):
    user = room.env.create_user("Alone")
    page = (await user.slash("practice", game="zhuoji", room="two", level="hard", setup=True)).response
    assert "Pace" not in text_of(page)
    assert "no option “pace”" in refusal(await user.slash("table options", option="pace", value="fast"))
    await room.click(user, page, "Wild 癞子场")
    other_page = (await user.slash("table options", option="burn", value="on")).response
    assert "rules: Wild 癞子场 · Burn 全烧" in text_of((await user.slash("table options")).response)
    await user.submit_modal(await room.click(user, page, "Save…"), {"value": "我家"})
    await room.restart()
    assert not scene_of(room, user).hand

    await room.click(user, other_page, "Start")
    assert "already started" in refusal(await room.click(user, page, "Start"))
    scene = scene_of(room, user)
    assert (scene.hand, scene.terms.options) == (1, {"wild": True, "burn": True})
    assert [sitter.level for sitter in scene.seats[1:]] == [Level.HARD] * 3
    assert "⋯" in buttons_of(room.board_in(user.dm_channel))

    await user.slash("table leave")
    await user.slash("practice", game="zhuoji", saved="我家")
    assert (scene_of(room, user).hand, scene_of(room, user).terms) == (1, scene.terms)


async def test_a_practice_lobby_in_a_server_is_private_and_comes_before_the_channels_table(room):
    east, south, *_ = room.people
    await room.slash(south, "table open", game="zhuoji")
    assert (await room.slash(east, "practice", game="jiaoer", setup=True)).response.ephemeral
    for command, options in (("practice", {"game": "zhuoji"}), ("table join", {})):
        assert "setting up a practice game" in refusal(await room.slash(east, command, **options))
    assert "setting up a practice game" in text_of((await room.slash(east, "help")).response)
    await room.slash(east, "table options", option="stakes", value="1 2 3 4 5 6")
    assert (await room.slash(east, "table start")).response.ephemeral
    assert (scene_of(room, east).hand, scene_of(room, east).terms.options) == (
        1,
        {"stakes": [1, 2, 3, 4, 5, 6]},
    )
    assert (room.scene().hand, room.scene().terms.options) == (0, {})


async def test_a_practice_lobby_closes_when_it_is_left_or_forgotten(room):
    east, south, *_ = room.people
    pages = [
        (await room.slash(each, "practice", game="zhuoji", setup=True)).response for each in (east, south)
    ]
    await room.slash(east, "table leave")
    await room.clock.advance(1801)
    for person, page in zip((east, south), pages, strict=True):
        assert "has closed" in refusal(await room.click(person, page, "Start"))


async def test_one_button_ends_a_practice_and_starts_the_one_that_was_asked_for(room):
    east = room.people[0]
    await room.slash(east, "practice", game="zhuoji")
    old = scene_of(room, east).table_id
    asking = (await room.slash(east, "practice", game="jiaoer", level="hard")).response
    assert "Zhuoji" in text_of((await room.click(east, asking, "Back to it")).response)
    assert scene_of(room, east).table_id == old

    await room.restart()
    yes = buttons_of(asking)["End it and start"]
    await room.press(east, asking, yes)
    new = scene_of(room, east)
    assert (new.terms.game, new.hand, new.seats[1].level) == ("jiaoer", 1, Level.HARD)
    assert "has ended" in text_of(asking)
    assert not buttons_of(asking)
    assert any("Practice has started" in text_of(each) for each in room.channel.history(viewer=east))


async def test_an_old_question_does_not_end_a_practice_that_was_begun_since(room):
    user = room.env.create_user("Alone")
    await user.slash("practice", game="zhuoji")
    asking = (await user.slash("practice", game="jiaoer")).response
    await user.slash("table leave")
    await user.slash("practice", game="zhuoji", room="two")
    later = scene_of(room, user).table_id
    assert "in a practice game" in refusal(await room.click(user, asking, "End it and start"))
    assert scene_of(room, user).table_id == later

    page = (await user.slash("practice", game="jiaoer", setup=True)).response
    await room.click(user, page, "End it and start")
    assert "Start" in buttons_of(page)
    assert (scene_of(room, user).terms.game, scene_of(room, user).hand) == ("jiaoer", 0)
