"""`paizhuo verify`: whether each record's seed gives its deal, and its moves its scores."""

import json

from bot.cli.commands.replay import replayed_file
from bot.cli.output import plain
from bot.cli.record_files import undecoded
from bot.present.i18n import _
from bot.replays import Replayed, verified


def verify_file(name: str, *, as_json: bool) -> bool:
    is_sound = True
    for number, result in replayed_file(name):
        verdict = verified(result)
        setup = result.record.setup if isinstance(result, Replayed) else None
        if not verdict.is_sound and (cause := undecoded(setup, ("seed", "commitment"))):
            verdict = verdict._replace(lines=[f"✗ {cause}"])
        is_sound &= verdict.is_sound
        lines = list(map(plain, verdict.lines))
        if as_json:
            print(
                json.dumps({"verified": verdict.is_sound, "differences": [] if verdict.is_sound else lines})
            )
        else:
            print(_("Record {number}").format(number=number), *lines, sep="\n  ")
    return is_sound
