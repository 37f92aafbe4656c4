"""The part of Zhuoji's rulebook that is about points: patterns, chickens and wilds."""

from bot.present.i18n import N_
from bot.present.presenter import Rule, Source
from bot.present.zhuoji.rulebook import customs

CUSTOM, RULING = Source.CUSTOM, Source.RULING

PATTERNS = (
    Rule(
        N_(
            "A win scores one pattern, the best that fits. Plain 平胡, any four sets and a pair, is {plain}. "
            "All pungs 大对子, with no runs, is {pungs}. A single wait 单吊, four melds and a pair, is "
            "{single}."
        ),
        CUSTOM,
        explains=("plain", "pungs", "single", "flush pungs", "flush single"),
        synonyms=(
            "牌型 番 番型 算分 计分 小胡 屁胡 鸡胡 素胡 碰碰胡 对对胡 大对 金钩钓 全求人 独钓, "
            "scoring, score, points, pattern, fan, all pongs, all triplets"
        ),
    ),
    Rule(
        N_(
            "Seven pairs 七对, with no melds, is {pairs}; with four alike among them, dragon pairs 龙七对, "
            "{dragon}."
        ),
        CUSTOM,
        explains=("pairs", "dragon", "flush pairs", "flush dragon"),
        synonyms="小七对 七小对 七对子 暗七对 巧七对 豪华七对 豪七 龙对, 7 pairs",
    ),
    Rule(
        N_(
            "A hand all of one suit (清一色) is 10 if it is plain. One suit adds 10 to all pungs (清大对), a "
            "single wait (清单吊), seven pairs (清七对) or dragon pairs (青龙背)."
        ),
        CUSTOM,
        explains=("flush plain", "flush pungs", "flush single", "flush pairs", "flush dragon"),
        synonyms="一色 清对 清龙背 清龙七对, flush, full flush, pure suit, one colour, one color",
    ),
    *customs.EARTH_DRAGON,
    Rule(
        N_(
            "Everyone pays for a win (胡) by self-draw; otherwise the giver pays. Each payment is the "
            "pattern's value plus any extras."
        ),
        CUSTOM,
        explains=("win",),
        synonyms=(
            "算分 计分 点炮 放炮 放铳 接炮 自摸, scoring, score, points, who pays, giver, deal in, "
            "self draw, self pick, tsumo"
        ),
    ),
    Rule(
        N_(
            "**Dealer's point 庄分:** add 1 if the winner or the payer is the dealer (庄), and 1 for a "
            "self-draw 自摸."
        ),
        CUSTOM,
        explains=("dealer", "self-draw"),
        unless=("win_bonus",),
        example=N_("A plain self-draw collects 3 from a new dealer, and 2 from each of the others."),
        synonyms="庄家分 庄分, dealer's point",
    ),
    Rule(
        N_(
            "With a dealer streak (连庄), the dealer's point is the number of hands in a row that they have "
            "dealt."
        ),
        option="dealer_streak",
        explains=("dealer",),
        synonyms="连庄分, dealer repeat",
    ),
    *customs.WIN_BONUSES,
    Rule(
        N_(
            "Add 3 more for a self-draw on a kong's replacement 杠上花. Add 1 for a hot discard 热炮, one "
            "made straight after a kong."
        ),
        CUSTOM,
        explains=("kong replacement", "hot discard"),
        synonyms="杠上开花 杠开 杠花 杠上炮 杠后炮",
    ),
    Rule(N_("Add 1 for a robbed kong 抢杠."), CUSTOM, explains=("robbed kong",), unless=("rob_pays_all",)),
    *customs.ROB_PAYS_ALL,
    Rule(
        N_(
            "Add 10 if the dealer wins as dealt (heavenly, 天胡), or another wins before discarding or "
            "melding (earthly, 地胡)."
        ),
        CUSTOM,
        explains=("heavenly", "earthly"),
        synonyms="起手胡, blessing of heaven, blessing of earth",
    ),
    Rule(
        N_(
            "Add 20 if the winner declared as dealt (硬报), or 10 if on their first discard (软报). Add the "
            "same if the payer declared (杀报)."
        ),
        CUSTOM,
        explains=("hard declaration", "soft declaration", "payer declared"),
        unless=("declaring",),
    ),
    Rule(
        N_(
            "**Drawn hand 流局:** if the wall runs out with no win, each player who is not ready pays each "
            "who is (叫嘴) the value of the best pattern that they wait on. No chicken or kong is paid."
        ),
        explains=("ready",),
        synonyms=(
            "黄庄 荒庄 黄牌 荒牌 臭庄 牌摸完 和局 查叫 查大叫 查听 没叫 未叫 没听牌 没叫嘴, wall runs out, "
            "nobody wins, nobody won, no one wins, exhaustive draw, a draw, stalemate, tie, not ready"
        ),
    ),
    Rule(
        N_("A tile of which you hold all four is not a wait."), CUSTOM, synonyms="死叫 死听 空听, dead wait"
    ),
)
CHICKENS = (
    Rule(
        N_(
            "After a win, the winners and the ready players are collectors. Everyone pays a collector for "
            "each chicken (鸡) in that player's hand, melds and discards."
        ),
        explains=("chickens",),
        unless=("hand_chickens",),
        synonyms="鸡 算鸡 鸡分 数鸡, chicken, collector",
    ),
    *customs.HAND_CHICKENS,
    Rule(
        N_("The 1 bamboo, the bird (幺鸡), is a fixed chicken: a chicken in every hand. It is worth 1."),
        explains=("fixed",),
        synonyms="幺鸡 么鸡 小鸡 一条 1条 常鸡 固定鸡, fixed chicken, bird, rooster, 1 bamboo",
    ),
    Rule(
        N_("With black chickens (乌骨鸡), 8 dots is a fixed chicken too, worth 2."),
        option="black_chicken",
        explains=("fixed",),
        synonyms="乌鸡 黑鸡 八筒 8筒 乌骨鸡, black chicken",
    ),
    Rule(
        N_(
            "After the win a tile is turned up, if the wall has one: the indicator (捉鸡牌). The next tile "
            "in its suit, 9 going round to 1, is a flipped chicken (the flip's chicken, on a bill), worth 1. "
            "A fixed chicken that is flipped is gold (金鸡), and doubles."
        ),
        explains=("flipped", "gold", "gold charging"),
        synonyms="捉鸡牌 翻鸡 翻牌鸡 翻牌 开鸡 满堂鸡, indicator, flip, gold chicken, golden chicken, dora",
    ),
    Rule(
        N_("With both neighbours (上下鸡), the tile before the indicator is flipped too."),
        option="flip",
        explains=("flipped", "gold"),
        synonyms="上下鸡 摇摆鸡",
    ),
    Rule(
        N_("With own chickens (本鸡), copies of the indicator itself are flipped too."),
        option="indicator_chicken",
        explains=("flipped", "gold"),
    ),
    Rule(
        N_("With silver chickens (银鸡), a flipped 1 chars or 1 dots is silver, and worth 2."),
        option="silver_chicken",
        explains=("silver",),
        synonyms="silver chicken",
    ),
    *customs.WEEKDAY_CHICKENS,
    *customs.WIND_CHICKEN,
    Rule(
        N_(
            "**Charging 冲锋鸡:** the hand's first discard of a fixed chicken is worth three times as much, "
            "if nobody melds it. So is a gold one (冲锋金鸡)."
        ),
        explains=("charging", "gold charging"),
        unless=("charge",),
        synonyms="冲锋 冲鸡 冲锋鸡, charging chicken, charge, first chicken",
    ),
    *customs.DOUBLE_CHARGE,
    Rule(
        N_(
            "**Duty 责任鸡:** if the first discard of a fixed chicken is melded, its giver pays the taker "
            "its value once more."
        ),
        explains=("duty chicken", "duty chicken reversed"),
        synonyms="碰鸡 杠鸡",
    ),
    Rule(
        N_("A taker who is not ready pays that to the giver instead, if the giver is a collector."),
        CUSTOM,
        explains=("duty chicken reversed",),
        unless=("duty_reverses",),
    ),
    *customs.NO_REVERSED_DUTY,
    Rule(N_("A tile won on counts in each winner's hand."), CUSTOM, explains=("chickens",)),
    Rule(
        N_(
            "**Unready chickens 包鸡:** a player who is not ready pays each collector for the fixed "
            "chickens in their own discards and open melds."
        ),
        explains=("unready chickens",),
        synonyms="赔鸡 没叫 未叫 没听牌 没叫嘴, not ready",
    ),
    Rule(
        N_("With burning (全烧), whoever gave a hot discard or a robbed kong collects nothing."),
        CUSTOM,
        "burn",
        explains=("chickens",),
        synonyms="烧鸡 烧豆 烧鸡烧豆 鸡豆全烧, burn, burnt",
    ),
    Rule(N_("The indicator is the wall's next tile."), RULING, unless=("own_walls",)),
    Rule(N_("A first chicken that is won on does not charge."), RULING),
)
WILDS = (
    Rule(
        N_(
            "With wilds (癞子), 1 dots is wild: it stands for any tile in a win, even when discarded. In a "
            "pung or kong it is only itself."
        ),
        option="wild",
        explains=("wild",),
        synonyms="癞子 百搭 混子 鬼牌 万能牌 财神, wild, wildcard, joker",
    ),
    Rule(
        N_(
            "Wilds are chickens too (癞子鸡). Everyone pays a winner or ready player {thrown} for each wild "
            "discarded and 10 more for discarding any, {held} for each in hand, 30 for a pung (癞子碰) and "
            "40 for a kong (癞子杠). Another's wild that is won on earns none of this."
        ),
        option="wild",
        explains=("wild", "wild bonus", "wilds discarded", "wilds in hand", "wild pung", "wild kong"),
    ),
    Rule(
        N_(
            "A wild may be a fifth copy, and may be robbed. The 10 is paid once. A flipped wild also counts "
            "as any flipped chicken would, and a kong of wilds as any kong would."
        ),
        RULING,
        "wild",
        explains=("wild bonus", "wild kong"),
    ),
    Rule(
        N_(
            "A hard win (硬胡), in which every 1 dots is itself, earns 5 or 10 more, as the table chooses. "
            "The hand is read in the way that pays most."
        ),
        CUSTOM,
        "hard_win",
        explains=("hard win",),
    ),
)
