"""The private answer to someone who pauses, resumes, kicks, ends or leaves: a question, or a report."""

from bot.moderation import Answer, Consequence, Moderation
from bot.policy import AWAY_SECONDS
from bot.present.i18n import N_, _
from bot.present.question import question
from bot.present.screen import Button, Screen, Style
from bot.present.table.buttons import AgreeToEnd, KickOrEnd
from bot.present.table.interruptions import play_on_button
from bot.present.text.markup import spaced, user_mention
from bot.scene import Scene
from storage.tables.models import Motion

_KICKED = N_("A computer finishes any hand in play for {user}, and it counts. They cannot come back.")
_QUESTIONS = {
    Consequence.KICK: (N_("Remove a player?"), _KICKED, N_("Remove")),
    Consequence.KICK_ALONE: (N_("Remove a player?"), _KICKED, N_("Remove")),
    Consequence.CLOSE_LOBBY: (N_("Close the table?"), N_("Other people are waiting at it."), N_("Close it")),
    Consequence.END_ALONE: (
        N_("End the match now?"),
        N_("The others are still playing. If you end it without them, you are placed last."),
        N_("End it alone"),
    ),
    Consequence.STOP: (
        N_("Stop the match?"),
        N_("It closes at once for everyone. Finished hands count, and a hand in play is not ranked."),
        N_("Stop it"),
    ),
}
_DONE = {
    Consequence.PAUSE: N_("The table is paused, and its clocks have stopped."),
    Consequence.RESUME: N_("The table goes on, with fresh clocks."),
    Consequence.LEAVE: N_("You have left the table."),
    Consequence.KICK: N_("{user} has been removed."),
    Consequence.KICK_ALONE: N_("{user} has been removed."),
    Consequence.CLOSE_LOBBY: N_("The table is closed."),
    Consequence.AGREE_TO_END: N_("You have asked to end the match. It ends as soon as the others agree."),
    Consequence.PLAY_ON: N_("You no longer ask to end the match."),
    Consequence.LAST_HAND: N_(
        "The table closes when this hand ends, or at once if the others agree. Unless most of the table has"
        " agreed by then, you are placed last."
    ),
    Consequence.END: N_("The table is closed."),
    Consequence.END_ALONE: N_("The table is closed."),
    Consequence.STOP: N_("The table is closed."),
}


def kick_or_end_question(answer: Answer, target: int) -> Screen:
    """Say what would happen, with the button that makes it happen."""
    result = answer.consequence
    title, text, label = map(_, _QUESTIONS[result])
    if result is Consequence.KICK and not answer.scene.hand:
        text = _("{user} will not be able to join this table again.")
    cost = (
        _("They are still playing, so you will be placed last.") if result is Consequence.KICK_ALONE else ""
    )
    table_id = answer.scene.table_id
    ask = Button(_("Ask the others"), AgreeToEnd(table_id), Style.PRIMARY)
    return question(
        title,
        (text.format(user=user_mention(target)), cost),
        label,
        KickOrEnd(table_id, result, target),
        instead=[ask] * (result is Consequence.END_ALONE),
    )


def report(answer: Answer, action: Moderation, target: int) -> tuple[str, list[Button]]:
    """Say what has been done, with a button to take it back if that can be done."""
    result = answer.consequence
    if result is Consequence.VOTE:
        return _count(answer.scene, action, target), []
    can_undo = result in (Consequence.AGREE_TO_END, Consequence.LAST_HAND)
    return _(_DONE[result]).format(user=user_mention(target)), [
        play_on_button(answer.scene.table_id)
    ] * can_undo


def farewell(before: Scene) -> str:
    """Say what leaving a table that stays open means, given the leaver's last scene of it."""
    if not before.hand or before.prompt is None:
        return _("You have left the table.")
    has_next_deal = before.hand < before.terms.hands
    return spaced(
        _("You have left the table.") if before.outcome else _("You have left. Autoplay finishes this hand."),
        _("Your points stay yours. You are placed last, unless you /table join before the next deal.")
        if has_next_deal
        else _("Your points stay yours. You are placed last, unless you /table join before this hand ends."),
    )


def _count(scene: Scene, action: Moderation, target: int) -> str:
    motion = Motion.CLOSE if action is Moderation.END else Motion(action)
    ballot = scene.ballot(motion, *scene.seats_of([target]))
    if not scene.policy.has_host:
        text = _("This table has no host, so that is a vote: {votes} of the {needed} needed.")
    elif not ballot.is_request:
        text = _("The host is away, so that is a vote: {votes} of the {needed} needed.")
    elif action is Moderation.PAUSE:
        text = _("You have asked for a pause. It takes the host, or {needed} votes: {votes} so far.")
    else:
        text = spaced(
            _("You have asked to go on. It takes the host, {user}, or {needed} votes: {votes} so far."),
            _("Once the pause is {minutes} minutes old, most of the guests are enough: press again then."),
        )
    return text.format(
        votes=len(ballot.ayes),
        needed=ballot.needed,
        user=user_mention(scene.table.host_id),
        minutes=AWAY_SECONDS // 60,
    )
