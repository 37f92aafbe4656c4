import math
import random
import re
import unicodedata

import pytest

from bot.games import GAMES, refusal_text
from bot.present.i18n import LANGUAGES, in_language
from bot.present.options import ROOM, as_text
from bot.present.pages.settings import settings_screen
from bot.present.pages.table_options import AskForValue, SetOption, TableOptions
from bot.present.screen import Group, Menu
from bot.present.text.markup import unmarked
from bot.present.text.phone import button_rows
from bot.simulation.invariants import random_options
from rules.errors import BadRecord, Refusal
from rules.options import declared
from storage.models import Preferences, Terms


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_every_option_and_room_has_its_words(entry):
    assert set(entry.presenter.options) == set(entry.options.declared)
    assert list(entry.presenter.rooms) == list(entry.rules.rooms)
    assert all(0 < len(words.explanation) <= 100 for words in entry.presenter.options.values())


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_no_option_has_a_reserved_key(entry):
    assert not {"page", ROOM, *Terms._fields} & set(entry.options.declared)


@pytest.mark.parametrize(
    ("game", "language", "key", "said"),
    [
        ("zhuoji", "en", "hard_win", '“Hard win 硬胡” cannot be "x". Choose from: 0, 5, 10.'),
        ("zhuoji", "en", "wild", '“Wilds 癞子” cannot be "x". Choose from: off, on.'),
        ("zhuoji", "en", "flip", "Choose from: next 满堂鸡, both 上下鸡."),
        ("zhuoji", "en", "room", "Choose from: Classic 经典场 · Wild 癞子场 · "),
        ("zhuoji", "zh-CN", "wild", '“癞子”不能是 "x"。可选：关、开。'),
        ("jiaoer", "zh-CN", "stakes", "“底分”需要 6 个整数"),
    ],
)
def test_a_wrong_value_is_answered_in_the_panels_words(game, language, key, said):
    with in_language(language):
        with pytest.raises(BadRecord) as refused:
            GAMES[game].options.changed({}, key, "x")
        assert said in refusal_text(refused.value)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_name_that_a_panel_shows_can_be_typed_by_a_reader_of_any_language(game, language):
    book = GAMES[game].options
    with in_language(language):
        shown = [(key, book.name(key), book.values(key)) for key in book.declared]
        rooms = book.values(ROOM)
    for key, name, values in shown:
        assert book.find(name) == key
        assert [as_text(book.read(key, each)) for each in values.values()] == list(values)
    assert {room: book.changed({}, ROOM, name) for room, name in rooms.items()} == GAMES[game].rules.rooms


def test_either_half_of_a_name_will_do():
    book = GAMES["zhuoji"].options
    assert book.changed({}, "ＦＬＩＰ", " 上下鸡") == {"flip": "both"}
    assert book.changed({}, "silver chicken", "ON") == {"silver_chicken": True}


@pytest.mark.parametrize(
    ("language", "summary"),
    [
        ("en", "Void suit 定缺场 · Win bonus: three 通三 · No permits · No declaring · No reversed duty"),
        ("zh-CN", "定缺场 · 胡牌加分：通三 · 不要通行证 · 不报叫 · 责任鸡不反赔"),
    ],
)
def test_a_summary_names_only_what_differs_from_the_room_and_says_what_is_off(language, summary):
    switched_off = dict.fromkeys(("permit", "declaring", "duty_reverses"), False)
    chosen = {"void_suit": True, "win_bonus": "three", "charge": 3, "wagers": False, **switched_off}
    with in_language(language):
        assert GAMES["zhuoji"].options.summary(chosen) == summary


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_a_switch_has_a_name_for_off_if_it_starts_on(entry):
    for key, option in entry.options.declared.items():
        assert bool(entry.presenter.options[key].when_off) == (option.default is True), key


def height(screen):
    """Estimate the pixels that a page takes on a phone 390 wide, where a line has 38 Latin characters."""

    def width(text):
        return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in unmarked(text))

    text = "\n".join((screen.title, "\n\n".join(screen.blocks), screen.footer))
    pixels = 100 + 19 * sum(max(1, math.ceil(width(line) / 38)) for line in text.split("\n"))
    for control in screen.groups:
        if isinstance(control, Menu):
            pixels += 46
            continue
        room = 0
        for needed in (width(button.label) + 5 for button in control.buttons):
            pixels, room = (pixels, room - needed) if needed <= room else (pixels + 38, 42 - needed)
    return pixels


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_every_page_of_options_and_settings_fits_a_phone(name, language):
    entry = GAMES[name]
    offered = TableOptions(entry.options, entry.presenter)
    with in_language(language):
        assert height(settings_screen(Preferences(plain=True, confirm=True))) < 620
        for number in range(10):
            terms = Terms(name, random_options(entry.rules, random.Random(number)), 64, "relaxed", True, True)
            for key in offered.names():
                page = offered.page("23456789", terms, key, is_editable=True)
                effects = [button.does for control in page.groups for button in control.buttons]
                assert key in {each.key for each in effects if isinstance(each, SetOption | AskForValue)}
                assert height(page) < 620, key


def test_no_page_of_options_needs_more_rows_than_a_message_has():
    entry = GAMES["zhuoji"]
    pages = TableOptions(entry.options, entry.presenter)
    switches = [key for key, option in declared(entry.rules.options).items() if option.is_switch]
    terms = Terms("zhuoji", dict.fromkeys(switches, True), 4, "normal")
    for key in switches:
        controls = pages.page("23456789", terms, key, is_editable=True).groups
        rows = [len(list(button_rows(each.buttons))) if isinstance(each, Group) else 1 for each in controls]
        assert sum(rows) <= 5, key


@pytest.mark.parametrize(
    ("before", "option", "value", "after"),
    [
        ({}, "上下鸡", "on", {"flip": "both"}),
        ({}, "上下雞", "上下雞", {"flip": "both"}),
        ({"flip": "both"}, "上下鸡", "关", {}),
        ({}, "满堂鸡", "off", {"flip": "both"}),
        ({}, "通三", "on", {"win_bonus": "three"}),
        ({}, "赖子", "开", {"wild": True}),
        ({}, "烧鸡", "on", {"burn": True}),
        ({}, "No permits", "on", {"permit": False}),
    ],
)
def test_an_option_is_set_by_the_name_of_a_custom(before, option, value, after):
    book = GAMES["zhuoji"].options
    assert book.changed(before, option, value) == after
    assert book.find(option) in book.suggest(option)


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [("three", "on", "Win bonus, Suits"), ("庄分", "off", "self-draw 一扣二, three 通三")],
)
def test_a_custom_that_could_mean_several_things_gets_a_choice(option, value, said):
    with pytest.raises(Refusal) as refused:
        GAMES["zhuoji"].options.changed({}, option, value)
    assert set(said.split(", ")) <= set(re.split("[:,.] ?", refusal_text(refused.value)))
