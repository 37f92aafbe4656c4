"""The buttons on a planned table's card: taking and giving up a place, moving it, and calling it off."""

from functools import partial

from bot.chat.features.planned.starts import PlanMove, own_plan
from bot.chat.features.times.asking import ask_about_start
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import person, server_id, services
from bot.chat.interactions.respond import edit_clicked, is_on_ephemeral, reply
from bot.chat.interactions.saying_yes import note_yes_to
from bot.chat.services import Interaction
from bot.club.planned import steps
from bot.present.i18n import _
from bot.present.planned.buttons import AskToCallOff, AskToMovePlan, CallOff, CannotCome, MovePlan, TakeSeat
from bot.present.planned.pages import call_off_question, place_text


@on_press(TakeSeat)
async def on_take_seat(interaction: Interaction, press: TakeSeat) -> None:
    plan = await services(interaction).plans.join(server_id(interaction), press.plan_id, person(interaction))
    if plan.proposer:
        await note_yes_to(interaction, [plan.proposer.id])
    await _answer(interaction, place_text(plan, interaction.user.id))


@on_press(CannotCome)
async def on_cannot_come(interaction: Interaction, press: CannotCome) -> None:
    """Give up the sender's place. The button is in DMs too, so the plan says which server it is."""
    plans, step = services(interaction).plans, partial(steps.left, user_id=interaction.user.id)
    await plans.change(plans.find(press.plan_id).place.guild_id, press.plan_id, step)
    await _answer(interaction, _("You have given up your place, and will not be reminded."))


@on_press(AskToMovePlan)
async def on_ask_to_move(interaction: Interaction, press: AskToMovePlan) -> None:
    await ask_about_start(interaction, "", PlanMove(press.plan_id))


@on_confirm(MovePlan)
async def on_move(interaction: Interaction, yes: MovePlan) -> str:
    plan, now = own_plan(interaction, yes.plan_id), services(interaction).clock.now()
    step = partial(steps.moved, starts_at=yes.starts_at, now=now, by=interaction.user.id)
    await services(interaction).plans.change(plan.place.guild_id, plan.id, step)
    return _("The table has been moved.")


@on_press(AskToCallOff)
async def on_ask_to_call_off(interaction: Interaction, press: AskToCallOff) -> None:
    await confirm(interaction, call_off_question(own_plan(interaction, press.plan_id)))


@on_confirm(CallOff)
async def on_call_off(interaction: Interaction, yes: CallOff) -> str:
    plan, now = own_plan(interaction, yes.plan_id), services(interaction).clock.now()
    step = partial(steps.called_off, now=now, by=interaction.user.id)
    await services(interaction).plans.change(plan.place.guild_id, plan.id, step)
    return _("The table is called off.")


async def _answer(interaction: Interaction, text: str) -> None:
    """Answer in place of a private copy of the card, which is not kept true."""
    await (edit_clicked if is_on_ephemeral(interaction) else reply)(interaction, text)
