"""A refusal in words that name its cause.

The rest of the bot refuses with a reason and its facts, never with prose. Each feature words its reasons in
its own `refusals`, and lists that table in `REASONS`. A game's are its presenter's `reasons`.
"""

import json
from collections.abc import Iterable
from enum import Enum

from bot.present.club.refusals import CLUB_REASONS
from bot.present.daily.refusals import DAILY_REASONS
from bot.present.evenings.refusals import EVENING_REASONS
from bot.present.i18n import N_, _
from bot.present.invitations.refusals import INVITE_REASONS
from bot.present.pages.refusals import NAMED_RULES_REASONS, SCORE_REASONS
from bot.present.parsing.tokens import Typo
from bot.present.presenter import AnyPresenter
from bot.present.scorepad.refusals import PAD_REASONS
from bot.present.table.refusals import TABLE_REASONS
from bot.present.text.markup import bold, channel_mention, inert, user_mention
from bot.present.times.refusals import START_REASONS
from rules.errors import Fault, Refusal
from storage.privacy.models import PrivacyReason
from storage.settings.models import SettingsReason

REASONS: dict[Enum, str] = {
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
    **TABLE_REASONS,
    **START_REASONS,
    **NAMED_RULES_REASONS,
    **SCORE_REASONS,
    **CLUB_REASONS,
    **EVENING_REASONS,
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
