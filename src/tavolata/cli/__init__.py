"""The `tavolata` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import sys
from typing import Annotated

import typer

from tavolata.cli.records import backup, replay, voted
from tavolata.cli.serve import serve
from tavolata.cli.simulate import CONTEXT_SETTINGS, simulate
from tavolata.cli.words import judge, lists_app

_app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        typer.echo(f"tavolata {version('tavolata')}")
        raise typer.Exit


@_app.callback()
def _about(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Crack List and Gnammotti, played with friends on their phones."""


_app.command()(serve)
_app.command(context_settings=CONTEXT_SETTINGS)(simulate)
_app.command()(judge)
_app.command()(backup)
_app.command()(replay)
lists_app.command()(voted)
_app.add_typer(lists_app, name="lists")


def main() -> None:
    # Redirected output on Windows is in a code page, which has no emoji for a player's name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    _app(prog_name="tavolata")
