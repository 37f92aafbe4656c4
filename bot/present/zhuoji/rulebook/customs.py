"""The rules of the customs that the published description does not name, each with an example."""

from bot.present.i18n import N_
from bot.present.presenter import Rule, Source

CUSTOM, RULING = Source.CUSTOM, Source.RULING

WIN_BONUSES = (
    Rule(
        N_(
            "**Self-draw bonus 一扣二:** add 1 for a self-draw 自摸. The dealer pays and collects like "
            "anyone else."
        ),
        CUSTOM,
        "win_bonus",
        explains=("self-draw",),
        value="self_draw",
        example=N_("A plain hand is 1 from the giver, or self-drawn 2 from everyone."),
    ),
    Rule(
        N_(
            "**Three 通三:** add 2 to a plain hand, and 3 to any other pattern, one suit included. Nothing "
            "is added for the dealer or a self-draw. This does not count towards a permit or a drawn hand."
        ),
        CUSTOM,
        "win_bonus",
        explains=("three",),
        value="three",
        example=N_("A plain hand is 3 and all pungs is 8, self-drawn or not."),
    ),
)
OWN_WALLS = (
    Rule(
        N_(
            "**Own walls 复式:** after the deal, the next tile is set aside as the indicator (捉鸡牌). The "
            "rest go out one at a time, from the seat after the dealer, to make a wall for each player. You "
            "draw only from yours, and take a kong's replacement from its back, so results on one deal "
            "can be compared."
        ),
        RULING,
        "own_walls",
        example=N_(
            "Someone pungs, and your turn is skipped. The tile that you would have drawn waits for you."
        ),
        synonyms="duplicate",
    ),
    Rule(
        N_(
            "With own walls (复式), if your wall is empty you can pung and win, but not kong. When you are "
            "due to draw from it, the hand is drawn (流局), whatever the others have left."
        ),
        RULING,
        "own_walls",
    ),
)
EARTH_DRAGON = (
    Rule(
        N_(
            "**Earth dragon 地龙:** with one pung, no other meld, and five pairs in hand, you win on the "
            "pung's fourth tile, drawn or discarded. It is {earth_dragon}, and 10 more in one suit (清地龙). "
            "That tile must come last. If you draw it, you need not take the win."
        ),
        CUSTOM,
        "earth_dragon",
        explains=("earth dragon", "flush earth dragon"),
        example=N_("You have punged 5 bamboo, and hold five pairs. The last 5 bamboo wins {earth_dragon}."),
        synonyms="地龙七对",
    ),
    Rule(
        N_("In an earth dragon (地龙), four alike are two pairs."),
        RULING,
        "earth_dragon",
        explains=("earth dragon", "flush earth dragon"),
    ),
)
ROB_PAYS_ALL = (
    Rule(
        N_(
            "**Robbed pays all 抢杠包三家:** the player who is robbed pays each winner all that a self-draw "
            "would have collected, fellow winners' shares too. The robbing itself adds nothing, but in every "
            "other way it is still a robbed kong."
        ),
        CUSTOM,
        "rob_pays_all",
        explains=("other's share",),
        example=N_("If a self-draw would bring you 3, 2 and 2, the player whom you rob pays you 7."),
    ),
    Rule(
        N_(
            "Each share that the robbed player pays (抢杠包三家) has the extras that its own player would "
            "have paid, and an earthly win (地胡) counts in every one."
        ),
        RULING,
        "rob_pays_all",
        explains=("other's share",),
    ),
)
LATE_KONG = (
    Rule(
        N_(
            "**Late kong 憨包豆:** an added kong (补杠) scores only if its tile is the one that you have "
            "just drawn, be it a replacement. Put off, it neither earns nor costs kong points, but is a kong "
            "in every other way. The others are told at the settlement."
        ),
        CUSTOM,
        "late_kong",
        explains=("added kong", "unready kong"),
        example=N_(
            "You draw the fourth tile of your pung. Kong now for {added_kong} from everyone, or a turn later "
            "for nothing."
        ),
        synonyms="憨豆 憨包杠",
    ),
)
NO_PERMITS = (
    Rule(
        N_("**No permits 不要通行证:** a hand of any pattern may win on a discard, with or without a kong."),
        CUSTOM,
        "permit",
        example=N_(
            "You have no kong, and a plain hand that waits on 5 dots. Anyone's 5 dots wins it, for a "
            "pattern of 1."
        ),
    ),
)
NO_DECLARING = (
    Rule(
        N_(
            "**No declaring 不报叫:** nobody may declare, so no hand is locked and no win earns extra for it."
        ),
        CUSTOM,
        "declaring",
        example=N_("You are dealt a ready hand. You are asked nothing, and may still change it or pung."),
    ),
)
HAND_CHICKENS = (
    Rule(
        N_(
            "**Hand chickens 手上鸡:** after a win, the winners and the ready players are collectors. "
            "Everyone pays a collector for each chicken (鸡) in that player's hand and melds. Among discards "
            "only fixed chickens count, with their gold and their charge. A discarded wild earns only as a "
            "wild."
        ),
        CUSTOM,
        "hand_chickens",
        explains=("chickens",),
        example=N_("4 bamboo is flipped. One in your hand is worth 1, and one that you discarded nothing."),
    ),
)
WEEKDAY_CHICKENS = (
    Rule(
        N_(
            "**Weekday chickens 星期鸡:** each tile of the day's number, from 1 on Monday to 7 on Sunday, "
            "is worth 1 more as a chicken, in any suit and even if wild. That 1 needs no indicator, is "
            "never multiplied, and plays no part in duty or unready chickens. With hand chickens (手上鸡), "
            "no discard earns it."
        ),
        CUSTOM,
        "weekday_chicken",
        explains=("weekday",),
        example=N_("On a Monday, a 1 bamboo in your hand is worth 2, or 3 if it is gold."),
        synonyms="周几鸡 礼拜鸡",
    ),
    Rule(
        N_(
            "The day for weekday chickens (星期鸡) is fixed at each deal, in the server's time zone, or "
            "China's if it has set none."
        ),
        RULING,
        "weekday_chicken",
        explains=("weekday",),
    ),
)
WIND_CHICKEN = (
    Rule(
        N_(
            "**Wind chicken 吹风鸡:** an indicator of 5 dots blows the chickens away. Nobody collects for "
            "them or pays for unready chickens. The win, the kongs and the other fines stand."
        ),
        CUSTOM,
        "wind_chicken",
        example=N_(
            "5 dots is turned up. Your three 1 bamboo earn nothing, and your concealed kong still earns "
            "{concealed_kong} from everyone."
        ),
    ),
    Rule(
        N_("A wind chicken (吹风鸡) blows away duty chickens (责任鸡) and wild chickens (癞子鸡) too."),
        RULING,
        "wind_chicken",
    ),
)
DOUBLE_CHARGE = (
    Rule(
        N_(
            "**Double charge 冲锋鸡倍数 2:** the hand's first discard of a fixed chicken charges (冲锋鸡), "
            "and is worth twice as much, if nobody melds it. So is a gold one (冲锋金鸡)."
        ),
        CUSTOM,
        "charge",
        explains=("charging", "gold charging"),
        example=N_("A charging 1 bamboo is worth 2, or 4 if it is gold."),
    ),
)
NO_REVERSED_DUTY = (
    Rule(
        N_(
            "**No reversed duty 责任鸡不反赔:** if the taker of a duty chicken is not ready, neither pays "
            "the duty."
        ),
        CUSTOM,
        "duty_reverses",
        example=N_(
            "Someone pungs your first 1 bamboo and ends unready. If you win, they owe you 3 for unready "
            "chickens, and no duty."
        ),
    ),
)
WAGERS = (
    Rule(
        N_(
            "**Wagers 估卖:** before anyone sees a tile, everyone wagers 0, 1 or 2 points. Each payment for "
            "a win grows by the winner's wager and the payer's. Autoplay wagers 0."
        ),
        CUSTOM,
        "wagers",
        explains=("winner's wager", "payer's wager"),
        example=N_(
            "You wager 2 and win. Someone who wagered 1 pays 3 more, and someone who wagered 0 pays 2 more."
        ),
        synonyms="买码 下注 加注 飘, bet",
    ),
    Rule(
        N_("Wagers (估卖) are secret until all are in. They change no payment but a win's."),
        RULING,
        "wagers",
        explains=("winner's wager", "payer's wager"),
    ),
)
DEALT_VOID = (
    Rule(
        N_(
            "**Dealt void 原缺:** your hand as dealt, 14 tiles for the dealer, lacks a suit. If someone "
            "wins, and you have won or are ready, each player who was dealt all three suits pays you 2. It "
            "need not be the suit that you void."
        ),
        CUSTOM,
        "dealt_void",
        explains=("dealt void",),
        example=N_(
            "You and one other of four were dealt no dots, and you win. The other two pay you 2 each."
        ),
    ),
    Rule(
        N_(
            "For a dealt void (原缺), a wild is of no suit. Nobody else is told of yours until the "
            "settlement."
        ),
        RULING,
        "dealt_void",
        explains=("dealt void",),
    ),
)
VOID_FINE = (
    Rule(
        N_(
            "**Void fine 查缺:** when the hand ends, won or drawn, you pay each winner and ready player 1 "
            "for each tile of your void suit that you still hold."
        ),
        CUSTOM,
        "void_penalty",
        explains=("void tiles",),
        example=N_(
            "You void characters and are left with three of them. You pay the winner 3, and each ready "
            "player 3."
        ),
        synonyms="花猪 查花猪",
    ),
    Rule(
        N_("A player who has not yet discarded pays no void fine (查缺)."),
        RULING,
        "void_penalty",
        explains=("void tiles",),
    ),
)
