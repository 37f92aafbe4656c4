"""Jiao Er's rules, for players."""

from bot.present.art.picture import Picture
from bot.present.art.picture_layout import example
from bot.present.i18n import N_
from bot.present.jiaoer.vocabulary import FORMS
from bot.present.presenter import Rule, Source, Topic
from rules.jiaoer.contracts import Contract, Options
from rules.jiaoer.plays import Form

RULING = Source.RULING


def _cards(*groups: str, alt: str) -> Picture:
    return example(*(tuple(f"card:{name}" for name in group.split()) for group in groups), alt=alt)


def _names(*forms: Form) -> tuple[str, ...]:
    return tuple(FORMS[form] for form in forms)


def _facts(options: Options) -> dict[str, object]:
    return {contract.name.lower(): options.stake(contract) for contract in Contract}


_BASICS = (
    Rule(
        N_(
            "Four play with 54 cards. From low to high: 3 to K, A, 2, the little joker 小王, the big joker "
            "大王. Suits never make a play higher."
        )
    ),
    Rule(
        N_(
            "Players first bid to decide the sides. The highest bidder is the declarer (庄), and the other "
            "side are the defenders."
        )
    ),
    Rule(
        N_(
            "The declarer leads, with any play. Each player in turn beats the last play or passes, and may "
            "pass though they could beat it. After three passes, whoever made that play leads again."
        )
    ),
    Rule(N_("The first to run out of cards wins for their whole side, and deals next.")),
    Rule(
        N_(
            "The dealer and the next player get 14 cards, and the others 13. Having passed, you may still "
            "play when your turn comes again."
        ),
        RULING,
    ),
)
_BIDDING = (
    Rule(
        N_(
            "Whoever holds ♦3 bids first in a match's first hand, and the dealer after that. If all pass, "
            "the first bidder must bid."
        )
    ),
    Rule(
        N_(
            "**Call 叫二:** name a 2. Its holder is your partner, in secret until it is played. Name your "
            "own, and you play alone in secret (hidden bao, 暗包)."
        ),
        explains=("call", "hidden bao"),
    ),
    Rule(
        N_(
            "**Bao 包:** alone against three. **Yang 扬:** the same, with your hand face up. **Wudi "
            "无敌:** face up, and if any play of yours is beaten, you lose."
        ),
        explains=("bao", "yang", "wudi"),
    ),
    Rule(
        N_("**Dragon 一条龙:** your whole hand is one straight, with every rank in a row."),
        explains=("dragon",),
    ),
    Rule(N_("A bid must outrank the last. From low to high: 叫二, 包, 扬, 无敌, 一条龙.")),
    Rule(N_("Each player speaks once. A 暗包 ranks as a call."), RULING),
    Rule(N_("A 一条龙 wins as soon as it is bid, with no cards played."), RULING, explains=("dragon",)),
    Rule(
        N_("Whoever beats a 无敌 deals next. The declarer's last play must go unbeaten too."),
        RULING,
        explains=("wudi",),
    ),
)
_PLAYS = (
    Rule(
        N_("Play a single, a pair or a triple. The jokers are not a pair."),
        terms=_names(Form.SINGLE, Form.PAIR, Form.TRIPLE),
    ),
    Rule(
        N_("A straight (顺子) is three or more in a row, from 3 up to 小王: K A 2 is one, and A 2 3 is not.")
    ),
    Rule(
        N_("A run is two or more pairs, or triples, in a row, from 3 up to 2."),
        terms=_names(Form.PAIR_RUN, Form.TRIPLE_RUN),
    ),
    Rule(
        N_("A triple may carry a pair (三带二), and four alike one card (四带一)."),
        terms=_names(Form.FULL_HOUSE, Form.FOUR_WITH_ONE),
    ),
    Rule(N_("Those two rank by the triple or the four, and 四带一 is not a bomb."), RULING),
    Rule(
        N_(
            "Beat a play with a higher one of the same form and length. Four alike is a bomb "
            "(炸弹), which beats any other form."
        )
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
    ),
    Rule(
        N_(
            "The stakes are 叫二 {call}, 暗包 {hidden_bao}, 包 {bao}, 扬 {yang}, 无敌 {wudi} and 一条龙 "
            "{dragon}."
        ),
        RULING,
        explains=tuple(Contract),
    ),
)

TOPICS = (
    Topic(
        "basics",
        N_("The basics"),
        _BASICS,
        _cards("3d 4c", "Ts Jh Qd Kc As 2h LJ BJ", alt=N_("From the lowest card to the highest.")),
    ),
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
