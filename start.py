"""Install Paizhuo into .venv beside this file, if need be, and run it.

python3 start.py              the bot
python3 start.py play zhuoji  or any other `paizhuo` command
python3 start.py test         the tests, on every core
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def install(extra: str) -> None:
    """Install the project and `extra` into .venv, unless already done for this pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'bot'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv ...", file=sys.stderr)
    has_pip = PYTHON.exists() and PYTHON.with_stem("pip").exists()
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)], cwd=ROOT):
        sys.exit("Cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed. pip's messages above say why.")
    stamp.write_text(wanted)


def run_to_the_end(command: "list[str]") -> int:
    """Run a command and return its exit code. Ctrl-C reaches the command too, and is left to it."""
    signal.signal(signal.SIGINT, lambda *_: None)  # the command would inherit SIG_IGN
    return subprocess.call(command)


def main(arguments: "list[str]") -> None:
    """Install what the command needs, and then run it in place of this process."""
    if sys.version_info < OLDEST:
        sys.exit(f"Paizhuo needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        workers = min(8, cores + 1)  # one more, since some tests wait on real time
        command = [str(PYTHON), "-m", "pytest", f"-n{workers}", "--dist=worksteal", *arguments[1:]]
    else:
        install("")
        # Without -P, a bot.py in the current folder would be run in place of our package.
        command = [str(PYTHON), "-P", "-m", "bot.cli", *arguments]
    # Without this, glibc gives each thread a heap that stays as large as its largest job needed.
    os.environ.setdefault("MALLOC_ARENA_MAX", "2")
    if os.name == "nt":  # on Windows, exec would return to the prompt while the command still runs
        sys.exit(run_to_the_end(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:  # while installing, which the next run takes up again
        sys.exit(130)
