"""/houserules, and the buttons and forms that save, load and delete named rules."""

from collections.abc import Awaitable, Callable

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
from bot.chat.interactions.context import actor, managed_server, nearest_scene, services, table_for_options
from bot.chat.interactions.custom_id import NO_TABLE, PageClick
from bot.chat.interactions.definition import CommandGroup, Text, slash_command
from bot.chat.interactions.forms import ask_for_line
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.games import GAMES, all_rooms, code_for, is_allowed, options_for, rules_in_code
from bot.present.i18n import N_, _
from bot.present.pages import named_rules as pages
from bot.present.pages.paging import number_in
from bot.present.parsing import rule_names
from bot.present.parsing.matching import squeezed
from bot.present.parsing.rule_codes import is_code
from bot.present.screen import Page
from bot.present.text.markup import NAME_LENGTH, dotted
from bot.reasons import NamedRulesReason
from rules.errors import Refusal
from storage import named_rules
from storage.models import HouseRules, NamedRules
from storage.named_rules import Owner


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
    titles = {name: _(entry.presenter.title) for name, entry in GAMES.items()}
    await show_page(interaction, pages.list_screen(await available_rules(interaction), titles))


@slash_command(N_("Look at saved rules, and get their code"), autocomplete={"saved": suggest_saved})
@app_commands.describe(saved=SAVED)
async def show(interaction: Interaction, saved: Text) -> None:
    if is_code(saved):
        await show_page(interaction, pages.code_screen(_described(rules_in_code(saved))))
    else:
        await _show(interaction, rule_names.find(await available_rules(interaction), saved))


async def _loadable(interaction: Interaction, typed: str) -> list[Choice[str]]:
    game = services(interaction).host.scene(table_for_options(interaction)).terms.game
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
        await show_page(
            interaction, pages.saved_screen(saved, _described(rules), may_delete=True, is_new=True)
        )
    else:
        await show_page(
            interaction, pages.replace_question(saved, _described(saved.rules), _described(rules))
        )


async def _show(interaction: Interaction, saved: NamedRules, *, is_new: bool = False) -> None:
    may_delete = not saved.is_shared or interaction.permissions.manage_guild
    screen = pages.saved_screen(saved, _described(saved.rules), may_delete=may_delete, is_new=is_new)
    await show_page(interaction, screen, in_place=True)


async def _load(interaction: Interaction, table_id: str, rules: HouseRules) -> None:
    host = services(interaction).host
    options = options_for(host.scene(table_id).terms.game, rules)
    await host.set_terms(table_id, actor(interaction), lambda terms: terms._replace(options=options))
    await show_options(interaction, table_id, shows_rules=True)


async def _ask_to_delete(interaction: Interaction, saved: NamedRules) -> None:
    _require_owner(interaction, saved)
    await show_page(interaction, pages.delete_question(saved, _described(saved.rules)), in_place=True)


async def _on_show(interaction: Interaction, click: PageClick) -> None:
    await _show(interaction, await _with_id(interaction, click.page.argument))


async def _on_copy_code(interaction: Interaction, click: PageClick) -> None:
    """Send the code by itself, since a phone copies a whole message or nothing."""
    await respond.reply(interaction, code_for(rules_in_code(click.page.argument)))


async def _on_ask_name(interaction: Interaction, click: PageClick) -> None:
    """Open the form. Its id holds the rules as they are now, in case the table changes while it is open."""
    code = click.page.argument
    if not code:
        terms = services(interaction).host.scene(click.table_id).terms
        code = code_for(HouseRules(terms.game, terms.options))
    form = PageClick(NO_TABLE, Page(pages.SAVE, code))
    await ask_for_line(
        interaction, form, _("Save these rules"), _("What to call them, such as 我家"), NAME_LENGTH
    )


async def _on_save(interaction: Interaction, click: PageClick) -> None:
    code, _space, name = click.page.argument.partition(" ")
    await _save(interaction, Owner(user_id=interaction.user.id), name, rules_in_code(code))


async def _on_replace(interaction: Interaction, click: PageClick) -> None:
    rules_id, _space, code = click.page.argument.partition(" ")
    old = await _with_id(interaction, rules_id)
    _require_owner(interaction, old)
    saved = await named_rules.replace(services(interaction).database, old.id, rules_in_code(code))
    if saved is None:
        raise Refusal(NamedRulesReason.GONE)
    await _show(interaction, saved, is_new=True)


async def _on_ask_to_delete(interaction: Interaction, click: PageClick) -> None:
    await _ask_to_delete(interaction, await _with_id(interaction, click.page.argument))


async def _on_delete(interaction: Interaction, click: PageClick) -> None:
    saved = await _with_id(interaction, click.page.argument)
    _require_owner(interaction, saved)
    await named_rules.delete(services(interaction).database, saved.id)
    await respond.edit_clicked(interaction, _("Deleted: {rules}").format(rules=rule_names.shown(saved)))


async def _on_offer(interaction: Interaction, click: PageClick) -> None:
    available = await available_rules(
        interaction, services(interaction).host.scene(click.table_id).terms.game
    )
    await show_page(interaction, pages.offer_screen(available), click.table_id, in_place=True)


async def _on_ask_code(interaction: Interaction, click: PageClick) -> None:
    form = PageClick(click.table_id, Page(pages.LOAD_TYPED, ""))
    await ask_for_line(interaction, form, _("Saved rules"), _(SAVED.message))


async def _on_load(interaction: Interaction, click: PageClick) -> None:
    await _load(interaction, click.table_id, playable(await _with_id(interaction, click.page.argument)))


async def _on_load_typed(interaction: Interaction, click: PageClick) -> None:
    await _load(interaction, click.table_id, await rules_named(interaction, click.page.argument))


async def _with_id(interaction: Interaction, rules_id: str) -> NamedRules:
    """Return the rules that a button refers to, if they are still the sender's or this server's."""
    for each in await available_rules(interaction):
        if each.id == number_in(rules_id):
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


CLICKS: dict[str, Callable[[Interaction, PageClick], Awaitable[None]]] = {
    pages.SHOW: _on_show,
    pages.COPY_CODE: _on_copy_code,
    pages.ASK_NAME: _on_ask_name,
    pages.SAVE: _on_save,
    pages.REPLACE: _on_replace,
    pages.ASK_TO_DELETE: _on_ask_to_delete,
    pages.DELETE: _on_delete,
    pages.OFFER: _on_offer,
    pages.ASK_CODE: _on_ask_code,
    pages.LOAD: _on_load,
    pages.LOAD_TYPED: _on_load_typed,
}

GROUP = CommandGroup(
    "houserules", N_("Keep your family's rules under a name"), (save, list_rules, show, load, delete)
)
