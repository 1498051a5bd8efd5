"""`tavolata serve` as its own process."""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

TAVOLATA = (sys.executable, "-m", "tavolata")


@dataclass
class Served:
    process: subprocess.Popen
    url: str
    port: int
    _log: IO[bytes]

    def log(self):
        self._log.seek(0)
        return self._log.read().decode()


@contextmanager
def served(database, *flags, port=0, command=TAVOLATA, **popen):
    arguments = [*command, "serve", "--port", str(port), *(["--db", str(database)] if database else []), *flags]
    with (
        tempfile.TemporaryFile("a+b") as log,
        subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=log, text=True, **popen) as process,
    ):
        try:
            found = next(
                filter(None, (re.search(r"ready at (http://\S+:(\d+))", line) for line in process.stdout)), None
            )
            server = Served(process, found and found[1], found and int(found[2]), log)
            assert found, server.log()
            yield server
        finally:
            process.terminate()
            try:
                process.wait(15)
            except subprocess.TimeoutExpired:
                process.kill()


def run(*arguments, **options):
    return subprocess.run([*TAVOLATA, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options)
