"""The private pages of planned tables: a server's list, and the questions that a proposer is asked."""

from collections.abc import Mapping, Sequence

from bot.club_scene import CHECK_IN_SECONDS
from bot.present.club.words import GameWords
from bot.present.i18n import _
from bot.present.planned.buttons import AnnouncePlan, CallOff, MovePlan, PlanGame, RepeatPlan, ShowPlan
from bot.present.planned.card import terms_text, weeks_skipped
from bot.present.question import question
from bot.present.screen import Button, Control, Group, Menu, Screen, Style
from bot.present.text.markup import channel_mention, dotted, lines, moment
from bot.present.times.questions import old_and_new, read_as
from storage.club.models import Stage
from storage.planned.models import PlannedTable


def plans_screen(plans: Sequence[PlannedTable], titles: Mapping[str, str], reader: int) -> Screen:
    """List the planned tables that the reader can see, and offer to plan another. `titles` is by game."""

    def name(number: int, plan: PlannedTable) -> str:
        return dotted(f"#{number} {titles[plan.terms.game]}", f"{len(plan.seated)}/{plan.seats}")

    numbered = list(enumerate(plans, 1))
    rows = (
        lines(name(number, plan) + " 🔁" * plan.is_weekly + " ✓" * plan.has(reader), moment(plan.starts_at))
        for number, plan in numbered
    )
    new = (
        Button(_("Plan {game}").format(game=title), PlanGame(game), Style.PRIMARY)
        for game, title in titles.items()
    )
    controls: list[Control] = [Group((each,)) for each in new]
    if plans:
        choices = (Button(name(number, plan), ShowPlan(plan.id)) for number, plan in numbered)
        controls.insert(0, Menu(_("See one, or take a seat"), tuple(choices)))
    about = _("Fix a time, and people take seats. I remind them, and the table opens by itself.")
    return Screen(
        _("Planned tables"),
        (lines(*rows) or about,),
        small_print="" if plans else _("With /table plan you can choose the house rules too."),
        groups=tuple(controls),
    )


def proposal_question(plan: PlannedTable, words: GameWords) -> Screen:
    where = _("I will announce it in {channel}, and you have the first seat.")
    repeat = Button(_("Just once") if plan.is_weekly else _("Every week"), RepeatPlan(plan.id))
    return question(
        _("Plan a table of {game}?").format(game=words.title),
        (
            terms_text(plan, words),
            read_as(plan.timezone, plan.starts_at),
            where.format(channel=channel_mention(plan.place.channel_id)),
        ),
        _("Plan it"),
        AnnouncePlan(plan.id),
        instead=[repeat] if plan.timezone else [],
        is_harmless=True,
    )


def move_question(plan: PlannedTable, starts_at: float, zone: str) -> Screen:
    later = (
        weeks_skipped(plan._replace(starts_at=starts_at)),
        _("Later weeks keep their time.") * plan.is_weekly,
    )
    return question(
        _("Move this table?"),
        (
            old_and_new(plan.starts_at, starts_at),
            read_as(zone, starts_at),
            lines(_("Everyone keeps their place, and I will tell them."), *later),
        ),
        _("Move it"),
        MovePlan(plan.id, round(starts_at)),
        is_harmless=True,
    )


def call_off_question(plan: PlannedTable) -> Screen:
    weekly = _("Its later weeks are called off too. To skip one week, move it by a week instead.")
    return question(
        _("Call this table off?"),
        (moment(plan.starts_at), _("I will tell everyone who has a place."), weekly * plan.is_weekly),
        _("Call it off"),
        CallOff(plan.id),
    )


def place_text(plan: PlannedTable, user_id: int) -> str:
    """Say what happens next for someone who has just taken a place."""
    if not plan.has_seat_for(user_id):
        number = [each.id for each in plan.reserves].index(user_id) + 1
        return _("You are reserve number {number}. I will tell you if a seat comes free.").format(
            number=number
        )
    if plan.stage is Stage.SIGN_UP:
        text = _(
            "You have a seat. I will remind you by DM {minutes} minutes before,"
            " and mention you when it opens."
        )
        return text.format(minutes=CHECK_IN_SECONDS // 60)
    return _("You have a seat. I will mention you at the table, to press **Ready**.")
