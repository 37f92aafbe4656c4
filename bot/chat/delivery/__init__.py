"""Keeping messages up to date, so that none shows a state that has gone or a button that can only refuse.

Features use `services.cards` (see `cards.py`) and `services.delivery` (see `table/`), and import nothing
from here. Below both is one `Reconciler`. It is given a key and what is wanted there, and it posts, edits or
deletes until Discord agrees. A key is a subject such as a table, a role such as "hand 2", and the person
whose message it is, if any. The database stores where each message is, but not what it says: after a restart
each subject is asked again, so its messages are edited and none is repeated.

A message has a stage:
    live      held in memory, and drawn again at each start: a board, a queue's card
    resting   only stored, until its subject changes: a finished match that offers Rematch
    last      it has had its last edit, and is forgotten once its subject has nothing live: a podium

It also has an occasion. An edit notifies nobody, so a new occasion gets a new message in place of the old.
A notice that has stopped being true is deleted. An ephemeral message cannot be stored, so a private panel is
kept only while its token lasts.

    table/, club/     what tables want shown, and what queues, events and planned tables do
    cards.py          what any other feature wants shown
    reconciler.py     holds each subject's messages, and lets them rest or be forgotten
    wanted.py         what one message should show. `kept_message.py` makes it so
    placement.py      where a message is, and how to edit it. `channels.py` opens DMs
    outbox.py         one send at a time for each message, and the only retry
    scheduler.py      starts the most urgent send. `rate_limit.py` holds every request to Discord's limit
    pings.py          the limit on how often one person can have another mentioned
"""
