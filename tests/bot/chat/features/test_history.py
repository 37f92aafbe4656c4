from tests.support.messages import buttons_of, text_of


async def test_a_player_with_no_hands_is_named(room):
    east, _south, west, _ = room.people
    await room.start(people=2)
    await room.end()
    page = (await room.slash(east, "history", player=west)).response
    assert f"<@{west.id}> has not finished a hand here yet." in text_of(page)


async def test_a_replay_leads_back_to_the_list_that_it_came_from(room):
    east, south, *_ = room.people
    for people in (2, 1):
        await room.start(people, "jiaoer")
        await room.end()
    page = (await room.slash(east, "history", player=south)).response
    listed = text_of(page)
    (hand,) = buttons_of(page)
    for label in (hand, "Next ›", "The end", "Past hands"):
        await room.click(east, page, label)
    assert text_of(page) == listed
