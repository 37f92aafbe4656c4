"""What the table, the settlement, the bill and the coach say under the Guizhou customs."""

import re
from functools import cache

import pytest

from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.players.advice import Advice
from bot.players.zhuoji.explanations import WinWhy
from bot.present.art.glyphs import CHARACTERS
from bot.present.art.picture import WIDTH, Label, Piece
from bot.present.hands.bill_items import itemised
from bot.present.i18n import LANGUAGES, in_language
from bot.present.table.display import Display
from bot.present.table.screens import table_screen
from bot.present.text import phone
from bot.present.text.markup import REFERENCE, unmarked
from bot.present.zhuoji.vocabulary import PARTS, PAYMENTS
from rules.record import parse_move
from tests.support.hands import QUIET, ZHUOJI, cases, played
from tests.support.screens import in_plain_mode, rendered, tables_of, words_of
from tests.support.secret_customs import BEFORE_KONG, BEFORE_WIN, NO_SECRETS, SECRETS, WAGERS, WHOLE_HAND

ENTRY = GAMES["zhuoji"]
PRESENTER = ENTRY.presenter
CASES = cases("zhuoji-customs")
SIGNED = r"[+−]\d+"


@cache
def last_scene(case):
    return scene_of(tables_of("zhuoji", CASES[case], CASES[case]["moves"])[-1], None)


def endings():
    """Each worked hand's expected scores, and its last scene, with players named A to D."""
    for at, case in enumerate(CASES):
        seats = tuple(
            sitter._replace(person=sitter.player._replace(name=name))
            for sitter, name in zip(last_scene(at).seats, "ABCD", strict=False)
        )
        yield case["expect"]["scores"], last_scene(at)._replace(seats=seats)


def number(text):
    return int(text.replace("−", "-"))


def sprites(picture, kind):
    return [each.sprite for each in picture.items if isinstance(each.sprite, kind)]


def signs(picture):
    badges = (piece.badge for piece in sprites(picture, Piece) if piece.badge)
    return [*(label.text for label in sprites(picture, Label)), *badges]


def check_language(text, language):
    text = re.sub("[0-9a-f]{32}", "", REFERENCE.sub("", text))
    assert not re.search("[{}_]", text), text
    if language != "en":
        assert not re.search("[a-z]", text), text
        assert not re.search(
            "[万条鸡杠庄卖龙风抢]" if language == "zh-TW" else "[萬條雞槓莊賣龍風搶]", text
        ), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_worked_settlement_is_translated_fits_a_phone_and_adds_up(language):
    for scores, scene in endings():
        for display in (Display(has_pictures=True), Display()):
            with in_language(language):
                screen = table_screen(scene, PRESENTER, ENTRY.options, display)
            text = unmarked("\n".join((*screen.blocks, screen.status)))
            check_language(text, language)
            assert phone.height_of(screen) <= phone.PANEL_HEIGHT or screen.picture.margin
            for seat, score in enumerate(scores):
                total, parts = re.search(rf"(?m)^{'①②③④'[seat]}[A-D] ±?([+−]?\d+)(.*)", text).groups()
                assert number(total) == score
                assert sum(map(number, re.findall(SIGNED, parts))) == score or not screen.picture
            if screen.picture:
                check_language(screen.picture.alt, language)
                assert set("".join(signs(screen.picture))) <= set(CHARACTERS)
                pieces = (each for each in screen.picture.items if isinstance(each.sprite, Piece))
                assert all(0 <= each.x <= WIDTH - each.sprite.width for each in pieces)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_worked_bill_is_translated_and_its_lines_add_up_to_the_scores(language):
    for scores, scene in endings():
        names = "ABCD"[: len(scores)]
        with in_language(language):
            blocks = itemised(scene.outcome, PRESENTER, names)
        check_language("\n".join(blocks), language)
        totals = dict.fromkeys(names, 0)
        for heading, *rows in map(str.splitlines, blocks):
            (payee,) = re.findall("[A-D]", heading)
            for row in rows:
                points = int(re.search(r"\*\*(\d+)\*\*", row)[1])
                assert sum(map(int, re.findall(r"\((\d+)\)", row))) in (0, points)
                for payer in re.findall("[A-D]", row) or names.replace(payee, ""):
                    totals[payee] += points
                    totals[payer] -= points
        assert list(totals.values()) == scores


def test_every_item_of_the_worked_hands_has_a_name_that_is_not_its_key():
    payments = [payment for _, scene in endings() for payment in scene.outcome.payments]
    assert all(PARTS[part.kind] != part.kind for payment in payments for part in payment.parts)
    assert all(PAYMENTS[each.kind] != each.kind for each in payments if each.parts[0].kind != each.kind)


@pytest.mark.parametrize(
    ("case", "line"),
    [
        (0, "**23** from C: win 胡, plain hand 平胡 (1) + hard win 硬胡 (10) + bonus 通三 (2) + earthly"),
        (2, "**2** each from A, D: dealt void 原缺"),
        (2, "**4** from D: void tiles 查缺×4"),
        (3, "chickens 鸡, the flip's chicken 2 chars×2 (2) + weekday 星期鸡 2 chars×2 (2)"),
        (28, "**45** from D: win 胡, one-suit earth dragon 清地龙 (20) + bonus 通三 (3) + payer declared"),
        (46, "+ another's share 抢杠包三家 (3) + another's share 抢杠包三家 (3)"),
    ],
)
def test_a_bill_names_each_custom(case, line):
    assert line in "\n".join(itemised(last_scene(case).outcome, PRESENTER, "ABCD"))


@pytest.mark.parametrize(
    ("case", "words", "sign"),
    [
        (3, "Tuesday 星期鸡: each 2 scores 1 more.", "Tue"),
        (11, "The flipped 5 dots blows every chicken away (吹风鸡).", "blows the chickens away"),
        (39, "South wins on East's discard: earth dragon 地龙", "Winner"),
        (46, "by robbing North's kong, which pays for all (包三家)", "Winner"),
    ],
)
def test_a_settlement_tells_of_the_custom_that_decided_it(case, words, sign):
    assert words in words_of(rendered(last_scene(case), pictures=False))
    assert sign in signs(rendered(last_scene(case)).screen.picture)


def test_the_masked_tiles_below_the_banner_are_those_that_the_bill_counts():
    for _, scene in endings():
        if scene.view.options.wild:  # whose own items name no tile when it is melded
            continue
        counted = {
            part.piece
            for payment in scene.outcome.payments
            if payment.kind in ("chickens", "unready chickens")
            for part in payment.parts
        }
        items = PRESENTER.settlement_picture(scene.view, scene.outcome).items
        pieces = (each.sprite for each in items if isinstance(each.sprite, Piece) and each.y > 62)
        assert {piece.name for piece in pieces if piece.is_masked} == counted


@pytest.mark.parametrize(("weekday", "day"), [(1, "Monday"), (7, "Sunday")])
def test_the_table_shows_its_weekday_and_that_days_chickens(weekday, day):
    (table,) = tables_of("zhuoji", {**QUIET, "options": {"weekday_chicken": True}, "weekday": weekday}, ())
    picture = rendered(scene_of(table, None)).screen.picture
    assert day in signs(picture)
    masked = [piece.name for piece in sprites(picture, Piece) if piece.is_masked]
    assert masked == [f"{weekday}{suit}" for suit in "mps"]
    assert f"{day} 星期鸡 ({weekday})" in words_of(rendered(in_plain_mode(scene_of(table, 0))))


def test_wagers_stay_on_the_table_all_hand():
    scene = scene_of(tables_of("zhuoji", SECRETS, BEFORE_WIN)[-1], None)
    chips = [sign for sign in signs(rendered(scene).screen.picture) if "Bet" in sign]
    assert sorted(chips) == ["Bet 0", "Bet 1", "Bet 1", "Bet 2"]
    assert re.findall(r"(?:卖|Bet )(\d)", words_of(rendered(scene, pictures=False))) == ["1", "2", "0", "1"]


def test_a_seat_is_told_of_its_own_dealt_void_and_late_kong():
    def panel(deal, moves):
        return words_of(rendered(scene_of(tables_of("zhuoji", deal, moves)[-1], 1)))

    assert "🔒 Your secret: dealt void 原缺\n" in panel(SECRETS, WAGERS)
    assert "Discard, or kong 5 chars (late 憨包豆)." in panel(SECRETS, BEFORE_KONG)
    assert "Discard, or kong 5 chars." in panel(NO_SECRETS, BEFORE_KONG)
    assert "🔒 Your secret: dealt void 原缺 · late kong 憨包豆 5 chars" in panel(SECRETS, BEFORE_WIN)
    assert "🔒" not in panel(NO_SECRETS, BEFORE_WIN)


def test_the_settlement_shows_everyone_the_dealt_void_the_late_kong_and_the_wagers():
    scene = scene_of(tables_of("zhuoji", SECRETS, WHOLE_HAND)[-1], None)
    rendering = rendered(scene)
    # Each pays 大对子 5, 自摸 1 and South's wager of 2, with their own 1, 0 and 1. The dealer pays 1 more.
    assert re.search(r"South.* win\s\+27 .*dealt\svoid\s\+6 \*\*late\skong\*\*", words_of(rendering))
    assert "kongs" not in words_of(rendering)
    assert [signs(rendering.screen.picture).count(sign) for sign in ("Dealt void", "×0", "Bet 2")] == [
        1,
        1,
        1,
    ]
    page = "\n".join(itemised(scene.outcome, PRESENTER, "ABCD"))
    assert "+ winner's wager 估卖 (2) + payer's wager 估卖 (1)" in page
    assert "(late 憨包豆) from A" in "".join(PRESENTER.seat(scene.view, 1, "ABCD").lines)


def reasons(deal, moves, move):
    made = parse_move(move)
    view = ZHUOJI.view(played(deal, *moves), made.seat)
    advice = next(each for each in ENTRY.adviser(view) if each.move == made)
    return PRESENTER.why(view, advice, "ABCD")


def test_the_coach_tells_a_late_kong_from_one_that_scores():
    assert "a late kong (憨包豆) earns no kong points" in reasons(SECRETS, BEFORE_KONG, "1 kong 5m")
    assert "a kong scores if you end ready" in reasons(NO_SECRETS, BEFORE_KONG, "1 kong 5m")
    without_permits = {**SECRETS, "options": {**SECRETS["options"], "permit": False}}
    assert "permit" not in reasons(without_permits, BEFORE_KONG, "1 kong 5m")


def test_the_coach_uses_the_tables_own_numbers():
    assert "adds 2 to each win" in reasons(SECRETS, (), "0 wager 2")
    why = reasons({**QUIET, "options": {"charge": 2, "wind_chicken": True}}, (), "0 discard 1s")
    assert "earns 2 from each player" in why
    assert "no chicken is paid if 5 dots is flipped" in why
    voids = [f"{seat} void m" for seat in range(4)]
    fined = {**QUIET, "options": {"void_suit": True, "void_penalty": True}}
    assert "you pay 1 for each void tile" in reasons(fined, voids, "0 discard 1m")


def test_the_coach_does_not_promise_points_for_a_late_kong_on_a_win():
    view = ZHUOJI.view(played(SECRETS, *BEFORE_WIN), 1)
    assert "kongs" not in PRESENTER.why(view, Advice(parse_move("1 win"), 0, WinWhy(is_best=True)), "ABCD")
