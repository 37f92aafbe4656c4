import pytest

from bot.chat.drawing import draw
from bot.chat.presses import MovePress, parse_press
from bot.games import GAMES
from bot.present.i18n import LANGUAGES
from tests.support.hands import cases
from tests.support.scenes import scenes_of

ICONS = {
    piece: f"<:{piece.replace(':', '_')}:{10**19}>"
    for entry in GAMES.values()
    for piece in entry.presenter.pieces
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_every_message_keeps_to_discords_sizes_and_offers_the_legal_moves(game, language):
    for number, case in enumerate(cases(game)):
        for scene in scenes_of(case, name="*" * 32, locale=language):
            # Emojis with no picture make the longest text. Each hand has pictures in one language.
            drawing = draw(scene, ICONS, may_attach=number % 3 == list(LANGUAGES).index(language))
            parts = await drawing.to_edit(drawing)
            assert drawing.screen.picture is None or 0 < len(drawing.screen.picture.alt) <= 1024
            assert sum(map(len, parts["embeds"])) <= 6000
            assert all(0 < len(embed.description) <= 4096 for embed in parts["embeds"])
            rows = [row["components"] for row in parts["view"].to_components()]
            assert len(rows) <= 5
            assert all(len(row) <= 5 for row in rows)
            options = [option for row in rows for item in row for option in item.get("options", [])]
            assert all(len(item.get("options", [])) <= 25 for row in rows for item in row)
            items = [item for row in rows for item in row]
            assert len({item["custom_id"] for item in items}) == len(items)
            ids = [item["custom_id"] for item in items if item["type"] == 2]
            ids += [option["value"] for option in options if option["value"].startswith("pz:")]
            assert all(len(each) <= 100 for each in ids)
            assert all(len(item.get("label", "")) <= 80 for item in items + options)
            moves = {press.move for press in map(parse_press, ids) if isinstance(press, MovePress)}
            legal = set(scene.view.mine.legal if scene.is_asked else ())
            has_picker = any(item.get("max_values", 1) > 1 for item in items)
            assert moves == legal or (moves < legal and len(moves) > 25 and has_picker)
