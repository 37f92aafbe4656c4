"""The topics of Zhuoji's rulebook, and its rules of play."""

from bot.present.art.picture import Picture
from bot.present.art.picture_layout import example
from bot.present.i18n import N_
from bot.present.presenter import Rule, Source, Topic
from bot.present.zhuoji.rulebook import customs
from bot.present.zhuoji.rulebook.scoring import CHICKENS, PATTERNS, WILDS
from rules.zhuoji.hand import PATTERN_VALUES
from rules.zhuoji.options import Options
from rules.zhuoji.settlement import KONG_VALUES, wild_values

CUSTOM, RULING = Source.CUSTOM, Source.RULING


def _tiles(text: str, alt: str) -> Picture:
    return example(*(tuple(rank + group[-1] for rank in group[:-1]) for group in text.split()), alt=alt)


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
            "Zhuoji means “catch the chicken”. A chicken (鸡) is a bonus tile that scores apart from the "
            "win. 1条 is always one, and a tile turned up after the win picks more."
        )
    ),
    Rule(
        N_("{players} play with {tiles} tiles: 1 to 9 of 万 characters, 筒 dots and 条 bamboo, four of each.")
    ),
    Rule(N_("Two suits (两房) leave out 万."), CUSTOM, "suits"),
    Rule(
        N_(
            "You hold 13 tiles, and the rest lie face down as the wall. In your turn you draw one and "
            "discard one."
        )
    ),
    Rule(
        N_(
            "You win (胡) with four sets and a pair. A set is three alike, or three in a row in one suit. "
            "The last tile may be your own draw (a self-draw), or come from another player (the giver)."
        )
    ),
    Rule(
        N_(
            "A hand one tile short of a win is ready (叫嘴), and the tiles that would complete it are its "
            "waits. Be ready when someone wins: only then do your chickens and kongs (four alike) score."
        )
    ),
    Rule(
        N_("The first dealer (庄), who draws first, is picked at random. Two dice say where the wall starts.")
    ),
    Rule(N_("No tiles are held back."), unless=("own_walls",)),
    *customs.OWN_WALLS,
    Rule(
        N_("There is always a dealer, although the published rules say in one place that there is none."),
        RULING,
    ),
    Rule(
        N_(
            "The winner deals next; of two, the first from the dealer. After three winners the giver "
            "deals, and if nobody wins the dealer stays."
        )
    ),
    Rule(
        N_(
            "With 定缺, everyone first picks, in secret, a suit to do without: their void suit. Until you "
            "have shed it you discard nothing else and cannot be ready. You never claim it or win on it."
        ),
        CUSTOM,
        "void_suit",
    ),
)
_MELDS = (
    Rule(
        N_(
            "**Pung 碰:** take anyone's discard to make three alike with a pair from your hand. You cannot "
            "take one for a run (no chow). If you pass a pung, you cannot pung that tile until you have "
            "discarded."
        )
    ),
    Rule(
        N_(
            "**Kong 杠:** four alike, and you draw a replacement. It is direct (直杠) on a discard, "
            "concealed (暗杠) from your hand, or added (补杠) to your pung. Pungs and kongs are melds: "
            "each is laid on the table, and counts as a set."
        )
    ),
    Rule(
        N_(
            "You cannot kong straight after a pung, with an empty wall, or onto a pung that you could have "
            "konged."
        )
    ),
    Rule(N_("Replacements come from the back of the wall."), RULING),
    Rule(N_("A kong put off to a later turn keeps its value."), RULING, unless=("late_kong",)),
    Rule(
        N_(
            "Kongs score (豆) for winners and ready players. Everyone pays {concealed_kong} for a "
            "concealed kong (暗杠, or 闷豆) and {added_kong} for an added one (补杠, or 转弯豆). The giver "
            "pays {direct_kong} for a direct one (直杠, or 点豆)."
        ),
        CUSTOM,
        explains=("concealed kong", "added kong", "direct kong", "unready kong"),
    ),
    *customs.LATE_KONG,
    Rule(
        N_(
            "With 包杠, a player who is not ready pays for their own kongs instead, to each winner or "
            "ready player who would have paid."
        ),
        CUSTOM,
        "kong_penalty",
        explains=("unready kong",),
    ),
)
_WINNING = (
    Rule(
        N_(
            "All who can claim a discard are asked at once. A win beats a pung or kong, and several can "
            "win on one tile (一炮多响)."
        )
    ),
    Rule(
        N_(
            "**Permit 通行证:** to win on a discard you need a kong, or a pattern (the shape of your hand) "
            "worth more than 1. A self-draw needs no permit."
        ),
        CUSTOM,
        unless=("permit",),
    ),
    Rule(
        N_(
            "Nor do you need one for a hot discard (热炮), made straight after a kong; to rob a kong; or "
            "before you have discarded or melded (地胡)."
        ),
        CUSTOM,
        explains=("hot discard",),
        unless=("permit",),
    ),
    *customs.NO_PERMITS,
    Rule(
        N_("**Robbing 抢杠:** you may win on a tile being added to a pung. The meld stays a pung."),
        CUSTOM,
        explains=("robbed kong",),
    ),
    Rule(
        N_(
            "**Missed win 漏胡:** if you pass a win, you cannot win on another's tile until you draw, pung "
            "or kong."
        ),
        explains=("missed win",),
    ),
    Rule(N_("Passing a chance to rob is a missed win too."), RULING),
    Rule(
        N_(
            "With 包牌, if another winning discard goes by meanwhile, you pay everyone the value of the "
            "best pattern that you wait on, unless nobody wins the hand."
        ),
        option="missed_win_penalty",
        explains=("missed win",),
    ),
    Rule(
        N_("That fine is owed once a hand at most."), RULING, "missed_win_penalty", explains=("missed win",)
    ),
    Rule(
        N_(
            "包牌 does not switch on silver chickens (银鸡), although one line of the published rules says "
            "so."
        ),
        RULING,
        "missed_win_penalty",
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
    ),
    Rule(N_("No permit is needed if you or the giver has declared."), CUSTOM, unless=("permit", "declaring")),
    Rule(N_("A discard made in declaring counts as a declared player's."), RULING, unless=("declaring",)),
    *customs.NO_DECLARING,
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
        _tiles("46m 123p 456p 789s 22s", N_("A plain hand (平胡), ready on 5万.")),
        _facts,
    ),
    Topic(
        "patterns",
        N_("Patterns and points"),
        PATTERNS,
        _tiles("1111m 33m 44p 55p 77s 99s", N_("龙七对: seven pairs, with four 1万 among them.")),
        _facts,
    ),
    Topic(
        "chickens",
        N_("Chickens"),
        CHICKENS,
        _tiles("9s 1s", N_("An indicator of 9条 flips the 幺鸡, and makes it gold.")),
        _facts,
        definition=N_("In Zhuoji, a chicken (鸡) is a bonus tile that scores apart from the win."),
    ),
    Topic("wilds", N_("Wilds"), WILDS, _tiles("4m 1p 6m", N_("A wild stands for 5万 in this run.")), _facts),
    Topic(
        "extras", N_("Other points"), (*customs.WAGERS, *customs.DEALT_VOID, *customs.VOID_FINE), facts=_facts
    ),
)
