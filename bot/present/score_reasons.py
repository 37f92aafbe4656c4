"""The words for refusals about scores and a server's settings."""

from enum import Enum

from bot.present.i18n import N_
from storage.reasons import ScoreReason

SCORE_REASONS: dict[Enum, str] = {
    ScoreReason.ALREADY_VOID: N_("That hand has already been voided."),
    ScoreReason.NOT_RANKED: N_("That hand was practice, so it counts for nothing as it is."),
    ScoreReason.NO_REASON: N_("Say why the hand is void. Its players will see the reason."),
    ScoreReason.EMPTY_SEASON: N_("Season {number} has no scores yet, so there is nothing to close."),
    ScoreReason.SEASON_CLOSED: N_("Season {number} has already been closed."),
    ScoreReason.NO_SUCH_SEASON: N_("There is no season {number}. This server is in season {running}."),
    ScoreReason.NO_SUCH_ZONE: N_("There is no time zone “{text}”. Type a city, such as Shanghai."),
    ScoreReason.WHICH_GAME: N_("Say which game those house rules are for."),
    ScoreReason.WHICH_OPTION: N_("Give both an option and its value."),
    ScoreReason.CHANNEL_NOT_ALLOWED: N_("This server keeps its tables to: {channels}"),
    ScoreReason.CHANNEL_NOT_LISTED: N_("<#{channel}> is not among the allowed channels."),
    ScoreReason.TOO_MANY_CHANNELS: N_("At most {most} channels can be listed."),
    ScoreReason.STILL_SEATED: N_(
        "You still have a seat at a table. Give it up with /table leave, and let any hand in play end first."
    ),
    ScoreReason.CANNOT_ATTACH: N_("I cannot send a file in this channel until I am allowed to Attach Files."),
}
