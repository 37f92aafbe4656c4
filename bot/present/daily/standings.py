"""A day's results, a week's table, and the seeds of a day's deals."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from bot.daily_scene import DayScene, DealProof, WeekScene
from bot.present.daily import buttons
from bot.present.daily.buttons import day_fields
from bot.present.daily.words import (
    LISTED,
    Titles,
    date_text,
    day_total,
    deal_name,
    points_text,
    standing_lines,
)
from bot.present.i18n import _, ngettext
from bot.present.paging import page_buttons
from bot.present.payload import Payload
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.text.markup import bold, countdown, dotted, lines, quoted, signed_total, unbroken
from rules.daily import BEST_DAYS, DEALS, PAR, TOP
from storage.daily.models import DayKey

_DIGITS = 12
_DAY, _WEEK = timedelta(1), timedelta(7)


def day_screen(
    day: DayScene, titles: Titles, rules: str, reader: int, page: int, *, can_share: bool
) -> Screen:
    key, own = day.key, day.own
    deals = (
        _("Deal {number}: {points}, coach {coach} → {score}").format(
            number=number,
            points=points_text(points),
            coach=signed_total(coachs),
            score=f"{bold(str(score))}/{TOP}",
        )
        for number, (points, coachs, score) in enumerate(own.results if own else (), start=1)
    )
    total = "" if own is None or own.can_go_on else _("You: {score}").format(score=day_total(own.score))
    par = total and _("{par} matches the coach").format(par=DEALS * PAR)
    playing = _("{count} still playing").format(count=day.playing) if day.playing else ""
    looks = [
        Button(_("Deal {number}").format(number=number), buttons.ShowDeal(*day_fields(key), number))
        for number in range(1, day.visible_deals + 1)
    ]
    if day.can_play:
        looks.append(
            Button(_("Go on") if own else _("Play"), buttons.PlayDay(*day_fields(key)), Style.SUCCESS)
        )
    elif can_share and own and not own.is_shared:
        looks.append(Button(_("Share"), buttons.ShareDay(*day_fields(key)), Style.SUCCESS))
    steps = [(f"‹ {date_text(key.date - _DAY, 'E')}", -_DAY)]
    steps += [(f"{date_text(key.date + _DAY, 'E')} ›", _DAY)] * (key.date < day.today)
    more = [Button(_("Week"), buttons.ShowWeek(*day_fields(key)))]
    more += [Button(_("Seed"), buttons.ShowDaySeeds(*day_fields(key)))] * (
        day.is_today or bool(day.standings or day.playing)
    )
    rows = (
        Group(tuple(looks)),
        _pages(len(day.standings), page, lambda page: buttons.ShowDay(*day_fields(key), page)),
        _elsewhere(key, steps, titles, buttons.ShowDay),
        Group((*more, _card_button(key))),
    )
    nobody = _("Nobody has finished yet.") if day.is_today or day.playing else _("Nobody played that day.")
    return Screen(
        dotted(titles[key.game], date_text(key.date)),
        (
            lines(dotted(total, par), quoted(*deals)) if page == 0 else "",
            lines(standing_lines(day.standings, page, reader, {}) or nobody, playing),
        ),
        status=_time_left(day),
        footer=rules if day.is_today or day.standings else "",
        groups=tuple(each for each in rows if each.buttons),
    )


def week_screen(week: WeekScene, titles: Titles, reader: int, page: int) -> Screen:
    key, own = week.key, week.days.get(reader, {})
    counts = {
        user_id: ngettext("{count} day", "{count} days", len(days)).format(count=len(days))
        for user_id, days in week.days.items()
    }
    best = sorted(own, key=lambda day: -own[day])[:BEST_DAYS]
    own_days = (
        unbroken(date_text(day, "E"), bold(str(score)) if day in best else f"({score})")
        for day, score in own.items()
    )
    steps = [(_("‹ Earlier"), -_WEEK)] + [(_("Later ›"), _WEEK)] * (key.date + _WEEK <= week.today)
    rows = (
        _pages(len(week.standings), page, lambda page: buttons.ShowWeek(*day_fields(key), page)),
        _elsewhere(key, steps, titles, buttons.ShowWeek),
        Group((_card_button(key),)),
    )
    return Screen(
        dotted(titles[key.game], _("Week of {date}").format(date=date_text(key.date, "MMMd"))),
        (
            standing_lines(week.standings, page, reader, counts)
            or _("Nobody has finished a day in this week."),
            _("You: {score}").format(score=dotted(*own_days)) if own else "",
        ),
        footer=_("Each person's best {days} days of the daily deal.").format(days=BEST_DAYS),
        groups=tuple(each for each in rows if each.buttons),
    )


def seeds_screen(key: DayKey, title: str, proofs: Sequence[DealProof]) -> Screen:
    is_open = all(each.seed for each in proofs)
    is_sound = not is_open or all(each.is_sound for each in proofs)
    if not is_open:
        text = _("Each deal is fixed by its seed's SHA-256. The seeds are shown once nobody can still play.")
    elif is_sound:
        text = _("✓ These seeds give the deals that everyone played, and the coach's moves give its points.")
    else:
        text = _(
            "✗ A deal that was played does not match its seed, or the coach's points do not match its moves."
        )
    deals = (  # once its seed is shown, the start of a commitment is enough to know it again
        lines(dotted(deal_name(number), f"SHA-256 {each.commitment[:_DIGITS]}…"), each.seed)
        if each.seed
        else lines(dotted(deal_name(number), "SHA-256"), each.commitment)
        for number, each in enumerate(proofs, start=1)
    )
    return Screen(
        dotted(title, date_text(key.date)),
        (text,),
        small_print=lines(*deals),
        tone=Tone.CALM if is_sound else Tone.RESULT,
        groups=(Group((Button(_("Back"), buttons.ShowDay(*day_fields(key)), Style.PRIMARY),)),),
    )


def _time_left(day: DayScene) -> str:
    if day.own and day.own.can_go_on:
        return _("You can finish these deals until they close {countdown}.").format(
            countdown=countdown(day.hours.closes_at)
        )
    return ""


def _pages(people: int, page: int, to: Callable[[int], Payload]) -> Group:
    return page_buttons(page, is_last=people <= (page + 1) * LISTED, to=to)


def _elsewhere(
    key: DayKey,
    steps: Sequence[tuple[str, timedelta]],
    titles: Titles,
    show: Callable[[int, str, str], Payload],
) -> Group:
    """Return the buttons that lead to the same page for another date, or for another game."""
    dates = (Button(label, show(*day_fields(key._replace(date=key.date + step)))) for label, step in steps)
    games = (
        Button(title, show(*day_fields(key._replace(game=game))))
        for game, title in titles.items()
        if game != key.game
    )
    return Group((*dates, *games))


def _card_button(key: DayKey) -> Button:
    return Button(_("Today's card"), buttons.ShowDaily(key.guild_id))
