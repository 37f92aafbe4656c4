"""What follows once a planned table's start has been read: see `bot.chat.features.times.asking`."""

from dataclasses import dataclass

from bot.chat.interactions.confirm import confirm
from bot.chat.interactions.context import is_organiser, server_id, services
from bot.chat.services import Interaction
from bot.club.planned import steps
from bot.games import game_words
from bot.present.planned.pages import move_question, proposal_question
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.planned.models import PlannedTable


def own_plan(interaction: Interaction, plan_id: str) -> PlannedTable:
    """Return a plan that has yet to start. Raises `Refusal` unless the sender may change it."""
    plan = services(interaction).plans.find(plan_id)
    is_in_charge = plan.is_proposed_by(interaction.user.id) or is_organiser(interaction)
    if plan.place.guild_id != server_id(interaction) or not is_in_charge:
        raise Refusal(ClubReason.PROPOSER_ONLY)
    steps.require_waiting(plan)
    return plan


@dataclass(frozen=True)
class NewPlan:
    draft: PlannedTable  # without its start and zone

    @property
    def is_weekly(self) -> bool:
        return self.draft.is_weekly

    async def old_start(self, interaction: Interaction) -> None:
        services(interaction).plans.require_room(server_id(interaction), interaction.user.id)

    async def propose(self, interaction: Interaction, starts_at: float, zone: str) -> None:
        plan = steps.proposed(self.draft, starts_at, zone, services(interaction).clock.now())
        await confirm(
            interaction, proposal_question(plan, game_words(plan.terms.game, plan.terms.options)), plan
        )


@dataclass(frozen=True)
class PlanMove:
    plan_id: str
    is_weekly = False  # later weeks keep their own time

    async def old_start(self, interaction: Interaction) -> float:
        return own_plan(interaction, self.plan_id).starts_at

    async def propose(self, interaction: Interaction, starts_at: float, zone: str) -> None:
        await confirm(interaction, move_question(own_plan(interaction, self.plan_id), starts_at, zone))
