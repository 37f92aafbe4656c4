"""The words for each refusal about a typed start."""

from enum import Enum

from bot.present.i18n import N_
from bot.reasons import StartReason

START_REASONS: dict[Enum, str] = {
    StartReason.UNKNOWN_WORDS: N_(
        "I cannot read “{text}” in a start time. Type one such as Sat 8pm or Dec 31 20:00."
    ),
    StartReason.HAS_ZONE: N_(
        "Leave out the time zone, and type the time as it is in {zone}. /settings changes your zone."
    ),
    StartReason.ZONE_COMES_NEXT: N_("Type the day and the time alone. I will ask for the time zone next."),
    StartReason.NO_ZONE: N_("Which time zone is that in?"),
    StartReason.TWICE: N_("“{text}” has more than one day or time. Type one of each, such as Sat 8pm."),
    StartReason.WAIT_AND_TIME: N_("Type either “{text}” alone, or a day and a time."),
    StartReason.NO_TIME: N_("Give a time of day, such as Sat 8pm or Sat 20:00."),
    StartReason.NO_SUCH_TIME: N_("“{text}” is not a time of day. Type one such as 8:30pm or 20:30."),
    StartReason.NO_SUCH_DATE: N_("There is no date “{text}”. Type one such as Dec 31."),
    StartReason.DAYS_DIFFER: N_(
        "The day and the date in “{text}” do not agree. Type only the one that you mean."
    ),
    StartReason.PAST: N_("That time has passed: it is now {now} in {zone}. Type a later one."),
    StartReason.SKIPPED: N_(
        "The clocks go forward on {date}, so there is no {time}. Type an earlier or later time."
    ),
    StartReason.TOO_FAR: N_("It has to start in the next {most} days."),
    StartReason.EVERY_WEEK: N_("Type its first start alone, and set the weekly option to repeat it."),
}
