"""The words for each refusal about saved rules, scores or a server's settings."""

from enum import Enum

from bot.present.i18n import N_
from bot.reasons import NamedRulesReason
from storage.scores.models import ScoreReason

NAMED_RULES_REASONS: dict[Enum, str] = {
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
}

SCORE_REASONS: dict[Enum, str] = {
    ScoreReason.ALREADY_VOID: N_("That hand has already been voided."),
    ScoreReason.NOT_RANKED: N_("That hand was not ranked, so it counts for nothing as it is."),
    ScoreReason.NO_REASON: N_("Say why the hand is void. Its players will see the reason."),
    ScoreReason.EMPTY_SEASON: N_("Season {number} has no scores yet, so there is nothing to close."),
    ScoreReason.SEASON_CLOSED: N_("Season {number} has already been closed."),
    ScoreReason.NO_SUCH_SEASON: N_("There is no season {number}. This server is in season {running}."),
}
