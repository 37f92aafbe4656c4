"""The words for a table that is paused, voting or closed, and for a player who is sitting out."""

from bot.present.i18n import N_, _
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.table import adjournment
from bot.present.table.buttons import AgreeToEnd, Pause, PlayOn, Resume, SetAutoplay
from bot.present.text.markup import bold, lines, listed, spaced
from bot.present.text.names import short_names, shown_name
from bot.scene import Ballot, Scene
from storage.models import Closing
from storage.tables.models import Motion, Paused

CLOSINGS = {
    Closing.IDLE: N_("Nobody came back, so the table has closed."),
    Closing.CHANNEL_LOST: N_("I have lost this table's channel, so the table has closed."),
    Closing.STOPPED: N_("A moderator stopped the match, so its last hand is not ranked."),
    Closing.TIME_UP: N_("The round's time is up, so computers finished the hand."),
    Closing.CALLED_OFF: N_("The event is cancelled, so the table has closed."),
    Closing.LAPSED: N_("The adjourned match was not taken up in time, so it is over."),
    Closing.DAMAGED: N_(
        "Sorry, a fault on my side has closed this table. Its finished hands are kept, and an unfinished"
        " one does not count. Open a new table with /table open."
    ),
}

_MOTIONS = {
    Motion.PAUSE: N_("🗳️ Pause? Asked by {askers} ({votes}/{needed})"),
    Motion.RESUME: N_("🗳️ Go on? Asked by {askers} ({votes}/{needed})"),
    Motion.KICK: N_("🗳️ To remove {name}: {votes} of {needed} votes. Agree with /table kick."),
    Motion.CLOSE: N_("🗳️ To close the table: {votes} of {needed} votes. Agree with /table end."),
    Motion.END: N_("🗳️ To end now: {votes} of {needed}, by /table end"),
    Motion.ADJOURN: N_("🗳️ To adjourn: {votes} of {needed}, by /table adjourn"),
}


def ballots(scene: Scene) -> str:
    """List the open votes, after whoever has made this the last hand, and before any latecomers."""
    enders = scene.seats_of(scene.ballot(Motion.END).insisting)
    latecomers = listed(shown_name(each.name) for each in scene.door.latecomers)
    return lines(
        *(_("🏁 {name} has made this the last hand.").format(name=_name(scene, seat)) for seat in enders[:1]),
        *(
            _ballot(scene, each)
            for motion in _MOTIONS
            for each in scene.ballots
            if each.proposal.motion is motion
        ),
        _("🪑 In at the next deal: {names}").format(names=latecomers) if latecomers else "",
    )


def vote_buttons(scene: Scene) -> tuple[Button, ...]:
    """Return the buttons with which the reader joins a call to end or adjourn, or takes their own back."""
    if scene.has_agreed(Motion.END):
        return (play_on_button(scene.table_id), *adjournment.vote_buttons(scene))
    agree = Button(_("Agree to end"), AgreeToEnd(scene.table_id), Style.DANGER)
    return (agree,) * bool(scene.ballot(Motion.END).ayes) + adjournment.vote_buttons(scene)


def askers(scene: Scene, ballot: Ballot) -> str:
    return listed(_name(scene, seat) for seat in scene.seats_of(ballot.ayes))


def agree_to_pause(scene: Scene) -> tuple[Button, ...]:
    """Return the button that grants or backs somebody else's request for a pause, if there is one."""
    is_asked = bool(scene.ballot(Motion.PAUSE).ayes) and not scene.has_agreed(Motion.PAUSE)
    return (Button(_("Agree to pause"), Pause(scene.table_id), Style.PRIMARY),) * is_asked


def sitting_out(scene: Scene, title: str) -> Screen:
    """Tell someone that a computer has their seat. It is the same for every hand, so it is sent once."""
    if not scene.is_open:
        return Screen(title, (ending(scene),), tone=Tone.CLOSED)
    if scene.own_seat and not scene.own_seat.presence.is_auto:
        return Screen(title, (welcome_back(scene),))
    held = _(
        "You made no move in a whole hand, so a computer is holding your seat. Its points are not yours."
    )
    advice = (
        _("This is the last hand. Press **I'm back** to be counted in for whatever comes next.")
        if _is_last_hand(scene)
        else _("Press **I'm back** to be dealt the next hand, or give up your seat with /table leave.")
    )
    return Screen(title, (held, advice), groups=(Group((take_back_button(scene.table_id),)),))


def welcome_back(scene: Scene) -> str:
    """Tell someone who is back, and whose seat a computer still has, whether they will be dealt in."""
    if not _is_last_hand(scene):
        return _("Welcome back. You will be dealt the next hand.")
    rematch = _("If there is a rematch, you will be asked.") if scene.policy.offers_rematch else ""
    return spaced(_("Welcome back. This is the last hand, so a computer plays it out."), rematch)


def _is_last_hand(scene: Scene) -> bool:
    return scene.hand >= scene.terms.hands or bool(scene.ballot(Motion.END).insisting)


def paused_status(scene: Scene) -> str:
    """Say that the table is paused, in a sentence that a countdown completes."""
    is_deserted = all(sitter.presence.is_auto or not sitter.player for sitter in scene.seats)
    headline = _("⏸️ Nobody seems to be here, so I have paused.") if is_deserted else _("⏸️ Paused.")
    hosts = scene.seats_of([scene.table.host_id])
    resumes_by_itself = isinstance(scene.phase, Paused) and scene.phase.resumes_by_itself
    host = spaced(*(_("Host: {name}.").format(name=_name(scene, seat)) for seat in hosts))
    return spaced(
        bold(headline),
        "" if is_deserted or not scene.policy.is_public else host,
        _("Play goes on") if resumes_by_itself else _("Unless it is resumed, the table closes"),
    )


def ending(scene: Scene) -> str:
    """Say why a table has closed."""
    if scene.adjournment:
        return bold(adjournment.headline(scene.adjournment))
    if scene.closed_for:
        return _(CLOSINGS[scene.closed_for])
    return _("The match is over.") if scene.hand == scene.terms.hands else _("The match was ended early.")


def resume_button(table_id: str) -> Button:
    return Button(_("Resume"), Resume(table_id), Style.SUCCESS)


def take_back_button(table_id: str) -> Button:
    return Button(_("I'm back"), SetAutoplay(table_id, is_on=False), Style.PRIMARY)


def play_on_button(table_id: str) -> Button:
    return Button(_("Play on instead"), PlayOn(table_id))


def set_aside(title: str = "") -> Screen:
    return Screen(title, (_(CLOSINGS[Closing.DAMAGED]),), tone=Tone.CLOSED)


def _ballot(scene: Scene, ballot: Ballot) -> str:
    motion, seat = ballot.proposal
    name = "" if seat is None else _name(scene, seat)
    return _(_MOTIONS[motion]).format(
        name=name, askers=askers(scene, ballot), votes=len(ballot.ayes), needed=ballot.needed
    )


def _name(scene: Scene, seat: int) -> str:
    return short_names(scene.by_person())[seat]
