import pytest

from bot.chat.drawing import draw
from bot.chat.presses import MovePress, parse_press
from bot.games import GAMES
from tests.support.hands import cases
from tests.support.scenes import scenes_of


@pytest.mark.parametrize("game", GAMES)
async def test_every_message_keeps_to_discords_sizes_and_offers_the_legal_moves(game):
    for case in cases(game):
        if case["options"].get("void_suit"):
            continue
        for scene in scenes_of(case, name="*" * 32):
            parts = draw(scene).parts()
            assert sum(map(len, parts["embeds"])) <= 6000
            assert all(0 < len(embed.description) <= 4096 for embed in parts["embeds"])
            rows = [row["components"] for row in parts["view"].to_components()]
            assert len(rows) <= 5
            assert all(len(row) <= 5 for row in rows)
            items = [option for row in rows for item in row for option in item.get("options", [item])]
            ids = [item.get("custom_id") or item["value"] for item in items]
            assert len(set(ids)) == len(ids)
            assert all(len(each) <= 100 for each in ids)
            assert all(len(item["label"]) <= 80 for item in items)
            moves = {press.move for press in map(parse_press, ids) if isinstance(press, MovePress)}
            assert moves == set(scene.view.mine.legal if scene.is_asked else ())
