"""Zhuoji's rules, for players."""

from bot.present.i18n import N_
from bot.present.layout import example
from bot.present.picture import Picture
from bot.present.presenter import Rule, Source, Topic
from rules.zhuoji.hand import PATTERN_VALUES
from rules.zhuoji.options import Options
from rules.zhuoji.settlement import KONG_VALUES, wild_values

CUSTOM, RULING = Source.CUSTOM, Source.RULING


def _tiles(text: str, alt: str) -> Picture:
    return example(*(tuple(rank + group[-1] for rank in group[:-1]) for group in text.split()), alt=alt)


def _facts(options: Options) -> dict[str, object]:
    thrown, held = wild_values(options)
    return {
        **{pattern.value: value for pattern, value in PATTERN_VALUES[options.pattern_values].items()},
        **{kind.name.lower(): value for kind, value in KONG_VALUES[options.kong_values].items()},
        "players": options.players,
        "tiles": len(options.tile_set),
        "thrown": thrown,
        "held": held,
    }


_BASICS = (
    Rule(
        N_("{players} play with {tiles} tiles: 1 to 9 of 万 characters, 筒 dots and 条 bamboo, four of each.")
    ),
    Rule(N_("Two suits (两房) leave out 万."), CUSTOM, "suits"),
    Rule(N_("You hold 13 tiles. In your turn you draw one and discard one.")),
    Rule(N_("You win (胡) with four sets and a pair. A set is three alike, or three in a row in one suit.")),
    Rule(
        N_(
            "A hand one tile short of a win is ready (叫嘴). Be ready when the hand ends: only "
            "then do your chickens and kongs pay."
        )
    ),
    Rule(
        N_("The first dealer (庄) is drawn at random. Two dice break the wall, and no tiles are held back.")
    ),
    Rule(
        N_(
            "The winner deals next; of two, the first from the dealer. After three winners "
            "the giver deals, and after a draw the dealer stays."
        )
    ),
    Rule(
        N_(
            "With 定缺, everyone first picks a void suit in secret. Until you have shed it you "
            "discard nothing else and cannot be ready. You never meld it or win on it."
        ),
        CUSTOM,
        "void_suit",
    ),
)
_MELDS = (
    Rule(
        N_(
            "**Pung 碰:** take anyone's discard with a pair from your hand. There is no chow. "
            "If you pass a pung, you cannot pung that tile until you have discarded."
        )
    ),
    Rule(
        N_(
            "**Kong 杠:** four alike, and you draw a replacement. It is direct (直杠) on a "
            "discard, concealed (暗杠) from your hand, or added (碰杠) to your pung."
        )
    ),
    Rule(
        N_(
            "You cannot kong straight after a pung, with an empty wall, or onto a pung that "
            "you could have konged."
        )
    ),
    Rule(
        N_("Replacements come from the back of the wall. A kong put off to a later turn keeps its value."),
        RULING,
    ),
    Rule(
        N_(
            "Kongs pay (豆). Everyone pays {concealed_kong} for a concealed kong and "
            "{added_kong} for an added one. The giver pays {direct_kong} for a direct one."
        ),
        CUSTOM,
    ),
    Rule(
        N_("With 包杠, a player who is not ready pays that to each collector who would have paid."),
        CUSTOM,
        "kong_penalty",
    ),
)
_WINNING = (
    Rule(
        N_(
            "All who can claim a discard are asked at once. A win beats a pung or kong, and "
            "several can win on one tile (一炮多响)."
        )
    ),
    Rule(
        N_(
            "**Permit 通行证:** to win on a discard you need a kong, or a pattern worth more "
            "than 1. A discard after a kong (热炮), a declaration by either player, or an "
            "earthly win also does. A self-draw needs none."
        ),
        CUSTOM,
    ),
    Rule(
        N_(
            "**Robbing 抢杠:** you may win on a tile being added to a pung, with no permit. The"
            " meld stays a pung."
        ),
        CUSTOM,
    ),
    Rule(
        N_(
            "**Missed win 漏胡:** if you pass a win, you cannot win on another's tile until you"
            " draw, pung or kong."
        )
    ),
    Rule(
        N_(
            "With 包牌, if another winning discard goes by meanwhile, you pay everyone your "
            "best pattern's value, unless the hand is drawn."
        ),
        option="missed_win_penalty",
    ),
    Rule(N_("That fine is owed once a hand at most."), RULING, "missed_win_penalty"),
    Rule(
        N_(
            "**Declaring 报叫:** declare a hand dealt ready (硬报), or ready after your first "
            "discard with no melds (软报). You then discard what you draw until you win, and "
            "never meld."
        ),
        CUSTOM,
    ),
    Rule(
        N_(
            "Passing a chance to rob is a missed win too. A discard made in declaring counts "
            "as a declared player's."
        ),
        RULING,
    ),
)
_PATTERNS = (
    Rule(
        N_(
            "One pattern counts. Plain 平胡 is {plain}, all pungs 大对子 {pungs}, and four melds "
            "with a pair 单吊 {single}."
        ),
        CUSTOM,
    ),
    Rule(
        N_("Seven pairs 七对, with no melds, is {pairs}; with four alike among them, 龙七对, {dragon}."),
        CUSTOM,
    ),
    Rule(N_("One suit (清) makes a plain hand 10, and adds 10 to any other pattern."), CUSTOM),
    Rule(
        N_(
            "Everyone pays for a self-draw; otherwise the giver pays. Add 1 for a self-draw "
            "自摸, 3 more on a kong's replacement 杠上花, and 1 for 热炮 or 抢杠."
        ),
        CUSTOM,
    ),
    Rule(
        N_("Add 10 if the dealer wins as dealt (天胡), or another wins before discarding or melding (地胡)."),
        CUSTOM,
    ),
    Rule(
        N_(
            "Add 20 for a 硬报 and 10 for a 软报, the winner's or the payer's (杀报). Add 1 if "
            "either is the dealer."
        ),
        CUSTOM,
    ),
    Rule(
        N_("With 连庄, the dealer's point is the number of hands in a row that they have dealt."),
        option="dealer_streak",
    ),
    Rule(
        N_(
            "**Drawn hand 流局:** each player who is not ready pays each who is their best "
            "pattern's value. Nothing else is paid."
        )
    ),
    Rule(N_("A tile of which you hold all four is not a wait."), CUSTOM),
)
_CHICKENS = (
    Rule(
        N_(
            "After a win, winners and ready players collect. Everyone pays them for each "
            "chicken (鸡) in their hand, melds and discards."
        )
    ),
    Rule(N_("1条, the 幺鸡, is a fixed chicken, worth 1.")),
    Rule(N_("With 乌骨鸡, 8筒 is a fixed chicken too, worth 2."), option="black_chicken"),
    Rule(
        N_(
            "An indicator (捉鸡牌) is turned up, if the wall has one. The next tile in its suit,"
            " 9 going round to 1, is a flipped chicken, worth 1. A fixed chicken that is "
            "flipped is gold (金鸡), and doubles."
        )
    ),
    Rule(N_("With 上下鸡, the tile before the indicator is flipped too."), option="flip"),
    Rule(N_("With 本鸡, the indicator's own face is flipped too."), option="indicator_chicken"),
    Rule(N_("With 银鸡, a flipped 1万 or 1筒 is worth 2."), option="silver_chicken"),
    Rule(
        N_(
            "**Charging 冲锋鸡:** the hand's first discard of a fixed chicken is worth three "
            "times as much, if nobody melds it."
        )
    ),
    Rule(N_("**Duty 责任鸡:** if it is melded instead, its giver pays the taker its value once more.")),
    Rule(
        N_(
            "A taker who is not ready pays that to a giver who collects. A tile won on counts"
            " in each winner's hand."
        ),
        CUSTOM,
    ),
    Rule(
        N_(
            "**包鸡:** a player who is not ready pays each collector for the fixed chickens in "
            "their own discards and open melds."
        )
    ),
    Rule(N_("With 全烧, whoever gave a hot discard or a robbed kong collects nothing."), CUSTOM, "burn"),
    Rule(
        N_("The indicator is the wall's next tile. A first chicken that is won on does not charge."), RULING
    ),
)
_WILDS = (
    Rule(
        N_(
            "With 癞子, 1筒 stands for any tile in a win, even when discarded. In a pung or kong"
            " it is only itself."
        ),
        option="wild",
    ),
    Rule(
        N_(
            "Everyone pays a collector {thrown} for each wild discarded and 10 more for any, "
            "{held} for each in hand, 30 for a pung and 40 for a kong. Another's wild that is"
            " won on earns none of this."
        ),
        option="wild",
    ),
    Rule(
        N_(
            "A wild may be a fifth copy, and may be robbed. The 10 is paid once. A flipped "
            "wild is also an ordinary chicken, and a kong of wilds an ordinary kong."
        ),
        RULING,
        "wild",
    ),
    Rule(
        N_(
            "With 硬胡, a win in which every 1筒 is itself earns the bonus. The hand is read in "
            "the way that pays most."
        ),
        CUSTOM,
        "hard_win",
    ),
)

TOPICS = (
    Topic(
        "basics",
        N_("The basics"),
        _BASICS,
        _tiles("123m 456p 789s 222s 55m", N_("A win: three runs, three alike and a pair.")),
        _facts,
    ),
    Topic(
        "melds",
        N_("Pungs and kongs"),
        _MELDS,
        _tiles("777p 3333s", N_("A pung of 7筒, and a kong of 3条.")),
        _facts,
    ),
    Topic(
        "winning",
        N_("Winning and permits"),
        _WINNING,
        _tiles("46m 123p 456p 789s 22s", N_("Ready on 5万, but plain: on a discard it needs a permit.")),
        _facts,
    ),
    Topic(
        "patterns",
        N_("Patterns and points"),
        _PATTERNS,
        _tiles("1111m 33m 44p 55p 77s 99s", N_("龙七对: seven pairs, with four 1万 among them.")),
        _facts,
    ),
    Topic(
        "chickens",
        N_("Chickens"),
        _CHICKENS,
        _tiles("9s 1s", N_("An indicator of 9条 flips the 幺鸡, and makes it gold.")),
        _facts,
    ),
    Topic("wilds", N_("Wilds"), _WILDS, _tiles("4m 1p 6m", N_("A wild stands for 5万 in this run.")), _facts),
)
