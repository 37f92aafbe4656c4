"""Jiao Er's rules, for players."""

from bot.present.i18n import N_
from bot.present.layout import example
from bot.present.picture import Picture
from bot.present.presenter import Rule, Source, Topic
from rules.jiaoer.contracts import Contract, Options

RULING = Source.RULING


def _cards(*groups: str, alt: str) -> Picture:
    return example(*(tuple(f"card:{name}" for name in group.split()) for group in groups), alt=alt)


def _facts(options: Options) -> dict[str, object]:
    return {contract.name.lower(): options.stake(contract) for contract in Contract}


_BASICS = (
    Rule(
        N_(
            "Four play with 54 cards. From low to high: 3 to K, A, 2, 小王, 大王. Suits never "
            "make a play higher."
        )
    ),
    Rule(
        N_(
            "The highest bidder is the declarer (庄), and leads. Each player in turn beats the"
            " standing play or passes. After three passes, its owner leads again."
        )
    ),
    Rule(N_("The first to run out of cards wins for their whole side, and deals next.")),
    Rule(
        N_(
            "The dealer and the next player get 14 cards, and the others 13. You may pass "
            "though you could play, and play again after passing."
        ),
        RULING,
    ),
)
_BIDDING = (
    Rule(
        N_(
            "Whoever holds ♦3 bids first in a match's first hand, and the dealer after that. "
            "If all pass, the first bidder must bid."
        )
    ),
    Rule(
        N_(
            "**Call 叫二:** name a 2. Its holder is your partner, in secret until it is played."
            " Name your own, and you play alone in secret (暗包)."
        )
    ),
    Rule(
        N_(
            "**包:** alone against three. **扬:** the same, with your hand face up. **无敌:** "
            "face up, and none of your plays may be beaten."
        )
    ),
    Rule(N_("**一条龙:** your whole hand is one straight, and you win at once.")),
    Rule(
        N_(
            "Each player speaks once. A bid must outrank the last: 叫二, 包, 扬, 无敌, 一条龙. A 暗包 "
            "ranks as a call."
        ),
        RULING,
    ),
    Rule(
        N_(
            "Whoever beats a 无敌 wins for the defenders, and deals next. The declarer's last "
            "play must also stand."
        ),
        RULING,
    ),
)
_PLAYS = (
    Rule(N_("Play a single, a pair or a triple. The jokers are not a pair.")),
    Rule(
        N_("A straight (顺子) is three or more in a row, from 3 up to 小王: K A 2 is one, and A 2 3 is not.")
    ),
    Rule(N_("A run is two or more pairs, or triples, in a row, from 3 up to 2.")),
    Rule(N_("A triple may carry a pair (三带二), and four alike one card (四带一).")),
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
            "Two against two, each winner gains the stake and each loser loses it. A lone "
            "declarer wins it from, or pays it to, each of the three."
        ),
        RULING,
    ),
    Rule(
        N_(
            "The stakes are 叫二 {call}, 暗包 {hidden_bao}, 包 {bao}, 扬 {yang}, 无敌 {wudi} and 一条龙 "
            "{dragon}."
        ),
        RULING,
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
