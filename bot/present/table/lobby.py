"""A table before its first deal."""

from bot.policy import EVENT, PLANNED, RESERVE_SECONDS
from bot.present.i18n import N_, _, ngettext
from bot.present.invitations.picking import answers, pickers
from bot.present.presenter import AnyPresenter
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.table import buttons
from bot.present.table.controls import seed_button
from bot.present.table.interruptions import ballots
from bot.present.text.figures import counted_hands
from bot.present.text.markup import bold, countdown, dotted, lines
from bot.present.text.names import names_of, short_names, shown_names
from bot.present.text.phone import BOARD_PIXELS, PANEL_HEIGHT, height_of
from bot.scene import Scene, SeatScene
from storage.models import Closing, Level
from storage.tables.models import Casual, Lobby

PACE_NAMES = {"fast": N_("fast"), "normal": N_("normal"), "relaxed": N_("relaxed")}
LEVEL_NAMES = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}

_CASUAL = {
    Casual.STAKES: N_("🎈 Casual, and not ranked: the stakes are not this server's."),
    Casual.RULES: N_("🎈 Casual, and not ranked: this server ranks other rules only."),
    Casual.EASY_COMPUTER: N_("🎈 Casual, and not ranked: an easy computer is playing."),
}


def lobby(scene: Scene, presenter: AnyPresenter, rules: str) -> Screen:
    title = _(presenter.title)
    if not isinstance(scene.phase, Lobby):
        return Screen(
            title, (_("This table closed before its first deal."), _why_closed(scene)), tone=Tone.CLOSED
        )
    hands = scene.terms.hands
    terms = dotted(
        counted_hands(hands),
        _("{pace} pace, {seconds:.0f} s a turn").format(
            pace=_(PACE_NAMES[scene.terms.pace]), seconds=scene.pace.turn
        ),
        _("hints allowed") if scene.terms.hints else "",
        _("latecomers allowed") if scene.door.allows_latecomers else "",
        _("Card counter 记牌器") if scene.terms.counter else "",
    )
    empty = scene.table.capacity - len(scene.seats)
    consent = _("Joining lets me send you your hand by DM.")
    if not scene.policy.has_host:
        consent = _("Ready lets me send you your hand by DM.")
        status = _("I deal when everyone is ready, or {countdown} with computers in the empty seats.")
    elif scene.phase.deals_by_itself and scene.unanswered and scene.table.vacancies:
        status = _("The rematch is dealt when everyone has answered.")
    elif empty:
        status = ngettext("Waiting for {count} more player.", "Waiting for {count} more players.", empty)
    else:
        status = _("Every seat is taken. The host can start.")
    above = lines(terms, rules, _(_CASUAL[scene.table.casual]) if scene.table.casual else "")
    below = (answers(scene, scene.phase), ballots(scene))
    screen = Screen(
        title,
        (above, _seats(scene, is_brief=False), *below),
        status=status.format(count=empty, countdown=countdown(scene.deadline or 0)),
        footer=consent,
        groups=(*_hosted_buttons(scene), *pickers(scene, scene.phase))
        if scene.policy.has_host
        else (Group((*_ready_buttons(scene).buttons, seed_button(scene))),),
    )
    if height_of(screen) > PANEL_HEIGHT - BOARD_PIXELS:
        return screen._replace(blocks=(above, _seats(scene, is_brief=True), *below))
    return screen


def invitation(scene: Scene) -> tuple[str, Group]:
    """Return the question that a table puts to those whom it has invited, and their answers."""
    if not scene.policy.has_host:
        text = _("Your table is here. Press **Ready** within {minutes} minutes. Your hand will come by DM.")
        if scene.policy is EVENT:
            text = _(
                "Your table is here. Press **Ready** within {minutes} minutes, or you miss this round."
                " Your hand will come by DM."
            )
        elif scene.policy is PLANNED:
            text = _(
                "Your table is here: press **Ready**. After {reserve} minutes a reserve may take your seat,"
                " and after {minutes} a computer. Your hand will come by DM."
            )
        text = text.format(minutes=scene.policy.ready_seconds // 60, reserve=RESERVE_SECONDS // 60)
        return text, _ready_buttons(scene)
    text = _("{name} asks for a rematch. Will you play?").format(name=names_of(scene)[0])
    accept = Button(_("Deal me in"), buttons.Accept(scene.table_id), Style.SUCCESS)
    return text, Group((accept, _decline_button(scene)))


def _why_closed(scene: Scene) -> str:
    """Tell someone who comes late to a table with no host what happened, and where to go."""
    if scene.closed_for is Closing.CALLED_OFF:
        return _("The event is cancelled.")
    if scene.policy.has_host or scene.closed_for is not Closing.IDLE:
        return ""
    if scene.policy is EVENT:
        return _("Nobody was ready in time. To play any later round, check in again with /event show.")
    if scene.policy is PLANNED:
        return _("Nobody was ready in time. You can /table plan another.")
    return _("Nobody was ready in time. You can /queue join again.")


def _hosted_buttons(scene: Scene) -> tuple[Group, Group]:
    """Return the row for everyone, and the row for the host."""
    table_id, hints = scene.table_id, scene.terms.hints
    everyone = (
        Button(_("Join"), buttons.Join(table_id), Style.PRIMARY),
        Button(_("Leave"), buttons.Leave(table_id)),
        *[_decline_button(scene)] * bool(scene.awaited),
        seed_button(scene),
        Button(_("Options"), buttons.ShowOptions(table_id)),
    )
    switch = buttons.AllowHints(table_id, is_on=not hints)
    hosting = (
        Button(_("Forbid hints") if hints else _("Allow hints"), switch),
        Button(_("Start"), buttons.Start(table_id), Style.SUCCESS)
        if len(scene.seats) == scene.table.capacity
        else Button(_("Add computer"), buttons.AddComputer(table_id)),
    )
    return Group(everyone), Group(hosting)


def _ready_buttons(scene: Scene) -> Group:
    return Group((Button(_("Ready"), buttons.Accept(scene.table_id), Style.SUCCESS), _decline_button(scene)))


def _decline_button(scene: Scene) -> Button:
    return Button(_("No, thanks"), buttons.Decline(scene.table_id))


def _seats(scene: Scene, *, is_brief: bool) -> str:
    """List the seats. In brief, the names are shorter and the empty seats share a line."""
    names = short_names(scene) if is_brief else names_of(scene)
    taken = [_seat(scene, sitter, name) for sitter, name in zip(scene.seats, names, strict=True)]
    state = _("asked") if scene.policy.has_host else _("not ready yet")
    awaited = shown_names((each.name for each in scene.awaited), is_short=is_brief)
    empty, chair = scene.table.capacity - len(taken) - len(awaited), _("🪑 empty seat")
    chairs = [f"{chair} ×{empty}"] if is_brief and empty > 1 else [chair] * empty
    return lines(*taken, *(dotted(f"⏳ {name}", state) for name in awaited), *chairs)


def _seat(scene: Scene, sitter: SeatScene, name: str) -> str:
    if sitter.player is None:
        return dotted(f"🤖 {bold(name)}", _(LEVEL_NAMES[sitter.level]))
    return dotted(f"👤 {bold(name)}", _("host") if sitter.player.id == scene.table.host_id else "")
