"""`paizhuo export`: prints every finished hand as a record."""

import json

import typer

from bot.cli.database_errors import explaining_storage
from bot.cli.output import Failure, failing_cleanly
from bot.cli.settings import load_settings
from bot.clock.clock import Clock
from bot.present.i18n import _
from storage.tables import terminal
from storage.tables.records import finished_records, require_readable

app = typer.Typer()


@app.command(help=_("Print every finished hand as a record, one a line, oldest first."))
def export() -> None:
    with failing_cleanly():
        settings = load_settings()
        path, damaged = settings.paizhuo_db, list[str]()
        files = [each for each in (path, terminal.path_beside(path)) if each.exists()]
        if not files:
            typer.echo(
                _("There is no database at {path} yet, so there are no hands.").format(path=path), err=True
            )
            return
        readable, faults = [], []
        for file in files:
            try:
                with explaining_storage(file, settings.shelf if file == path else None):
                    require_readable(file)
                readable.append(file)
            except Failure as fault:
                faults.append(str(fault))
        with explaining_storage(path):
            for record in finished_records(*readable, on_damaged=damaged.append, now=Clock().now()):
                print(json.dumps(record))
        if damaged:
            faults.append(
                _("These hands are damaged, and were left out: {ids}").format(ids=" ".join(damaged))
            )
        if faults:
            raise Failure(" ".join(faults))
