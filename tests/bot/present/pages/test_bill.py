from bot.games import GAMES
from bot.present.pages.bill import bill
from tests.support.hands import ZHUOJI, cases, played


def test_a_bill_itemises_who_pays_whom_and_why():
    case = cases("zhuoji")[0]
    blocks = bill(ZHUOJI.outcome(played(case, *case["moves"])), GAMES["zhuoji"].presenter, "ABCD")
    assert blocks[0].splitlines() == [
        "**Paid to C**",
        "• **32** from B: win 胡, plain hand 平胡 (1) + hot discard 热炮 (1)"
        " + earthly 地胡 (10) + declared 硬报 (20)",
        "• **1** from each player: chickens 鸡, flipped 8条",
    ]
    assert "• **3** from A: direct kong 直杠 1条" in blocks[2]
