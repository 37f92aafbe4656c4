"""/houserules, and the buttons and forms that save, load and delete named rules."""

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.features.houserules.saved_option import (
    SAVED,
    available_rules,
    playable,
    rules_named,
    suggest_for_game,
    suggest_saved,
)
from bot.chat.features.table.options import show_options
from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import actor, is_manager, managed_server, services
from bot.chat.interactions.definition import CommandGroup, Text, slash_command
from bot.chat.interactions.forms import ask_for_line
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import nearest_scene, table_for_options
from bot.chat.services import Interaction
from bot.games import GAMES, all_rooms, code_for, game_titles, is_allowed, options_for, rules_in_code
from bot.present.i18n import N_, _
from bot.present.pages import named_rules as pages
from bot.present.parsing import rule_names
from bot.present.parsing.matching import squeezed
from bot.present.parsing.rule_codes import is_code
from bot.present.screen import Screen
from bot.present.text.markup import NAME_LENGTH, dotted
from bot.reasons import NamedRulesReason
from rules.errors import Refusal
from storage.models import HouseRules, Owner
from storage.settings import named_rules
from storage.settings.models import NamedRules


@slash_command(N_("Save this table's rules, or a code's, under a name"), autocomplete={"code": suggest_saved})
@app_commands.describe(
    name=translated(N_("What to call them, such as 我家")),
    code=translated(N_("A code, or other saved rules (this table's rules, unless you say)")),
    server=translated(N_("Save them for everyone in this server. It needs Manage Server")),
)
async def save(interaction: Interaction, name: Text, code: Text = "", server: bool = False) -> None:
    owner = Owner(guild_id=managed_server(interaction)) if server else Owner(user_id=interaction.user.id)
    if code:
        rules = await rules_named(interaction, code)
    elif scene := nearest_scene(interaction):
        rules = HouseRules(scene.terms.game, scene.terms.options)
    else:
        raise Refusal(NamedRulesReason.NOTHING_TO_SAVE)
    await _save(interaction, owner, name, rules)


@slash_command(N_("List your saved rules, and this server's"), name="list")
async def list_rules(interaction: Interaction) -> None:
    await show_page(interaction, pages.list_screen(await available_rules(interaction), game_titles()))


@slash_command(N_("Look at saved rules, and get their code"), autocomplete={"saved": suggest_saved})
@app_commands.describe(saved=SAVED)
async def show(interaction: Interaction, saved: Text) -> None:
    if is_code(saved):
        await show_page(interaction, pages.code_screen(_described(rules_in_code(saved))))
    else:
        await _show(interaction, rule_names.find(await available_rules(interaction), saved))


async def _loadable(interaction: Interaction, typed: str) -> list[Choice[str]]:
    game = services(interaction).host.tables.scene(table_for_options(interaction)).terms.game
    return await suggest_for_game(interaction, typed, game)


@slash_command(N_("Give this table saved rules, before it starts"), autocomplete={"saved": _loadable})
@app_commands.describe(saved=SAVED)
async def load(interaction: Interaction, saved: Text) -> None:
    await _load(interaction, table_for_options(interaction), await rules_named(interaction, saved))


@slash_command(N_("Delete saved rules. It asks first"), autocomplete={"name": suggest_saved})
@app_commands.describe(name=translated(N_("The rules to delete")))
async def delete(interaction: Interaction, name: Text) -> None:
    saved = rule_names.find(await available_rules(interaction), name, is_copy_enough=False)
    await _ask_to_delete(interaction, saved)


async def _save(interaction: Interaction, owner: Owner, name: str, rules: HouseRules) -> None:
    """Save the rules, or ask first if the name is taken by others."""
    name = rule_names.read_name(name, all_rooms())
    saved = await named_rules.add(services(interaction).database, owner, name, rules, key=squeezed)
    if saved.rules == rules:
        screen = pages.saved_screen(saved, _described(rules), may_delete=True, is_new=True)
        await show_page(interaction, screen)
    else:
        question = pages.replace_question(saved, _described(saved.rules), _described(rules))
        await confirm(interaction, question, in_place=False)


async def _show(interaction: Interaction, saved: NamedRules) -> None:
    may_delete = not saved.is_shared or is_manager(interaction)
    screen = pages.saved_screen(saved, _described(saved.rules), may_delete=may_delete)
    await show_page(interaction, screen, in_place=True)


async def _load(interaction: Interaction, table_id: str, rules: HouseRules) -> None:
    host = services(interaction).host
    options = options_for(host.tables.scene(table_id).terms.game, rules)
    await host.lobbies.set_terms(table_id, actor(interaction), lambda terms: terms._replace(options=options))
    await show_options(interaction, table_id, shows_rules=True)


async def _ask_to_delete(interaction: Interaction, saved: NamedRules) -> None:
    _require_owner(interaction, saved)
    await confirm(interaction, pages.delete_question(saved, _described(saved.rules)))


@on_press(pages.ShowSaved)
async def on_show(interaction: Interaction, press: pages.ShowSaved) -> None:
    await _show(interaction, await _with_id(interaction, press.rules_id))


@on_press(pages.CopyCode)
async def on_copy_code(interaction: Interaction, press: pages.CopyCode) -> None:
    """Send the code by itself, since a phone copies a whole message or nothing."""
    await respond.reply(interaction, code_for(rules_in_code(press.code)))


@on_press(pages.AskToSaveTable)
async def on_ask_to_save_table(interaction: Interaction, press: pages.AskToSaveTable) -> None:
    """Open the form. Its id holds the rules as they are now, in case the table changes while it is open."""
    terms = services(interaction).host.tables.scene(press.table_id).terms
    await _ask_for_name(interaction, code_for(HouseRules(terms.game, terms.options)))


@on_press(pages.AskToSaveCode)
async def on_ask_to_save_code(interaction: Interaction, press: pages.AskToSaveCode) -> None:
    await _ask_for_name(interaction, press.code)


async def _ask_for_name(interaction: Interaction, code: str) -> None:
    title, label = _("Save these rules"), _("What to call them, such as 我家")
    await ask_for_line(interaction, pages.SaveRules(code), title, label, most=NAME_LENGTH)


@on_press(pages.SaveRules)
async def on_save(interaction: Interaction, press: pages.SaveRules) -> None:
    await _save(interaction, Owner(user_id=interaction.user.id), press.name, rules_in_code(press.code))


@on_confirm(pages.ReplaceSaved)
async def on_replace(interaction: Interaction, yes: pages.ReplaceSaved) -> Screen:
    old = await _with_id(interaction, yes.rules_id)
    _require_owner(interaction, old)
    saved = await named_rules.replace(services(interaction).database, old.id, rules_in_code(yes.code))
    if saved is None:
        raise Refusal(NamedRulesReason.GONE)
    return pages.saved_screen(saved, _described(saved.rules), may_delete=True, is_new=True)


@on_press(pages.AskToDeleteSaved)
async def on_ask_to_delete(interaction: Interaction, press: pages.AskToDeleteSaved) -> None:
    await _ask_to_delete(interaction, await _with_id(interaction, press.rules_id))


@on_confirm(pages.DeleteSaved)
async def on_delete(interaction: Interaction, yes: pages.DeleteSaved) -> str:
    saved = await _with_id(interaction, yes.rules_id)
    _require_owner(interaction, saved)
    await named_rules.delete(services(interaction).database, saved.id)
    return _("Deleted: {rules}").format(rules=rule_names.shown(saved))


@on_press(pages.OfferSaved)
async def on_offer(interaction: Interaction, press: pages.OfferSaved) -> None:
    game = services(interaction).host.tables.scene(press.table_id).terms.game
    screen = pages.offer_screen(press.table_id, await available_rules(interaction, game))
    await show_page(interaction, screen, in_place=True)


@on_press(pages.AskWhatToLoad)
async def on_ask_what_to_load(interaction: Interaction, press: pages.AskWhatToLoad) -> None:
    await ask_for_line(interaction, pages.LoadTyped(press.table_id), _("Saved rules"), _(SAVED.message))


@on_press(pages.LoadSaved)
async def on_load(interaction: Interaction, press: pages.LoadSaved) -> None:
    await _load(interaction, press.table_id, playable(await _with_id(interaction, press.rules_id)))


@on_press(pages.LoadTyped)
async def on_load_typed(interaction: Interaction, press: pages.LoadTyped) -> None:
    await _load(interaction, press.table_id, await rules_named(interaction, press.name_or_code))


async def _with_id(interaction: Interaction, rules_id: int) -> NamedRules:
    """Return the rules that a button refers to, if they are still the sender's or this server's."""
    for each in await available_rules(interaction):
        if each.id == rules_id:
            return each
    raise Refusal(NamedRulesReason.GONE)


def _require_owner(interaction: Interaction, saved: NamedRules) -> None:
    """Raise `Refusal` if the rules are the server's, and the sender does not manage it."""
    if saved.is_shared:
        managed_server(interaction)


def _described(rules: HouseRules) -> pages.Described:
    if not is_allowed(rules):
        return pages.Described(_("This version of Paizhuo no longer allows these rules."))
    entry = GAMES[rules.game]
    summary = dotted(_(entry.presenter.title), entry.options.summary(rules.options) or _("standard"))
    return pages.Described(summary, code_for(rules))


GROUP = CommandGroup(
    "houserules", N_("Keep your family's rules under a name"), (save, list_rules, show, load, delete)
)
