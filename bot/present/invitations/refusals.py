"""The words for each refusal of an invitation."""

from enum import Enum

from bot.present.i18n import N_
from bot.reasons import InviteReason
from storage.chat.models import PingReason

INVITE_REASONS: dict[Enum, str] = {
    InviteReason.JOIN_FIRST: N_("Only those at this table can invite. Press **Join** first."),
    InviteReason.NO_SEAT: N_("Every seat has a person, so there is none to invite anyone to."),
    InviteReason.SEATED: N_("{user} is at this table already. Pick again without them."),
    InviteReason.BARRED: N_("{user} was removed from this table. Pick again without them."),
    InviteReason.ASKED_ALREADY: N_("{user} has been invited already. Pick again without them."),
    InviteReason.CANNOT_VIEW: N_("{user} cannot see this channel. Pick again without them."),
    InviteReason.NOT_LOOKED_UP: N_("Discord did not tell me whether {user} can see this channel. Try again."),
    InviteReason.TOO_MANY: N_("A table can invite {most} people at most."),
    PingReason.TURNED_OFF: N_("{user} has turned invitations off. They can still join by themselves."),
    PingReason.TOO_OFTEN: N_(
        "I have mentioned {user} for you {most} times in a day, which is the limit. They can still join by"
        " themselves."
    ),
    PingReason.TOO_MANY_PEOPLE: N_("One person can send {most} invitations in a day. Invite more tomorrow."),
}
