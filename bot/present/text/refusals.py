"""A refusal in words that name its cause."""

import json
from collections.abc import Iterable
from enum import Enum

from bot.present.club.refusals import CLUB_REASONS
from bot.present.daily.refusals import DAILY_REASONS
from bot.present.evenings.refusals import EVENING_REASONS
from bot.present.i18n import N_, _
from bot.present.invitations.refusals import INVITE_REASONS
from bot.present.parsing.tokens import Typo
from bot.present.presenter import AnyPresenter
from bot.present.scorepad.refusals import PAD_REASONS
from bot.present.text.markup import bold, channel_mention, inert, user_mention
from bot.reasons import NamedRulesReason, StartReason, TableReason
from rules.errors import Fault, Refusal
from storage.privacy.models import PrivacyReason
from storage.scores.models import ScoreReason
from storage.settings.models import SettingsReason

REASONS: dict[Enum, str] = {
    **EVENING_REASONS,
    Fault.NOT_A_MOVE: N_("“{text}” is not a move."),
    Fault.NO_SUCH_SEAT: N_("This table has no seat {seat}."),
    Fault.HAND_OVER: N_("This hand is over."),
    Fault.NOT_YOUR_TURN: N_("It is not your turn."),
    Fault.NOT_A_RECORD: N_("A record is a JSON object, and a file holds one, or one a line."),
    Fault.MISSING_KEY: N_("The record has no “{key}”."),
    Fault.BAD_VALUE: N_("The record's “{key}” cannot be {text}."),
    Fault.NEWER_FORMAT: N_(
        "The record has format {found}, and this Paizhuo reads up to {known}. Upgrade it."
    ),
    Fault.UNKNOWN_GAME: N_("There is no game “{text}”. Choose from: {choices}."),
    Fault.UNKNOWN_OPTION: N_("There is no option “{text}”."),
    Fault.BAD_OPTION: N_("Option “{key}” cannot be {text}. Choose from: {choices}."),
    Fault.BAD_NUMBERS: N_("Option “{key}” takes {count} whole numbers, each from 1 to {most}."),
    Fault.UNKNOWN_ROOM: N_("There is no room “{text}”. Choose from: {choices}."),
    Fault.NO_ROOMS: N_("{game} has no rooms to choose from."),
    Typo.BRACKET: N_("The bracket “{text}” has no partner, or is inside another."),
    Typo.NEEDS_SUIT: N_("Say which suit."),
    Typo.STRAY_WORD: N_("I cannot tell what “{text}” goes with."),
    Typo.TWO_READINGS: N_("“{text}” could be {choices}. Say which."),
    NamedRulesReason.BAD_NAME: N_("A name has from 1 to {most} characters."),
    NamedRulesReason.NAME_LIKE_CODE: N_("“{text}” looks like a code. Give the rules a name, such as 我家."),
    NamedRulesReason.NAME_LIKE_LABEL: N_(
        "I add whose the rules are myself, so please leave the brackets off the end of “{text}”."
    ),
    NamedRulesReason.NAME_OF_ROOM: N_("“{text}” is the name of a room. Choose another, such as 我家."),
    NamedRulesReason.NO_SUCH_NAME: N_("No rules are saved as “{text}”. See /houserules list."),
    NamedRulesReason.WHOSE_NAME: N_(
        "You and this server both have rules of that name. Choose or type {own} or {shared}."
    ),
    NamedRulesReason.GONE: N_("Those saved rules have been replaced or deleted. See /houserules list."),
    NamedRulesReason.NO_LONGER_ALLOWED: N_(
        "This version of Paizhuo no longer allows the rules saved as “{text}”. Please save them afresh."
    ),
    NamedRulesReason.NOTHING_TO_SAVE: N_(
        "There is no table here whose rules I could save. Give a code, or first use /table open or /practice."
    ),
    NamedRulesReason.BAD_CODE: N_("The code “{text}” has a mistake in it. Please copy it again."),
    NamedRulesReason.NEWER_CODE: N_(
        "That code has rules from a newer Paizhuo. This one needs upgrading first."
    ),
    NamedRulesReason.OTHER_GAME: N_("Those rules are for {theirs}, not {game}."),
    NamedRulesReason.ROOM_TOO: N_("Saved rules and codes already include a room. Give one or the other."),
    StartReason.UNKNOWN_WORDS: N_(
        "I cannot read “{text}” in a start time. Type one such as Sat 8pm or Dec 31 20:00."
    ),
    StartReason.HAS_ZONE: N_(
        "Leave out the time zone, and type the time as it is in {zone}. /settings changes your zone."
    ),
    StartReason.ZONE_COMES_NEXT: N_("Type the day and the time alone. I will ask for the time zone next."),
    StartReason.NO_ZONE: N_("Which time zone is that in?"),
    StartReason.TWICE: N_("“{text}” has more than one day or time. Type one of each, such as Sat 8pm."),
    StartReason.WAIT_AND_TIME: N_("Type either “{text}” alone, or a day and a time."),
    StartReason.NO_TIME: N_("Give a time of day, such as Sat 8pm or Sat 20:00."),
    StartReason.NO_SUCH_TIME: N_("“{text}” is not a time of day. Type one such as 8:30pm or 20:30."),
    StartReason.NO_SUCH_DATE: N_("There is no date “{text}”. Type one such as Dec 31."),
    StartReason.DAYS_DIFFER: N_(
        "The day and the date in “{text}” do not agree. Type only the one that you mean."
    ),
    StartReason.PAST: N_("That time has passed: it is now {now} in {zone}. Type a later one."),
    StartReason.SKIPPED: N_(
        "The clocks go forward on {date}, so there is no {time}. Type an earlier or later time."
    ),
    StartReason.TOO_FAR: N_("It has to start in the next {most} days."),
    StartReason.EVERY_WEEK: N_("Type its first start alone, and set the weekly option to repeat it."),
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
    TableReason.TOO_FAST: N_("That was a lot at once. Please wait a few seconds, and try again."),
    TableReason.STOPPING: N_("I am shutting down for now. Every table is saved, and goes on when I am back."),
    TableReason.NOT_SAVED: N_("I could not save that, so nothing has changed. Try again in a moment."),
    ScoreReason.ALREADY_VOID: N_("That hand has already been voided."),
    ScoreReason.NOT_RANKED: N_("That hand was not ranked, so it counts for nothing as it is."),
    ScoreReason.NO_REASON: N_("Say why the hand is void. Its players will see the reason."),
    ScoreReason.EMPTY_SEASON: N_("Season {number} has no scores yet, so there is nothing to close."),
    ScoreReason.SEASON_CLOSED: N_("Season {number} has already been closed."),
    ScoreReason.NO_SUCH_SEASON: N_("There is no season {number}. This server is in season {running}."),
    SettingsReason.NO_SUCH_ZONE: N_(
        "I know no time zone “{text}”. Type a large city, such as Beijing, or an offset, such as UTC+8."
    ),
    SettingsReason.WHICH_ZONE: N_(
        "“{text}” could be several time zones. Type a city, such as Beijing or Chicago."
    ),
    SettingsReason.PART_HOUR_ZONE: N_(
        "“{text}” is not a whole number of hours. Type the place instead, such as India or Adelaide."
    ),
    SettingsReason.WHICH_GAME: N_("Say which game those house rules are for."),
    SettingsReason.WHICH_OPTION: N_("Give both an option and its value."),
    SettingsReason.CHANNEL_NOT_ALLOWED: N_("This server keeps its tables to: {channels}"),
    SettingsReason.CHANNEL_NOT_LISTED: N_("{channel} is not among the allowed channels."),
    SettingsReason.TOO_MANY_CHANNELS: N_("At most {most} channels can be listed."),
    SettingsReason.TOO_MANY_NAMED_RULES: N_(
        "Sorry, there is room for only {most} sets of rules. Use /houserules delete, or reuse a name."
    ),
    PrivacyReason.STILL_SEATED: N_(
        "A table still has you in a hand. Give up your seat with /table leave if you have not, and try again"
        " once it deals again or closes."
    ),
    PrivacyReason.NOTHING_STORED: N_("Nothing is stored about you, so there is nothing to delete."),
    SettingsReason.RULES_NOT_LISTED: N_(
        "Those rules are not among the ones that this server has chosen to rank."
    ),
    PrivacyReason.CANNOT_ATTACH: N_(
        "I cannot send a file in this channel until I am allowed to Attach Files."
    ),
    **CLUB_REASONS,
    **INVITE_REASONS,
    **DAILY_REASONS,
    **PAD_REASONS,
}

_QUOTED_LENGTH = 40


def explain(refusal: Refusal, presenters: Iterable[AnyPresenter]) -> str:
    """Word a refusal, in the words of whichever game it comes from."""
    facts = {key: str(value) for key, value in refusal.facts.items()}
    for key, mention in (("channel", channel_mention), ("user", user_mention)):
        if isinstance(value := refusal.facts.get(key), int):
            facts[key] = mention(value)
    if who := refusal.facts.get("who"):  # a member's id, or a name that was typed
        facts["who"] = user_mention(who) if isinstance(who, int) else bold(quotation(who))
    if "text" in facts:
        facts["text"] = quotation(
            refusal.facts["text"], as_json=refusal.reason in (Fault.BAD_VALUE, Fault.BAD_OPTION)
        )
    for presenter in presenters:
        if refusal.reason in presenter.reasons:
            return _(presenter.reasons[refusal.reason]).format_map(facts | presenter.facts(refusal.facts))
    return _(REASONS[refusal.reason]).format_map(facts)


def quotation(value: object, *, as_json: bool = False) -> str:
    """Shorten what someone typed and make it inert, for a refusal to quote."""
    return inert(json.dumps(value, ensure_ascii=False) if as_json else str(value), _QUOTED_LENGTH)
