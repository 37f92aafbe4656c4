"""The names of Jiao Er's contracts, plays, options and refusals, to be translated where they are used."""

from enum import Enum

from bot.present.i18n import N_
from bot.present.presenter import OptionWords, grouped
from rules.jiaoer.contracts import Contract
from rules.jiaoer.plays import Form
from rules.jiaoer.reasons import Reason

FORMS = {
    Form.SINGLE: N_("single 单张"),
    Form.PAIR: N_("pair 对"),
    Form.TRIPLE: N_("triple 三同张"),
    Form.STRAIGHT: N_("straight 顺子"),
    Form.PAIR_RUN: N_("pair run 连对"),
    Form.TRIPLE_RUN: N_("triple run 连三同张"),
    Form.FULL_HOUSE: N_("full house 三带二"),
    Form.FOUR_WITH_ONE: N_("four with one 四带一"),
    Form.BOMB: N_("bomb 炸弹"),
}

CONTRACTS = {
    Contract.CALL: N_("Call 叫二"),
    Contract.HIDDEN_BAO: N_("Hidden bao 暗包"),
    Contract.BAO: N_("Bao 包"),
    Contract.YANG: N_("Yang 扬"),
    Contract.WUDI: N_("Wudi 无敌"),
    Contract.DRAGON: N_("Dragon 一条龙"),
}

# What each bid means, beside its points, for the player who is asked to bid.
OFFERS = {
    Contract.CALL: N_("**Call a 2**, {points}: its holder joins you"),
    Contract.HIDDEN_BAO: N_("**Your own 2**, {points}: secretly alone"),
    Contract.BAO: N_("**Bao**, {points}: alone against three"),
    Contract.YANG: N_("**Yang**, {points}: alone, cards face up"),
    Contract.WUDI: N_("**Wudi**, {points}: alone, face up, unbeaten"),
    Contract.DRAGON: N_("**Dragon**, {points}: wins at once"),
}

# A bid as others are told of it.
BIDS = {
    Contract.CALL: N_("{name} **calls {card}** to find a partner"),
    Contract.BAO: N_("{name} bids **Bao**: alone against three"),
    Contract.YANG: N_("{name} bids **Yang**: alone, face up"),
    Contract.WUDI: N_("{name} bids **Wudi**: never to be beaten"),
    Contract.DRAGON: N_("{name} shows a **Dragon**: one straight"),
}

OPTIONS = grouped(
    N_("Points and fines"),
    stakes=OptionWords(
        N_("Stakes"), N_("Points for Call, Hidden bao, Bao, Yang, Wudi and Dragon, in that order")
    ),
)

REASONS: dict[Enum, str] = {
    Reason.NOT_A_CARD: N_(
        "I cannot read “{text}” as cards. Write ranks, as in 33 44, 10 J Q or red joker, or suits too: "
        "♥2, 2h."
    ),
    Reason.NOT_A_SUIT: N_("“{text}” is not a suit. Choose ♠ s, ♥ h, ♦ d or ♣ c."),
    Reason.NEEDS_CARDS: N_("Say which cards."),
    Reason.STILL_BIDDING: N_("The bidding is not over: bid or pass."),
    Reason.BIDDING_OVER: N_("The bidding is over."),
    Reason.BID_TOO_LOW: N_("Your bid must outrank {bid}. The order is Call, Bao, Yang, Wudi, Dragon."),
    Reason.MUST_BID: N_("Everyone has passed, so as first bidder you must bid."),
    Reason.NO_DRAGON: N_("A dragon (一条龙) needs your whole hand to be one straight."),
    Reason.MUST_LEAD: N_("It is your lead, so you cannot pass."),
    Reason.NOT_IN_HAND: N_("Not in your hand: {cards}."),
    Reason.NOT_A_FORM: N_(
        "{cards} is not a legal play. Try one to four alike, a straight of three or more, "
        "a run of pairs or triples, a triple with a pair, or four with one."
    ),
    Reason.WRONG_FORM: N_("Wrong form: {play} cannot follow {standing}. Play the same form, or a bomb."),
    Reason.WRONG_LENGTH: N_("Wrong length: to beat {standing} you need exactly {length} cards."),
    Reason.NOT_HIGHER: N_("{play} is not higher than {standing}."),
    Reason.WRONG_DECK: N_("The deck has {found} of {name}, and should have one."),
}
