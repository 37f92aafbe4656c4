"""The question before a person's data is deleted."""

from bot.present.i18n import _
from bot.present.payload import Confirmation
from bot.present.question import question
from bot.present.screen import Screen


class EraseMe(Confirmation, spelled="page:erase:{user_id}"):
    user_id: int


def erasure_screen(user_id: int, backup_days: int) -> Screen:
    return question(
        _("Delete your data?"),
        (
            _(
                "Your name, settings, saved rules, practice games, standings and ratings go, in every "
                "server. Hands that you played with others stay, and so do your places in closed seasons, "
                "as “Former player”."
            ),
            _(
                "The reason for voiding a hand is erased if you played or voided that hand, or if it "
                "@mentions you. Other reasons stay as a manager typed them, even if your name is in one."
            ),
            _("Confirmed totals from a physical table, and open scorepads, keep you as “Former player” too."),
            _(
                "What is deleted leaves my database within an hour, and my backups within {days} days, unless"
                " no newer backup can be made. I keep a fingerprint of your id, only so that restoring a"
                " backup deletes it all again. Messages on Discord stay, and so do other people's copies."
            ).format(days=backup_days),
            _("It cannot be undone. /mydata export gives you a copy first."),
        ),
        _("Delete my data"),
        EraseMe(user_id),
    )
