"""The question for someone who asks for a practice while they are in one."""

from bot.present.i18n import _
from bot.present.payload import AtTable, Confirmation
from bot.present.question import question
from bot.present.screen import Button, Screen
from bot.present.table.buttons import ShowHand


class ReplacePractice(AtTable, Confirmation, spelled="page:practice:{draft_id}"):
    draft_id: int


def replacing_question(table_id: str, draft_id: int, old_game: str, new_game: str) -> Screen:
    """Offer to end the practice at this table for a new one, or to go back to it. The games are titles."""
    line = _("You are still practising {old}. End that, and start {new} afresh?")
    return question(
        _("Start a new practice?"),
        (line.format(old=old_game, new=new_game),),
        _("End it and start"),
        ReplacePractice(table_id, draft_id),
        instead=(Button(_("Back to it"), ShowHand(table_id)),),
        is_harmless=True,
    )
