"""A clicked message stays usable."""

from simcord.components import walk_components

from tests.support.hands import QUIET
from tests.support.messages import buttons_of, moves_of, refusal, text_of


async def test_a_click_on_a_private_panel_that_is_being_replaced_is_answered(room):
    east = room.people[0]
    await room.start(people=2)
    await room.rig(QUIET)
    panel = (await room.slash(east, "hand")).response
    _, move = await room.press_at_once(
        (east, room.board, buttons_of(room.board)["My hand"]), (east, panel, moves_of(panel)["discard 1m"])
    )
    assert room.moves() == ["0 discard 1m"]
    (answer,) = move.followups
    assert (answer.ephemeral, "to play" in text_of(answer)) == (True, True)


async def test_a_page_whose_menu_is_refused_is_redrawn_so_that_the_choice_can_be_made_again(room):
    east = room.people[0]
    await room.slash(east, "table open", game="zhuoji")
    page = (await room.click(east, room.board, "Options")).response
    menu = next(item for item in walk_components(page.components) if "options" in item)
    await room.slash(east, "table end")
    before = buttons_of(page)
    result = await room.press(east, page, menu["options"][0]["value"])
    assert "closed" in refusal(result)
    assert room.env.backend.get_message(page.channel_id, page.id).edited_timestamp
    assert buttons_of(page) == before
