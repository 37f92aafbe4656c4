"""The names of Zhuoji's events, payments and rooms, to be translated where they are used."""

from bot.present.i18n import N_
from rules.zhuoji.events import Declaration, Happening

EVENTS = {
    Happening.DISCARD: N_("{name} discards {tile}"),
    Happening.PUNG: N_("**Pung 碰!** {name} takes {tile} from {other}"),
    Happening.DIRECT_KONG: N_("**Kong 直杠!** {name} takes {tile} from {other}"),
    Happening.CONCEALED_KONG: N_("**Concealed kong 暗杠!** {name} shows {tile}"),
    Happening.ADDED_KONG: N_("**Added kong 补杠!** {name} adds {tile}"),
    Happening.HARD_DECLARATION: N_("**Declared 硬报!** {name} is ready from the deal"),
    Happening.SOFT_DECLARATION: N_("**Declared 软报!** {name} is ready"),
    Happening.CHARGING_CHICKEN: N_("🐔 **Charging chicken 冲锋鸡!** {name}'s {tile}"),
    Happening.DUTY_CHICKEN: N_("🐔 **Duty chicken 责任鸡!** {name} gave {tile} to {other}"),
    Happening.WILD_CHICKEN: N_("🐔 **Wild chicken 癞子鸡!** {name}'s {tile}"),
    Happening.SELF_DRAW: N_("🎉 **Self-draw 自摸!** {name} wins on {tile}"),
    Happening.WIN: N_("🎉 **Win 胡!** {name} wins on {other}'s {tile}"),
    Happening.ROBBED_KONG: N_("🎉 **Robbed kong 抢杠!** {name} wins on {other}'s {tile}"),
}

DECLARATIONS = {Declaration.HARD: N_("declared 硬报"), Declaration.SOFT: N_("declared 软报")}

PAYMENTS = {
    "win": N_("win 胡"),
    "ready": N_("ready 叫嘴"),
    "chickens": N_("chickens 鸡"),
    "duty chicken": N_("duty chicken 责任鸡"),
    "duty chicken reversed": N_("duty chicken 责任鸡 taken unready"),
    "unready chickens": N_("unready chickens 包鸡"),
    "unready kong": N_("unready kong 包杠"),
    "wilds discarded": N_("wilds discarded 癞子鸡"),
    "wilds in hand": N_("wilds in hand 癞子鸡"),
}

PARTS = {
    "plain": N_("plain hand 平胡"),
    "pungs": N_("all pungs 大对子"),
    "single": N_("single wait 单吊"),
    "pairs": N_("seven pairs 七对"),
    "dragon": N_("dragon pairs 龙七对"),
    "flush plain": N_("one suit 清一色"),
    "flush pungs": N_("one-suit pungs 清大对"),
    "flush single": N_("one-suit single wait 清单吊"),
    "flush pairs": N_("one-suit pairs 清七对"),
    "flush dragon": N_("one-suit dragon 青龙背"),
    "earth dragon": N_("earth dragon 地龙"),
    "flush earth dragon": N_("one-suit earth dragon 清地龙"),
    "hard win": N_("hard win 硬胡"),
    "self-draw": N_("self-draw 自摸"),
    "kong replacement": N_("kong replacement 杠上花"),
    "hot discard": N_("hot discard 热炮"),
    "robbed kong": N_("robbed kong 抢杠"),
    "heavenly": N_("heavenly 天胡"),
    "earthly": N_("earthly 地胡"),
    "hard declaration": DECLARATIONS[Declaration.HARD],
    "soft declaration": DECLARATIONS[Declaration.SOFT],
    "payer declared": N_("payer declared 杀报"),
    "dealer": N_("dealer 庄"),
    "fixed": N_("{tiles}"),
    "flipped": N_("the flip's chicken {tiles}"),
    "wild": N_("{tiles}"),
    "gold": N_("gold 金鸡 {tiles}"),
    "silver": N_("silver 银鸡 {tiles}"),
    "charging": N_("charging 冲锋鸡 {tiles}"),
    "gold charging": N_("gold charging 冲锋金鸡 {tiles}"),
    "wild bonus": N_("for discarding any"),
    "wild pung": N_("pung of wilds 癞子碰"),
    "wild kong": N_("kong of wilds 癞子杠"),
    "direct kong": N_("direct kong 直杠 {tiles}"),
    "concealed kong": N_("concealed kong 暗杠 {tiles}"),
    "added kong": N_("added kong 补杠 {tiles}"),
    "missed win": N_("missed win 包牌"),
    "three": N_("bonus 通三"),
    "winner's wager": N_("winner's wager 估卖"),
    "payer's wager": N_("payer's wager 估卖"),
    "other's share": N_("another's share 抢杠包三家"),
    "weekday": N_("weekday 星期鸡 {tiles}"),
    "dealt void": N_("dealt void 原缺"),
    "void tiles": N_("void tiles 查缺"),
}

ROOMS = {
    "classic": N_("Classic 经典场"),
    "wild": N_("Wild 癞子场"),
    "void": N_("Void suit 定缺场"),
    "three": N_("Three players 三丁拐"),
    "two": N_("Two players 二丁拐"),
    "three_two_suits": N_("Three players, two suits 三人两房"),
    "two_two_suits": N_("Two players, two suits 二人两房"),
}
