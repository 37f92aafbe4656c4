"""A panel in play, as someone reads it on a phone: with no Chinese, and with each thing said once."""

import re
from functools import cache
from itertools import combinations, groupby, product

import pytest

from bot import coach
from bot.chat.render import render_scene
from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.present.art.painter import paint
from bot.present.art.picture import BACK, WIDTH, Box, Disc, Label, Piece
from bot.present.art.sprites import height_of, width_of
from bot.present.i18n import in_language
from bot.present.screen import Group, Style
from bot.present.table.display import Display, Hinting
from bot.present.table.hinted import hinted_keypad, is_same_move
from bot.present.text.phone import EPHEMERAL_PIXELS
from bot.present.zhuoji import parsing
from bot.present.zhuoji.tile_text import clipped_names, face
from rules.zhuoji.events import Phase
from rules.zhuoji.tiles import NAMES
from storage.models import Preferences
from tests.support.hands import CLAIMS, QUIET, setup
from tests.support.screens import ICONS, all_hands, in_plain_mode, played_hands, tables_of, words_of
from tools import sample_scenes

CHINESE = "[\u4e00-\u9fff]"
OTHERS = "369m 147p 258s 28m 39s", "147m 258p 369s 37p 47s"
PHONE = 270 / WIDTH  # a picture's scale in a message that is 390 pixels wide


def shown(scene, **display):
    return render_scene(scene, ICONS, Display(has_pictures=True, **display))


def panel(deal, *moves, seat=0):
    return sample_scenes.scene_of(tables_of("zhuoji", deal, moves)[-1], seat)


def read_by(scene, language="en-US", **preferences):
    person = scene.viewer._replace(locale=language, preferences=Preferences(**preferences))
    seats = (each._replace(person=person) if each is scene.own_seat else each for each in scene.seats)
    return scene._replace(seats=tuple(seats))


@cache
def late_scenes():
    """Each seat's last decision in hands that have every kind of meld and mark."""
    return [scene_of(hand[-2], hand[-2].waiting.seats[0]) for hand in all_hands("zhuoji")]


def placed(picture, kind):
    return [each for each in picture.items if isinstance(each.sprite, kind)]


def overlap(one, other):
    across = min(each.x + width_of(each.sprite) for each in (one, other)) - max(one.x, other.x)
    return across > 0 and min(each.y + height_of(each.sprite) for each in (one, other)) > max(one.y, other.y)


def rows_in_picture(picture, count):
    """The last `count` tiles that are drawn, split wherever a new line or a gap begins."""
    foot = max(placed(picture, Box), key=lambda each: each.y)
    tiles = [each for each in placed(picture, Piece) if each.y >= foot.y]
    widest = max(each.sprite.width for each in tiles)
    first, *rest = [each for each in tiles if each.sprite.width == widest][:count]
    rows, before = [[first.sprite.name]], first
    for each in rest:
        is_break = each.y != before.y or 4 < each.x - before.x - widest < 20  # a drawn tile is further apart
        rows += [[]] * is_break
        rows[-1], before = [*rows[-1], each.sprite.name], each
    return rows


@pytest.mark.parametrize("reserved", [0, EPHEMERAL_PIXELS])
def test_the_hand_breaks_at_the_same_tiles_in_the_picture_and_on_the_buttons(reserved):
    shapes = set()
    for scene in late_scenes():
        screen = shown(scene, reserved=reserved).screen
        rows = (each.buttons for each in screen.groups if isinstance(each, Group))
        keys = [[each.does.args[0] for each in row if each.is_icon_enough] for row in rows]
        keys = list(filter(None, keys))
        assert rows_in_picture(screen.picture, sum(map(len, keys))) == keys
        shapes.add(tuple(map(len, keys)))
    assert {len(shape) for shape in shapes} == {1, 2, 3}


def test_a_hand_with_room_to_choose_breaks_between_suits():
    deal = setup("147m 258p 369s 19p 15s", "23458m 369p 11s 47s 2s", *OTHERS, draws="6m 6p")
    keys = GAMES["zhuoji"].presenter.keypad(panel(deal, "0 discard 1s", "1 pung", seat=1).view).rows
    assert ["".join(each.does.args[0][1] for each in row.buttons) for row in keys] == ["mmmmm", "ppp", "sss"]


@pytest.mark.parametrize("viewer", [None, 0])
def test_no_meld_is_under_16_pixels_or_under_a_mark(viewer):
    melds = 0
    for hand in all_hands("zhuoji"):
        scene = scene_of(hand[-2], viewer)
        picture = shown(scene).screen.picture
        tiles = placed(picture, Piece)
        assert not any(overlap(*pair) for pair in product(placed(picture, Disc), tiles))
        assert all(0 <= each.x <= WIDTH - each.sprite.width for each in tiles)
        for meld in (meld for side in scene.view.sides for meld in side.melds):
            alike = [each for each in tiles if each.sprite.name in (NAMES[meld.tile], BACK)]
            wide = [each for each in alike if each.sprite.width * PHONE >= 16]
            lines = (list(line) for _, line in groupby(wide, lambda each: each.y))
            assert any(
                len(line) >= 3 and not any(overlap(*pair) for pair in combinations(line, 2)) for line in lines
            )
            melds += 1
    assert melds > 100


def test_no_tile_covers_a_tag_on_a_private_panel_with_many_melds():
    sides = (
        (hand[-2], seat, side)
        for hand in all_hands("zhuoji")
        for seat, side in enumerate(scene_of(hand[-2], None).view.sides)
    )
    crowded = [(table, seat, len(side.melds)) for table, seat, side in sides if len(side.melds) >= 3]
    assert {melds for *_, melds in crowded} == {3, 4}
    for table, seat, _ in crowded:
        picture = shown(scene_of(table, seat), reserved=EPHEMERAL_PIXELS).screen.picture
        tags = (each for each in placed(picture, Label) if each.sprite.text != "✓")
        assert not any(overlap(*pair) for pair in product(tags, placed(picture, Piece)))


def test_a_dm_shows_the_table_at_full_size_all_through_a_hand():
    for table in played_hands("zhuoji")[0][:-1]:
        assert shown(sample_scenes.scene_of(table, table.waiting.seats[0])).screen.picture.margin == 0


def test_an_english_picture_has_no_chinese_tag_and_its_alt_text_no_chinese_tile():
    tags = set()
    for scene in late_scenes():
        picture = shown(scene).screen.picture
        tags |= {each.sprite.text for each in placed(picture, Label)}
        tags |= {each.sprite.badge for each in placed(picture, Piece)}
        assert not re.search(r"\d[万筒条]", picture.alt + words_of(shown(in_plain_mode(scene))))
    assert tags >= {"Dealer", "Charge", "Duty", "Declared", "No chars", "★"}
    assert not re.search(CHINESE, "".join(tags))


def test_every_name_of_a_tile_can_be_typed():
    for tile, name in enumerate(NAMES):
        with in_language("zh-CN"):
            chinese = face(tile)
        for text in (face(tile), clipped_names(face(tile)), chinese, name):
            assert parsing.read_tile(text, (), 1) == tile


def test_each_own_wall_is_counted_at_its_seat():
    table = list(sample_scenes.played("zhuoji", {"own_walls": True}, 0, "ABCD", "en-US"))[9]
    scene = scene_of(table, None)
    texts = [each.sprite.text for each in placed(shown(scene).screen.picture, Label)]
    assert sorted(each for each in texts if " left" in each) == sorted(f"{n} left" for n in scene.view.walls)
    assert len(set(scene.view.walls)) > 1


@pytest.mark.parametrize(
    ("language", "choice", "has_them"),
    [("en-US", None, True), ("zh-CN", None, False), ("en-US", False, False), ("zh-TW", True, True)],
)
def test_numerals_follow_the_language_unless_the_reader_has_chosen(language, choice, has_them):
    rendering = shown(read_by(panel(QUIET), language, numerals=choice))
    assert rendering.has_numerals == has_them
    assert rendering.views.icons["5m"] == ICONS["5m_n" if has_them else "5m"]


def test_a_picture_with_numerals_is_never_taken_for_one_without():
    plain, numbered = (shown(read_by(panel(QUIET), numerals=each)) for each in (False, True))
    assert plain.digest.picture != numbered.digest.picture
    picture = plain.screen.picture
    with_numerals = picture._replace(has_numerals=True)
    assert paint(picture) != paint(with_numerals)
    assert paint(picture._replace(steady=(range(picture.height),))) != paint(
        with_numerals._replace(steady=(range(picture.height),))
    )


@pytest.mark.parametrize(
    ("language", "icon"), [("en-US", "wild_en"), ("zh-CN", "wild"), ("zh-TW", "wild_hant")]
)
def test_a_wilds_button_shows_that_it_is_wild(language, icon):
    deal = setup("147m 258p 369s 19p 15s", "258m 369p 147s 19m 28s", *OTHERS, draws="5m", wild=True)
    assert shown(read_by(panel(deal), language)).screen.groups[0].buttons[0].icon == icon


@pytest.mark.parametrize("game", GAMES)
def test_whichever_move_is_hinted_its_button_is_the_only_one_lit(game):
    presenter, verbs = GAMES[game].presenter, set()
    for table in (table for hand in all_hands(game)[:12] for table in hand[:-1:5]):
        view = scene_of(table, table.waiting.seats[0]).view
        for move in {view.mine.legal[0], view.mine.legal[-1]}:
            [lit] = (
                each for each in hinted_keypad(presenter, view, move).moves if each.style is not Style.PLAIN
            )
            assert is_same_move(lit.does, move)
            verbs.add(move.verb)
    assert len(verbs) >= 3


def test_a_hint_shows_its_tile_in_the_text_and_rings_it_in_the_picture():
    scene = panel(QUIET)
    other = next(each for each in coach.hints("zhuoji", scene.view) if each.move.args != ("5m",))
    screen, [name] = shown(scene, overlay=Hinting((other,))).screen, other.move.args
    assert f"Discard {ICONS[f'{name}_n']}" in screen.blocks[0]
    assert [each.sprite.name for each in placed(screen.picture, Piece) if each.sprite.is_ringed] == [name]


def test_a_term_is_explained_to_a_newcomer_when_it_matters_and_never_to_a_regular():
    deal = setup("147m 258p 369s 19p 15s", "258m 369p 11s 47s 19m 2s", *OTHERS, draws="5m 6p")
    asked = panel(deal, "0 discard 1s", seat=1)
    assert "You are the dealer" in shown(panel(deal)).screen.footer
    assert shown(asked).screen.footer.startswith("ℹ️ Pung makes three alike")
    assert "Duty: " in shown(panel(deal, "0 discard 1s", "1 pung", seat=2)).screen.footer
    later = asked._replace(
        table=asked.table._replace(terms=asked.terms._replace(hints=False)),
        deal=asked.deal._replace(number=2),
    )
    for regular in (later, read_by(asked, "zh-CN"), read_by(asked, numerals=False)):
        assert "ℹ️" not in shown(regular).screen.footer


@pytest.mark.parametrize("seat", [None, 1])
def test_the_tile_on_offer_and_the_time_are_said_once_and_no_hash_at_all(seat):
    scene = panel(CLAIMS, "2 pass", "3 pass", "0 discard 5m", seat=seat)
    text = words_of(shown(scene))
    assert scene.view.phase is Phase.CLAIM
    assert text.count(ICONS["5m_n"]) == 1
    assert re.findall(r"⏳.*", text)[0].startswith("⏳<t:")
    assert not re.search(r"\d s\b", text)
    assert scene.proof.commitment[:8] not in text


@pytest.mark.parametrize(
    ("hand", "is_reminded"), [("123m 456p 789s 22s 46m", True), ("111m 444p 777s 22s 66m", False)]
)
def test_a_discard_that_would_be_ready_without_a_permit_says_so(hand, is_reminded):
    deal = setup(hand, "258m 369p 134s 17p 56s", *OTHERS, draws="9p 9m 9m 9m 9p")
    moves = ("0 discard 9p", "1 discard 9m", "2 discard 9m", "3 discard 9m")
    assert ("No permit" in shown(panel(deal, *moves)).screen.footer) == is_reminded
