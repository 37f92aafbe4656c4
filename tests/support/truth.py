"""Finding messages that have stopped being true.

What a message should say is worked out here from the host and the database. The reconciler is asked only
where its messages are.
"""

import logging
import re
from logging.handlers import BufferingHandler

from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.chat.features.scorepad.cards import scene_of
from bot.chat.render import Rendering, render_scene
from bot.games import GAMES, game_titles, game_words
from bot.present.club.event import event_screen
from bot.present.club.queue import queue_card
from bot.present.daily.card import daily_card
from bot.present.evenings import screens as evenings
from bot.present.i18n import in_language
from bot.present.planned.card import plan_screen
from bot.present.scorepad import card as scorepad
from bot.present.screen import Narrow
from bot.present.table.display import Chances, Choosing, Display, MoreMenu
from bot.scene import Showing
from storage.chat.messages import Subject
from storage.daily import posts
from storage.evenings import entries, offers
from storage.scorepads import pads
from storage.tables.models import Closed, Lobby, Motion
from tests.support.messages import buttons_of, payload_in, text_of

KEPT = (
    "SELECT message_id, channel_id, kind, subject, role, user_id, stage FROM messages WHERE stage != 'last'"
)
# A deletion leaves finished messages as they are, and ends its person's right to open those hands.
WITH_DELETED_PEOPLE = (
    "SELECT table_id FROM seats WHERE user_id < 0"
    " UNION SELECT CAST(id AS TEXT) FROM evenings JOIN evening_totals ON evening_id = id"
    " WHERE min(user_id, entered_by, confirmed_by) < 0"
)
# A table that came later to the same channel, and is not this one's rematch still asking for players.
SUCCESSOR = (
    "SELECT 1 FROM tables old JOIN tables new USING (channel_id) WHERE old.id = ?"
    " AND new.owner IS NOT 'daily' AND (new.rowid > old.rowid OR new.status IN ('lobby', 'playing'))"
    " AND NOT (new.status = 'lobby' AND new.rematch_of IS old.id)"
)


async def untrue_messages(room):
    """Describe each message that the bot can still edit, and that differs from a fresh drawing of it."""
    await room.wait(0)  # since each of the monkey's taps takes a second, a timer may have come due
    await room.clock.idle()
    await room.delivered()
    problems, excused = [], {subject for (subject,) in room.sql(WITH_DELETED_PEOPLE)}
    for message_id, channel_id, kind, subject, role, user_id, stage in [
        *room.sql(KEPT),
        *_private_panels(room),
    ]:
        stored = room.env.backend.messages.get(channel_id, {}).get(message_id)
        if stored and (stage == "live" or subject not in excused):
            message = ResponseMessage(room.env, stored)
            if not await _IS_TRUE[kind](room, message, subject, role, user_id):
                problems.append(f"untrue {kind} {role}: {text_of(message)!r} {list(buttons_of(message))}")
    return problems


async def dead_buttons(room, people):
    """Press the buttons of the messages that are no longer kept, and describe those that refuse everyone.

    It changes the room, so it comes last. Of the same button for each hand of a match, one is pressed.
    """
    kept, backend, buttons = {row[0] for row in room.sql(KEPT)}, room.env.backend, {}
    whole = {each for (each,) in set(room.sql("SELECT id FROM tables")) - set(room.sql(WITH_DELETED_PEOPLE))}
    for channel_id in list(backend.messages):
        channel = backend.get_channel(channel_id)
        readers = [each.user for each in people if each.id in channel.recipient_ids]
        for message in room.messages(channel) if readers or channel.guild_id else ():
            for label, custom_id in buttons_of(message).items() if message.id not in kept else ():
                kind = (re.sub(r"(?<=[: ])\d{1,2}\b", "", custom_id), bool(readers))
                if getattr(payload_in(custom_id), "table_id", None) in (None, *whole):
                    buttons[kind] = (readers or people, message, label, custom_id)
    return [
        f"dead button {label!r}: {text_of(message)!r}"
        for readers, message, label, custom_id in buttons.values()
        if await _refuses_all(room, readers, message, custom_id)
    ]


async def _refuses_all(room, people, message, custom_id):
    log, heard = logging.getLogger("bot.chat.interactions.middleware"), BufferingHandler(1000)
    level = log.level
    log.addHandler(heard)
    log.setLevel(logging.DEBUG)
    try:
        for person in people:
            heard.flush()
            room.clock.time += 1  # for the throttle
            await room.press(person, message, custom_id)
            if not any(each.getMessage().startswith("refused") for each in heard.buffer):
                return False
        return True
    finally:
        log.removeHandler(heard)
        log.setLevel(level)


def _private_panels(room):
    """List the ephemeral panels whose tokens have yet to run out."""
    for (table_id,) in room.sql("SELECT id FROM tables"):
        for key, message in room.bot.reconciler.of(Subject("table", table_id)).items():
            if (reply := message.place.reply) and not message.place.posted and message.wanted:
                place = (reply.message_id, reply.interaction.channel_id)
                yield *place, *key.subject, key.role, key.user_id, message.stage


def _shows(message, rendering, without=None):
    def words(embeds):
        return [(each.title or "", each.description or "", each.footer.text or "") for each in embeds]

    def ids(components):
        return [each["custom_id"] for each in walk_components(components) if "custom_id" in each]

    wanted = ids(rendering.views.build(rendering.screen.groups).to_components())
    wanted = [each for each in wanted if each != without]
    return (words(message.embeds), ids(message.components)) == (words(rendering.embeds()), wanted)


def _shows_screen(message, place, draw):
    with in_language(place.locale):
        screen = draw()
    return screen is not None and _shows(message, Rendering(screen, locale=place.locale))


async def _is_table_true(room, message, table_id, role, user_id):
    update = await room.app.host.tables.latest_update(table_id)
    scene = update.private.get(user_id) if user_id else update.public
    if scene is None:  # they have left, so the table has nothing more for them to press
        return role == "private panel" and "Next hand" not in buttons_of(message)
    if isinstance(scene.phase, Closed) and room.sql("SELECT 1 FROM preferences WHERE user_id = ?", user_id):
        # They may have changed their language since, which is no reason to edit a finished match.
        return not (
            f"pz:{table_id}:rematch" in buttons_of(message).values() and room.sql(SUCCESSOR, table_id)
        )
    if not message.embeds:
        return _is_notice_true(message, scene, role)
    if role == "scores":
        if scene.is_open:
            return False
        scene = scene._replace(showing=Showing.CARD)
    ids = buttons_of(message).values()
    if any(":do:o" in each for each in ids):
        overlays = [MoreMenu()]
    elif scene.is_asked and any(each.endswith(":cancel") for each in ids):
        return True  # a hint or a question, of which the scene knows nothing
    else:
        overlays = [None, Chances(), *map(Choosing, _choices(scene))]
    reserved = 70 if message.ephemeral else 22 * (not user_id)
    is_over = isinstance(scene.phase, Closed) and room.sql(SUCCESSOR, table_id)
    displays = (
        Display(has_pictures=each, reserved=reserved, overlay=overlay)
        for overlay in overlays
        for each in (True, False)
    )
    return any(  # under strain, a table is drawn without its picture
        _shows(message, render_scene(scene, {}, each), f"pz:{table_id}:rematch" if is_over else None)
        for each in displays
    )


def _choices(scene, choice=""):
    """Each step towards a move that the reader may have taken."""
    buttons = GAMES[scene.terms.game].presenter.keypad(scene.view, choice).moves if scene.is_asked else ()
    for further in (each.does.choice for each in buttons if isinstance(each.does, Narrow)):
        if len(further) > len(choice):
            yield from (further, *_choices(scene, further))


def _is_notice_true(message, scene, role):
    first_line = message.content.partition("\n")[0]
    named = {int(each) for each in re.findall(r"<@(\d+)>", first_line)}
    taking_up = scene.ballot(Motion.TAKE_UP)
    if role.startswith("picked "):
        batch = {each.person.id for each in scene.unanswered if role == f"picked {each.batch}"}
        return named == batch and scene.table.vacancies > 0
    return {
        "invitation": named == {each.id for each in scene.awaited if not each.is_deleted},
        "call": bool(taking_up.ayes) and named == set(taking_up.missing or taking_up.ayes),
        "lobby full": isinstance(scene.phase, Lobby) and len(scene.seats) == scene.table.capacity,
        "new host": scene.is_open and named == {scene.table.host_id},
        "nudge": scene.is_asked,
    }.get(role, scene.is_open)


async def _is_event_true(room, message, event_id, role, _user_id):
    scene = await room.bot.services.events.scene(room.guild.id, event_id)
    event, terms = scene.event, scene.event.programme.terms
    if role != "event":  # a notice. One about an event that is over has had its last edit
        return not event.stage.is_over
    return _shows_screen(
        message, event.place, lambda: event_screen(scene, game_words(terms.game, terms.options))
    )


async def _is_plan_true(room, message, plan_id, role, user_id):
    if all(each.id != plan_id for each in room.bot.services.plans.in_server(room.guild.id)):
        return False  # its last card and notice are no longer kept
    scene = await room.bot.services.plans.scene(plan_id)
    plan, terms = scene.plan, scene.plan.terms
    if role == "plan":
        return _shows_screen(
            message, plan.place, lambda: plan_screen(scene, game_words(terms.game, terms.options))
        )
    named = {int(each) for each in re.findall(r"<@(\d+)>", message.content)} or {user_id}
    has_its_time = set(re.findall(r"<t:(\d+)", message.content)) <= {f"{plan.starts_at:.0f}"}
    is_awaited = not scene.table or (scene.table.is_lobby and role == "direct")
    return all(map(plan.has, named)) and has_its_time and is_awaited


async def _is_queue_true(room, message, queue_id, role, _user_id):
    queue, tables = room.bot.services.queues.find(queue_id), room.app.host.tables
    if queue is None or not queue.waiting:
        return False
    seated = (
        tables.table_of(each.person.id) or tables.latecomer_at(each.person.id) for each in queue.waiting
    )
    if any(each and not tables.places[each].is_private for each in seated):
        return False
    return role != "queue" or _shows_screen(
        message, queue.place, lambda: queue_card(queue, game_words(queue.game, queue.options), "").shows
    )


async def _is_call_true(room, message, _subject, table_id, user_id):
    tables, queue = room.app.host.tables, room.bot.services.queues.waited_in_by(user_id)
    if queue is None or table_id not in tables.places:
        return False
    scene, waiter = tables.scene(table_id), next(each for each in queue.waiting if each.person.id == user_id)
    empty = scene.table.capacity - len(scene.seats)
    is_wanted = waiter.is_on_call and queue.game == scene.terms.game and not scene.hand and empty > 0
    return is_wanted and bool(
        re.search(rf"needs {empty} more|还差 {empty} 人|還差 {empty} 人", message.content)
    )


async def _is_evening_true(room, message, evening_id, role, _user_id):
    evening = await entries.find(room.app.database, int(evening_id))
    is_waiting = evening and not evening.confirmed_by and room.clock.now() < evening.lapses_at
    if role != "card" or evening is None:
        return is_waiting
    draw = evenings.card if is_waiting or evening.confirmed_by else evenings.lapsed_card
    return _shows_screen(message, evening.place, lambda: draw(evening))


async def _is_daily_card_true(room, message, guild_id, _role, _user_id):
    post = await posts.load(room.app.database, int(guild_id))
    if post is None or post.place.channel_id != message.channel_id:
        return False
    card = await room.bot.services.daily_results.card(
        int(guild_id), [post.game] if post.game else list(GAMES)
    )
    if len(buttons_of(message)) == len(card.today):  # it is resting
        return not any(day.standings or day.playing for day in (*card.today, *card.earlier))
    return _shows_screen(message, post.place, lambda: daily_card(card, game_titles(), is_public=True))


async def _is_scorepad_true(room, message, pad_id, _role, _user_id):
    pad = await pads.find(room.app.database, int(pad_id))
    draw = pad and (scorepad.card if room.clock.now() < pad.lapses_at else scorepad.lapsed_card)
    return pad and _shows_screen(message, pad.place, lambda: draw(scene_of(pad)))


async def _is_guest_offer_true(room, _message, offer_id, _role, _user_id):
    offer = await offers.find(room.app.database, int(offer_id))
    return offer and room.clock.now() < offer.lapses_at


_IS_TRUE = {
    "guest": _is_guest_offer_true,
    "scorepad": _is_scorepad_true,
    "daily": _is_daily_card_true,
    "table": _is_table_true,
    "call": _is_call_true,
    "event": _is_event_true,
    "plan": _is_plan_true,
    "queue": _is_queue_true,
    "evening": _is_evening_true,
}
