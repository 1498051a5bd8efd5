"""What Tavolata keeps in PostgreSQL, all in one schema of its own, and which format that has."""

from contextlib import closing

from tavolata.store.contract import StoreError
from tavolata.store.postgres_connection import Database, PgConnection

_MIGRATION_SECONDS = 3600
_LOCK = int.from_bytes(b"TAVO")

MIGRATIONS = (
    """
    CREATE TABLE tavolata.nodes (id bigint PRIMARY KEY, caller text NOT NULL, until timestamptz NOT NULL);
    CREATE TABLE tavolata.tables (
        code text PRIMARY KEY, at float8 NOT NULL, owner bigint REFERENCES tavolata.nodes ON DELETE SET NULL
    ) WITH (fillfactor = 50);
    CREATE INDEX ON tavolata.tables (owner);
    CREATE TABLE tavolata.entries (
        code text REFERENCES tavolata.tables ON DELETE CASCADE, seq integer, at float8 NOT NULL, body bytea NOT NULL,
        PRIMARY KEY (code, seq)
    );
    CREATE UNLOGGED TABLE tavolata.mail (
        recipient bigint, id bigint GENERATED ALWAYS AS IDENTITY, sender bigint NOT NULL, body bytea NOT NULL,
        PRIMARY KEY (recipient, id)
    ) WITH (vacuum_truncate = false);
    """,
    # A node of format 1 gives no url, and logs the name of the constraint that refuses its lease.
    """
    DROP TABLE tavolata.mail;
    ALTER TABLE tavolata.nodes ADD url text, ADD secret text,
        ADD CONSTRAINT "this node is too old: upgrade Tavolata" CHECK (url IS NOT NULL) NOT VALID;
    """,
)
"""Format N is what the first N scripts make. Add to the end, and never edit one that was released."""

_HAS_FORMAT = "SELECT FROM pg_tables WHERE schemaname = 'tavolata' AND tablename = 'format'"

# One statement, so nodes that start together take turns, and one that freezes keeps nobody waiting. Nodes of the
# older release lose their leases, and with them the right to write.
_STEP = """
    DO $step$ BEGIN
        PERFORM pg_advisory_xact_lock({lock});
        IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'tavolata') THEN
            CREATE SCHEMA tavolata;
        END IF;
        IF NOT EXISTS ({has_format}) THEN
            CREATE TABLE tavolata.format (version integer PRIMARY KEY);
        END IF;
        INSERT INTO tavolata.format VALUES ({number}) ON CONFLICT DO NOTHING;
        IF FOUND THEN
            {script}
            DELETE FROM tavolata.nodes;
        END IF;
    END $step$
"""


async def format_of(database: Database, connection: PgConnection) -> int:
    """0 for a blank database. Only reads, so one that is refused stays as it was."""
    if not await connection.fetch(_HAS_FORMAT):
        return 0
    [(version,)] = await connection.fetch("SELECT coalesce(max(version), 0) FROM tavolata.format")
    if version > len(MIGRATIONS):
        raise StoreError(
            f"The database at {database.place} is in format {version}, from a newer release; this one reads up to "
            f"{len(MIGRATIONS)}. Upgrade Tavolata. The database was not changed."
        )
    return int(version)


async def migrate(database: Database, version: int) -> None:
    with closing(PgConnection(database, _MIGRATION_SECONDS)) as connection:
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            await connection.run(_STEP.format(lock=_LOCK, has_format=_HAS_FORMAT, number=number, script=script))
