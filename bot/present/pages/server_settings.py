"""A server's settings, and the questions that a manager gets before closing a season or voiding a hand."""

from collections.abc import Mapping, Sequence

from bot.present.hands.finished import REASON_LENGTH
from bot.present.i18n import LANGUAGES, _
from bot.present.parsing.time_zones import local_time, zone_name
from bot.present.payload import Confirmation, HandId, Line
from bot.present.question import question
from bot.present.screen import Screen
from bot.present.text.markup import bold, channel_mention, dotted, inert, lines, listed, spaced
from storage.settings.models import Server


class ReplaceDefaults(Confirmation, spelled="page:replacerules:{game} {room}[ {option} {value}]"):
    game: str
    room: str
    option: str = ""  # to set after the room
    value: Line = ""


class CloseSeason(Confirmation, spelled="page:season:{number}"):
    number: int


class VoidHand(Confirmation, spelled="page:void:{hand}[ {draft_id}]"):
    hand: HandId
    draft_id: int = 0  # of the reason, which is too long for an id


def server_screen(
    server: Server, rules: Mapping[str, str | None], ranked: Mapping[str, list[str]], now: float
) -> Screen:
    """Lay out a server's settings.

    `rules` sums up each game's default options, and `ranked` names the rules that are ranked if not all are.
    Both are by the game's title.
    """
    limits = (
        _("{game}: only {rules}").format(game=game, rules=listed(each)) for game, each in ranked.items()
    )
    values = {
        _("Language"): LANGUAGES.get(server.language or "", _("Whoever opens the table")),
        _("Time zone"): _("{zone}, where it is now {time}").format(
            zone=inert(zone_name(server.timezone), 40), time=local_time(server.timezone, now)
        ),
        **{
            title: _("as last played in the channel") if summary is None else summary or _("standard")
            for title, summary in rules.items()
        },
        _("Channels"): listed(map(channel_mention, server.channels)) or _("any"),
        _("Ranked"): dotted(*limits) or _("all rules, at this server's stakes"),
    }
    rows = (_("{option}: {value}").format(option=bold(name), value=value) for name, value in values.items())
    unconfirmed = _("Nobody has confirmed the time zone. Set it with /admin defaults.")
    return Screen(
        _("This server's settings"),
        (lines(*rows),),
        status="" if server.has_timezone else unconfirmed,
        footer=_("Tables that are already open stay as they are."),
    )


def with_room_question(settings: Screen, room: str, lost: Sequence[str], yes: ReplaceDefaults) -> Screen:
    """Ask, under the settings, whether a room should replace the house rules that it lacks."""
    text = _("Changing to {room} would remove these house rules: {rules}. They stay unless you confirm.")
    blocks = (*settings.blocks, text.format(room=bold(room), rules=listed(lost)))
    return question(settings.title, blocks, _("Replace the house rules"), yes)._replace(
        footer=settings.footer
    )


def season_screen(number: int) -> Screen:
    text = _(
        "Closing it keeps its final standings and starts the next from zero. Ratings and all-time "
        "totals carry on. It cannot be undone."
    )
    title, label = _("Season {number}"), _("Close season {number}")
    return question(title.format(number=number), [text], label.format(number=number), CloseSeason(number))


def void_screen(yes: VoidHand, reason: str, closed_season: int | None) -> Screen:
    effect = (
        spaced(_season_stands(closed_season), _("Later matches are rated again. It cannot be undone."))
        if closed_season
        else _("Its points are reversed, and later matches are rated again. It cannot be undone.")
    )
    shown = _("Everyone here will see your reason: {reason}").format(reason=inert(reason, REASON_LENGTH))
    return question(_("Void hand {id}?").format(id=yes.hand), (effect, shown), _("Void it"), yes)


def voided_text(hand_id: str, closed_season: int | None) -> str:
    if closed_season:
        done = _("Hand {id} is void, and /history shows who did it and why.")
        return spaced(done.format(id=hand_id), _season_stands(closed_season))
    done = _("Hand {id} is void. Its points are reversed, and /history shows who did it and why.")
    return done.format(id=hand_id)


def _season_stands(number: int) -> str:
    text = _("Season {number} is closed, so it stands as it was. The hand leaves every other leaderboard.")
    return text.format(number=number)
