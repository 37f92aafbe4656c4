"""/scorepad: opening a pad, saying who deals, and closing it into an evening."""

import secrets
from functools import partial

from discord import app_commands

from bot.chat.features.evenings import cards as evening_cards
from bot.chat.features.evenings.people import asker_of
from bot.chat.features.evenings.players import choose_players
from bot.chat.features.houserules.saved_option import (
    SAVED,
    available_rules,
    options_or_default,
    rules_named,
    suggest_saved,
)
from bot.chat.features.scorepad import cards
from bot.chat.features.scorepad.keepers import own_pad
from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import answering, confirm, on_confirm
from bot.chat.interactions.context import load_server, place_here, server_id, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_game import game_with_room
from bot.chat.membership import joined_server
from bot.chat.services import Interaction
from bot.games import GAMES, code_for, is_allowed, rules_in_code
from bot.present.evenings.players import Party
from bot.present.i18n import N_, _
from bot.present.parsing import rule_names
from bot.present.scorepad import buttons
from bot.present.scorepad.card import close_question, dealer_screen, rules_screen
from bot.present.scorepad.words import pad_title
from bot.reasons import TableReason
from bot.scorepad import course
from rules.errors import Refusal
from storage.evenings import entries
from storage.evenings.models import Member, Player
from storage.models import HouseRules
from storage.scorepads import pads
from storage.scorepads.models import Pad, PadReason


@slash_command(
    N_("Keep score at a real table: tap in each hand, and see who pays whom"),
    autocomplete={"saved": suggest_saved},
)
@app_commands.describe(
    game=translated(N_("The game to play")),
    room=translated(N_("A set of house rules (the server's default, unless you say)")),
    saved=SAVED,
)
async def scorepad(interaction: Interaction, game: str = "", room: str = "", saved: Text = "") -> None:
    server_id(interaction)
    if saved and not game:
        game = (await rules_named(interaction, saved)).game
    game = game or game_with_room(room)
    if game:
        await _choose_players(
            interaction, HouseRules(game, await options_or_default(interaction, game, room, saved))
        )
    else:
        await _show_or_ask(interaction)


@on_press(buttons.StartPad)
async def on_start(interaction: Interaction, press: buttons.StartPad) -> None:
    if press.code:
        await _choose_players(interaction, rules_in_code(press.code))
    else:
        await _show_or_ask(interaction)


@on_confirm(buttons.OpenPad)
async def on_open(interaction: Interaction, yes: buttons.OpenPad) -> str:
    asker, parts = asker_of(interaction), services(interaction)
    async with answering(interaction, Party, yes.party_id) as party:
        if not party.code or len(party.players) != party.most:
            raise Refusal(TableReason.OLD_QUESTION)
        place, rules = await place_here(interaction), rules_in_code(party.code)
        await respond.try_to_acknowledge(interaction)
        pad = Pad(party.id, place, rules, party.players, asker.person.id, asker.now)
        pad = await pads.open_pad(parts.database, asker, pad)
        await parts.cards.post_through(interaction, cards.show(parts, pad), cards.CARD)
    return _("The scorepad is open. /scorepad brings its card back to the foot of the channel.")


@on_press(buttons.AskWhoDeals)
async def on_ask_who_deals(interaction: Interaction, press: buttons.AskWhoDeals) -> None:
    await show_page(interaction, dealer_screen(cards.scene_of(await own_pad(interaction, press.pad_id))))


@on_press(buttons.SetDealer)
async def on_set_dealer(interaction: Interaction, press: buttons.SetDealer) -> None:
    await own_pad(interaction, press.pad_id)
    step = partial(course.with_dealer, number=press.number, dealer=press.seat)
    pad = await pads.change(services(interaction).database, asker_of(interaction), press.pad_id, step)
    subject = cards.show(services(interaction), pad)
    if respond.is_on_ephemeral(interaction):
        done = _("{name} deals hand {number}.").format(
            name=cards.scene_of(pad).names[press.seat], number=press.number
        )
        await respond.edit_clicked(interaction, done)
    else:
        await services(interaction).cards.redraw(interaction, subject, cards.CARD)


@on_press(buttons.AskToClosePad)
async def on_ask_to_close(interaction: Interaction, press: buttons.AskToClosePad) -> None:
    pad = await own_pad(interaction, press.pad_id, or_managed=True)
    twin, database = None, services(interaction).database
    if pad.can_be_recorded:
        twin = await entries.twin_of(database, asker_of(interaction), pad.totals, pad.hands[-1].entered_at)
    await confirm(interaction, close_question(cards.scene_of(pad), twin), in_place=False)


@on_confirm(buttons.ClosePad)
async def on_close(interaction: Interaction, yes: buttons.ClosePad) -> str:
    await own_pad(interaction, yes.pad_id, or_managed=True)
    await respond.try_to_acknowledge(interaction)
    asker, parts = asker_of(interaction), services(interaction)
    pad, evening = await pads.close(parts.database, asker, yes.pad_id, is_recorded=yes.is_recorded)
    cards.show_closed(parts, pad, Member(asker.person.id, asker.person.name), is_recorded=evening is not None)
    if evening:
        await evening_cards.post(interaction, evening)
    return _("The scorepad is closed.")


async def _show_or_ask(interaction: Interaction) -> None:
    """Post the card of the sender's pad in this channel again, or else ask what a new one is for."""
    parts = services(interaction)
    if pad := await pads.kept_by(parts.database, asker_of(interaction), interaction.channel_id or 0):
        await parts.cards.reply(interaction, cards.show(parts, pad), cards.CARD)
    else:
        await _ask_for_rules(interaction)


async def _ask_for_rules(interaction: Interaction) -> None:
    defaults = (await load_server(interaction)).options
    scored = {name: GAMES[name] for name in course.SCORERS}
    games = {
        _(entry.presenter.title): HouseRules(name, defaults.get(name, {})) for name, entry in scored.items()
    }
    others = {
        _(entry.presenter.rooms[room]): HouseRules(name, options)
        for name, entry in scored.items()
        for room, options in entry.rules.rooms.items()
    }
    saved = {
        rule_names.label(each): each.rules
        for each in await available_rules(interaction)
        if is_allowed(each.rules)
    }
    # A menu's values must differ, so of two names for the same rules only the saved one is offered.
    named = {code_for(rules): name for name, rules in (others | saved).items()}
    screen = rules_screen(
        {name: code_for(rules) for name, rules in games.items()}, {name: code for code, name in named.items()}
    )
    await show_page(interaction, screen, in_place=True)


async def _choose_players(interaction: Interaction, rules: HouseRules) -> None:
    if rules.game not in course.SCORERS:
        raise Refusal(PadReason.NO_SCOREPAD_FOR_GAME)
    asker, entry = asker_of(interaction), GAMES[rules.game]
    joined_server(interaction, asker.guild_id)
    await pads.require_room(services(interaction).database, asker, interaction.channel_id or 0)
    seats, oneself = entry.rules.seats(rules.options), Player(asker.person.id, asker.person.name)
    # The pad takes the party's id, so that a second press opens no other.
    party_id = secrets.randbelow(buttons.LARGEST_ID)
    summary = entry.options.summary(rules.options, is_brief=True)
    party = Party(party_id, pad_title(entry.presenter), summary, seats, seats, code_for(rules), (oneself,))
    await choose_players(interaction, party)
