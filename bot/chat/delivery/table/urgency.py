"""How urgent it is to send a scene."""

from bot.chat.delivery.scheduler import Urgency
from bot.scene import Scene
from storage.tables.models import InHand, Paused


def urgency(
    scene: Scene, last: Scene, *, shows_last: bool, needs_new_message: bool, is_second_copy: bool
) -> Urgency:
    """Rate the sending of `scene` to a message that was last sent `last`.

    `shows_last` is false if what the message shows is unknown, as after a restart or a failed edit.
    `is_second_copy` marks the DM of someone who is playing on a private panel in a channel.
    """
    if scene.is_asked and not (scene.own_seat and scene.own_seat.presence.is_auto):
        is_known = shows_last and last.is_asked and last.prompt == scene.prompt
        level = Urgency.NEWS if is_known else Urgency.PROMPT
    elif needs_new_message or _is_news(scene, last):
        level = Urgency.NEWS
    else:
        return Urgency.BOARD if scene.seat is None else Urgency.ONLOOKER
    # Only one level down: they may have dismissed the other panel, and Discord does not say so.
    if is_second_copy and last.hand == scene.hand and not scene.outcome:
        return Urgency(level + 1)
    return level


def _is_news(scene: Scene, last: Scene) -> bool:
    return (
        not isinstance(scene.phase, InHand | Paused)
        or scene.outcome is not None
        or last.is_asked
        or (last.hand, last.is_paused, last.ballots) != (scene.hand, scene.is_paused, scene.ballots)
    )
