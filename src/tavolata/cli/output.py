"""What every command prints in the same way."""

from typing import NoReturn

import typer


def printable(text: str) -> str:
    """Players' text must not reach a terminal as control codes."""
    return "".join(char if char.isprintable() else " " for char in text)


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(printable(message), err=True)
    raise typer.Exit(status)
