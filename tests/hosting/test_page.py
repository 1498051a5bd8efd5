"""docs/hosting.md says what the code does."""

import re

import pytest
import typer

from tavolata.cli.serve import serve
from tavolata.cluster.relay import MAX_UNSENT_BYTES
from tavolata.referee.listfiles import ownlists
from tavolata.server import limits as server
from tavolata.table import limits as table
from tests.hosting.deployed import ROOT

PAGE = (ROOT / "docs/hosting.md").read_text()
KIB, MIB = 1024, 1024 * 1024


def test_every_setting_is_there_with_its_variable_and_default():
    app = typer.Typer(add_completion=False)
    app.command()(serve)
    options = typer.main.get_command(app).params
    rows = {flag: rest for flag, *rest in re.findall(r"^\| `(--[\w-]+)` \| `(\w+)` \| (.*?) \|", PAGE, re.MULTILINE)}
    assert {flag: variable for flag, (variable, _) in rows.items()} == {each.opts[0]: each.envvar for each in options}
    numbers = {each.opts[0]: each.default for each in options if type(each.default) in (int, float)}
    assert {flag: float(rows[flag][1].replace(",", "")) for flag in numbers} == numbers


@pytest.mark.parametrize(
    "row",
    [
        f"One message | {server.MAX_MESSAGE_BYTES // MIB} MiB",
        f"has not read | {server.MAX_OUTBOX_BYTES // KIB} KiB",
        f"node has not read | {MAX_UNSENT_BYTES // MIB} MiB",
        f"{server.BURST_SECONDS} seconds' worth at once. Each {server.MESSAGE_UNIT_BYTES // KIB} KiB",
        f"from an address | {server._BUSY_SOCKETS} sockets' worth",
        f"from an address | {server._HEAVY_PER_MINUTE} a minute",
        f"daily lists, from an address | {server._LOOKUPS_PER_MINUTE} a minute",
        f"{ownlists.MAX_FILE_BYTES // KIB} KiB, and {ownlists.MAX_UNPACKED_BYTES // MIB} MiB unpacked",
        f"{ownlists.MAX_LISTS} lists, {ownlists.MAX_ANSWERS_PER_LIST:,} answers in each, {ownlists.MAX_ANSWERS:,} in",
        f"A name | {table.MAX_NAME} characters",
        f"Players at a table | {table.MAX_PLAYERS} |",
        f"Players and spectators | {table.MAX_PEOPLE} |",
        f"screens at a table | {table.MAX_SCREENS} |",
        f"{table.MAX_SOCKETS_PER_DEVICE} for each device; {table.MAX_VISITORS} that have not joined",
        f"log | {table.MAX_LOG_BYTES // MIB} MiB",
    ],
)
def test_the_limits_are_those_of_the_code(row):
    assert row in PAGE
