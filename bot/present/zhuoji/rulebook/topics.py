"""The topics of Zhuoji's rulebook, and its rules of play."""

from bot.present.i18n import N_
from bot.present.presenter import Rule, Source, Topic
from bot.present.zhuoji.rulebook import customs
from bot.present.zhuoji.rulebook.pictures import chart, tiles
from bot.present.zhuoji.rulebook.scoring import CHICKENS, PATTERNS, WILDS
from rules.zhuoji.hand import PATTERN_VALUES
from rules.zhuoji.options import Options
from rules.zhuoji.settlement import KONG_VALUES, wild_values

CUSTOM, RULING = Source.CUSTOM, Source.RULING


def _facts(options: Options) -> dict[str, object]:
    thrown, held = wild_values(options)
    return {
        **{pattern.name.lower(): value for pattern, value in PATTERN_VALUES[options.pattern_values].items()},
        **{kind.name.lower(): value for kind, value in KONG_VALUES[options.kong_values].items()},
        "players": options.players,
        "tiles": len(options.tile_set),
        "thrown": thrown,
        "held": held,
    }


_BASICS = (
    Rule(
        N_(
            "You hold 13 tiles. Each turn, draw one and discard one, until you **win** with four sets "
            "and a pair."
        )
    ),
    Rule(N_("A **set** is three alike, or three in a row in one suit. A **pair** is two alike.")),
    Rule(N_("**Pung:** take a discard to make three alike. Four alike are a **kong**.")),
    Rule(
        N_(
            "To win on a discard you need a **permit**: a kong, or a rare hand such as all one suit. Your "
            "own draw needs none."
        ),
        unless=("permit",),
    ),
    Rule(
        N_(
            "A **chicken**, like the bird, is a bonus tile. It scores if you win or are **ready**: one tile "
            "from a win."
        )
    ),
)
_TURNS = (
    Rule(
        N_(
            "Zhuoji means “catch the chicken”. A chicken (鸡) is a bonus tile that scores apart from the "
            "win. 1 bamboo is always one, and a tile turned up after the win picks more."
        ),
        synonyms="鸡 鸡牌 捉鸡, chicken, bonus tile",
    ),
    Rule(
        N_(
            "{players} play with {tiles} tiles: 1 to 9 of characters (万, or chars), dots (筒) and bamboo "
            "(条), four of each."
        ),
        synonyms="万子 筒子 条子 饼 索 花色 几张牌 多少张牌, tiles, suits, characters, circles, sticks",
    ),
    Rule(
        N_("Two suits (两房) leave out the characters."), CUSTOM, "suits", synonyms="两门 两门牌, two suits"
    ),
    Rule(
        N_(
            "You hold 13 tiles, and the rest lie face down as the wall. In your turn you draw one and "
            "discard one."
        ),
        synonyms="牌墙 开局 起手 摸牌 出牌 打牌 手牌, wall, turn, discard",
    ),
    Rule(
        N_(
            "You win (胡) with four sets and a pair. A set is three alike, or three in a row in one suit. "
            "The last tile may be your own draw (a self-draw), or come from another player (the giver)."
        ),
        synonyms=(
            "胡 胡牌 和牌 顺子 刻子 坎 对子 将 将牌 雀头 自摸, win, set, run, sequence, triplet, "
            "pair, eyes, mahjong"
        ),
    ),
    Rule(
        N_(
            "A hand one tile short of a win is ready (叫嘴), and the tiles that would complete it are its "
            "waits. Be ready when someone wins: only then do your chickens and kongs (four alike) score."
        ),
        synonyms="叫嘴 听 听牌 下叫 有叫 叫牌 上听, ready, wait, tenpai, fishing",
    ),
    Rule(
        N_("The first dealer (庄), who draws first, is picked at random."),
        synonyms="庄 庄家 定庄, dealer, banker, east",
    ),
    Rule(
        N_(
            "The winner deals next; of two, the first from the dealer. After three winners the giver "
            "deals, and if nobody wins the dealer stays."
        ),
        synonyms="坐庄 当庄 做庄 轮庄 下庄 换庄 连庄, deals next, next dealer",
    ),
    Rule(
        N_(
            "With a void suit (定缺), everyone first picks, in secret, a suit to do without: their void "
            "suit. Until you have shed it you discard nothing else and cannot be ready. You never claim it "
            "or win on it."
        ),
        CUSTOM,
        "void_suit",
        synonyms="定缺 缺 缺门 缺一门 打缺 选缺, void, missing suit",
    ),
    *customs.OWN_WALLS,
)
_MELDS = (
    Rule(
        N_(
            "**Pung 碰:** take anyone's discard to make three alike with a pair from your hand. You cannot "
            "take one for a run (no chow). If you pass a pung, you cannot pung that tile until you have "
            "discarded."
        ),
        synonyms="碰牌 吃 吃牌 过碰 漏碰 过水, pong, peng, pon, chow, chi, chii",
    ),
    Rule(
        N_(
            "**Kong 杠:** four alike, and you draw a replacement. It is direct (直杠) on a discard, "
            "concealed (暗杠) from your hand, or added (补杠) to your pung. Pungs and kongs are melds: "
            "each is laid on the table, and counts as a set."
        ),
        synonyms=(
            "杠牌 开杠 明杠 点杠 放杠 暗杠 补杠 加杠 巴杠 弯杠, gang, kan, quad, meld, exposed kong, "
            "four of a kind"
        ),
    ),
    Rule(
        N_(
            "You cannot kong straight after a pung, with an empty wall, or onto a pung that you could have "
            "konged."
        ),
        synonyms="杠, kong",
    ),
    Rule(N_("Replacements come from the back of the wall."), RULING, synonyms="补牌 岭上牌, replacement"),
    Rule(N_("A kong put off to a later turn keeps its value."), RULING, unless=("late_kong",)),
    Rule(
        N_(
            "Kongs score (豆) for winners and ready players. Everyone pays {concealed_kong} for a "
            "concealed kong (暗杠, or 闷豆) and {added_kong} for an added one (补杠, or 转弯豆). The giver "
            "pays {direct_kong} for a direct one (直杠, or 点豆)."
        ),
        CUSTOM,
        explains=("concealed kong", "added kong", "direct kong", "unready kong"),
        synonyms="豆 杠分 杠钱 明杠 闷豆 点豆 明豆 转弯豆 爬坡豆 拐弯豆, beans, kong points",
    ),
    *customs.LATE_KONG,
    Rule(
        N_(
            "With the kong fine (包杠), a player who is not ready pays for their own kongs instead, to each "
            "winner or ready player who would have paid."
        ),
        CUSTOM,
        "kong_penalty",
        explains=("unready kong",),
        synonyms="包豆 赔豆",
    ),
)
_WINNING = (
    Rule(
        N_(
            "All who can claim a discard are asked at once. A win beats a pung or kong, and several can "
            "win on one tile (一炮多响)."
        ),
        synonyms=(
            "一炮多响 一炮双响 一炮两响 一炮三响 双响 通炮 同时胡 一起胡 截胡 优先, priority, double win, "
            "two winners, multiple winners, head bump"
        ),
    ),
    Rule(
        N_(
            "**Permit 通行证:** to win on a discard you need a kong, or a pattern (the shape of your hand) "
            "worth more than 1. A self-draw needs no permit."
        ),
        CUSTOM,
        unless=("permit",),
        synonyms=(
            "点炮 放炮 接炮 捉炮 吃胡 不能胡 胡不了, win on a discard, cannot win, can't win, ron, "
            "licence, passport"
        ),
    ),
    Rule(
        N_(
            "Nor do you need one for a hot discard (热炮), made straight after a kong; to rob a kong; or "
            "before you have discarded or melded (地胡)."
        ),
        CUSTOM,
        explains=("hot discard",),
        unless=("permit",),
        synonyms="杠上炮 杠后炮",
    ),
    *customs.NO_PERMITS,
    Rule(
        N_("**Robbing 抢杠:** you may win on a tile being added to a pung. The meld stays a pung."),
        CUSTOM,
        explains=("robbed kong",),
        synonyms="抢杠胡 抢豆, rob",
    ),
    Rule(
        N_(
            "**Missed win 漏胡:** if you pass a win, you cannot win on another's tile until you draw, pung "
            "or kong."
        ),
        explains=("missed win",),
        synonyms="过水 过胡 过手胡 弃胡 不胡, furiten, skip a win",
    ),
    Rule(N_("Passing a chance to rob is a missed win too."), RULING),
    Rule(
        N_(
            "With the missed-win fine (包牌), if another winning discard goes by meanwhile, you pay "
            "everyone the value of the best pattern that you wait on, unless nobody wins the hand."
        ),
        option="missed_win_penalty",
        explains=("missed win",),
        synonyms="漏胡包赔",
    ),
    Rule(
        N_("That fine is owed once a hand at most."), RULING, "missed_win_penalty", explains=("missed win",)
    ),
    Rule(
        N_(
            "**Declaring 报叫:** for extra points, announce that your hand was dealt ready (硬报), or is "
            "ready after your first discard with no melds (软报). You then discard what you draw until you "
            "win, and never meld."
        ),
        CUSTOM,
        explains=("hard declaration", "soft declaration", "payer declared"),
        unless=("declaring",),
        synonyms="报听 天听 地听 立直, riichi",
    ),
    Rule(N_("No permit is needed if you or the giver has declared."), CUSTOM, unless=("permit", "declaring")),
    Rule(N_("A discard made in declaring counts as a declared player's."), RULING, unless=("declaring",)),
    *customs.NO_DECLARING,
)
_NOTES = (
    Rule(
        N_("These rules follow the published description of the online game 同城游贵阳捉鸡麻将."),
        synonyms="来源 出处, source",
    ),
    Rule(N_("Two dice say where the wall starts."), synonyms="骰子 色子 开门, dice"),
    Rule(N_("No tiles are held back."), unless=("own_walls",), synonyms="留牌 海底, dead wall, last tile"),
    Rule(
        N_("There is always a dealer, although the published rules say in one place that there is none."),
        RULING,
    ),
    Rule(
        N_(
            "The missed-win fine (包牌) does not switch on silver chickens (银鸡), although one line of the "
            "published rules says so."
        ),
        RULING,
        "missed_win_penalty",
    ),
    Rule(
        N_(
            "There are no winds, dragons or flowers. Paizhuo does not play these customs: 换三张, 站鸡, "
            "首圈鸡, 前后鸡, 跟冲, 黄庄不黄鸡, 大宽张 and 封顶 (a cap on points)."
        ),
        synonyms=(
            "字牌 风牌 花牌 红中 发财 白板 东南西北 换三张 站鸡 首圈鸡 前后鸡 跟冲 黄庄不黄鸡 大宽张 "
            "封顶, honours, honors, winds, flowers, cap, limit"
        ),
    ),
)
TOPICS = (
    Topic("basics", N_("The basics"), _BASICS, chart, is_summary=True),
    Topic(
        "turns",
        N_("Tiles and turns"),
        _TURNS,
        tiles("123m 456p 789s 222s 55m", N_("A win: three runs, three alike and a pair.")),
        _facts,
    ),
    Topic(
        "melds",
        N_("Pungs and kongs"),
        _MELDS,
        tiles("777p 3333s", N_("A pung of 7 dots, and a kong of 3 bamboo.")),
        _facts,
    ),
    Topic(
        "winning",
        N_("Winning and permits"),
        _WINNING,
        tiles("46m 123p 456p 789s 22s", N_("A plain hand (平胡), ready on 5 chars.")),
        _facts,
    ),
    Topic(
        "patterns",
        N_("Patterns and points"),
        PATTERNS,
        tiles("1111m 33m 44p 55p 77s 99s", N_("Dragon pairs: seven pairs, with four 1 chars among them.")),
        _facts,
    ),
    Topic(
        "chickens",
        N_("Chickens"),
        CHICKENS,
        tiles("9s 1s", N_("An indicator of 9 bamboo flips the bird, and makes it gold.")),
        _facts,
        definition=N_("In Zhuoji, a chicken (鸡) is a bonus tile that scores apart from the win."),
    ),
    Topic(
        "wilds", N_("Wilds"), WILDS, tiles("4m 1p 6m", N_("A wild stands for 5 chars in this run.")), _facts
    ),
    Topic(
        "extras", N_("Other points"), (*customs.WAGERS, *customs.DEALT_VOID, *customs.VOID_FINE), facts=_facts
    ),
    Topic("notes", N_("Notes and sources"), _NOTES),
)
