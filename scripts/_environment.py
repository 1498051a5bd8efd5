"""The checkout's own virtual environment, made on first use. An old Python must still be able to read this file."""

import hashlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))

_READ_ONLY = """Non posso scrivere in questa cartella. Spostala, per esempio sul Desktop, e riprova.
This folder cannot be written to. Move it, for instance to the Desktop, and try again."""
_NO_VENV = """La preparazione non è riuscita. Reinstalla Python (su Debian e Ubuntu, installa python3-venv).
Setting up failed. Install Python again (on Debian or Ubuntu, install python3-venv)."""
_NO_PACKAGES = """La preparazione non è riuscita. Controlla la connessione a Internet e riprova.
Setting up failed. Check the Internet connection, and try again."""


def say(text):
    print(text, file=sys.stderr, flush=True)


def prepare(*extras):
    """Install Tavolata with these extras, unless it is there already for the present pins."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes() + os.fsencode(ROOT)
    stamps = [VENV / f".has-{hashlib.sha256(wanted).hexdigest()[:12]}-{extra}" for extra in ("core", *extras)]

    def is_ready():
        return os.path.exists(PYTHON) and all(stamp.exists() for stamp in stamps) and _runs("-c", "")

    if is_ready():
        return
    say("Preparo Tavolata: ci vuole qualche minuto, solo la prima volta.")
    say("Setting Tavolata up: this takes a few minutes, the first time only.")
    try:
        # A second double click waits here. SQLite has the one lock that Python ships for every system.
        with closing(sqlite3.connect(str(ROOT / ".venv.lock"), timeout=3600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if not is_ready():
                _install(extras)
                for stamp in stamps:
                    stamp.touch()
    except sqlite3.OperationalError:
        sys.exit(_READ_ONLY)
    except KeyboardInterrupt:
        sys.exit(130)


def become(*arguments):
    """Hand this process over to the environment's Python, so that signals reach it."""
    # In an iCloud folder the editable install's .pth file is marked as hidden, and Python then skips it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (str(ROOT / "src"), os.environ.get("PYTHONPATH"))))
    if os.name == "nt":
        # Ctrl+C reaches every process in the window. The child stops by itself, and this one waits for it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [PYTHON, *arguments])


def _install(extras):
    if not _runs("-m", "pip", "-V"):
        _or_exit([_recent_python(), "-m", "venv", "--clear", str(VENV)], _NO_VENV)
    package = f".[{','.join(extras)}]" if extras else "."
    _or_exit([PYTHON, "-m", "pip", "install", "-q", "-c", "constraints.txt", "-e", package], _NO_PACKAGES)
    # The file is written in UTF-8, and Python 3.11 reads it in Windows's code page. A relative path has no accent.
    for pointer in VENV.glob("**/site-packages/*tavolata*.pth"):
        pointer.write_text(os.path.relpath(ROOT / "src", pointer.parent))


def _runs(*arguments):
    """An environment stops working when the Python that made it is removed."""
    return os.path.exists(PYTHON) and not subprocess.run([PYTHON, *arguments], capture_output=True).returncode


def _recent_python():
    if sys.version_info >= (3, 11):  # noqa: UP036 - this is where an older one is found out.
        return sys.executable
    found = next(filter(None, (shutil.which(f"python3.{minor}") for minor in range(11, 20))), None)
    return found or sys.exit(f"Tavolata needs Python 3.11 or later, and this is {sys.version.split()[0]}.")


def _or_exit(command, advice):
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if done.returncode:
        say("\n".join(done.stdout.splitlines()[-15:]))
        sys.exit(f"\n{advice}")
