from bot.chat.emojis import emoji_names
from bot.present.art.emojis import emoji_file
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

    (deleted,) = (name for name in before if name.startswith("2m_n_"))
    backend.delete_application_emoji(before[deleted])
    dm = room.people[1].user.dm_channel
    room.env.inject_error(
        "PATCH", f"/channels/{dm.id}/*", status=400, code=50035, times=2
    )  # with its picture, and without
    await room.play("0 discard 1m")
    assert moves_of(room.panel(room.people[1]))
    await room.wait(10)
    assert {name for name in before if emojis(room)[name] != before[name]} == {deleted}


async def test_a_start_draws_no_emoji_unless_the_art_has_changed(room, monkeypatch):
    await room.allow_emojis()
    before, drawn = emojis(room), emoji_file.cache_info()
    await room.restart()
    assert emoji_file.cache_info() == drawn
    await room.start(people=2)
    assert any(name in str(room.panel(room.people[0]).components) for name in before)

    # A later release, in which one tile looks different.
    monkeypatch.setattr("PIL.__version__", "later")
    monkeypatch.setattr("bot.chat.emojis.emoji_file", lambda name: emoji_file("9m" if name == "1m" else name))
    await room.restart()
    assert {name[:2] for name, _ in before.items() ^ emojis(room).items()} == {"1m"}
    assert len(emojis(room)) == len(before)
