"""The words and buttons for adjourning a match (封盘), and for taking it up."""

from bot.policy import ADJOURNED_DAYS
from bot.present.card import Notice
from bot.present.i18n import N_, _
from bot.present.screen import Button, Style
from bot.present.table.buttons import AgreeToAdjourn, DoNotAdjourn, TakeUp
from bot.present.text.markup import bold, countdown, lines, listed, moment, spaced, user_mention
from bot.scene import Scene
from storage.tables.models import Adjourned, Motion

_RULE = N_(
    "If it is not taken up in time, it is rated as it stood, and whoever never pressed **Take up**, when"
    " someone else did, is placed last."
)


def vote_buttons(scene: Scene) -> tuple[Button, ...]:
    """Return the button with which the reader joins a call to adjourn, or takes their own back."""
    if scene.has_agreed(Motion.ADJOURN):
        return (withdraw_button(scene.table_id),)
    is_called = bool(scene.ballot(Motion.ADJOURN).ayes)
    return (Button(_("Agree to adjourn"), AgreeToAdjourn(scene.table_id), Style.PRIMARY),) * is_called


def withdraw_button(table_id: str) -> Button:
    return Button(_("Don't adjourn"), DoNotAdjourn(table_id))


def take_up_button(scene: Scene, mark: str = "") -> Button:
    return Button(spaced(_("Take up"), mark), TakeUp(scene.table_id), Style.SUCCESS)


def report(scene: Scene) -> str:
    """Answer someone who has just asked to adjourn."""
    if scene.adjournment:
        return status(scene.adjournment)
    text = _(
        "You have asked to adjourn. If everyone agrees, the match stops before its next deal, and you all"
        " have {days} days to take it up."
    )
    return spaced(text.format(days=ADJOURNED_DAYS), _(_RULE))


def headline(adjournment: Adjourned) -> str:
    return _("⏸️ Adjourned until {time}").format(time=moment(adjournment.until))


def status(adjournment: Adjourned) -> str:
    going_on = _("It goes on when you all press **Take up**, here or in /table list.")
    return lines(bold(headline(adjournment)), going_on, _(_RULE))


def call(scene: Scene, adjournment: Adjourned, game: str) -> Notice:
    """Call the other players back.

    If nobody is missing any more, because the last of them has deleted their data, it calls those who are
    back: one of them has to press again for the deal to start.
    """
    ballot = scene.ballot(Motion.TAKE_UP)
    called = ballot.missing or tuple(ballot.ayes)
    text = _(
        "{user} wants to go on with your adjourned match of {game}, from hand {number} of {hands}. Press"
        " **Take up** to be dealt in. This call ends {countdown}."
    ).format(
        user=user_mention(ballot.ayes[0]),
        game=game,
        number=scene.hand + 1,
        hands=scene.terms.hands,
        countdown=countdown(adjournment.call_ends_at),
    )
    text = lines(spaced(*map(user_mention, called)), text, _(_RULE))
    return Notice(text, called, (take_up_button(scene),)).sent_by(ballot.ayes[0])


def waiting(scene: Scene, adjournment: Adjourned) -> str:
    """Answer someone who is back before the others."""
    text = _(
        "You are back. Still to come: {users}. If they are all here {countdown} or sooner, I deal you in."
    )
    return text.format(
        users=listed(map(user_mention, scene.ballot(Motion.TAKE_UP).missing)),
        countdown=countdown(adjournment.call_ends_at),
    )
