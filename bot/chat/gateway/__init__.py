"""Connecting to Discord, and staying connected.

`connect.py` logs in, through `connector.py` (proxies and certificates) and `request_timeout.py`.
`command_sync.py` registers the commands. `watch.py` stops the clocks while no click can arrive, and
`discord_time.py` checks the computer's time. `app_info.py` is what `paizhuo doctor` asks Discord.
"""
