from simcord import interactions

from bot.chat.interactions.throttle import BURST
from tools.surface import slash_commands


def test_every_option_that_is_typed_has_a_limit():
    typed = [
        (command.qualified_name, each.name, each.max_value)
        for command in slash_commands()
        for each in command.parameters
        if each.type.name == "string" and not each.choices
    ]
    assert len(typed) > 30
    assert [each for each in typed if not each[2]] == []


async def test_autocomplete_reads_nothing_that_is_over_its_limit(room, monkeypatch):
    """Discord may send it, since it checks lengths only when a command is sent."""
    east, original = room.people[0], interactions.base_payload

    def padded(*arguments, data, **named):
        data["options"][0]["options"][0]["value"] += " " * 6000
        return original(*arguments, data=data, **named)

    await room.slash(east, "table open", game="zhuoji")
    assert await east.autocomplete(room.channel, "table options", "option", "wild")
    monkeypatch.setattr(interactions, "base_payload", padded)
    assert await east.autocomplete(room.channel, "table options", "option", "wild") == []


async def test_autocomplete_is_throttled_apart_from_commands(room):
    async def suggests(person):
        return bool(await person.autocomplete(room.channel, "rules", "topic", "kong"))

    east, south, *_ = room.people
    assert [await suggests(east) for _ in range(BURST + 2)][BURST - 1 :: 2] == [True, False]
    assert await suggests(south)
    assert (await room.slash(east, "help")).response.embeds
    await room.wait(1)
    assert await suggests(east)
