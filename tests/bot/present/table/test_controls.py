"""A panel's buttons, as Discord is sent them."""

from functools import cache

import pytest

from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.present.table.buttons import Play
from rules.zhuoji.tiles import BY_NAME, NAMES
from tests.support.messages import payload_in
from tests.support.screens import ICONS, all_hands, in_plain_mode, played_hands, rendered, rows_of

GREEN = 3
SUITS = {"m": "ch", "p": "do", "s": "ba"}


@cache
def panels(game):
    """A decision of each shape that the hands have, and some seats that wait, with and without pictures."""
    shapes = {}
    for table in (table for hand in all_hands(game) for table in hand[:-1]):
        for seat in table.waiting.seats:
            legal = table.game.legal_moves(table.state, seat)
            others = tuple(move.verb for move in legal if move.verb not in ("discard", "play"))
            size = len(table.state.players[seat].hand.tiles) if game == "zhuoji" else len(legal) // 3
            shapes.setdefault((others, size), (table, seat))
    found = []
    wild = played_hands(game)[1]  # in Zhuoji, a hand in the room with wild tiles
    for table, seat in [*shapes.values(), *((table, at % 4) for at, table in enumerate(wild[:-1:4]))]:
        scene = scene_of(table, seat)
        for each in (scene, in_plain_mode(scene)):
            rendering = rendered(each, icons=ICONS)
            found.append((table, each, rendering, rows_of(rendering)))
    return found


def move_of(custom_id):
    click = payload_in(custom_id)
    return click.move if isinstance(click, Play) else None


def tile_buttons(rows):
    """Each button above the last row that shows one tile, with that tile's name."""
    names = {
        "wild": "1p",
        **{name[0] + SUITS[name[1]]: name for name in NAMES},
        **{name: name for name in NAMES},
    }
    shown = (
        (button["emoji"]["name"].split("_")[0] if "emoji" in button else button.get("label", ""), button)
        for row in rows[:-1]
        for button in row
    )
    return [(names[key], button) for each, button in shown if (key := each.rstrip("•")) in names]


@pytest.mark.parametrize("game", GAMES)
async def test_every_legal_move_and_no_other_has_a_control(game):
    for table, scene, _, rows in panels(game):
        items = (item for row in rows for item in row if not item.get("disabled"))
        ids = (
            each
            for item in items
            for each in [option["value"] for option in item.get("options", ())] or [item["custom_id"]]
        )
        offered = set(map(table.game.listed, filter(None, map(move_of, ids))))
        legal = set(map(table.game.listed, table.game.legal_moves(table.state, scene.seat)))
        assert offered <= legal
        # Jiao Er's plays may be behind a kind: see test_keypad.py.
        assert all(move.verb == "play" for move in legal - offered)


async def test_tile_buttons_are_in_the_order_of_the_hand_with_the_drawn_tile_last():
    for _, scene, _, rows in panels("zhuoji"):
        own = scene.view.mine
        held = list(own.hand.tiles)
        if own.drawn is not None:
            held.remove(own.drawn)
        held.sort(key=lambda tile: (not scene.view.options.is_wild(tile), tile))
        expected = [NAMES[tile] for tile in (*held, own.drawn) if tile is not None]
        buttons = tile_buttons(rows)
        assert [name for name, _ in buttons] == expected
        for name, button in buttons:
            assert button["disabled"] or move_of(button["custom_id"]).words == f"discard {name}"


async def test_win_pung_kong_and_pass_keep_the_last_row_to_themselves_all_hand():
    used = set()
    for *_, rows in panels("zhuoji"):
        assert [button["label"].replace("Skip", "Pass") for button in rows[-1]] == [
            "Win",
            "Pung",
            "Kong",
            "Pass",
            "⋯",
        ]
        for button in rows[-1][:4]:
            if not button["disabled"] and button["label"] != "Skip":
                assert move_of(button["custom_id"]).verb == button["label"].lower()
                used.add(button["label"])
        above = (move_of(item["custom_id"]) for row in rows[:-1] for item in row)
        assert not {move.verb for move in above if move} & {"win", "pung", "pass"}
    assert len(used) == 4


async def test_passing_keeps_the_first_place_of_the_last_row_in_jiao_er():
    for _, scene, _, rows in panels("jiaoer"):
        first, *others = (move_of(button["custom_id"]) for button in rows[-1])
        assert first == next((move for move in scene.view.mine.legal if move.verb == "pass"), None)
        assert not any(others)


async def test_exactly_the_discards_that_leave_the_hand_ready_are_marked():
    marked = 0
    for table, scene, _, rows in panels("zhuoji"):
        hand = table.state.players[scene.seat].hand
        for name, button in tile_buttons(rows):
            can_win = any(move.verb == "win" for move in scene.view.mine.legal)
            is_ready = not (button["disabled"] or can_win) and bool(hand.minus(BY_NAME[name]).waits())
            assert (button["style"] == GREEN) == is_ready
            if scene.preferences.plain:  # where colour alone would not do
                assert button["label"].endswith("•") == is_ready
            marked += is_ready
    assert marked > 20


@pytest.mark.parametrize("game", GAMES)
async def test_plain_mode_labels_every_button_and_has_no_picture_or_emoji(game):
    for _, scene, rendering, rows in panels(game):
        if scene.preferences.plain:
            assert rendering.screen.picture is None
            assert all(item.get("label") or item["placeholder"] for row in rows for item in row)
            assert "emoji" not in str(rows)
            assert "<:" not in str(rendering.screen)
            hand = GAMES[game].presenter.hand(scene.view)
            assert any(hand in block for block in rendering.screen.blocks)


async def test_waits_take_two_lines_at_most():
    presenter = GAMES["zhuoji"].presenter
    notes = [presenter.notes(scene.view, []).splitlines() for _, scene, _, _ in panels("zhuoji")]
    assert max(sum(" unseen" in line for line in lines) for lines in notes) == 2
