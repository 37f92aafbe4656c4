"""The page that asks before something is done. `bot.chat.interactions.confirm` shows it."""

from collections.abc import Iterable

from bot.present.payload import Confirmation
from bot.present.screen import Button, Group, Screen, Style, Tone


def question(
    title: str,
    blocks: Iterable[str],
    label: str,
    yes: Confirmation,
    *,
    instead: Iterable[Button] = (),
    is_harmless: bool = False,
) -> Screen:
    """Say what would happen, above the button that makes it happen and any that offer something `instead`."""
    tone, style = (Tone.CALM, Style.SUCCESS) if is_harmless else (Tone.RESULT, Style.DANGER)
    return Screen(title, tuple(blocks), tone=tone, groups=(Group((*instead, Button(label, yes, style))),))
