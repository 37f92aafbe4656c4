"""Jiao Er's rules, for players."""

from collections.abc import Callable

from bot.present.art.diagram import Figure, diagram, example
from bot.present.art.picture import Picture
from bot.present.i18n import N_, han_or
from bot.present.jiaoer.vocabulary import FORMS
from bot.present.presenter import Rule, Source, Topic
from rules.jiaoer.contracts import Contract, Options
from rules.jiaoer.plays import Form

RULING = Source.RULING


def _cards(*groups: str, alt: str) -> Callable[[Options], Picture]:
    return lambda _options: example(*map(_pieces, groups), alt=alt)


def _pieces(cards: str) -> list[str]:
    return [f"card:{name}" for name in cards.split()]


def _chart(_options: Options) -> Picture:
    """Draw the order of the cards, above one play of each kind."""

    def play(signs: str, english: str, cards: str) -> Figure:
        return Figure(han_or(signs, english), _pieces(cards), 44, step=23)

    ranks = _pieces("3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh As 2d LJ BJ")
    alike = (
        play("单张", "Single", "8s"),
        play("对子", "Pair", "Js Jh"),
        play("三张", "Triple", "5s 5h 5d"),
        play("顺子", "Straight", "4h 5s 6d"),
        play("炸弹", "Bomb", "7s 7h 7d 7c"),
    )
    longer = (
        play("连对", "Pair run", "3s 3h 4d 4c"),
        play("连三张", "Triple run", "8s 8h 8d 9s 9h 9c"),
        play("三带二", "3 + 2", "Qs Qh Qd 6s 6h"),
        play("四带一", "4 + 1", "Ks Kh Kd Kc 3d"),
    )
    return diagram(
        [[Figure(han_or("小 → 大", "Low → high"), ranks, 66, step=38)]],
        [alike, longer],
        alt=N_(
            "From low to high: 3 to K, A, 2 and the jokers. The plays are a single, pair, triple, straight, "
            "run of pairs or triples, 3 + 2, 4 + 1, and a bomb of four alike."
        ),
    )


def _names(*forms: Form) -> tuple[str, ...]:
    return tuple(FORMS[form] for form in forms)


def _facts(options: Options) -> dict[str, object]:
    return {contract.name.lower(): options.stake(contract) for contract in Contract}


_BASICS = (
    Rule(N_("Be first to play all your cards, and your side **wins**. 3 is low, and 2 beats an ace.")),
    Rule(
        N_(
            "**Beat** the last play with a higher one of the same kind and size, or **pass**. A **bomb** "
            "beats any other kind. When all pass, you lead again."
        )
    ),
    Rule(
        N_(
            "First, players bid. **Call** a 2, and whoever holds it is your secret **partner**. Or play "
            "alone, for more points."
        )
    ),
)
_TURNS = (
    Rule(
        N_(
            "Four play with 54 cards. From low to high: 3 to K, A, 2, the black joker (小王), the red joker "
            "(大王). Suits never make a play higher."
        ),
        synonyms=(
            "大小 牌的大小 最大 王 大王 小王 鬼 大鬼 小鬼 花色, order, rank, highest, lowest, joker, suit"
        ),
    ),
    Rule(
        N_(
            "Players first bid to decide the sides. The highest bidder is the declarer (庄), and the other "
            "side are the defenders."
        ),
        synonyms="庄 庄家 地主 闲家, declarer, landlord, defender, sides, team",
    ),
    Rule(
        N_(
            "The declarer leads, with any play. Each player in turn beats the last play or passes, and may "
            "pass though they could beat it. After three passes, whoever made that play leads again."
        ),
        synonyms="出牌 先出 不出 过 过牌 要不起, lead, pass, goes first, turn",
    ),
    Rule(
        N_("The first to run out of cards wins for their whole side, and deals next."),
        synonyms="赢 出完 跑完 头游, win, go out",
    ),
    Rule(
        N_(
            "The dealer and the next player get 14 cards, and the others 13. Having passed, you may still "
            "play when your turn comes again."
        ),
        RULING,
        synonyms="发牌 几张牌 多少张牌, deal, how many cards",
    ),
)
_BIDDING = (
    Rule(
        N_(
            "Whoever holds ♦3 bids first in a match's first hand, and the dealer after that. If all pass, "
            "the first bidder must bid."
        ),
        synonyms="先叫 不叫 方块3 方片3, bids first, no bid, everybody passes, everyone passes",
    ),
    Rule(
        N_(
            "**Call 叫二:** name a 2. Its holder is your partner, in secret until it is played. Name your "
            "own, and you play alone in secret (hidden bao, 暗包)."
        ),
        explains=("call", "hidden bao"),
        synonyms=(
            "叫2 同伙 队友 朋友 伙伴 搭档 对家 找朋友, partner, teammate, friend, ally, called 2, secret solo"
        ),
    ),
    Rule(
        N_(
            "**Bao 包:** alone against three. **Yang 扬:** the same, with your hand face up. **Wudi "
            "无敌:** face up, and if any play of yours is beaten, you lose."
        ),
        explains=("bao", "yang", "wudi"),
        synonyms=(
            "包牌 明包 独打 单干 单挑 一打三 明牌 亮牌 扬牌, solo, alone, open hand, face up, unbeaten"
        ),
    ),
    Rule(
        N_("**Dragon 一条龙:** your whole hand is one straight, with every rank in a row."),
        explains=("dragon",),
        synonyms="通天顺",
    ),
    Rule(
        N_("A bid must outrank the last. From low to high: call, bao, yang, wudi, dragon."),
        synonyms="抢庄, outbid",
    ),
    Rule(N_("Each player speaks once. A hidden bao (暗包) ranks as a call."), RULING),
    Rule(
        N_("A dragon (一条龙) wins as soon as it is bid, with no cards played."), RULING, explains=("dragon",)
    ),
    Rule(
        N_("Whoever beats a wudi (无敌) deals next. The declarer's last play must go unbeaten too."),
        RULING,
        explains=("wudi",),
    ),
)
_PLAYS = (
    Rule(
        N_("Play a single, a pair or a triple. The jokers are not a pair."),
        terms=_names(Form.SINGLE, Form.PAIR, Form.TRIPLE),
        synonyms=(
            "单牌 对子 一对 三张 三条 大小王 王炸 火箭 双王 对王, three of a kind, trips, rocket, two jokers"
        ),
    ),
    Rule(
        N_(
            "A straight (顺子) is three or more in a row, from 3 up to the black joker: K A 2 is one, and A "
            "2 3 is not."
        ),
        synonyms="顺子 单顺 连牌, straight, sequence",
    ),
    Rule(
        N_("A run is two or more pairs, or triples, in a row, from 3 up to 2."),
        terms=_names(Form.PAIR_RUN, Form.TRIPLE_RUN),
        synonyms="双顺 姊妹对 拖拉机 三顺 飞机 钢板, run, consecutive pairs, tractor, plane",
    ),
    Rule(
        N_("A triple may carry a pair (三带二), and four alike one card (四带一)."),
        terms=_names(Form.FULL_HOUSE, Form.FOUR_WITH_ONE),
        synonyms="三带 三带一 三带一对 葫芦 四带二, kicker",
    ),
    Rule(N_("Those two rank by the triple or the four, and four with one (四带一) is not a bomb."), RULING),
    Rule(
        N_(
            "Beat a play with a higher one of the same form and length. Four alike is a bomb "
            "(炸弹), which beats any other form."
        ),
        synonyms="炸 炸弹 压 压牌 管上 跟牌, bomb, beat, four of a kind",
    ),
)
_SCORING = (
    Rule(
        N_(
            "Each bid has a stake, in points. Two against two, each winner gains the stake and each loser "
            "loses it. A lone declarer wins it from, or pays it to, each of the three."
        ),
        RULING,
        explains=tuple(Contract),
        synonyms="算分 计分 输赢, scoring, score, points",
    ),
    Rule(
        N_(
            "The stakes are {call} for a call, {hidden_bao} for a hidden bao, {bao} for bao, {yang} for "
            "yang, {wudi} for wudi and {dragon} for a dragon."
        ),
        RULING,
        explains=tuple(Contract),
        synonyms="底分 分数, stake, points",
    ),
)

TOPICS = (
    Topic("basics", N_("The basics"), _BASICS, _chart, is_summary=True),
    Topic("turns", N_("Cards and turns"), _TURNS),
    Topic(
        "bidding",
        N_("Bidding"),
        _BIDDING,
        _cards("2s", "2h", "2d", "2c", alt=N_("The four 2s that can be called.")),
    ),
    Topic(
        "plays",
        N_("Plays"),
        _PLAYS,
        _cards(
            "Ks Ah 2d",
            "3s 3h 4d 4c",
            "9s 9h 9d 5s 5c",
            "7s 7h 7d 7c",
            alt=N_("A straight, a pair run, a full house and a bomb."),
        ),
    ),
    Topic("scoring", N_("Scoring"), _SCORING, facts=_facts),
)
