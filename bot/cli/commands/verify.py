"""`paizhuo verify`: checks that each record's seed gives its deal, and that its moves give its scores."""

import json

import typer

from bot.cli.arguments import AsJson, File
from bot.cli.output import failing_cleanly, plain
from bot.cli.record_files import replayed_file, undecoded
from bot.present.i18n import _
from bot.replays import Broken, Replayed, Verdict, verified

app = typer.Typer()


@app.command(help=_("Check that each record's seed gives its deal, and its moves its scores."))
def verify(file: File, as_json: AsJson = False) -> None:
    with failing_cleanly():
        is_sound = True
        for number, result in replayed_file(file):
            verdict = _verdict(result)
            is_sound &= verdict.is_sound
            lines = list(map(plain, verdict.lines))
            if as_json:
                differences = [] if verdict.is_sound else lines
                print(json.dumps({"verified": verdict.is_sound, "differences": differences}))
            else:
                print(_("Record {number}").format(number=number), *lines, sep="\n  ")
        if not is_sound:
            raise typer.Exit(1)


def _verdict(result: Replayed | Broken) -> Verdict:
    """Verify a record, naming the file's encoding as the cause if the seed or its hash did not decode."""
    if isinstance(result, Replayed) and (cause := undecoded(result.record.setup, ("seed", "commitment"))):
        return Verdict(False, [f"✗ {cause}"])
    return verified(result)
