import asyncio

from storage.errors import StorageError

MEMBER = "INSERT INTO members (guild_id, user_id, name, locale) VALUES (1, ?, 'x', 'en')"


async def test_writes_that_wait_together_share_one_commit(database):
    statements = []
    await database.write(lambda connection: connection.set_trace_callback(statements.append))
    statements.clear()
    await asyncio.gather(*(database.write((MEMBER, (user,))) for user in range(100)))
    assert statements.count("COMMIT") == 1
    assert await database.read("SELECT count(*) FROM members") == [(100,)]


async def test_one_that_fails_leaves_nothing_and_takes_no_other_with_it(database):
    writes = [[(MEMBER, (1,))], [(MEMBER, (2,)), (MEMBER, (1,))], [(MEMBER, (3,))]]
    results = await asyncio.gather(*(database.write(*each) for each in writes), return_exceptions=True)
    assert [isinstance(each, StorageError) for each in results] == [False, True, False]
    assert await database.read("SELECT user_id FROM members") == [(1,), (3,)]
