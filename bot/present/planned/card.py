"""A planned table's card in its channel."""

from bot.club_scene import CHECK_IN_SECONDS, MOST_RESERVES, PlanScene
from bot.present.card import Card
from bot.present.club.words import GameWords, skipped_text
from bot.present.i18n import N_, _
from bot.present.planned.buttons import AskToCallOff, AskToMovePlan, CannotCome, TakeSeat
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.table.lobby import PACE_NAMES
from bot.present.text.figures import counted_hands
from bot.present.text.markup import bold, channel_mention, countdown, dotted, lines, listed, moment, spaced
from bot.present.text.names import names_by_user
from storage.club.models import Stage, Stop
from storage.planned.models import PlannedTable

_STOPS = {
    Stop.BY_ORGANISER: "",
    Stop.TOO_FEW: N_("Nobody had a seat."),
    Stop.MISSED: N_("I was offline at its start, and for over an hour after."),
    Stop.CHANNEL_LOST: N_("Its channel has gone."),
    Stop.NO_TABLES: N_("I could not open the table."),
}


def terms_text(plan: PlannedTable, words: GameWords) -> str:
    """Say when the table is, and what is played."""
    hands = plan.terms.hands
    return lines(
        bold(moment(plan.starts_at)),
        _("🔁 Every week. Those who play keep their seats.") if plan.is_weekly else "",
        weeks_skipped(plan),
        dotted(
            words.rules,
            counted_hands(hands),
            _("{pace} pace").format(pace=_(PACE_NAMES[plan.terms.pace])),
        ),
    )


def weeks_skipped(plan: PlannedTable) -> str:
    return skipped_text(plan.weeks.up_to(plan.starts_at)) if plan.is_weekly else ""


def plan_card(scene: PlanScene, words: GameWords) -> Card | None:
    """Return the card. It is posted again when it moves and when it is near, to be at the channel's foot.

    Once its table has closed there is none, since that table's own messages say how it went.
    """
    plan = scene.plan
    if plan.stage is Stage.FINISHED:
        return None
    occasion = f"{plan.starts_at:.0f} {plan.stage is Stage.SIGN_UP}"
    return Card(occasion, plan_screen(scene, words), is_last=plan.stage.is_over)


def plan_screen(scene: PlanScene, words: GameWords) -> Screen:
    plan, title = scene.plan, "🗓️ " + _("A planned table of {game}").format(game=words.title)
    if plan.stage.is_over:
        return Screen(title, (moment(plan.starts_at), ending_text(plan)), tone=Tone.CLOSED)
    everyone = (*plan.people, plan.proposer)
    names = names_by_user({each.id: each.name for each in everyone if each}, is_narrow=True)
    reserves = listed(names[each.id] for each in plan.reserves)
    people = lines(
        *(f"👤 {bold(names[each.id])}" for each in plan.seated),
        *[_("🪑 empty seat")] * (plan.seats - len(plan.seated)),
        _("Reserves: {names}").format(names=reserves) if reserves else "",
    )
    return Screen(
        title,
        (terms_text(plan, words), people),
        status=_status(scene),
        small_print=_("Planned by {name}").format(name=names[plan.proposer.id]) if plan.proposer else "",
        footer=_("If you take a place, I remind you by DM {minutes} minutes before.").format(
            minutes=CHECK_IN_SECONDS // 60
        )
        if plan.stage is Stage.SIGN_UP
        else "",
        tone=Tone.CALM if plan.stage is Stage.SIGN_UP or scene.is_too_late else Tone.YOUR_MOVE,
        groups=_buttons(scene),
    )


def _status(scene: PlanScene) -> str:
    plan, table = scene.plan, scene.table
    if table:
        text = (
            _("The table is open in {channel}.") if table.is_lobby else _("It is being played in {channel}.")
        )
        return text.format(channel=channel_mention(table.channel_id))
    if plan.stage is Stage.PLAYING:
        return _("I am opening a table.")
    text = _("It opens by itself {countdown}. Reserves and then computers fill any empty seats.")
    return text.format(countdown=countdown(plan.starts_at))


def ending_text(plan: PlannedTable) -> str:
    """Say that the table is off, and why."""
    why = plan.stopped_for and _STOPS[plan.stopped_for]
    last = _("It will not repeat next week.") if plan.is_weekly and not plan.has_next_week else ""
    return spaced(bold(_("Called off.")), _(why) if why else "", last)


def _buttons(scene: PlanScene) -> tuple[Group, ...]:
    """Offer only what somebody could press."""
    plan, own = scene.plan, list[Button]()
    if not scene.is_too_late and len(plan.reserves) < MOST_RESERVES:
        label = _("Take a seat") if len(plan.seated) < plan.seats else _("Be a reserve")
        own.append(Button(label, TakeSeat(plan.id), Style.SUCCESS))
    if plan.stage is Stage.PLAYING:
        return (Group(tuple(own)),) if own else ()
    changes = (
        Button(_("Move it…"), AskToMovePlan(plan.id)),
        Button(_("Call it off…"), AskToCallOff(plan.id)),
    )
    return Group((*own, leave_button(plan)) if plan.attendees else tuple(own)), Group(changes)


def leave_button(plan: PlannedTable) -> Button:
    return Button(_("Can't come"), CannotCome(plan.id))
