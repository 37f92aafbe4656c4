"""An attempt at the daily deal, from Play to its last deal."""

import asyncio
import json
import re

import pytest

from bot import coach
from bot.daily_scene import COACH
from bot.games import GAMES
from bot.present.daily.buttons import GiveUp
from bot.present.table.buttons import ShowMore
from rules.daily import DEALS, PAR, TOP
from rules.errors import Refusal
from storage.daily import days
from storage.models import Person
from tests.support.daily import deals, id_of, worst_choice
from tests.support.messages import buttons_of, refusal, text_of

DAY = 86400
LEVEL = f"**{DEALS * PAR}**/{DEALS * TOP}"


@pytest.mark.parametrize("game", GAMES)
async def test_two_people_who_choose_as_the_coach_does_see_its_hand_across_a_restart(room, daily, game):
    east, south = room.people[:2]
    await daily.deal(game)
    result = await daily.finish(east, await daily.start(east, game))
    assert result.ephemeral
    assert f"→ **{PAR}/{TOP}**" in text_of(result)

    more = await daily.press(south, await daily.start(south, game), "ShowMore")
    assert "now in your DM" in text_of(await daily.press(south, more, "PlayByDm"))
    panel = await daily.move(south, room.messages(south.user.dm_channel)[-1])
    await room.restart()
    result = await daily.finish(south, panel)
    assert len(room.messages(south.user.dm_channel)) == 1
    assert daily.lines(east) == daily.lines(south) == [deals(game)[0].coach_moves]
    assert "same choices" in text_of(await daily.press(south, result, "Compare", rival_id=east.id))
    assert room.messages(room.channel) == []


async def test_the_first_play_deals_the_day_under_the_servers_rules_which_then_stand(room, daily):
    east, south = room.people[:2]
    manager = room.moderator(manage_guild=True)
    await room.slash(manager, "admin defaults", game="zhuoji", option="weekday_chicken", value="on")
    await daily.card(east)
    assert room.sql("SELECT * FROM daily_days") == []
    card = await daily.card(east, game="zhuoji")
    await room.press_at_once(*[(east, card, id_of(card, "PlayDay"))] * 2)
    await room.slash(manager, "admin defaults", game="zhuoji", option="weekday_chicken", value="off")
    await daily.start(south, "zhuoji")
    one, two = (json.loads(setup) for (setup,) in room.sql("SELECT setup FROM hands"))
    assert one == two
    assert (one["options"], one["weekday"]) == ({"weekday_chicken": True, "own_walls": True}, 5)
    assert len({seed for (seed,) in room.sql("SELECT seed FROM daily_deals")}) == DEALS


async def test_an_attempt_that_is_put_down_has_no_clock_and_holds_no_seat_table_or_memory(room, daily):
    east = room.people[0]
    await daily.deal()
    panel = await daily.start(east)
    assert "⏳" not in text_of(panel)
    before = room.moves()
    await room.restart(most_tables=1)
    await room.skip(5 * 3600)
    assert room.moves() == before
    panel = await daily.move(east, panel)
    tables, reconciler = room.app.host.tables, room.bot.reconciler
    assert (tables.runners, tables._picked_up, reconciler._subjects, len(room.app.daily._locks)) == (
        [],
        {},
        {},
        0,
    )
    assert "no hints" in refusal(await room.slash(east, "hint"))
    assert "no autoplay" in refusal(await room.slash(east, "auto"))

    await room.slash(east, "table open", game="zhuoji")
    assert tables.table_of(east.id)
    assert "not started" in refusal(await room.slash(east, "pass"))
    made = len(room.moves())
    await daily.move(east, panel)
    assert len(room.moves()) > made


async def test_a_typed_move_means_the_deal_whose_panel_was_seen_last(room, daily):
    east = room.people[0]
    await daily.deal("zhuoji")
    await daily.deal("jiaoer")
    tiles, cards = await daily.start(east, "zhuoji"), await daily.start(east, "jiaoer")
    assert "Jiao Er" in text_of((await room.slash(east, "hand")).response)
    await daily.press(east, tiles, "ShowMore")
    move, before = (
        (await daily.scene(east, (await room.slash(east, "hand")).response)).view.mine.legal[0],
        daily.lines(east),
    )
    typed = await room.slash(east, move.verb, **({"tile": move.args[0]} if move.args else {}))
    assert (typed.response.content[0], "Deal 1/3" in text_of(typed.response)) == ("✓", True)
    after = daily.lines(east)
    assert (after[0][len(before[0])], after[1]) == (str(move), before[1])
    assert "⋯" in buttons_of(cards)


async def test_an_old_copy_of_the_panel_plays_nothing_and_catches_up(room, daily):
    east, south = room.people[:2]
    await daily.deal("zhuoji")
    old, new = await daily.start(east, "zhuoji"), await daily.start(east, "zhuoji")
    stale = id_of(old, "Play")
    await daily.move(east, new)
    made = room.moves()
    await daily.press_id(east, old, stale)
    assert (old.content, buttons_of(old)) == (
        "That panel was out of date, so nothing was played.",
        buttons_of(new),
    )
    for custom_id in (id_of(new, "Play"), id_of(new, "ShowMore"), stale[:11] + ":daily:giveup"):
        theirs = await daily.card(south)
        assert "another player" in refusal(await room.press(south, theirs, custom_id))
    for forged in ("auto", "quit", "hint", "join", "pause"):
        assert "closed" in refusal(await room.press(east, new, f"{stale[:11]}:{forged}"))
    assert room.moves() == made


async def test_giving_up_scores_nothing_and_no_computer_plays_the_deal_out(room, daily):
    east = room.people[0]
    key = await daily.deal()
    panel, made = await daily.start(east), room.moves()
    question = await daily.press(east, await daily.press(east, panel, "ShowMore"), "AskToGiveUp")
    yes = id_of(question, "GiveUp")
    for _ in range(2):
        assert f"→ **0/{TOP}**" in text_of(await daily.press_id(east, question, yes))
    assert (room.moves(), room.sql("SELECT * FROM ledger")) == (made, [])
    assert "Deal 2/3" in text_of(await daily.press(east, question, "PlayDay"))
    await daily.play(east, key, count=2)
    assert f"You: **{2 * PAR}**" in text_of(
        await daily.press_id(east, question, f"pz:none:daily:play:{key.guild_id} jiaoer today")
    )
    assert len(daily.lines(east)) == DEALS


async def test_what_is_begun_can_be_finished_until_the_end_of_the_next_day(room, daily):
    east, south, west = room.people[:3]
    key = await daily.deal()
    await daily.play(east, key, count=2)
    await daily.play(south, key, count=1)
    abandoned, unplayed = await daily.start(south), await daily.card(west, game="jiaoer")
    await room.skip(8 * 3600)  # from 16:00 in China
    assert "have closed" in (await daily.press(west, unplayed, "PlayDay")).content
    assert await days.find(room.app.database, await daily.today()) is None

    await room.skip(DAY - 100)
    card = await daily.card(east)
    await daily.finish(east, await daily.press(east, card, "PlayDay", day=str(key.date)))
    await room.skip(100)
    made = room.moves()
    assert "have closed" in (await daily.move(south, abandoned)).content
    assert room.moves() == made
    day = await daily.results.day(key, west.id)
    assert [(each.name, each.score) for each in day.standings] == [("East", DEALS * PAR), ("South", PAR)]
    room.app.maintenance.wake()
    await room.clock.idle()
    assert room.sql("SELECT id FROM tables WHERE status != 'closed'") == []


async def test_one_tap_shows_where_two_people_first_differed_and_how_each_ended(room, daily):
    east, south = room.people[:2]
    key = await daily.deal("zhuoji")
    await daily.play(south, key, count=1, choose=worst_choice)
    panel = await daily.start(east, "zhuoji")
    scene = await daily.scene(east, panel)
    result = await daily.finish(east, panel)
    own, theirs = (
        points for (points,) in room.sql("SELECT points FROM ledger WHERE seat = 0 ORDER BY id DESC")
    )
    assert "South" in text_of(result)
    fork = await daily.press(east, result, "Compare", rival_id=south.id)
    found = await daily.results.comparison(key, 1, east.id, south.id)
    assert (found.fork.decision, found.fork.view, found.fork.theirs) == (1, scene.view, worst_choice(scene))
    assert (found.ours.outcome.scores[0], found.theirs.outcome.scores[0]) == (own, theirs)
    assert GAMES["zhuoji"].presenter.label(scene.view, worst_choice(scene)) in text_of(fork)
    assert room.picture_of(fork)


async def test_results_are_in_stats_and_mydata_but_not_ranked_and_a_deletion_starts_afresh(room, daily):
    east, south = room.people[:2]
    key = await daily.deal()
    await daily.play(east, key)
    await daily.play(south, key, count=1)
    assert f"1 day, {DEALS * PAR}.0 on average" in text_of(
        (await room.slash(south, "stats", player=east)).response
    )
    assert "Daily" not in text_of((await room.slash(east, "stats", player=south)).response)
    assert (
        room.sql(
            "SELECT 1 FROM ledger WHERE ranked UNION SELECT 1 FROM standings UNION SELECT 1 FROM ratings"
        )
        == []
    )
    (exported,) = json.loads(room.file_of((await room.slash(east, "mydata export")).response))["daily_deals"]
    assert (exported["date"], len(exported["tables"].split())) == ("2027-01-15", DEALS)

    await daily.start(south)
    await room.confirm(south, "mydata delete")
    assert str(south.id) not in "".join(room.dump())
    assert "Deal 1/3" in text_of(await daily.start(south))


async def test_in_a_dm_the_card_is_of_a_server_that_the_person_is_still_in(room, daily):
    east = room.people[0]
    assert "belongs to a server" in refusal(await east.user.slash("daily"))
    await daily.play(east, await daily.deal())
    card = (await east.user.slash("daily")).response
    assert (card.ephemeral, f"You: {LEVEL}" in text_of(card)) == (False, True)
    assert "Share" not in buttons_of(await daily.press(east, card, "ShowDay"))
    room.env.backend.remove_member(room.guild.id, east.id)
    assert "cannot find you" in refusal(await room.press(east.user, card, id_of(card, "ShowWeek")))


async def test_a_move_typed_too_late_for_a_live_table_is_not_played_in_a_daily_deal(room, daily):
    east = room.people[0]
    await daily.deal("zhuoji")
    panel, before = await daily.start(east, "zhuoji"), daily.lines(east)
    tile = (await daily.scene(east, panel)).view.mine.legal[0].args[0]
    await room.slash(east, "table open", game="zhuoji")
    await room.slash(east, "discard", tile=tile)
    await room.slash(east, "table leave")
    assert "no table" in refusal(await room.slash(east, "discard", tile=tile))
    assert daily.lines(east) == before
    await daily.press(east, panel, "ShowMore")
    assert (await room.slash(east, "discard", tile=tile)).response.content.startswith("✓")


async def test_a_deal_that_is_picked_up_for_one_tap_is_closed_to_any_other(room, daily):
    east, key = room.people[0], await daily.deal()
    sitting = await room.app.daily.sit(key, Person(east.id, "East", "en-US"))
    async with room.app.daily.picked_up(sitting, east.id):
        with pytest.raises(Refusal, match="TABLE_CLOSED"):
            await asyncio.create_task(room.app.host.play.set_auto(sitting.table_id, east.id, on=True))


@pytest.mark.logs_errors
async def test_a_damaged_deal_is_set_aside_so_that_the_next_can_be_played(room, daily):
    east = room.people[0]
    await daily.deal()
    await daily.start(east)
    room.sql("UPDATE hands SET setup = '{}'")
    assert "closed" in text_of(await daily.start(east))
    assert "Deal 2/3" in text_of(await daily.start(east))


async def test_an_old_panel_shows_no_results_to_someone_who_has_left_the_server(room, daily):
    east, key = room.people[0], await daily.deal()
    await daily.play(east, key, count=1, choose=None)
    ((table_id,),) = room.sql("SELECT id FROM tables")
    card = (await east.user.slash("daily")).response
    room.env.backend.remove_member(room.guild.id, east.id)
    for press in (ShowMore(table_id), GiveUp(table_id)):
        assert "cannot find you" in refusal(await room.press(east.user, card, str(press)))


@pytest.mark.parametrize("game", GAMES)
async def test_a_result_tells_the_last_moves_and_the_coachs_part_and_reason(room, daily, game):
    east, presenter = room.people[0], GAMES[game].presenter
    key = await daily.deal(game)
    assert "One try, no hints" in text_of(await daily.card(east))
    result = await daily.finish(east, await daily.start(east, game), worst_choice)
    assert f"Matching its points scores {PAR}" in text_of(result)
    if game == "jiaoer":  # the Zhuoji hand ends on the reader's own discard
        assert re.search("[②③④].*(plays|leads)", text_of(result))
    fork = (await daily.results.comparison(key, 1, east.id, COACH)).fork
    better, worse = coach.compare(game, fork.view, fork.theirs, fork.ours)
    reason = presenter.why(fork.view, better, "ABCD", over=worse).split()[0]
    assert f"💡 {reason}" in text_of(await daily.press(east, result, "Compare", rival_id=COACH))
    assert coach.compare(game, fork.view, fork.ours, fork.theirs) is None
