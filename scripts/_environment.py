"""The checkout's own virtual environment, made on first use. An old Python must still be able to read this file."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))


def say(text):
    print(text, file=sys.stderr, flush=True)


def prepare(*extras):
    """Install Tavolata with these extras, unless it is there already for the present pins."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes() + os.fsencode(ROOT)
    stamps = [VENV / f".has-{hashlib.sha256(wanted).hexdigest()[:12]}-{extra}" for extra in ("core", *extras)]
    if os.path.exists(PYTHON) and all(stamp.exists() for stamp in stamps):
        return
    say("Setting up .venv. This takes a minute, the first time only.")
    if not os.path.exists(PYTHON) or subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode:
        _or_exit([_recent_python(), "-m", "venv", "--clear", str(VENV)], "On Debian or Ubuntu, install python3-venv.")
    package = f".[{','.join(extras)}]" if extras else "."
    _or_exit([PYTHON, "-m", "pip", "install", "-q", "-c", "constraints.txt", "-e", package], "Is the network up?")
    for stamp in stamps:
        stamp.touch()


def become(*arguments):
    """Hand this process over to the environment's Python, so that signals reach it."""
    if os.name == "nt":
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [PYTHON, *arguments])


def _recent_python():
    if sys.version_info >= (3, 11):  # noqa: UP036 - this is where an older one is found out.
        return sys.executable
    found = next(filter(None, (shutil.which(f"python3.{minor}") for minor in range(11, 20))), None)
    return found or sys.exit(f"Tavolata needs Python 3.11 or later, and this is {sys.version.split()[0]}.")


def _or_exit(command, hint):
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        say("\n".join(done.stdout.splitlines()[-15:]))
        sys.exit(f"Setting up failed. {hint}")
