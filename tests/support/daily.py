"""Playing the daily deal in a room: by its buttons, or straight through `DailyPlay`, which is far quicker."""

from functools import cache

from bot.daily.deals import chosen_deals
from bot.daily.play import options_of
from bot.games import GAMES
from bot.present.table.buttons import Play
from rules.daily import DEALS
from storage.daily import days
from storage.daily.models import DayKey
from storage.models import Level, Person
from storage.settings.models import Server
from tests.support.clock import seeds
from tests.support.messages import buttons_of, payload_in


@cache
def deals(game, first_seed=500):
    """A day's deals under the default rules. Choosing them takes a second, so tests share them."""
    return chosen_deals(GAMES[game], options_of(Server(), game), 5, seeds(first_seed))


def id_of(message, kind, **fields):
    """The id of a message's first button that has this kind of payload."""
    found = ((each, payload_in(each)) for each in buttons_of(message).values())
    return next(
        each
        for each, payload in found
        if type(payload).__name__ == kind and fields.items() <= vars(payload).items()
    )


def coachs_choice(scene):
    return GAMES[scene.terms.game].players[Level.HARD](scene.view)


def worst_choice(scene):
    return GAMES[scene.terms.game].adviser(scene.view)[-1].move


class DailyRoom:
    def __init__(self, room):
        self.room = room

    @property
    def results(self):
        return self.room.bot.services.daily_results

    async def today(self, game="jiaoer"):
        return DayKey(self.room.guild.id, game, (await self.results.today(self.room.guild.id)).date)

    async def deal(self, game="jiaoer", chosen=None):
        """Store today's deals, as the first Play would."""
        key, hours = await self.today(game), await self.results.today(self.room.guild.id)
        await days.add(self.room.app.database, key, options_of(Server(), game), hours, chosen or deals(game))
        return key

    async def card(self, person, **options):
        return (await self.room.slash(person, "daily", **options)).response

    async def press(self, person, message, kind, **fields):
        """Press a button, and return the message that answers it."""
        return await self.press_id(person, message, id_of(message, kind, **fields))

    async def press_id(self, person, message, custom_id):
        self.room.clock.time += 1  # for the throttle
        is_dm = message.channel_id == person.user.dm_channel.id
        result = await self.room.press(person.user if is_dm else person, message, custom_id)
        return result.followups[-1] if result.followups else result.response or message

    async def start(self, person, game="jiaoer"):
        """Press Play on the person's own card, and return the panel."""
        return await self.press(
            person, await self.card(person, game=game), "PlayDay", day=str((await self.today()).date)
        )

    async def scene(self, person, panel):
        table_id = payload_in(id_of(panel, "ShowMore")).table_id
        return (await self.room.app.host.tables.latest_update(table_id)).private[person.id]

    async def move(self, person, panel, choose=coachs_choice):
        scene = await self.scene(person, panel)
        move = Play.of(scene.table_id, scene.prompt, choose(scene), is_confirmed=True)
        return await self.press_id(person, panel, str(move))

    async def finish(self, person, panel, choose=coachs_choice):
        """Play a deal to its end by its panel, and return its result."""
        while "⋯" in buttons_of(panel):
            panel = await self.move(person, panel, choose)
        return panel

    async def play(self, person, key, count=DEALS, choose=coachs_choice):
        """Play so many deals without Discord. With no `choose`, each is given up."""
        app = self.room.app
        for _ in range(count):
            sitting = await app.daily.sit(key, Person(person.id, person.user.name, "en-US"))
            if choose is None:
                await app.daily.give_up(sitting, person.id)
                continue
            async with app.daily.picked_up(sitting, person.id) as scene:
                while scene().is_open:
                    await app.host.play.move(sitting.table_id, person.id, scene().prompt, choose(scene()))

    def lines(self, person):
        """The moves of each of a person's daily deals."""
        hands = self.room.sql(
            "SELECT hands.id FROM hands JOIN tables ON tables.id = table_id"
            " WHERE tables.channel_id = ? AND owner = 'daily' ORDER BY hands.id",
            person.id,
        )
        query = "SELECT move FROM moves WHERE hand_id = ? ORDER BY number"
        return [tuple(move for (move,) in self.room.sql(query, *each)) for each in hands]
