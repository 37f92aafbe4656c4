"""Running a benchmark's script on this checkout, and on an earlier release beside it."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parents[1]
EARLIER = "9f5c2c4fa268f0982085347c178fa818527c01f9"  # 0.2.0


@contextmanager
def earlier_release() -> Iterator[Path]:
    """Yield a folder that has the earlier release's files. It needs this clone's history."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", "--shared", "--no-checkout", HERE, folder], check=True)
        subprocess.run(["git", "-C", folder, "checkout", "--quiet", EARLIER], check=True)
        yield Path(folder)


def output_of(script: Path, checkout: Path, *arguments: str) -> str:
    """Run a script with the packages of a checkout, and return what it prints."""
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    command = [sys.executable, "-P", str(script), *arguments]
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout
