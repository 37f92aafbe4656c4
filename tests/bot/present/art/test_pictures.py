import io
import zlib

import pytest
from PIL import Image

from bot.games import GAMES
from bot.present.art.emojis import emoji_file
from bot.present.art.glyphs import CELL, CHARACTERS, SHEET
from bot.present.art.painter import paint
from bot.present.art.picture import BACK, Avatar, Box, Dial, Disc, Label, Piece, Pile
from bot.present.art.picture_layout import MatchFacts
from bot.present.i18n import in_language
from bot.present.jiaoer.card_text import piece_name
from tests.support.hands import CALLS, CLAIMS, JIAOER, ZHUOJI, cases, played, setup
from tests.support.scenes import scenes_of

OTHERS = "369m 147p 258s 28m 39s", "147m 258p 369s 37p 47s"
MATCH = MatchFacts((12, -7, 3, -8), "2/4", has_counter=True)


def drawn(game, view, outcome):
    presenter = GAMES[game].presenter
    return presenter.settlement_picture(view, outcome) if outcome else presenter.table_picture(view, MATCH)


def picture(state, seat=None, game=ZHUOJI):
    return drawn(game.name, game.view(state, seat), game.outcome(state))


def sprites(items, kind):
    return [each.sprite for each in items if isinstance(each.sprite, kind)]


def at_seat(shown, seat):
    """What stands in the box that has this seat's avatar."""

    def within(box):
        return [
            each
            for each in shown.items
            if 0 <= each.x - box.x < box.sprite.width and 0 <= each.y - box.y < box.sprite.height
        ]

    boxes = (within(each) for each in shown.items if isinstance(each.sprite, Box))
    [items] = (items for items in boxes if [avatar.seat for avatar in sprites(items, Avatar)] == [seat])
    return items


def tags(shown, seat):
    return [label.text for label in sprites(at_seat(shown, seat), Label) if label.is_tag]


def animations(state):
    news = GAMES["zhuoji"].presenter.news(ZHUOJI.view(state, None), "ABCD")
    return [(each.text[0], each.animation) for each in news if each.animation]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("game", GAMES)
def test_every_sign_in_every_picture_has_a_glyph_and_the_fullest_are_drawn(game, language):
    assert Image.open(SHEET).width == CELL * len(CHARACTERS)
    for number, case in enumerate(cases(game)):
        with in_language(language):
            shown = [drawn(game, scene.view, scene.outcome) for scene in scenes_of(case) if scene.hand]
        for each in shown:
            signs = [label.text for label in sprites(each.items, Label)]
            signs += [piece.badge for piece in sprites(each.items, Piece)]
            assert set("".join(signs)) <= set(CHARACTERS)
        if number % 6 == 0:
            assert all(Image.open(io.BytesIO(paint(each))).width == 640 for each in shown[-4:])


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


def test_wilds_come_first_with_a_badge_and_the_drawn_tile_stands_apart():
    deal = setup("147m 258p 369s 19p 15s", "258m 369p 147s 19m 28s", *OTHERS, draws="5m", wild=True)
    hand = [each for each in at_seat(picture(played(deal), 0), 0) if isinstance(each.sprite, Piece)]
    first, *_, before, last = sorted(hand, key=lambda each: (each.y, each.x))
    assert (first.sprite.name, first.sprite.badge) == ("1p", "★")
    assert (last.sprite.name, last.sprite.is_ringed) == ("5m", True)
    assert last.x > before.x + before.sprite.width


def test_a_duty_chicken_gets_its_giver_its_sign_and_its_animations_in_order():
    deal = setup("147m 258p 369s 19p 15s", "258m 369p 11s 47s 19m 2s", *OTHERS, draws="5m 6p")
    punged, passed = (played(deal, "0 discard 1s", answer) for answer in ("1 pung", "1 pass"))
    assert animations(punged) == [("B", "pung"), ("A", "duty_chicken")]
    assert animations(passed) == [("A", "charging_chicken")]
    assert [disc.seat for disc in sprites(at_seat(picture(punged), 1), Disc)] == [0]
    assert (tags(picture(punged), 0), tags(picture(passed), 0)) == (["Dealer", "Duty"], ["Dealer", "Charge"])


def test_a_concealed_kong_shows_one_tile():
    deal = setup("555m 2458p 369s 9p 15s", "28m 369p 147s 19m 288s", *OTHERS, draws="5m")
    seat = at_seat(picture(played(deal, "0 kong 5m")), 0)
    assert [piece.name for piece in sprites(seat, Piece)] == [BACK, BACK, BACK, "5m"]
    assert [(pile.piece.name, len(pile.places)) for pile in sprites(seat, Pile)] == [(BACK, 10)]


def test_the_table_is_the_same_whoever_may_claim():
    offered = ("2 pass", "3 pass", "0 discard 5m")
    shown = picture(played(CLAIMS, *offered))
    assert shown == picture(played(CLAIMS, *offered, "2 pass", "1 kong"))
    assert [avatar.is_lit for avatar in sprites(shown.items, Avatar)] == [False] * 4
    assert [dial.lit for dial in sprites(shown.items, Dial)] == [None]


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
        pieces = sprites(at_seat(picture(state), seat), Piece)
        assert {piece.name for piece in pieces if piece.is_masked} == counted


def test_only_an_open_declarers_cards_are_on_the_table():
    state = played(CALLS, "0 yang", "1 pass", "2 pass", "3 pass", game=JIAOER)
    shown = [piece.name for piece in sprites(picture(state, game=JIAOER).items, Piece)]
    assert len(shown) == 14
    assert shown == [piece_name(card) for card in JIAOER.view(state, 0).mine.hand]


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_made_of_kept_bands_is_the_one_that_would_be_painted_whole(game):
    def pixels(picture):
        file = paint(picture)
        return zlib.decompress(file[file.index(b"IDAT") + 4 :])  # which checks its checksum too

    in_play = [scene for scene in scenes_of(cases(game)[0]) if scene.hand and not scene.outcome]
    for at, scene in enumerate(in_play[:40]):
        shown = drawn(game, scene.view, None)._replace(margin=16 * (at % 3 == 0))
        assert shown.steady
        assert pixels(shown) == pixels(shown._replace(steady=()))
