"""The phrases that several of the daily deal's screens share."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypeAlias

from babel.dates import format_skeleton

from bot.daily_scene import COACH, DailyCareer, DailyStanding, Line
from bot.present.i18n import _, babel_locale, ngettext
from bot.present.text.figures import place_sign
from bot.present.text.markup import bold, dotted, lines, quoted, signed_total, spaced
from bot.present.text.names import names_by_user
from rules.daily import DEALS, TOP

Titles: TypeAlias = Mapping[str, str]  # of the games, by name, in the reader's language

LISTED = 8  # people on a page


def date_text(day: date, skeleton: str = "MMMEd") -> str:
    """Write a server's date. Discord's own would be the reader's, which may be a day off."""
    return format_skeleton(skeleton, day, locale=babel_locale())


def deal_name(number: int) -> str:
    return _("Deal {number}/{deals}").format(number=number, deals=DEALS)


def day_total(score: int) -> str:
    return f"{bold(str(score))}/{DEALS * TOP}"


def streak_text(streak: int) -> str:
    return _("🔥 {count} days in a row").format(count=streak) if streak > 1 else ""


def points_text(points: int | None) -> str:
    return _("not finished") if points is None else bold(signed_total(points))


def line_names(of: Sequence[Line], reader: int | None) -> dict[int, str]:
    """Name the people who played a deal, by user. A line is one person's play of it, or the coach's."""
    people = names_by_user({each.user_id: each.name for each in of if each.user_id != COACH}, is_narrow=True)
    return people | {COACH: _("🎓 Coach")} | ({reader: _("You")} if reader else {})


def standing_lines(
    standings: Sequence[DailyStanding], page: int, reader: int, notes: Mapping[int, str]
) -> str:
    """List a page of people, and the reader too if they are on another."""
    shown = list(standings[page * LISTED : (page + 1) * LISTED])
    shown += [each for each in standings if each.user_id == reader and each not in shown]
    names = names_by_user({each.user_id: each.name for each in shown}, is_narrow=True)
    return lines(
        *(
            spaced(
                dotted(spaced(place_sign(place), names[user_id], bold(str(score))), notes.get(user_id, "")),
                "👈" * (user_id == reader),
            )
            for user_id, _name, score, place in sorted(shown, key=lambda each: each.place)
        )
    )


def career_text(career: DailyCareer, titles: Titles) -> str:
    """Sum up a person's daily deals, for /stats."""
    by_game = (
        ngettext(
            "{game}: {count} day, {average:.1f} on average",
            "{game}: {count} days, {average:.1f} on average",
            len(scores),
        ).format(game=titles[game], count=len(scores), average=sum(scores) / len(scores))
        for game, scores in career.scores.items()
        if game in titles
    )
    heading = dotted(bold(_("Daily deal")), streak_text(career.streak))
    return lines(heading, quoted(*by_game)) if career.scores else ""
