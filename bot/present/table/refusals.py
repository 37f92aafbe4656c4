"""The words for each refusal about a table, or a hand that was played at one."""

from enum import Enum

from bot.present.i18n import N_
from bot.reasons import TableReason

TABLE_REASONS: dict[Enum, str] = {
    TableReason.TOO_MANY_SEATED: N_("{seated} people are seated, and that table would seat {needed}."),
    TableReason.OPTIONS_FIXED: N_("Options are fixed once a match has started."),
    TableReason.NO_SUCH_HAND: N_(
        "There is no such finished hand here, or it was played in a channel that you cannot view."
        " A hand's id is at the foot of its settlement."
    ),
    TableReason.HINTS_OFF: N_(
        "Hints are off at this table: the host can allow them before a match. /review works after any hand."
    ),
    TableReason.NOTHING_TO_DECIDE: N_("You have nothing to decide just now. Ask again when it is your move."),
    TableReason.NOTHING_TO_REVIEW: N_("You have not finished a hand here yet. Try /practice."),
    TableReason.NOT_YOUR_HAND: N_("You did not play that hand, so there is nothing of yours to review."),
    TableReason.NO_TABLE: N_("There is no table in this channel. Open one with /table open."),
    TableReason.CHANNEL_BUSY: N_(
        "This channel already has a table. See it with /table show, or use a thread."
    ),
    TableReason.TABLE_CLOSED: N_("That table has closed. Open a new one with /table open."),
    TableReason.BAD_LENGTH: N_("A match has from 1 to {most} hands."),
    TableReason.ALREADY_SEATED: N_("You already have a seat at this table."),
    TableReason.SEATED_ELSEWHERE: N_("You have a seat in {channel}. Give it up first with /table leave."),
    TableReason.NOT_SEATED: N_("You have no seat at this table. Take one with /table join."),
    TableReason.ONLY_WATCHING: N_(
        "You have no seat in this match, which has started. Watch it on the board, or try /practice."
    ),
    TableReason.NO_SEAT_ANYWHERE: N_(
        "You have no seat at any table. Use /table open in a server, or /practice."
    ),
    TableReason.IN_PRACTICE: N_("You are in a practice game. Go on with /hand, or end it with /table leave."),
    TableReason.SETTING_UP_PRACTICE: N_(
        "You are setting up a practice game. Go on with /table options, or close it with /table leave."
    ),
    TableReason.SERVER_ONLY: N_("That works in a server's channel. Here, try /practice."),
    TableReason.ADMIN_ONLY: N_("That needs the Manage Server permission."),
    TableReason.UNCLEAR_OPTION: N_("“{text}” could be more than one option. Choose one: {choices}."),
    TableReason.NO_SUCH_TOPIC: N_("No rule mentions “{text}”. Try another word, or a topic: {choices}."),
    TableReason.NO_HOST: N_(
        "This table has no host. Its players can pause it, leave it, or agree to end it."
    ),
    TableReason.RESERVED: N_("This table's seats are for the people who were called to it."),
    TableReason.TABLE_FULL: N_("The table is full."),
    TableReason.EMPTY_SEATS: N_(
        "Only {seated} of {needed} seats are taken. Wait for players, or add a computer with /table addbot."
    ),
    TableReason.HOST_ONLY: N_("Only the host, {user}, or a moderator can do that."),
    TableReason.ALREADY_STARTED: N_("The match has already started."),
    TableReason.NO_LATECOMERS: N_(
        "The match has already started. You can have a computer's seat if the host, {user}, allows it with"
        " /table latecomers."
    ),
    TableReason.ALREADY_WAITING: N_("You have a seat from the next deal. Until then, watch the board."),
    TableReason.WAITING_ELSEWHERE: N_(
        "You are waiting for a seat in {channel}. Give it up first with /table leave."
    ),
    TableReason.CANNOT_ADJOURN: N_("Neither practice nor an event's table can be adjourned."),
    TableReason.NOTHING_TO_ADJOURN: N_("The match has not started, so there is nothing to adjourn."),
    TableReason.NO_HAND_LEFT: N_("This is the last hand, so nothing would be left to take up."),
    TableReason.TOO_MANY_ADJOURNED: N_(
        "Sorry, you already have {most} adjourned matches in this server. See them with /table list."
    ),
    TableReason.NOT_ADJOURNED: N_("That match is over, so it cannot be taken up."),
    TableReason.TAKEN_UP: N_("That match has been taken up, and is on in {channel}."),
    TableReason.NOT_AWAITED: N_("Only those who were playing when that match was adjourned can take it up."),
    TableReason.NOWHERE_TO_GO_ON: N_(
        "The others are back, but {channel} has another table. Use /table list in a free channel or thread,"
        " and press **Take up** there."
    ),
    TableReason.TAKE_UP_IN_SERVER: N_(
        "I cannot find that match's channel, or you in it. Use /table list in its server, and press"
        " **Take up** there."
    ),
    TableReason.CANNOT_SEE_CHANNEL: N_(
        "{user} cannot see {channel}. Use /table list in a channel that you can all see, and press"
        " **Take up** there."
    ),
    TableReason.NOT_STARTED: N_("The match has not started yet. The host starts it with /table start."),
    TableReason.WRONG_GAME: N_("This table plays {game}, which has no /{verb}."),
    TableReason.WRONG_CHANNEL: N_("Your table is in {channel}. Play there, or in your DM with me."),
    TableReason.NOT_YOUR_PANEL: N_("That button belongs to another player."),
    TableReason.OLD_HAND: N_("That was for an earlier hand, which is over."),
    TableReason.OLD_PROMPT: N_("That decision has already been made, by you or by your clock."),
    TableReason.CHANCE_GONE: N_("Play has moved on, so that changed nothing."),
    TableReason.OLD_BUTTON: N_("That button is out of date. See the table with /table show."),
    TableReason.OLD_QUESTION: N_("That question has been answered, or has lapsed. Use the command again."),
    TableReason.NOT_YOUR_MATCH: N_("Only a player of that match can ask for a rematch. Try /table open."),
    TableReason.MISSING_PERMISSIONS: N_("I cannot host a table here until I am allowed to: {permissions}."),
    TableReason.BOT_NOT_INVITED: N_(
        "This server has my commands, but I am not in it. Someone who manages it can invite me: {link}"
    ),
    TableReason.NOT_IN_THREAD: N_(
        "I am not in this private thread. Mention {user} in a message here to add me, and try again."
    ),
    TableReason.PAUSED: N_("The table is paused. Go on with /table resume."),
    TableReason.NOT_PAUSED: N_("The table is not paused."),
    TableReason.NO_PAUSE_LEFT: N_("This hand has had all the pauses that it may."),
    TableReason.HAND_IN_PLAY: N_("This hand is not over yet."),
    TableReason.ALREADY_READY: N_("You are ready. The next hand comes when the others are, or time is up."),
    TableReason.SAID_TOO_SOON: N_("You have only just spoken. Please wait {seconds} s."),
    TableReason.NOT_AT_TABLE: N_("{user} has no seat at this table."),
    TableReason.KICKED: N_("You were removed from this table, so you cannot sit at it again."),
    TableReason.NOT_INVITED: N_("This table is not waiting for an answer from you."),
    TableReason.PICKED_BOT: N_("{user} is a bot. Pick people only."),
    TableReason.PICKED_STRANGER: N_("{user} is not in this server."),
    TableReason.NOT_A_MEMBER: N_(
        "I cannot find you in that table's channel. If you are still there, press Rematch on its board."
    ),
    TableReason.LEFT_SERVER: N_("{user} is no longer in this server, so their seat is empty again."),
    TableReason.SITTING_OUT: N_("A computer is playing this hand in your place. See /hand to come back."),
    TableReason.STILL_WORKING: N_("I am still working on your last one. Ask again when it has come."),
    TableReason.TOO_MUCH_WORK: N_(
        "That takes a while, and you have just had several. Please wait {seconds} s."
    ),
    TableReason.TOO_MANY_TABLES: N_("Sorry, all {most} of my tables are taken. Try again in a few minutes."),
    TableReason.NOT_LOOKED_UP: N_(
        "Discord did not tell me whether you are in that server. Try again in a moment."
    ),
    TableReason.TOO_FAST: N_("You are tapping too fast. Please wait a few seconds, and try again."),
    TableReason.STOPPING: N_("I am shutting down for now. Every table is saved, and goes on when I am back."),
    TableReason.NOT_SAVED: N_("I could not save that, so nothing has changed. Try again in a moment."),
}
