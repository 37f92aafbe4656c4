"""The state machine: the diagram, the table of transitions and what the host really does are the same."""

import re
from pathlib import Path

import pytest

from bot.host.table.phases import TRANSITIONS
from bot.host.table.proposals import AGREEMENTS
from bot.moderation import Actor, Moderation
from storage.models import Person, Place, Terms
from storage.tables.models import Lobby, Motion
from tests.support.hands import QUIET

ARCHITECTURE = (Path(__file__).parents[3] / "CONTRIBUTING.md").read_text("utf-8")
ALLOWED = {(old.__name__, new.__name__) for old, following in TRANSITIONS.items() for new in following}

# What one person among computers does after opening a table. The last step makes the transition.
WAYS = {
    ("Lobby", "InHand"): "start",
    ("Lobby", "Closed"): "end",
    ("InHand", "BetweenHands"): "start finish",
    ("InHand", "Paused"): "start pause",
    ("InHand", "Adjourned"): "start adjourn finish",
    ("InHand", "Closed"): "start end",
    ("BetweenHands", "InHand"): "start finish wait",
    ("BetweenHands", "Paused"): "start finish pause",
    ("BetweenHands", "Adjourned"): "start finish adjourn",
    ("BetweenHands", "Closed"): "start finish end",
    ("Paused", "InHand"): "start pause resume",
    ("Paused", "BetweenHands"): "start finish pause resume",
    ("Paused", "Adjourned"): "start finish pause adjourn",
    ("Paused", "Closed"): "start pause wait",
    ("Adjourned", "InHand"): "start finish adjourn take_up",
    ("Adjourned", "Closed"): "start finish adjourn wait",
}


def test_the_diagram_has_every_transition_and_no_other():
    (diagram,) = re.findall(r"```mermaid\nstateDiagram-v2\n(.*?)```", ARCHITECTURE, re.S)
    assert set(re.findall(r"(\w+) --> (\w+)", diagram)) == ALLOWED == set(WAYS)


def test_every_motion_says_who_must_agree():
    assert set(AGREEMENTS) == set(Motion)


@pytest.mark.parametrize(("old", "new"), WAYS)
async def test_a_transition_is_made_and_stored(table, old, new):
    host, actor = table.host, Actor(1)
    table.id = await host.lobbies.open(
        Place(1, 1, "en"), Terms("jiaoer", {}, 2, "fast"), Person(1, "P1", "en")
    )
    for _ in range(3):
        await host.lobbies.add_computer(table.id, actor)
    steps = {
        "start": lambda: host.lobbies.start(table.id, actor),
        "finish": table.finish_hand,
        "wait": table.clock.tick,
        "adjourn": lambda: host.adjourning.adjourn(table.id, 1),
        "take_up": lambda: host.adjourning.take_up(table.id, 1, 1, ()),
        **{
            each.value: lambda each=each: host.moderating.moderate(table.id, actor, each)
            for each in Moderation
        },
    }

    async def phase():
        return type((await table.host.tables.latest_update(table.id)).public.phase).__name__

    for step in WAYS[old, new].split():
        before = await phase()
        await steps[step]()
    assert (before, await phase()) == (old, new)
    await table.restart()
    assert await phase() == new


async def test_any_other_transition_is_not_committed(table):
    await table.start(QUIET)
    with pytest.raises(ValueError, match="cannot go from InHand to Lobby"):
        await table.host.tables.runner(table.id).change(lambda each: each.entering(Lobby()))
    assert await table.database.read("SELECT status FROM tables") == [("playing",)]
