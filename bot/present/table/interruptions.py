"""The words for a table that is paused, voting or closed."""

from bot.present.i18n import N_, _
from bot.present.markup import bold, lines
from bot.present.names import names_of
from bot.present.screen import Action, Button, Screen, Style, Tone
from bot.scene import Ballot, Moderation, Scene
from storage.models import Closing

CLOSINGS = {
    Closing.IDLE: N_("Nobody came back, so the table has closed."),
    Closing.CHANNEL_LOST: N_("I have lost this table's channel, so the table has closed."),
    Closing.DAMAGED: N_(
        "Sorry, a fault on my side has closed this table. Its finished hands are kept, and an unfinished"
        " one does not count. Open a new table with /table open."
    ),
}

_MOTIONS = {
    Moderation.PAUSE: N_("🗳️ To pause: {votes} of {needed} votes. Agree with /table pause."),
    Moderation.RESUME: N_("🗳️ To go on: {votes} of {needed} votes. Agree with /table resume."),
    Moderation.KICK: N_("🗳️ To remove {name}: {votes} of {needed} votes. Agree with /table kick."),
    Moderation.END: N_("🗳️ To end the match: {votes} of {needed} votes. Agree with /table end."),
}


def ballots(scene: Scene) -> str:
    return lines(*(_ballot(scene, ballot) for ballot in scene.ballots))


def paused_status(scene: Scene) -> str:
    """Say that the table is paused, in a sentence that a countdown completes."""
    is_deserted = all(chair.auto or not chair.person for chair in scene.chairs)
    headline = _("⏸️ Nobody seems to be here, so I have paused.") if is_deserted else _("⏸️ Paused.")
    return bold(headline) + " " + _("Unless it is resumed, the table closes")


def ending(scene: Scene) -> str:
    """Say why a table has closed."""
    if scene.closed_for:
        return _(CLOSINGS[scene.closed_for])
    return _("The match is over.") if scene.hand == scene.terms.hands else _("The match was ended early.")


def resume_button() -> Button:
    return Button(_("Resume"), Action.RESUME, Style.SUCCESS)


def set_aside(title: str = "") -> Screen:
    return Screen(title, (_(CLOSINGS[Closing.DAMAGED]),), tone=Tone.CLOSED)


def _ballot(scene: Scene, ballot: Ballot) -> str:
    action, seat = ballot.motion.action, ballot.motion.seat
    name = "" if seat is None else names_of(scene)[seat]
    return _(_MOTIONS[action]).format(name=name, votes=ballot.votes, needed=ballot.needed)
