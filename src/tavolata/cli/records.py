"""The commands that read what has been played: `backup`, `replay` and `lists voted`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from tavolata.cli.output import fail, printable
from tavolata.cli.serve import Database
from tavolata.settings import default_database


def backup(file: Annotated[Path, typer.Argument(help="Where to put the copy.")], db: Database = None) -> None:
    """Copy an SQLite database safely, even while a server is using it."""
    from tavolata.store import StoreError
    from tavolata.store.opening import is_postgres, sqlite_path
    from tavolata.store.sqlite_file import back_up

    database = db or default_database()
    if is_postgres(database):
        fail("This command copies SQLite files. Back PostgreSQL up with pg_dump.", 2)
    try:
        back_up(sqlite_path(database), file)
    except StoreError as error:
        fail(str(error))
    typer.echo(f"Saved {file}")


def replay(file: Annotated[Path, typer.Argument(help="A game exported from its final screen.")]) -> None:
    """Tell an exported game in plain words."""
    from tavolata.games import RefusedError
    from tavolata.table.history import exports

    try:
        data = file.read_bytes()
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    try:
        for line in exports.tell(exports.read_export(data)):
            typer.echo(printable(line))
    except RefusedError as error:
        fail(f"{file}: {error}")


def voted(
    db: Database = None, as_json: Annotated[bool, typer.Option("--json", help="Print a JSON array.")] = False
) -> None:
    """Show the answers that tables have voted in, commonest first, to improve the deck."""
    import asyncio

    from tavolata.store import StoreError

    try:
        counts = asyncio.run(_count_votes(db or default_database()))
    except StoreError as error:
        fail(str(error))
    rows = [
        {"language": language, "list": list_id, "answer": answer, "tables": tables}
        for (language, list_id, answer), tables in sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    ]
    if as_json:
        typer.echo(json.dumps(rows))
        return
    for row in rows:
        typer.echo(printable("{tables:>4}  {language}  {list}: {answer}".format(**row)))
    if not rows:
        typer.echo("No table has voted an answer in yet.")


async def _count_votes(database: str) -> Counter[tuple[str, str, str]]:
    from tavolata.games import RefusedError
    from tavolata.kits.cracklist_lists import WordLists
    from tavolata.store import DamagedError
    from tavolata.store.opening import open_to_read
    from tavolata.table.history.log_reader import restore

    counts = Counter[tuple[str, str, str]]()
    store = await open_to_read(database)
    try:
        for code in await store.tables():
            try:
                state = restore(await store.read(code))
            except (DamagedError, RefusedError):
                typer.echo(f"Table {code} is damaged, and was left out.", err=True)
            else:
                lists = state.resources["cracklist"]
                assert isinstance(lists, WordLists)
                counts.update({(vote.language, vote.list, vote.text.lower()) for vote in lists.voted})
    finally:
        await store.close()
    return counts
