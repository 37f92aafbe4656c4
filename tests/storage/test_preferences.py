import json

from storage.models import Nudge
from storage.settings import preferences


async def change(database, **changes):
    await preferences.save(database, 1, (await preferences.load(database, 1))._replace(**changes))
    ((stored,),) = await database.read("SELECT chosen FROM preferences")
    return json.loads(stored)


async def test_only_choices_that_were_made_are_stored(database):
    assert await change(database, language="zh-CN") == {"language": "zh-CN"}
    await change(database, auto_pass=False, nudge=Nudge.NEVER)
    assert await change(database, auto_pass=True) == {
        "language": "zh-CN",
        "auto_pass": True,
        "nudge": "never",
    }
    assert (await preferences.load(database, 1)).nudge is Nudge.NEVER


async def test_auto_pass_stays_off_where_the_first_release_stored_it_so(database):
    stored = json.dumps({"language": None, "plain": False, "confirm": False, "auto_pass": False})
    await database.write(("INSERT INTO preferences VALUES (1, ?)", (stored,)))
    await change(database, plain=True)
    assert [(await preferences.load(database, user)).auto_pass for user in (1, 2)] == [False, True]
