import io

import pytest
from PIL import Image

from bot.games import GAMES
from bot.present.art.emojis import emoji_file
from bot.present.art.glyphs import CELL, CHARACTERS, SHEET
from bot.present.art.painter import paint
from bot.present.i18n import in_language
from bot.present.picture import BACK, Banner
from tests.support.hands import CALLS, CLAIMS, JIAOER, ZHUOJI, cases, played, setup
from tests.support.scenes import scenes_of

OTHERS = "369m 147p 258s 28m 39s", "147m 258p 369s 37p 47s"


def picture(state, seat=None, game=ZHUOJI):
    return GAMES[game.name].presenter.picture(game.view(state, seat), "")


def box_of(shown, seat):
    return next(box for row in shown.rows for box in row if box.seat == seat)


def pieces(box):
    return [piece for line in box.lines for cluster in line for piece in cluster.pieces]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("game", GAMES)
def test_every_sign_in_every_picture_has_a_glyph_and_the_fullest_are_drawn(game, language):
    assert Image.open(SHEET).width == CELL * len(CHARACTERS)
    for number, case in enumerate(cases(game)):
        with in_language(language):
            shown = [GAMES[game].presenter.picture(scene.view, "") for scene in scenes_of(case) if scene.hand]
        for each in filter(None, shown):
            boxes = [box for row in each.rows for box in row]
            signs = [banner.sign for banner in each.banners] + [tag for box in boxes for tag in box.tags]
            signs += [cluster.sign for box in boxes for line in box.lines for cluster in line]
            assert set("".join(signs + [piece.badge for box in boxes for piece in pieces(box)])) <= set(
                CHARACTERS
            )
        if number % 6 == 0:
            assert all(Image.open(io.BytesIO(paint(each))).width == 640 for each in shown[-4:] if each)


def test_every_tile_and_card_looks_different_even_without_colour():
    names = [piece for entry in GAMES.values() for piece in entry.presenter.pieces]
    shapes = {
        Image.open(io.BytesIO(emoji_file(name)))
        .convert("RGBA")
        .convert("L")
        .point(lambda level: level > 160)
        .tobytes()
        for name in names
    }
    assert len(shapes) == len(names) == 27 + 54


def test_wilds_sit_leftmost_with_a_badge_and_the_drawn_tile_apart():
    deal = setup("147m 258p 369s 19p 15s", "258m 369p 147s 19m 28s", *OTHERS, draws="5m", wild=True)
    ((box,),) = picture(played(deal), 0).rows
    assert (pieces(box)[0].name, pieces(box)[0].badge) == ("1p", "癞")
    assert (box.lines[0][-1].pieces[0].name, box.lines[0][-1].is_apart) == ("5m", True)


def test_a_duty_chicken_gets_its_arrow_its_sign_and_its_banners_in_order():
    deal = setup("147m 258p 369s 19p 15s", "258m 369p 11s 47s 19m 2s", *OTHERS, draws="5m 6p")
    punged, passed = (
        picture(played(deal, "0 discard 1s", "1 pung")),
        picture(played(deal, "0 discard 1s", "1 pass")),
    )
    assert punged.banners == (Banner(1, "碰!"), Banner(0, "责任鸡!"))
    assert box_of(punged, 1).lines[0][0].arrow == (-1, 1)  # from the right-hand seat, down and to the left
    assert (box_of(punged, 0).tags, box_of(passed, 0).tags) == (("庄", "责"), ("庄", "冲"))
    assert passed.banners == (Banner(0, "冲锋鸡!"),)


def test_a_concealed_kong_shows_one_tile():
    deal = setup("555m 2458p 369s 9p 15s", "28m 369p 147s 19m 288s", *OTHERS, draws="5m")
    assert [piece.name for piece in pieces(box_of(picture(played(deal, "0 kong 5m")), 0))] == [
        BACK,
        "5m",
        BACK,
        BACK,
    ]


def test_the_table_is_the_same_whoever_may_claim():
    offered = ("2 pass", "3 pass", "0 discard 5m")
    assert picture(played(CLAIMS, *offered)) == picture(played(CLAIMS, *offered, "2 pass", "1 kong"))
    assert not any(box.is_lit for row in picture(played(CLAIMS, *offered)).rows for box in row)


@pytest.mark.parametrize(
    "case", [case for case in cases("zhuoji") if not case["options"] and "win" in case["shows"]]
)
def test_the_masked_tiles_are_the_chickens_that_the_bill_counts(case):
    state = played(case, *case["moves"])
    for seat in range(4):
        counted = {
            part.piece
            for payment in ZHUOJI.outcome(state).payments
            if (payment.kind, seat) in (("chickens", payment.payee), ("unready chickens", payment.payer))
            for part in payment.parts
        }
        assert {piece.name for piece in pieces(box_of(picture(state), seat)) if piece.is_masked} == counted


def test_only_an_open_declarers_cards_are_on_the_table():
    shown = picture(played(CALLS, "0 yang", "1 pass", "2 pass", "3 pass", game=JIAOER), game=JIAOER)
    assert [len(pieces(box_of(shown, seat))) for seat in range(4)] == [14, 1, 1, 1]
