"""Dealt hands entered on a scorepad as an onlooker would: by its questions alone, or by its real buttons."""

import random
from typing import NamedTuple

from simcord.components import walk_components

from bot.chat.features.scorepad.cards import scene_of
from bot.games import GAMES, code_for
from bot.present.scorepad.buttons import Answer
from bot.present.scorepad.entry import controls
from bot.present.scorepad.games import PAD_WORDS
from bot.present.screen import Button, Menu
from bot.scorepad.course import SCORERS
from bot.scorepad.questions import Setting
from bot.simulation.invariants import random_options, weekday_for
from storage.evenings.models import Player
from storage.models import HouseRules, Place
from storage.scorepads import pads
from storage.scorepads.models import Pad
from tests.support.messages import buttons_of, payload_in, pickers_of
from tests.support.onlooker import entered

NAMES = ("East", "South", "West", "North")


class Dealt(NamedTuple):
    game: str
    setting: Setting
    state: object  # at its end

    @property
    def outcome(self):
        return GAMES[self.game].rules.outcome(self.state)

    def enter(self):
        return entered(SCORERS[self.game], self.setting, self.state)


def dealt(game, seed, options=None, *, setting=None, skill=None):
    """Play a hand out. Without options they are random, and so is the share of moves made at random."""
    entry, dice = GAMES[game], random.Random(seed)
    rules, weekday = entry.rules, setting.weekday if setting else weekday_for(seed)
    options = random_options(rules, dice) if options is None else options
    setup = rules.deal(options, seed, None, weekday)
    setting = setting or Setting(options, setup["dealer"], dice.randint(1, 4), weekday)
    state = rules.start({**setup, "dealer": setting.dealer, "streak": setting.streak})
    skill = skill or dice.choice((0.8, 0.95, 1))
    while seats := rules.waiting(state).seats:
        seat = dice.choice(seats)
        is_skilled = dice.random() < skill
        move = (
            entry.computer(rules.view(state, seat))
            if is_skilled
            else dice.choice(rules.legal_moves(state, seat))
        )
        state = rules.play(state, move)
    return Dealt(game, setting, state)


def comparable(outcome):
    """An outcome in a fixed order, without the faces of its kongs, which the pad does not ask for."""
    payments = (
        each._replace(
            parts=tuple(
                part._replace(piece=None) if part.kind.endswith(" kong") else part for part in each.parts
            )
        )
        for each in outcome.payments
    )
    return sorted(outcome.winners), sorted(payments, key=repr), outcome.next_dealer


def taps(hand, asked):
    """Count the taps for a hand's answers, on its pages in English. A choice in a menu takes two."""
    players = tuple(Player(1, name) for name in NAMES)
    scene = scene_of(Pad(1, Place(1, 1, "en"), HouseRules(hand.game, hand.setting.options), players, 1, 0))
    entry, count = Answer(1, True, 1, 0), len(asked)
    for question, choice in asked:
        rows = controls(scene, entry, question, [Button("‹ Back", entry)])
        in_menu = (each.does.answers for row in rows if isinstance(row, Menu) for each in row.buttons)
        count += question.mark(choice) in in_menu
    return count


class PadRoom:
    """A room's people at one scorepad."""

    def __init__(self, room):
        self.room = room

    async def open(self, game="zhuoji", options=None, *, members=None, guests="", dealer=0):
        """Open a pad for the room's first people, and any guests."""
        room, opener = self.room, (members or self.room.people)[0]
        code = code_for(HouseRules(game, options or {}))
        page = (await room.slash(opener, "scorepad", saved=code)).response
        (picker,) = pickers_of(page).values()
        await room.pick(opener, page, *(members or room.people[: picker["max_values"]]))
        if guests:
            await self.fill(opener, await self.press(opener, page, "AskForGuests"), guests)
        await self.press(opener, page, "OpenPad")
        if game == "zhuoji" and dealer is not None:
            await self.press(opener, self.card, "SetDealer", seat=dealer)

    @property
    def card(self):
        (message_id,) = self.room.sql("SELECT max(message_id) FROM messages WHERE kind = 'scorepad'")[0]
        return next(each for each in self.room.messages(self.room.channel) if each.id == message_id)

    async def pad(self):
        ((pad_id,),) = self.room.sql("SELECT id FROM scorepads")
        return await pads.find(self.room.app.database, pad_id)

    async def press(self, person, message, kind, **fields):
        """Press the message's first button of this kind of payload, with these fields."""
        payloads = {each: payload_in(each) for each in buttons_of(message).values()}
        custom_id = next(
            custom_id
            for custom_id, each in payloads.items()
            if type(each).__name__ == kind and fields.items() <= vars(each).items()
        )
        return await self._paced(self.room.press(person, message, custom_id))

    async def tap(self, person, *labels, page=None):
        """Press these labels in turn, from the card or from a private page. Returns the private page."""
        for label in labels:
            result = await self._paced(self.room.click(person, page or self.card, label))
            page = page or next(each for each in (*result.followups, result.response) if each.ephemeral)
        return page

    async def fill(self, person, result, *values):
        fields = [each for each in walk_components(result.modal["components"]) if each["type"] == 4]
        typed = {field["custom_id"]: value for field, value in zip(fields, values, strict=True)}
        return await self._paced(person.submit_modal(result, typed))

    async def enter(self, person, hand):
        """Enter a dealt hand by the labels of the buttons for an onlooker's answers."""
        words, (asked, _facts) = PAD_WORDS[hand.game], hand.enter()
        names, page = [each.name for each in (await self.pad()).players], None
        for question, choice in asked[:-1]:
            page = await self.tap(person, words.offer(question, choice, names).label, page=page)
        return await self.tap(
            person, next(each for each in buttons_of(page) if each.startswith("Save")), page=page
        )

    async def _paced(self, action):
        self.room.clock.time += 1  # for the throttle
        result = await action
        await self.room.delivered()
        return result
