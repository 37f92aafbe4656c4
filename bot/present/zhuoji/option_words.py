"""The names and explanations of Zhuoji's options, a page to a group, with the most often changed first."""

from bot.present.i18n import N_
from bot.present.parsing.rule_codes import CodeLayout
from bot.present.presenter import OptionWords, grouped

_COMMON = grouped(
    N_("Common rules"),
    flip=OptionWords(
        N_("Flip"),
        N_("Which neighbours of the turned-up tile are chickens (bonus tiles)"),
        {"up": N_("next 满堂鸡"), "both": N_("both 上下鸡")},
    ),
    black_chicken=OptionWords(
        N_("Black chicken 乌骨鸡"), N_("8 dots is always a chicken (bonus tile), worth 2")
    ),
    weekday_chicken=OptionWords(N_("Weekday chicken 星期鸡"), N_("Today's rank scores: Monday is 1")),
    wind_chicken=OptionWords(N_("Wind chicken 吹风鸡"), N_("Flip 5 dots, and no bonus tile is paid")),
    win_bonus=OptionWords(
        N_("Win bonus"),
        N_("+1 each for dealer and self-draw; for self-draw alone; or wins start at 3"),
        {"dealer": N_("dealer 庄分"), "self_draw": N_("self-draw 一扣二"), "three": N_("three 通三")},
    ),
)
_TILES = grouped(
    N_("Seats and tiles"),
    players=OptionWords(N_("Players 人数"), N_("How many sit at the table")),
    suits=OptionWords(
        N_("Suits"),
        N_("Two suits leave out the chars, for 72 tiles"),
        {"3": N_("three 三房"), "2": N_("two 两房")},
    ),
    wild=OptionWords(
        N_("Wilds 癞子"), N_("1 dots stands for any tile, and is a high-scoring chicken (bonus tile)")
    ),
    hard_win=OptionWords(N_("Hard win 硬胡"), N_("A bonus for a win in which no wild stands in")),
    own_walls=OptionWords(N_("Own walls 复式"), N_("Each has a wall, so a pung changes nobody's tiles")),
)
_CHICKENS = grouped(
    N_("More chickens"),
    hand_chickens=OptionWords(N_("Hand chickens 手上鸡"), N_("A flipped bonus tile is lost if discarded")),
    indicator_chicken=OptionWords(N_("Own chicken 本鸡"), N_("The turned-up tile scores too")),
    silver_chicken=OptionWords(N_("Silver chicken 银鸡"), N_("A flipped 1 chars or 1 dots is worth 2")),
    charge=OptionWords(N_("Charge 冲锋鸡倍数"), N_("Multiplies the first 1 bamboo discarded")),
    duty_reverses=OptionWords(
        N_("Reversed duty 责任鸡反赔"),
        N_("When on, whoever melds the first 1 bamboo and ends unready pays its giver"),
        when_off=N_("No reversed duty"),
    ),
)
_WINNING = grouped(
    N_("Ways to win"),
    permit=OptionWords(
        N_("Permits 通行证"),
        N_("When on, a plain hand needs a kong to win on an ordinary discard"),
        when_off=N_("No permits"),
    ),
    declaring=OptionWords(
        N_("Declaring 报叫"),
        N_("When on, a hand that starts ready may lock itself for 10 or 20 more"),
        when_off=N_("No declaring"),
    ),
    earth_dragon=OptionWords(
        N_("Earth dragon 地龙"), N_("A pung and five pairs win on the pung's fourth tile")
    ),
    missed_win_penalty=OptionWords(
        N_("Missed-win fine 包牌"), N_("Pass a win, miss another before you draw, and you pay everyone")
    ),
)
_POINTS = grouped(
    N_("Points for a win"),
    pattern_values=OptionWords(
        N_("Pattern values 牌型分"),
        N_("Single wait, seven pairs and dragon pairs are 10, 10 and 20; or, low, 5, 7 and 10"),
        {"standard": N_("standard"), "low": N_("low")},
    ),
    dealer_streak=OptionWords(
        N_("Dealer streak 连庄"), N_("The dealer's point grows with each deal in a row")
    ),
    wagers=OptionWords(
        N_("Wagers 估卖"), N_("Before seeing a tile, each adds 0, 1 or 2 to any win that they collect or pay")
    ),
)
_VOIDS = grouped(
    N_("Void suits"),
    void_suit=OptionWords(N_("Void suit 定缺"), N_("Each player gives up one suit, and must shed it first")),
    dealt_void=OptionWords(
        N_("Dealt void 原缺"), N_("Be dealt a hand that lacks a suit, end ready, and collect 2 from the rest")
    ),
    void_penalty=OptionWords(
        N_("Void fine 查缺"), N_("Each tile of your void suit left at the end pays 1 to each ready player")
    ),
)
_KONGS = grouped(
    N_("Kongs"),
    kong_values=OptionWords(
        N_("Kong values 豆分"),
        N_("3 each; or, graded, concealed 2, added 3 and direct 1"),
        {"flat": N_("flat"), "graded": N_("graded")},
    ),
    kong_penalty=OptionWords(N_("Kong fine 包杠"), N_("Unready players pay for their kongs")),
    late_kong=OptionWords(N_("Late kong 憨包豆"), N_("A delayed added kong earns nothing")),
    rob_pays_all=OptionWords(N_("Robbed pays all 抢杠包三家"), N_("A robbed kong pays everyone's share")),
    burn=OptionWords(
        N_("Burn 全烧"), N_("Give a win by your kong, or just after it, and you collect nothing")
    ),
)

OPTIONS = _COMMON | _TILES | _CHICKENS | _WINNING | _POINTS | _VOIDS | _KONGS

# People keep codes, so only add to the end.
CODE = CodeLayout(
    1,
    (
        ("players", 3),
        ("players", 2),
        ("suits", 2),
        ("void_suit", True),
        ("wild", True),
        ("hard_win", 5),
        ("hard_win", 10),
        ("flip", "both"),
        ("black_chicken", True),
        ("indicator_chicken", True),
        ("silver_chicken", True),
        ("dealer_streak", True),
        ("missed_win_penalty", True),
        ("pattern_values", "low"),
        ("kong_values", "graded"),
        ("kong_penalty", True),
        ("burn", True),
        ("win_bonus", "self_draw"),
        ("win_bonus", "three"),
        ("charge", 2),
        ("weekday_chicken", True),
        ("wind_chicken", True),
        ("hand_chickens", True),
        ("earth_dragon", True),
        ("wagers", True),
        ("late_kong", True),
        ("rob_pays_all", True),
        ("dealt_void", True),
        ("void_penalty", True),
        ("permit", False),
        ("declaring", False),
        ("duty_reverses", False),
        ("own_walls", True),
    ),
)
