"""The frozen databases that this version has to upgrade. Just after a release, its own is not one."""

from storage import database_file, migrate
from tools.freeze_release import FOLDER

OLDER = [
    path
    for path in sorted(FOLDER.glob("*.sqlite"))
    if database_file.schema_number(path) < len(migrate.scripts())
]
