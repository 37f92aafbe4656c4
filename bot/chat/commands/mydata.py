"""/mydata: a copy of one's data, or its deletion."""

from discord import app_commands

from bot.chat import answers
from bot.chat.commands.words import text
from bot.chat.desk import desk_of
from bot.chat.files import promise_files, send_files
from bot.chat.replies import handled, show
from bot.chat.wire import Interaction
from bot.present.i18n import N_, _
from bot.present.pages.mydata import erasure_screen
from bot.reasons import TableReason
from rules.errors import Refusal
from storage import erasure, exports
from storage.models import ScoreReason

mydata = app_commands.Group(
    name="mydata", description=text(N_("See or delete what Paizhuo stores about you"))
)


@mydata.command(description=text(N_("Get a file of all that is stored about you")))
@handled
async def export(interaction: Interaction) -> None:
    await promise_files(interaction)
    content = await exports.personal(desk_of(interaction).database, interaction.user.id)
    await send_files(interaction, _("This is what is stored about you."), {"mydata.json": content})


@mydata.command(description=text(N_("Delete all that is stored about you. It asks first")))
@handled
async def delete(interaction: Interaction) -> None:
    if desk_of(interaction).host.table_of(interaction.user.id):
        raise Refusal(ScoreReason.STILL_SEATED)
    await show(interaction, erasure_screen(interaction.user.id))


async def erase(interaction: Interaction, whose: str) -> None:
    if whose != str(interaction.user.id):
        raise Refusal(TableReason.NOT_YOUR_PANEL)
    await answers.put_off(interaction)
    await erasure.erase_person(desk_of(interaction).database, interaction.user.id)
    desk_of(interaction).housekeeper.wake()  # to rewrite the file
    await answers.rewrite(interaction, content=_("Your data has been deleted."), embeds=[], view=None)
