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
    ),
    Rule(
        N_(
            "Seven pairs 七对, with no melds, is {pairs}; with four alike among them, dragon pairs 龙七对, "
            "{dragon}."
        ),
        CUSTOM,
        explains=("pairs", "dragon", "flush pairs", "flush dragon"),
    ),
    Rule(
        N_(
            "A hand all of one suit (清一色) is 10 if it is plain. One suit adds 10 to all pungs (清大对), a "
            "single wait (清单吊), seven pairs (清七对) or dragon pairs (青龙背)."
        ),
        CUSTOM,
        explains=("flush plain", "flush pungs", "flush single", "flush pairs", "flush dragon"),
    ),
    *customs.EARTH_DRAGON,
    Rule(
        N_(
            "Everyone pays for a win (胡) by self-draw; otherwise the giver pays. Each payment is the "
            "pattern's value plus any extras."
        ),
        CUSTOM,
        explains=("win",),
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
    ),
    Rule(
        N_("With 连庄, the dealer's point is the number of hands in a row that they have dealt."),
        option="dealer_streak",
        explains=("dealer",),
    ),
    *customs.WIN_BONUSES,
    Rule(
        N_(
            "Add 3 more for a self-draw on a kong's replacement 杠上花. Add 1 for a hot discard 热炮, one "
            "made straight after a kong."
        ),
        CUSTOM,
        explains=("kong replacement", "hot discard"),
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
    ),
    Rule(N_("A tile of which you hold all four is not a wait."), CUSTOM),
)
CHICKENS = (
    Rule(
        N_(
            "After a win, the winners and the ready players are collectors. Everyone pays a collector for "
            "each chicken (鸡) in that player's hand, melds and discards."
        ),
        explains=("chickens",),
        unless=("hand_chickens",),
    ),
    *customs.HAND_CHICKENS,
    Rule(
        N_("1条, the 幺鸡, is a fixed chicken: a chicken in every hand. It is worth 1."), explains=("fixed",)
    ),
    Rule(
        N_("With 乌骨鸡, 8筒 is a fixed chicken too, worth 2."),
        option="black_chicken",
        explains=("fixed",),
        terms=("乌骨鸡",),
    ),
    Rule(
        N_(
            "After the win a tile is turned up, if the wall has one: the indicator (捉鸡牌). The next tile "
            "in its suit, 9 going round to 1, is a flipped chicken, worth 1. A fixed chicken that is flipped "
            "is gold (金鸡), and doubles."
        ),
        explains=("flipped", "gold", "gold charging"),
    ),
    Rule(
        N_("With 上下鸡, the tile before the indicator is flipped too."),
        option="flip",
        explains=("flipped", "gold"),
    ),
    Rule(
        N_("With 本鸡, copies of the indicator itself are flipped too."),
        option="indicator_chicken",
        explains=("flipped", "gold"),
    ),
    Rule(
        N_("With 银鸡, a flipped 1万 or 1筒 is silver, and worth 2."),
        option="silver_chicken",
        explains=("silver",),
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
    ),
    *customs.DOUBLE_CHARGE,
    Rule(
        N_(
            "**Duty 责任鸡:** if the first discard of a fixed chicken is melded, its giver pays the taker "
            "its value once more."
        ),
        explains=("duty chicken", "duty chicken reversed"),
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
            "**包鸡:** a player who is not ready pays each collector for the fixed chickens in their own "
            "discards and open melds."
        ),
        explains=("unready chickens",),
    ),
    Rule(
        N_("With 全烧, whoever gave a hot discard or a robbed kong collects nothing."),
        CUSTOM,
        "burn",
        explains=("chickens",),
    ),
    Rule(N_("The indicator is the wall's next tile."), RULING, unless=("own_walls",)),
    Rule(N_("A first chicken that is won on does not charge."), RULING),
)
WILDS = (
    Rule(
        N_(
            "With 癞子, 1筒 is wild: it stands for any tile in a win, even when discarded. In a pung or kong "
            "it is only itself."
        ),
        option="wild",
        explains=("wild",),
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
            "With 硬胡, a hard win, in which every 1筒 is itself, earns 5 or 10 more, as the table chooses. "
            "The hand is read in the way that pays most."
        ),
        CUSTOM,
        "hard_win",
        explains=("hard win",),
    ),
)
