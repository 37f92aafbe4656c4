"""A private panel, which can be reached only through its token."""

import pytest

from tests.support.messages import text_of


@pytest.fixture
async def panel(room):
    await room.start()
    onlooker = next(each for each in room.people if each not in room.asked())
    return onlooker, (await room.slash(onlooker, "hand")).response


async def test_a_private_panel_whose_edit_is_refused_is_edited_in_a_plainer_form(room, panel):
    _, message = panel
    before, (*_, token) = text_of(message), room.env.backend.interaction_tokens
    room.env.inject_error("PATCH", f"/webhooks/*/{token}/messages/*", status=400, code=50035)
    await room.move(room.advice(room.asked()[0]))
    assert text_of(message) != before


async def test_a_button_that_is_not_understood_redraws_a_private_panel(room, panel):
    before = len(room.env.http_requests)
    await room.press(*panel, "pz:unknown")
    (edit,) = (each for each in room.env.http_requests[before:] if each.method == "PATCH")
    assert edit.json["embeds"]
