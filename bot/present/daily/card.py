"""Today's card, what a person can post of their own day, and how the daily deal works."""

from collections.abc import Mapping

from bot.daily_scene import CardScene, DayScene
from bot.present.daily import buttons
from bot.present.daily.buttons import TODAY, day_fields
from bot.present.daily.words import Titles, date_text, day_total, deal_name, streak_text
from bot.present.i18n import _
from bot.present.screen import MOST_IN_MENU, Button, Group, Menu, Screen, Style
from bot.present.text.figures import place_sign
from bot.present.text.markup import bold, countdown, dotted, inert, lines, quoted, unbroken, unmarked
from bot.present.text.names import names_by_user, shown_name
from rules.daily import BEST_DAYS, DEALS, PAR, TOP

_NAMED_TODAY, _NAMED_EARLIER = 3, 1  # the card counts the others
_SQUARES = 10


def daily_card(card: CardScene, titles: Titles, *, is_public: bool = False) -> Screen:
    """Lay out today's card. A public one has only totals, and its buttons always mean today."""
    first = card.today[0]
    sections = (
        lines(
            bold(titles[day.key.game]),
            quoted(
                _own_progress(day),
                _("Today: {people}").format(people=_leaders(day, _NAMED_TODAY) or _("nobody yet")),
                *(_earlier(each) for each in card.earlier if each.key.game == day.key.game),
            ),
        )
        for day in card.today
    )
    plays = tuple(
        _play_button(day, titles, is_only=len(card.today) == 1, is_public=is_public) for day in card.today
    )
    unfinished = tuple(
        Button(
            _("Finish {date}: {game}").format(date=date_text(day.key.date, "E"), game=titles[day.key.game]),
            buttons.PlayDay(*day_fields(day.key)),
            Style.PRIMARY,
        )
        for day in card.earlier
        if day.can_play
    )
    busiest = max((*card.today, *card.earlier), key=lambda day: (bool(day.own), bool(day.standings)))
    more = (
        Button(_("Results"), buttons.ShowDay(*day_fields(busiest.key))),
        Button(_("Week"), buttons.ShowWeek(*day_fields(busiest.key._replace(date=first.key.date)))),
        Button(_("How it works"), buttons.ExplainDaily(first.key.guild_id)),
    )
    return Screen(
        dotted(_("Daily deal"), date_text(first.key.date)),
        (
            ""
            if busiest.own
            else _("Everyone here plays the same three deals, whenever they like. One try, no hints."),
            *sections,
        ),
        status=lines(
            streak_text(card.streak),
            _("New deals {countdown}.").format(countdown=countdown(first.hours.ends_at)),
        ),
        groups=tuple(Group(each) for each in (unfinished, plays, more) if each),
    )


def resting_card(guild_id: int, titles: Titles) -> Screen:
    plays = (
        Button(f"▶ {title}", buttons.PlayDay(guild_id, game, TODAY), Style.SUCCESS)
        for game, title in titles.items()
    )
    text = _("Nobody has played for a week, so this card is resting. It wakes when somebody plays.")
    return Screen(_("Daily deal"), (text,), groups=(Group(tuple(plays)),))


def shared_score(day: DayScene, name: str, title: str, streak: int) -> Screen:
    """Show a day's total, and nothing that tells of any one deal."""
    score, par = day.own.score if day.own else 0, DEALS * PAR
    filled = round(_SQUARES * score / (DEALS * TOP))
    square = "🟩" if score > par else "🟨" if score == par else "🟧"
    if score == par:
        verdict = _("Level with the coach")
    else:
        verdict = _("{count} ahead of the coach") if score > par else _("{count} behind the coach")
    play = Button(_("Play today's"), buttons.PlayDay(day.key.guild_id, day.key.game, TODAY), Style.SUCCESS)
    return Screen(
        dotted(_("Daily deal"), date_text(day.key.date)),
        (
            lines(
                dotted(bold(shown_name(name)), title, day_total(score)),
                square * filled + "⬜" * (_SQUARES - filled),
                dotted(verdict.format(count=abs(score - par)), streak_text(streak)),
            ),
        ),
        groups=(Group((play,)),),
    )


def server_choice(names: Mapping[int, str], game: str) -> Screen:
    """Ask, in a DM, which server is meant."""
    options = (
        Button(unmarked(inert(name, 60)), buttons.ShowDaily(each, game)) for each, name in names.items()
    )
    menu = Menu(_("Choose a server"), tuple(options)[:MOST_IN_MENU])
    return Screen(_("Daily deal"), (_("Each server has its own deals."),), groups=(menu,))


def explanation(guild_id: int) -> Screen:
    return Screen(
        _("Daily deal"),
        (
            _(
                "**One try, no clock.** Everyone gets the same seat, the same deals and the same computers."
                " Stop when you like: what you begin can be finished until the end of the next day."
            ),
            _(
                "**Beat the coach**, who has played each deal from your seat."
                " Matching its points scores {par}. Each point more or less adds or takes 1, from 0 to {top}."
                " A deal that you do not finish scores 0."
            ).format(par=PAR, top=TOP),
            _("**A week** adds up your best {days} days, from Monday.").format(days=BEST_DAYS),
            _("You see a deal's results once you have played it. None of this counts towards ratings."),
        ),
        groups=(Group((Button(_("Back"), buttons.ShowDaily(guild_id), Style.PRIMARY),)),),
    )


def _own_progress(day: DayScene) -> str:
    if day.own is None:
        return ""
    if day.own.can_go_on:
        return _("You: {deal} is waiting").format(deal=deal_name(len(day.own.results) + 1))
    return _("You: {score}").format(score=day_total(day.own.score))


def _earlier(day: DayScene) -> str:
    people = _leaders(day, _NAMED_EARLIER)
    is_yesterday = (day.today - day.key.date).days == 1  # after a change of zone, an older day may be open
    return _("Yesterday: {people}").format(people=people) if people and is_yesterday else ""


def _leaders(day: DayScene, most: int) -> str:
    shown, others = day.standings[:most], len(day.standings) - most
    names = names_by_user({each.user_id: each.name for each in shown}, is_narrow=True)
    people = [unbroken(place_sign(each.place), names[each.user_id], bold(str(each.score))) for each in shown]
    more = _("and {count} more").format(count=others) if others > 0 else ""
    playing = _("{count} still playing").format(count=day.playing) if day.playing else ""
    return dotted(*people, more, playing)


def _play_button(day: DayScene, titles: Titles, *, is_only: bool, is_public: bool) -> Button:
    title = titles[day.key.game]
    if not day.can_play:
        return Button(f"✓ {title}", buttons.ShowDay(*day_fields(day.key)))
    label = f"▶ {title}" if not is_only else _("Go on") if day.own else _("Play")
    return Button(
        label,
        buttons.PlayDay(day.key.guild_id, day.key.game, TODAY if is_public else str(day.key.date)),
        Style.SUCCESS,
    )
