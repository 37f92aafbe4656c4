"""The words for each refusal about the daily deal."""

from enum import Enum

from bot.present.i18n import N_
from bot.reasons import DailyReason

DAILY_REASONS: dict[Enum, str] = {
    DailyReason.NO_SERVER: N_(
        "The daily deal belongs to a server. Use /daily there first, or try /practice."
    ),
    DailyReason.NOT_IN_SERVER: N_("I cannot find you in the server that this daily deal belongs to."),
    DailyReason.NEVER_DEALT: N_("Nobody played that day, so it was never dealt. /daily has today's deals."),
    DailyReason.TOO_LATE: N_("It is too late to play that day's deals. /daily has today's."),
    DailyReason.ON_YOUR_OWN: N_(
        "The daily deal has no hints and no autoplay. Nor has it a clock, so take your time."
    ),
    DailyReason.NO_PEEKING: N_("Play that deal first. It opens to everyone once nobody can still play it."),
    DailyReason.NOTHING_TO_COMPARE: N_(
        "One of you has not played that deal, so there is nothing to compare."
    ),
    DailyReason.NOTHING_TO_SHARE: N_("Finish that day's deals first, and then you can share your score."),
    DailyReason.ALREADY_SHARED: N_("You have already shared that score."),
    DailyReason.CANNOT_SHARE_HERE: N_(
        "To share a score, use /daily in one of its server's channels where you can write."
    ),
    DailyReason.NO_DM: N_("I cannot send you a DM. You can go on playing here."),
    DailyReason.NOT_POSTED: N_("The daily card is not being posted in this server."),
}
