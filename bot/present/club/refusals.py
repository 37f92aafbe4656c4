"""The words for each refusal about a queue, an event or a planned table."""

from enum import Enum

from bot.present.i18n import N_
from bot.reasons import ClubReason

CLUB_REASONS: dict[Enum, str] = {
    ClubReason.NOT_QUEUED: N_("You are not in that queue. Join one with /queue join."),
    ClubReason.QUEUE_OVER: N_("Nobody is in that queue any more. Start another with /queue join."),
    ClubReason.WAITING_ALONE: N_("You are the only one waiting. You can /practice until someone comes."),
    ClubReason.TOO_MANY_QUEUES: N_("Sorry, a server can have {most} queues at once. Join one of those."),
    ClubReason.NO_THREADS_HERE: N_(
        "That needs an ordinary text channel, where each table can have a thread."
    ),
    ClubReason.THREAD_PERMISSIONS: N_(
        "Each table needs a thread. A manager has to allow me these in {channel}: {permissions}."
    ),
    ClubReason.THREAD_REFUSED: N_("Discord refused to make a thread ({error})."),
    ClubReason.THREADS_DOWN: N_("Discord is not making threads just now."),
    ClubReason.PLAY_IT_OUT: N_(
        "Nobody ends an event's round alone. If you /table leave, you have missed it."
    ),
    ClubReason.ORGANISERS_ONLY: N_("That needs the Manage Events or Manage Server permission."),
    ClubReason.BAD_EVENT_NAME: N_("An event's name has from 1 to {most} characters."),
    ClubReason.TOO_MANY_EVENTS: N_(
        "Sorry, a server can have {most} events at once. Cancel one, or wait for it."
    ),
    ClubReason.NO_EVENT: N_("I know no such event here. An organiser makes one with /event create."),
    ClubReason.WHICH_EVENT: N_("This server has several events. Choose one from the command's list."),
    ClubReason.EVENT_OVER: N_("That event is over."),
    ClubReason.EVENT_FULL: N_("Sorry, the event is full. It has room for {most} people."),
    ClubReason.UNDER_WAY: N_("The event has started, so it cannot be moved."),
    ClubReason.TOO_LATE: N_("It is too late to join: there is no round left to play."),
    ClubReason.DROPPED: N_("An organiser has dropped you from this event. Only they can add you again."),
    ClubReason.NOT_SIGNED_UP: N_("You are not signed up for this event."),
    ClubReason.NOT_AN_ENTRANT: N_("{user} is not in this event."),
    ClubReason.PLAN_OVER: N_("That planned table is over. See the others with /table plans."),
    ClubReason.PLAN_STARTED: N_("Its time has come. If you cannot play, press **No, thanks** at the table."),
    ClubReason.PLAN_FULL: N_(
        "Sorry, it has all its players and {most} reserves. You can /table plan another."
    ),
    ClubReason.TOO_LATE_TO_SIT: N_(
        "That table has started. You can /table open another, in a thread if need be."
    ),
    ClubReason.NO_PLACE_IN_PLAN: N_("You have no seat at that table, and are not a reserve."),
    ClubReason.PROPOSER_ONLY: N_("Only whoever planned it can change it, or someone with Manage Events."),
    ClubReason.TOO_MANY_PLANS: N_(
        "Sorry, a server can have {most} planned tables at once. See /table plans."
    ),
    ClubReason.TOO_MANY_OWN_PLANS: N_(
        "You have planned {most} tables here already. Call one off in /table plans."
    ),
    ClubReason.CANNOT_PLAY: N_("{user} cannot play. A player is a person who can see the event's channel."),
}
