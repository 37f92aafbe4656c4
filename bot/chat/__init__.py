"""Everything about Discord. It is the only package that imports discord.py.

    features/         a folder for each feature, with its commands and its buttons' handlers. Start here
    interactions/     what every handler goes through or uses: the middleware, `confirm`, ways to respond
    delivery/         keeps boards, panels, cards and notices up to date, within Discord's rate limit
    gateway/          logging in, registering commands, and stopping the clocks while Discord is out of reach
    client.py         builds all of these, and routes Discord's events. `services.py` is what handlers get
    render.py         a `Screen` as a message, with `components.py` and `command_mentions.py`
    errors.py         what each of Discord's errors means
    membership.py     who is in a server. `visibility.py` says who can view a channel, and
                      `table_channels.py` whether a channel can hold a table
    emojis.py         uploads the tiles. `avatars.py` fetches players' pictures, and `owner.py` sends alerts
    undocumented.py   every use of an undocumented part of discord.py or aiohttp

The board is a table's message in its channel, and a panel is one player's hand and buttons. A card shows
anything else that changes, such as a queue, and a notice is a line that mentions people. A page is an answer
that is not updated. An interaction is a command or a press. Its token lets the bot answer it and edit that
answer for 15 minutes, outside the rate limit.

A tapped discard goes this way:

1. `interactions/middleware.py` throttles it, sets the language, and catches errors.
2. `interactions/buttons.py` reads the button's id as a `Play`, and finds its handler.
3. `features/table/panel.py` gives the move to `bot.host`, which has the rules play it, commits it, and
   publishes a `Scene` for the channel and one for each player.
4. `delivery/table/screens.py` makes each scene what its board or panel should show.
5. `delivery/outbox.py` waits until the scheduler has room, and `delivery/kept_message.py` then has
   `bot.present` lay out the newest scene, and `render.py` turn that into a message.
6. `interactions/respond.py` edits the message through its reader's latest token.
"""
