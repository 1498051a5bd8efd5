"""Connections to PostgreSQL, and their failures in words that never hold the password."""

import asyncio
import os
import secrets
import socket
import ssl
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

import asyncpg

from tavolata.store.contract import DamagedError, StoreError
from tavolata.store.postgres_url import connect_arguments

T = TypeVar("T")

_NO_ROOT = (
    "The PostgreSQL URL's sslmode checks the server's certificate, but ~/.postgresql/root.crt is missing. "
    "Add sslrootcert=FILE, or sslrootcert=system for the authorities that this machine trusts."
)
_BAD_URL = (
    "The PostgreSQL URL cannot be read. It goes postgresql://USER:PASSWORD@HOST:PORT/DATABASE?sslmode=MODE, "
    "with any @ : / ? # & or % in the password percent-encoded."
)
# A plan is kept for the connection's life, so one that was made while a table was empty must not scan it when full.
_SESSION = """
    SET statement_timeout = {milliseconds};
    SET default_transaction_isolation = 'read committed';
    SET enable_seqscan = off;
    SET jit = off;
"""
_DURABLE = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
_EPHEMERAL = "SET synchronous_commit = off"


class Database:
    """Where the database is, and the name by which it knows all of this process's connections."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
        except ValueError:
            raise StoreError(_BAD_URL) from None
        # Otherwise a piece of the password would be taken for the host or the database, and be quoted as one.
        if url.count("@") > min(parts.netloc.count("@"), 1) or "#" in url:
            raise StoreError(_BAD_URL)
        self._url = url
        self.place = parts.netloc.rpartition("@")[2] + parts.path or "its default address"
        self.caller = f"tavolata {secrets.token_hex(8)}"

    async def connect(self) -> "asyncpg.Connection[Any]":
        try:
            return await asyncpg.connect(
                **connect_arguments(self._url), server_settings={"application_name": self.caller}
            )
        except (ValueError, OverflowError, IndexError) as error:
            if isinstance(error, OSError):
                raise
            raise StoreError(_NO_ROOT if "root certificate file" in str(error) else _BAD_URL) from None


class PgConnection:
    """One connection, on which every call is a whole transaction: a process that freezes leaves none open.

    An `ephemeral` one is for what matters only while the database stays up. It does not wait for the disk, so it never
    reconnects, which would hide a restart. Any other reconnects on the call after a failure.
    """

    def __init__(self, database: Database, statement_seconds: float, *, ephemeral: bool = False) -> None:
        self._database, self._statement_seconds, self._is_ephemeral = database, statement_seconds, ephemeral
        self._connection: asyncpg.Connection[Any] | None = None
        self._lock = asyncio.Lock()
        self._failure: StoreError | None = None
        self._is_closed = False

    async def fetch(self, query: str, *arguments: Any) -> list[Any]:
        return await self._use(lambda connection: connection.fetch(query, *arguments))

    async def run(self, script: str) -> None:
        await self._use(lambda connection: connection.execute(script))

    async def listen(self, channel: str, wake: Callable[[], None]) -> None:
        """`wake` is also called if the connection is lost."""

        async def add_listeners(connection: "asyncpg.Connection[Any]") -> None:
            connection.add_termination_listener(lambda _: wake())
            await connection.add_listener(channel, lambda *_: wake())

        await self._use(add_listeners)

    def close(self) -> None:
        self._is_closed = True
        self._disconnect()

    async def _use(self, work: Callable[["asyncpg.Connection[Any]"], Awaitable[T]]) -> T:
        earlier = self._failure
        async with self._lock:
            # Those who queued behind a failure share it, or each would wait out a hung database in turn.
            if self._is_closed or self._failure is not earlier:
                raise self._failure or StoreError("The connection to PostgreSQL is closed.")
            try:
                async with asyncio.timeout(self._statement_seconds):
                    return await work(await self._connected())
            except asyncio.CancelledError:
                self._disconnect()
                raise
            except StoreError:
                raise
            except (asyncpg.DataCorruptedError, asyncpg.IndexCorruptedError) as error:
                raise DamagedError(f"Its part of the database is corrupt: {_cause(error)}") from None
            except Exception as error:
                self._disconnect()
                self._failure = StoreError(f"Cannot use PostgreSQL at {self._database.place}: {_cause(error)}.")
                raise self._failure from None

    async def _connected(self) -> "asyncpg.Connection[Any]":
        if self._connection and (self._is_ephemeral or not self._connection.is_closed()):
            return self._connection
        connection = self._connection = await self._database.connect()
        if self._is_closed:
            connection.terminate()
        session = _SESSION.format(milliseconds=round(self._statement_seconds * 1000))
        await connection.execute(session + (_EPHEMERAL if self._is_ephemeral else _DURABLE))
        return connection

    def _disconnect(self) -> None:
        self._is_closed |= self._is_ephemeral
        if self._connection:
            self._connection.terminate()
            self._connection = None


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, socket.gaierror):
        return "there is no host of that name"
    if isinstance(error, ssl.SSLCertVerificationError):
        cause = error.verify_message.rstrip(".")
        return f"its certificate is not trusted ({cause}). Give its authority's as sslrootcert=FILE in the URL"
    if isinstance(error, OSError) and error.errno and not isinstance(error, ssl.SSLError):
        return os.strerror(error.errno) + (f" for {error.filename}" if error.filename else "")
    # The lines after the first may quote a row.
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__
