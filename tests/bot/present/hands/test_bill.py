import re

import pytest

from bot.games import GAMES
from bot.present.art.picture import Label
from bot.present.hands.bill import bill_screen, who_pays_whom
from bot.present.hands.bill_items import BillItems, itemised
from bot.present.i18n import LANGUAGES, in_language
from bot.present.screen import Menu
from bot.present.text import phone
from bot.present.text.markup import with_tiles_unbroken
from bot.present.zhuoji.vocabulary import PARTS, PAYMENTS
from rules.game import Outcome, Part, Payment
from rules.jiaoer.contracts import Contract
from tests.support.hands import ZHUOJI, cases, played
from tests.support.messages import payload_in
from tests.support.screens import finished, worked_hands


def test_a_bill_itemises_who_pays_whom_and_why():
    case = cases("zhuoji")[0]
    blocks = itemised(ZHUOJI.outcome(played(case, *case["moves"])), GAMES["zhuoji"].presenter, "ABCD")
    assert blocks[0].splitlines() == [
        "**Paid to C**",
        "• **32** from B: win 胡, plain hand 平胡 (1) + hot discard 热炮 (1)"
        " + earthly 地胡 (10) + declared 硬报 (20)",
        "• **1** from each player: chickens 鸡, the flip's chicken 8 bamboo",
    ]
    assert "• **3** from A: direct kong 直杠 1 bamboo" in blocks[2]


KINDS = [
    *(("zhuoji", kind) for kind in (*PAYMENTS, *PARTS)),
    *(("jiaoer", contract.value) for contract in Contract),
]
EVERY_OPTION = {
    "wild": True,
    "hard_win": 5,
    "silver_chicken": True,
    "kong_penalty": True,
    "missed_win_penalty": True,
}
CUSTOMS = {
    "win_bonus": "three",
    "void_suit": True,
    **dict.fromkeys(
        ("weekday_chicken", "earth_dragon", "wagers", "rob_pays_all", "dealt_void", "void_penalty"), True
    ),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_item_leads_to_a_rule_that_names_it(language):
    for game, kind in KINDS:
        entry, piece = GAMES[game], {"fixed": "1s", "wild": "1p"}.get(kind)
        with in_language(language):
            name = (
                entry.presenter.payment(kind)
                if kind in PAYMENTS
                else entry.presenter.part(Part(kind, 1, piece))
            )
            tables = (EVERY_OPTION, CUSTOMS) if game == "zhuoji" else ({},)
            text = " ".join(rule for chosen in tables for rule in entry.rulebook.explanation(kind, chosen))
        if language == "en":  # where a rule may name a tile either way
            text = text.replace("1条", "1 bamboo").replace("1筒", "1 dots")
        # An item is known by its Chinese term, in English too, where it has one.
        term = re.search("[0-9]?[\u4e00-\u9fff]+", name)
        assert (term[0] if term else name.strip()) in text, (kind, name)


@pytest.mark.parametrize("game", GAMES)
def test_every_item_of_the_worked_hands_has_an_entry_and_a_rule_in_play(game):
    entry = GAMES[game]
    for case in cases(game):
        outcome = entry.rules.outcome(played(case, *case["moves"], game=entry.rules))
        chosen = case.get("options", {})
        kinds = {each.kind for payment in outcome.payments for each in (payment, *payment.parts)}
        screen = BillItems(finished(game), outcome, entry.rulebook, chosen).pages()[0]
        entries = [button for menu in screen.groups if isinstance(menu, Menu) for button in menu.buttons]
        assert sorted(payload_in(str(each.does)).kind for each in entries) == sorted(kinds)
        assert len({each.label for each in entries}) == len(entries)
        assert all(entry.rulebook.explanation(kind, chosen) for kind in kinds)


def test_every_item_under_the_customs_has_a_rule_in_play():
    rulebook, seen = GAMES["zhuoji"].rulebook, set()
    for case in cases("zhuoji-customs"):
        payments = ZHUOJI.outcome(played(case, *case["moves"])).payments
        kinds = {each.kind for payment in payments for each in (payment, *payment.parts)}
        assert [kind for kind in kinds if not rulebook.explanation(kind, case["options"])] == []
        seen |= kinds
    assert {"three", "weekday", "earth dragon", "payer's wager", "other's share", "dealt void"} <= seen


def test_a_bill_with_more_kinds_than_a_menu_holds_offers_the_first():
    entry = GAMES["zhuoji"]
    outcome = Outcome(2, (0,), (Payment(1, 0, "win", tuple(Part(kind, 1) for kind in PARTS)),), 0)
    menu, *_buttons = BillItems(finished("zhuoji"), outcome, entry.rulebook, {}).pages()[0].groups
    assert len(menu.buttons) == 25


def test_the_grid_sets_off_what_two_players_owe_each_other():
    payments = [(0, 1, 5), (1, 0, 2), (2, 1, 4)]
    outcome = Outcome(
        3, (1,), tuple(Payment(*seats, "win", (Part("plain", n),)) for *seats, n in payments), 0
    )
    assert who_pays_whom(outcome, "ABC").splitlines() == ["**A** pays **3** to B", "**C** pays **4** to B"]
    view = worked_hands("zhuoji")[0][1][-1].view(None)._replace(offer=None)
    grid = bill_screen(finished("zhuoji", "ABC"), view, outcome, has_pictures=True).picture
    labels = [each.sprite.text for each in grid.items if isinstance(each.sprite, Label)]
    assert labels == ["Total", "−3", "+2  −5", "−3", "+3", "+5  −2", "+4", "+7", "−4", "−4"]


@pytest.mark.parametrize("game", GAMES)
def test_who_pays_whom_comes_to_each_players_score_and_no_item_is_lost_between_pages(game):
    entry, longest = GAMES[game], 0
    for case, (*_, table) in worked_hands(game):
        outcome, names = table.outcome, "ABCD"[: table.capacity]
        totals = dict.fromkeys(names, 0)
        for payer, debts in re.findall(r"\*\*(\w)\*\* pays (.*)", who_pays_whom(outcome, names)):
            for points, payee in re.findall(r"(\d+)\*\* to (\w)", debts):
                totals[payer] -= int(points)
                totals[payee] += int(points)
        assert list(totals.values()) == case["expect"]["scores"]
        pages = BillItems(finished(game, names), outcome, entry.rulebook, case["options"]).pages()
        whole = with_tiles_unbroken("\n".join(itemised(outcome, entry.presenter, names)))
        paged = "\n".join(block for page in pages for block in page.blocks)
        whole = re.sub(" [\u4e00-\u9fff]+", "", whole).replace(" (", "\u00a0(")
        assert re.findall("•.*", paged) == re.findall("•.*", whole)
        assert max(map(phone.height_of, pages)) <= phone.PANEL_HEIGHT
        longest = max(longest, len(pages))
    assert longest > 1 or game == "jiaoer"


def test_only_an_english_bill_explains_its_terms():
    outcome = Outcome(2, (0,), (Payment(1, 0, "chickens", (Part("charging", 3, "1s"),)),), 0)
    footers = {}
    for language in ("en", "zh-CN"):
        with in_language(language):
            footers[language] = (
                BillItems(finished("zhuoji"), outcome, GAMES["zhuoji"].rulebook, {}).pages()[0].footer
            )
    assert "bonus tiles" in footers["en"]
    assert "Charging:" in footers["en"]
    assert footers["zh-CN"] == "捉鸡 · 第 64 局"


@pytest.mark.parametrize(("payers", "is_whole"), [((1, 1), True), ((1, 2), False)])
def test_a_bill_with_one_payer_needs_no_overview(payers, is_whole):
    outcome = Outcome(4, (0,), tuple(Payment(each, 0, "win", (Part("plain", 1),)) for each in payers), 0)
    items = BillItems(finished("zhuoji"), outcome, GAMES["zhuoji"].rulebook, {})
    labels = {button.label for row in items.pages()[0].groups for button in row.buttons}
    assert (items.is_whole_bill, "Replay" in labels, "‹ Overview" not in labels) == (is_whole,) * 3
