"""/mydata: a copy of one's data, or its deletion."""

from bot.chat.interactions import respond
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import services
from bot.chat.interactions.definition import CommandGroup, slash_command
from bot.chat.interactions.downloads import defer_for_files, send_files
from bot.chat.interactions.slow_jobs import SlowJob
from bot.chat.services import Interaction
from bot.present.i18n import N_, _
from bot.present.pages.mydata import EraseMe, erasure_screen
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.backups.rotation import MOST_DAYS
from storage.privacy import erasure, exports


@slash_command(N_("Get a file of all that is stored about you"))
async def export(interaction: Interaction) -> None:
    with services(interaction).slow_jobs.admit(interaction.user.id, SlowJob.EXPORT):
        await defer_for_files(interaction)
        content = await exports.personal(services(interaction).database, interaction.user.id)
        await send_files(interaction, _("This is what is stored about you."), {"mydata.json": content})


@slash_command(N_("Delete all that is stored about you. It asks first"))
async def delete(interaction: Interaction) -> None:
    await erasure.check_erasable(services(interaction).database, interaction.user.id)
    await confirm(interaction, erasure_screen(interaction.user.id, MOST_DAYS))


@on_confirm(EraseMe)
async def on_erase(interaction: Interaction, yes: EraseMe) -> str:
    if yes.user_id != interaction.user.id:
        raise Refusal(TableReason.NOT_YOUR_PANEL)
    database, user_id = services(interaction).database, interaction.user.id
    await erasure.check_erasable(database, user_id)
    with services(interaction).slow_jobs.admit(user_id, SlowJob.DELETION):
        await respond.acknowledge(interaction)
        parts = services(interaction)
        # In this order, since an event or a queue holds its own lock while it waits for the host's.
        async with (
            parts.daily.holding(user_id),
            parts.events.forgetting(user_id),
            parts.plans.forgetting(user_id),
            parts.queues.forgetting(user_id),
            parts.host.seating.forgetting(user_id),
        ):
            await erasure.begin(database, user_id)
        parts.avatars.erase(user_id)
        parts.cards.refresh()
        await parts.maintenance.finish_deletion()
    return _("Your data has been deleted.")


GROUP = CommandGroup("mydata", N_("See or delete what Paizhuo stores about you"), (export, delete))
