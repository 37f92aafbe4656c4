from bot.chat.emojis import emoji_names
from tests.support.hands import QUIET
from tests.support.messages import moves_of


def emojis(room):
    return {emoji.name: emoji.id for emoji in room.env.backend.application_emojis.values()}


async def test_an_emoji_with_other_art_or_a_deleted_one_is_replaced_and_a_strangers_is_kept(room):
    backend = room.env.backend
    for name in ("1m", "2m_0000", "logo"):
        backend.create_application_emoji(name)
    await room.start(people=2)
    await room.rig(QUIET)
    await room.allow_emojis()
    before = emojis(room)
    assert len(before) == len(emoji_names()) + 1
    assert {"1m", "2m_0000", "logo"} & before.keys() == {"logo"}

    (deleted,) = (name for name in before if name.startswith("2m_"))
    backend.delete_application_emoji(before[deleted])
    dm = room.people[1].user.dm_channel
    room.env.inject_error(
        "PATCH", f"/channels/{dm.id}/*", status=400, code=50035, times=2
    )  # with its picture, and without
    await room.play("0 discard 1m")
    assert moves_of(room.panel(room.people[1]))
    await room.wait(10)
    assert {name for name in before if emojis(room)[name] != before[name]} == {deleted}
