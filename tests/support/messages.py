"""Reading what the bot has sent: a message's text, its buttons and its picture's description."""

import re

from simcord.components import walk_components

from bot.chat.components import payload_of
from bot.chat.features import all_buttons
from bot.games import GAMES
from bot.present.payload import Decoder

DECODER = Decoder(handler.kind for handler in all_buttons())


def payload_in(custom_id, *values):
    return payload_of(DECODER, custom_id, *values)


def text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return re.sub(r"<(/[a-z ]+):\d+>", r"\1", "\n".join(filter(None, parts))).replace("\ufe0e", "")


def buttons_of(message):
    """The id of each menu option and each button that can be pressed, by its label or else its emoji."""
    found = {}
    for item in walk_components(message.components):
        if item["type"] == 2:
            if not item.get("disabled"):
                label = item.get("label") or item["emoji"]["name"]
                found.setdefault(label.replace("\ufe0e", ""), item["custom_id"])
        elif item["type"] == 3:
            found.update({option["label"]: option["value"] for option in item["options"]})
    return found


def pickers_of(message):
    """Each member picker, by its title."""
    return {item["placeholder"]: item for item in walk_components(message.components) if item["type"] == 5}


def moves_of(message):
    """The id of each move on a panel, by the move's words."""
    ids = (re.match(r"pz:\w+:\d+:\d:\d+:([^#]*)", custom_id) for custom_id in buttons_of(message).values())
    return {found[1]: found[0] for found in ids if found}


def is_match_card(message):
    return any(":page:hands:" in custom_id for custom_id in buttons_of(message).values())


def shows_a_table(message):
    """A lobby has its game for a title, and a hand has none."""
    return message.embeds and re.match(
        "|".join(("$", "捉", "叫二", *(each.presenter.title[:3] for each in GAMES.values()))),
        message.embeds[0].title or "",
    )


def alt_of(message):
    return message.attachments[0].description if message.attachments else None


def refusal(result):
    """The private refusal. It is a follow-up if the clicked message was redrawn first."""
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral
    assert not message.embeds, text_of(message)
    return re.sub(r"<(/[a-z ]+):\d+>", r"\1", message.content)
