"""A real PostgreSQL in a temporary folder, on loopback. Benchmarks use it too, so it needs nothing of pytest.

with Postgres() as postgres, postgres.database() as url:
    ...
"""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil

_USER = "tavolata"
_HOMES = ("usr/lib/postgresql/*", "usr/pgsql-*", "opt/homebrew/opt/postgresql*", "usr/local/opt/postgresql*")


def binaries():
    on_path = [Path(found).resolve() for found in [shutil.which("initdb")] if found]
    installed = [found for home in _HOMES for found in sorted(Path("/").glob(f"{home}/bin/initdb"), reverse=True)]
    for initdb in (*on_path, *installed):
        if initdb.with_name("postgres").exists():
            return initdb.parent
    raise RuntimeError("PostgreSQL is not installed. Try `apt-get install postgresql` or `brew install postgresql`.")


def free_port():
    """Below the ports that the system hands to clients, so that none takes it while its server restarts."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", 15_000 + secrets.randbelow(15_000)))
            return probe.getsockname()[1]


def _unprivileged():
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres:
    """Without `fsync` it still loses no commit when its processes are killed, but is too quick for a benchmark."""

    def __init__(self, *, fsync=True):
        self.port, self.password = free_port(), secrets.token_hex(12)
        self._bin, self._owner, self._fsync = binaries(), _unprivileged(), fsync
        self._process = None
        self._frozen = []
        self._numbers = count(1)

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="tavolata-postgres-"))
        try:
            self._create()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    def start(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": self._fsync,
        }
        log = self._folder / "log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                [self._bin / "postgres", "-D", "data", *(f"--{name}={value}" for name, value in settings.items())],
                stdout=output,
                stderr=output,
                cwd=self._folder,
                env={"LC_ALL": "C"},
                **self._owner,
            )
        give_up = time.monotonic() + 60
        while subprocess.run([self._bin / "pg_isready", "-q", "-d", self.url("postgres")]).returncode:
            if self._process.poll() is not None or time.monotonic() > give_up:
                raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.02)

    def stop(self, *, crash=False):
        """After a `crash`, the next start has to recover from the write-ahead log."""
        self.thaw()
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait(60)
            self._process = None

    def restart(self, *, crash=False):
        self.stop(crash=crash)
        self.start()

    def use_tls(self, certificate, key):
        for source, name in ((certificate, "server.crt"), (key, "server.key")):
            copy = shutil.copy(source, self._folder / "data" / name)
            if self._owner:
                os.chown(copy, self._owner["user"], self._owner["group"])
        self.sql(self.url("postgres"), "ALTER SYSTEM SET ssl = on")
        self.restart()

    def freeze(self):
        """Connections stay open, and nothing answers on them."""
        server = psutil.Process(self._process.pid)
        server.suspend()
        self._frozen = [server, *server.children()]
        for process in self._frozen:
            with suppress(psutil.NoSuchProcess):
                process.suspend()

    def thaw(self):
        while self._frozen:
            with suppress(psutil.NoSuchProcess):
                self._frozen.pop().resume()

    def url(self, name):
        return f"postgresql://{_USER}:{self.password}@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def database(self):
        """The URL of a new, empty database. A server that was left stopped or frozen is running again afterwards."""
        name = f"evening_{next(self._numbers)}"
        self.sql(self.url("postgres"), f"CREATE DATABASE {name}")
        try:
            yield self.url(name)
        finally:
            self.thaw()
            if not self._process:
                self.start()
            self.sql(self.url("postgres"), f"DROP DATABASE {name} WITH (FORCE)")

    def sql(self, url, statements):
        """The rows of the answer, a line each."""
        return self.run("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-d", url, "-c", statements).splitlines()

    def run(self, program, *arguments, **options):
        """One of PostgreSQL's own programs, and what it printed."""
        done = subprocess.run([self._bin / program, *arguments], capture_output=True, text=True, timeout=120, **options)
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stderr}")
        return done.stdout

    def _create(self):
        (self._folder / "password").write_text(self.password)
        if self._owner:
            for path in (self._folder, self._folder / "password"):
                os.chown(path, self._owner["user"], self._owner["group"])
        flags = ("--auth=password", "--pwfile=password", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.run("initdb", "-D", "data", "-U", _USER, *flags, cwd=self._folder, **self._owner)
