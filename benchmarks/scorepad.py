"""Check that a scorepad's questions give every payment of a dealt hand, and count their taps.

python -m benchmarks.scorepad [HANDS [BY_BUTTONS [FOR_EACH_ROOM]]]

Normal computer players, with some moves at random, play under random options, and an onlooker answers from
the tiles on the table. One hand in ten is Jiao Er. A choice in a menu counts as two taps, and Save as one.
The pad does not ask for a kong's face, so that is not compared. Rare hands are left to the tests.
"""

import asyncio
import random
import statistics
import sys
import tempfile
from collections import Counter
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.games import GAMES
from bot.scorepad import course
from bot.scorepad.questions import MOST_ANSWERS
from bot.simulation.invariants import random_options, seed_for
from rules.errors import Refusal
from storage.settings.models import Server
from tests.support import simcord_speed
from tests.support.room import furnished
from tests.support.scorepad import PadRoom, comparable, dealt, taps

_HANDS_ON_A_PAD = 5


def by_questions(hands: int) -> int:
    """Enter hands under random options, and return how many came out wrong."""
    counts, kinds, wrong, longest = {game: list[int]() for game in course.SCORERS}, Counter[str](), 0, 0
    for number in range(hands):
        hand = dealt("zhuoji" if number % 10 else "jiaoer", seed_for(0, number))
        try:
            asked, facts = hand.enter()
        except Refusal as refusal:
            print(f"hand {number} is refused: {refusal}")
            wrong += 1
            continue
        scorer = course.SCORERS[hand.game]
        if comparable(scorer.price(scorer.read(scorer.write(facts), hand.setting))) != comparable(
            hand.outcome
        ):
            print(f"hand {number} differs")
            wrong += 1
        counts[hand.game].append(taps(hand, asked))
        longest = max(longest, len(asked))
        kinds.update(
            {
                kind
                for each in hand.outcome.payments
                for kind in (each.kind, *(part.kind for part in each.parts))
            }
        )
    print(
        f"{hands - wrong} of {hands} hands give every payment."
        f" The longest took {longest} of {MOST_ANSWERS} answers."
    )
    for game, each in counts.items():
        _report(f"{game}, random options", each)
    items = [kind for game in course.SCORERS for kind in GAMES[game].presenter.item_names]
    print(
        "Hands with each rare item:", ", ".join(f"{kind} {kinds[kind]}" for kind in items if kinds[kind] < 20)
    )
    return wrong


def in_rooms(hands: int) -> None:
    for room in ("classic", "wild", "void", "three"):
        played = (
            dealt("zhuoji", seed_for(1, each), GAMES["zhuoji"].rules.rooms[room], skill=1)
            for each in range(hands)
        )
        _report(f"zhuoji, {room}", [taps(hand, hand.enter()[0]) for hand in played])


async def by_buttons(hands: int) -> int:
    """Enter hands through SimCord, several to a pad, and return how many came out wrong."""
    wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        async with furnished(Path(folder) / "pad.sqlite3") as room:
            table = PadRoom(room)
            for number in range(hands):
                if number % _HANDS_ON_A_PAD == 0:
                    game = "jiaoer" if number % 25 == 20 else "zhuoji"
                    options = random_options(GAMES[game].rules, random.Random(number))
                    await table.open(game, options)
                pad, today = (
                    await table.pad(),
                    datetime.fromtimestamp(room.clock.now(), ZoneInfo(Server().weekday_zone)),
                )
                setting = course.setting_for(pad, course.coming(pad), pad.dealer or 0, today.isoweekday())
                hand = dealt(game, seed_for(2, number), options, setting=setting)
                await table.enter(room.people[number % len(pad.players)], hand)
                pad = await table.pad()
                priced = course.SCORERS[game].price(course.facts_of(pad, pad.hands[-1]))
                stored = (pad.hands[-1].points, pad.dealer, comparable(priced))
                wrong += stored != (hand.outcome.scores, hand.outcome.next_dealer, comparable(hand.outcome))
                if len(pad.hands) == _HANDS_ON_A_PAD:
                    await table.tap(room.people[0], "Close…", "Close without recording")
    print(f"{hands - wrong} of {hands} hands by the real buttons give every payment.")
    return wrong


def _report(name: str, counts: list[int]) -> None:
    if len(counts) > 1:
        most = statistics.quantiles(counts, n=10, method="inclusive")[-1]
        print(
            f"{name}: {len(counts)} hands, median {statistics.median(counts):g} taps,"
            f" 90% within {most:.0f}, worst {max(counts)}"
        )


def main(hands: int = 5000, buttons: int = 50, for_each_room: int = 250) -> int:
    simcord_speed.copy_quickly()
    wrong = by_questions(hands)
    in_rooms(for_each_room)
    return wrong + asyncio.run(by_buttons(buttons))


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
