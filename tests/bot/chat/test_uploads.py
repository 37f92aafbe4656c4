import io

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.chat.undocumented import with_uploads_in_one_piece


async def test_a_form_goes_in_one_piece_and_reads_as_aiohttps_own_does():
    received, chunks = [], []

    async def receive(request):
        async for part in await request.multipart():
            received.append((dict(part.headers), bytes(await part.read())))
        return web.Response()

    async def on_chunk(_, __, sent):
        chunks.append(sent.chunk)

    ours = with_uploads_in_one_piece(aiohttp.TraceConfig())
    ours.on_request_chunk_sent.append(on_chunk)
    app = web.Application()
    app.router.add_post("/", receive)
    async with TestServer(app) as server:
        for trace in (aiohttp.TraceConfig(), ours):
            form = aiohttp.FormData(quote_fields=False)  # as discord.py fills one
            form.add_field("payload_json", '{"content": "胡"}')
            file = io.BytesIO(bytes(range(256)) + b"\r\n--")
            form.add_field("files[0]", file, filename='牌"\\.csv', content_type="application/octet-stream")
            async with aiohttp.ClientSession(trace_configs=[trace]) as session:
                await session.post(server.make_url("/"), data=form)
    assert len(received) == 4
    assert received[2:] == received[:2]
    assert len(chunks) == 1
