"""The words of each refusal about an evening."""

from enum import Enum

from bot.present.i18n import N_
from storage.evenings.models import EveningReason

EVENING_REASONS: dict[Enum, str] = {
    EveningReason.NO_POINTS: N_(
        "I found no points for {who}. Put them after each name, in digits: me +12, Grandma -12."
    ),
    EveningReason.NO_NAME: N_(
        "“{text}” has no name before it. Type each name and then its points, or use /record add by itself."
    ),
    EveningReason.UNCLEAR_POINTS: N_(
        "I cannot be sure what “{text}” means. Type a whole number that touches one sign: +12 or -12."
    ),
    EveningReason.TOO_MANY_POINTS: N_("“{text}” is too large. A total is at most {most}, won or lost."),
    EveningReason.BAD_GUEST_NAME: N_(
        "“{text}” cannot be a guest's name, which has letters, no digits, and at most {most} characters."
    ),
    EveningReason.NOT_PICKED: N_(
        "“{text}” is not a member. Type @ and pick one from the list, or leave the @ off for a guest."
    ),
    EveningReason.UNCLEAR_EACH: N_("I cannot tell who is meant by “{text}”. Put a comma between the names."),
    EveningReason.GUEST_IS_MEMBER: N_(
        "“{text}” could be a member. Pick them from the list of members, or give the guest another name."
    ),
    EveningReason.TOO_MANY_CHOSEN: N_(
        "That would be {count} players, and there is room for {most}. Take one off first."
    ),
    EveningReason.NAMED_TWICE: N_("{who} is there twice. Give each player one total."),
    EveningReason.PLAYER_COUNT: N_("An evening has from 2 to {most} players, and this has {count}."),
    EveningReason.NOT_ZERO: N_(
        "The totals add up to **{off}**, and must add up to 0: {won} won, and {lost} lost."
    ),
    EveningReason.IS_BOT: N_("{user} is a bot. Name only the people who played."),
    EveningReason.NOT_IN_SERVER: N_("{user} is not in this server. Type their name as a guest."),
    EveningReason.NOT_LOOKED_UP: N_("Discord did not tell me who {user} is. Try again in a moment."),
    EveningReason.TOO_MANY_WAITING: N_(
        "You have {most} entries waiting, which is the limit. Have one confirmed, or withdraw one."
    ),
    EveningReason.GONE: N_(
        "This entry was withdrawn, or not confirmed within {hours} hours. Enter it again with /record add."
    ),
    EveningReason.OWN_ENTRY: N_("You entered these totals, so someone else has to confirm them."),
    EveningReason.NOT_NAMED: N_("That is for the members who are named in this evening."),
    EveningReason.ALREADY_CONFIRMED: N_("This evening has been confirmed already."),
    EveningReason.ALREADY_UNDONE: N_("This evening has been undone already."),
    EveningReason.TOO_OLD: N_("After {days} days, only someone with Manage Server can undo an evening."),
    EveningReason.NOTHING_TO_UNDO: N_(
        "You have no confirmed evening to undo. /record history has everyone's."
    ),
    EveningReason.NONE_YET: N_(
        "No evening that you can see has been confirmed yet. Enter one with /record add."
    ),
    EveningReason.NO_GUESTS: N_("No guest has played here yet. Enter an evening with /record add."),
    EveningReason.NO_SUCH_GUEST: N_("That guest has been renamed or merged meanwhile. See /record guests."),
    EveningReason.NOT_YOUR_GUEST: N_(
        "Only a member who has played with this guest, or someone with Manage Server, can change them."
    ),
    EveningReason.NAME_TAKEN: N_("There is a guest called “{text}” already. Choose another name."),
    EveningReason.PLAYED_TOGETHER: N_(
        "Those two played the same evening, so they are two people. If that evening is wrong, undo it first."
    ),
    EveningReason.AT_ONE_PAD: N_("Those two sit at the same scorepad, so they are two people."),
    EveningReason.UNSEEN_EVENINGS: N_(
        "This guest has evenings in a channel that you cannot view. Ask someone who can."
    ),
    EveningReason.ALREADY_OFFERED: N_(
        "{user} has been asked about this guest already, and has yet to answer."
    ),
    EveningReason.OFFER_GONE: N_("That request has been answered, or has lapsed."),
    EveningReason.NOT_ASKED: N_("That is for {user} to answer."),
}
