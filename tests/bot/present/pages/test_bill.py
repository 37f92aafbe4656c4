import re

import pytest

from bot.games import GAMES
from bot.present.i18n import LANGUAGES, in_language
from bot.present.pages.bill import RuleLinks, TurnBill, bill
from bot.present.screen import Screen
from bot.present.zhuoji.vocabulary import PARTS, PAYMENTS
from rules.game import Outcome, Part, Payment
from rules.jiaoer.contracts import Contract
from tests.support.hands import ZHUOJI, cases, played
from tests.support.messages import payload_in


def test_a_bill_itemises_who_pays_whom_and_why():
    case = cases("zhuoji")[0]
    blocks = bill(ZHUOJI.outcome(played(case, *case["moves"])), GAMES["zhuoji"].presenter, "ABCD")
    assert blocks[0].splitlines() == [
        "**Paid to C**",
        "• **32** from B: win 胡, plain hand 平胡 (1) + hot discard 热炮 (1)"
        " + earthly 地胡 (10) + declared 硬报 (20)",
        "• **1** from each player: chickens 鸡, flipped 8 bamboo",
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
        screen = RuleLinks(TurnBill("t", 1), outcome, entry.presenter, entry.rulebook, chosen).added_to(
            Screen("", ())
        )
        entries = [button for menu in screen.groups for button in menu.buttons]
        assert sorted(payload_in(str(each.does)).kind for each in entries) == sorted(kinds)
        assert len({each.label for each in entries}) == len(entries)
        assert all(entry.rulebook.explanation(kind, chosen) for kind in kinds)
        assert ("bonus tile" in "".join(screen.blocks)) == any("chicken" in kind for kind in kinds)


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
    (menu,) = (
        RuleLinks(TurnBill("t", 1), outcome, entry.presenter, entry.rulebook, {})
        .added_to(Screen("", ()))
        .groups
    )
    assert len(menu.buttons) == 25
