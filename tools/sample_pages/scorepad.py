"""Scorepads with long names, whose hands are entered at random under random options."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from bot.chat.features.scorepad.cards import scene_of
from bot.games import GAMES
from bot.present.evenings.players import Party, party_screen
from bot.present.scorepad import bills, card
from bot.present.scorepad.buttons import Answer
from bot.present.scorepad.entry import entry_screen
from bot.present.screen import Screen
from bot.scorepad import course
from bot.scorepad.questions import Finished
from bot.simulation.invariants import random_options
from rules.errors import Refusal
from storage.evenings.models import GUEST, Member, Player
from storage.models import HouseRules, Place
from storage.scorepads.models import Pad, PadHand
from tools.sample_pages import LONG_NAMES, Pages, tallest
from tools.sample_scenes import NOW

_PADS, _HANDS, _TALLEST = 24, 2, 3
_PLAYERS = tuple(Player(GUEST, name, name) for name in LONG_NAMES)


def pages(has_pictures: bool) -> Pages:
    games = ("zhuoji" if number % 6 else "jiaoer" for number in range(_PADS))
    pads = (_evening(game, random.Random(number), has_pictures) for number, game in enumerate(games))
    yield from tallest(chain.from_iterable(pads), _TALLEST)
    yield "players", party_screen(Party(1, LONG_NAMES[0], LONG_NAMES[1], 4, 4, "", _PLAYERS[:3]), _PLAYERS)


def _evening(game: str, dice: random.Random, has_pictures: bool) -> Iterator[tuple[str, Screen]]:
    rules, scorer = GAMES[game].rules, course.SCORERS[game]
    options = random_options(rules, dice)
    pad = Pad(
        1,
        Place(1, 1, "en"),
        HouseRules(game, options),
        _PLAYERS[: rules.seats(options)],
        1,
        NOW,
        said_dealer=0,
    )
    for number in range(1, _HANDS + 1):
        entry = Answer(pad.id, *course.coming(pad), course.dealer_of(pad, course.coming(pad)), 1)
        setting = course.setting_for(pad, entry.slot, entry.dealer, entry.weekday)
        question, refusal = next(scorer.interview(setting)), None
        while True:
            yield (
                "last question" if question.is_last else "question",
                entry_screen(scene_of(pad), entry, question, 0, refusal),
            )
            is_saved = question.is_last and not question.lacks and dice.random() < 0.5
            answers = entry.answers + question.mark(
                question.choices[0] if is_saved else dice.choice(question.choices)
            )
            try:
                step, refusal = scorer.follow(setting, answers), None
            except Refusal as error:
                refusal = error
                if dice.random() < 0.2:  # some answers leave no way on, and a person would go back
                    entry, question = replace(entry, answers=""), next(scorer.interview(setting))
                continue
            if isinstance(step, Finished):
                break
            entry, question = replace(entry, answers=answers), step
        hand = PadHand(
            0, Member(1, LONG_NAMES[0]), -1000, facts=scorer.write(step.facts), dealer=entry.dealer
        )
        scene = scene_of(pad := course.with_hand(pad, entry.slot, hand))
        yield "card", card.card(scene)
        yield "bill", bills.bill_screen(scene, number, has_pictures=has_pictures, may_change=True)
        yield from (("items", each) for each in bills.item_pages(scene, number))
    yield "closing", card.close_question(scene_of(pad))
