"""Whole matches, as four people play them."""

import pytest

from bot.games import GAMES, rules_by_name
from bot.present.text.markup import signed, signed_total
from rules.game import Move
from rules.record import parse_record
from storage.tables.records import finished_records
from tests.support.hands import cases
from tests.support.messages import buttons_of, moves_of, refusal, text_of


def options_for(move):
    name = {"play": "cards", "call": "suit", "void": "suit"}.get(move.verb, "tile")
    return {name: " ".join(move.args)} if move.args else {}


async def by_button(room, person, move):
    await room.play(str(move))


async def by_command(room, person, move):
    options = options_for(move)
    result = await room.slash(person, move.verb, **options)
    assert result.response.ephemeral
    assert result.response.embeds


async def by_command_in_dm(room, person, move):
    result = await person.user.slash(move.verb, **options_for(move))
    assert result.response.embeds


async def play_on(room, how, moves=2000):
    for _ in range(moves):
        if not room.is_open:
            return
        if asked := room.asked():
            await how(room, asked[0], room.advice(asked[0]))
        else:
            await room.tick()


async def replayed_scores(room):
    totals, hands = [0] * 4, 0
    for data in finished_records(room.path):
        record = parse_record(data, rules_by_name())
        *_, state = record.states()
        totals = [sum(pair) for pair in zip(totals, record.game.outcome(state).scores, strict=True)]
        hands += 1
    return totals, hands


@pytest.mark.parametrize(("how", "length"), [(by_button, 2), (by_command, 1), (by_command_in_dm, 1)])
@pytest.mark.parametrize("game", GAMES)
async def test_four_people_play_a_match_across_restarts(room, how, length, game):
    await room.start(game=game, hands=length)
    await play_on(room, how, moves=15)
    panels = [(room.panel(person).id, moves_of(room.panel(person))) for person in room.people]
    board = room.board.id

    await room.restart()
    assert [(room.panel(person).id, moves_of(room.panel(person))) for person in room.people] == panels
    assert room.board.id == board
    await (room.finish_hand() if how is by_command_in_dm else play_on(room, how))
    assert "The match is over" in text_of(room.board)

    await room.restart()
    totals, hands = await replayed_scores(room)
    assert hands == length
    assert any(totals)
    scores = text_of((await room.slash(room.people[0], "score")).response)
    leaders = text_of((await room.slash(room.people[0], "leaderboard")).response)
    for person, total in zip(room.people, totals, strict=True):
        assert f"{person.name} **{signed_total(total)}**" in scores
        assert f"{person.name} **{signed(total)}** · {length} hand" in leaders
        *panels, card = room.messages(person.user.dm_channel)
        assert (len(panels), card.id) == (length, room.card_in(person.user.dm_channel).id)
    assert room.sql("SELECT * FROM messages WHERE stage != 'resting'") == []


@pytest.mark.parametrize(
    "case", [case for case in cases("zhuoji") if not case["options"] and len(case["moves"]) < 30]
)
async def test_panels_offer_exactly_the_legal_moves_of_a_worked_hand(room, case):
    await room.start(hands=1)
    await room.rig({key: case[key] for key in ("options", "dealer", "streak", "wall")})
    for move, legal in zip(case["moves"], case["expect"]["legal"], strict=False):
        offered = {
            f"{seat} {words}"
            for seat, person in enumerate(room.people)
            for words in moves_of(room.panel(person))
        }
        assert offered == set(legal)
        await room.play(move)
    for person, points in zip(room.people, case["expect"]["scores"], strict=True):
        assert f"{person.name} **{signed_total(points)}**" in text_of(room.board)


async def test_a_restart_between_hands_pays_once_and_deals_on(room):
    await room.start(hands=2)
    await room.finish_hand()
    assert "deals next" in text_of(room.board)
    ledger = room.sql("SELECT * FROM ledger")
    await room.restart()
    await room.wait(15)
    assert "Hand 2/2" in text_of(room.board)
    assert room.sql("SELECT * FROM ledger") == ledger
    assert "Who paid what" in buttons_of(room.messages(room.channel)[0])


@pytest.mark.parametrize("game", GAMES)
async def test_one_person_and_three_computers_is_practice(room, game):
    await room.start(people=1, game=game, hands=1)
    await play_on(room, by_button)
    assert "④Computer 4" in text_of(room.board)
    assert (await replayed_scores(room))[1] == 1
    assert "No hand has been scored" in text_of((await room.slash(room.people[0], "leaderboard")).response)


async def test_a_settlement_on_the_board_stops_offering_the_next_hand_once_it_is_dealt(room):
    await room.start(people=1, hands=2)
    await room.finish_hand()
    settlement = room.board
    assert "⏳" in text_of(settlement)
    await room.click(room.people[0], settlement, "Next hand")
    assert room.board.id != settlement.id
    assert list(buttons_of(settlement)) == ["Who paid what", "Replay", "Seed"]
    assert "⏳" not in text_of(settlement)


async def test_practice_keeps_its_scores_private_and_does_not_say_that_leaving_counts(room):
    await room.slash(room.people[0], "practice", game="zhuoji")
    scores = (await room.slash(room.people[0], "score")).response
    assert scores.ephemeral
    assert "🥇" not in text_of(scores)
    assert refusal(await room.slash(room.people[0], "table leave")) == "You have left the table."


@pytest.mark.parametrize("name", rules_by_name()["zhuoji"].rooms)
async def test_each_room_is_played_and_verified(room, name):
    options = rules_by_name()["zhuoji"].rooms[name]
    await room.start(people=options.get("players", 4), room=name, hands=1)
    await play_on(room, by_command if name == "three" else by_button, moves=20)
    await room.end()
    (record,) = finished_records(room.path)
    assert record["options"] == options
    assert "✓ The seed gives this very deal" in text_of((await room.slash(room.people[0], "verify")).response)


def shortest(contract):
    return min(
        (case for case in cases("jiaoer") if contract in case["shows"]), key=lambda case: len(case["moves"])
    )


@pytest.mark.parametrize(
    "contract",
    [f"{name} {end}" for name in ("call", "hidden solo", "bao", "yang", "wudi") for end in ("won", "lost")]
    + ["dragon won"],
)
async def test_each_contract_is_played_to_its_score(room, contract):
    case = shortest(contract)
    await room.start(game="jiaoer", hands=1)
    await room.rig({key: case[key] for key in ("options", "dealer", "first_hand", "deck")})
    for number, (seat, verb, *args) in enumerate(map(str.split, case["moves"])):
        if len(room.moves()) == number:  # a pass that everyone can see to be forced is made at once
            move = Move(int(seat), verb, tuple(args))
            await (by_button if number % 3 else by_command)(room, room.people[move.seat], move)
    leaders = text_of((await room.slash(room.people[0], "leaderboard", game="jiaoer")).response)
    for person, points in zip(room.people, case["expect"]["scores"], strict=True):
        assert f"{person.name} **{signed_total(points)}**" in text_of(room.board)
        assert f"{person.name} **{signed(points)}**" in leaders
