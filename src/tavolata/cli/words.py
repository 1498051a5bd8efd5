"""`tavolata judge` and `tavolata lists`. The referee is imported inside each command, so that `--help` is quick."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from tavolata.cli.output import fail, printable


def _known_language(code: str) -> str:
    from tavolata import referee

    if code.lower() not in referee.LANGUAGES:
        raise typer.BadParameter(str(referee.UnknownLanguageError(code)))
    return code.lower()


_LangOption = Annotated[
    str, typer.Option(help="The language of the words, such as en.", metavar="CODE", callback=_known_language)
]
_PREVIEWED = 5

lists_app = typer.Typer(help="Show the lists of the red deck, or check a file of your own.")


def judge(
    list_id: Annotated[str, typer.Argument(metavar="LIST", help="An id from `tavolata lists`, such as animals.")],
    answers: Annotated[
        list[str] | None, typer.Argument(metavar="[ANSWER]...", help="With none, standard input, one a line.")
    ] = None,
    lang: _LangOption = "it",
    letter: Annotated[str | None, typer.Option(metavar="X", help="The card played, A to Z.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Ask the referee about some answers, each on its own."""
    from tavolata import referee

    if letter is not None and not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
        raise typer.BadParameter(f"{letter!r} is not one letter from A to Z.", param_hint="--letter")
    try:
        words = referee.load_list(lang, list_id)
    except referee.UnknownListError as error:
        fail(str(error), status=2)
    for answer in answers or _typed_lines():
        ruling = words.judge(answer, letter)
        if as_json:
            _print_json(ruling.report(answer))
        else:
            cards = f", with {' or '.join(ruling.letters)}" if ruling.letters else ""
            meant = f" for {ruling.spelling}" if ruling.reason == "typo" else ""
            instead = f": {ruling.known_as}" if ruling.known_as else ""
            why = ruling.reason.replace("_", " ") + meant + instead
            typer.echo(f"{printable(answer)}: {ruling.verdict} ({why}){cards}")


@lists_app.callback(invoke_without_command=True)
def _deck(
    context: typer.Context,
    lang: _LangOption = "it",
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON array.")] = False,
) -> None:
    if context.invoked_subcommand:
        return
    from tavolata import referee

    columns = ("id", "title", "level", "kind", "answers", "initials")
    rows = []
    deck = referee.catalogue(lang)
    for info in deck:
        words = referee.load_list(lang, info.id)
        rows.append((info.id, info.title, info.level, info.kind, words.answer_count, words.initials))
    if as_json:
        described = [dict(zip(columns, row, strict=True)) for row in rows]
        _print_json(
            [{**row, "emoji": info.emoji, "packs": info.packs} for row, info in zip(described, deck, strict=True)]
        )
    else:
        lines = [(*map(str, cells), "".join(initials)) for *cells, initials in rows]
        _print_columns([columns, *lines])


@lists_app.command("check")
def _check(
    file: Annotated[Path, typer.Argument(help="A text, CSV, JSON or xlsx file.")],
    layout: Annotated[
        str | None, typer.Option(metavar="NAME", help="What it holds: blocks, titles, answers, columns, rows or pairs.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON array, with every answer.")] = False,
) -> None:
    """Show what a file of your own lists holds, or why it cannot be read."""
    from tavolata import referee

    try:
        with file.open("rb") as stream:
            lists = referee.read_lists(stream.read(referee.MAX_FILE_BYTES + 1), file.name, layout)
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except referee.ListFileError as error:
        fail(f"{file}: {error}{_advice(error.other_layouts)}", status=2 if error.code == "unknown_layout" else 1)
    if lists.other_layouts:
        typer.echo(f"{file}: read as {lists.layout}.{_advice(lists.other_layouts)}", err=True)
    if as_json:
        _print_json([{"title": own.title, "answers": own.answers} for own in lists])
        return
    for own in lists:
        typer.echo(f"{own.title}: {_summary(own.answers)}")


def _advice(layouts: Sequence[str]) -> str:
    flags = " or ".join(f"--layout {layout}" for layout in layouts)
    return f" If it is laid out another way, try {flags}." if layouts else ""


def _summary(answers: Sequence[str]) -> str:
    if not answers:
        return "no answers, so the players judge it"
    noun = "answer" if len(answers) == 1 else "answers"
    preview = ", ".join(answers[:_PREVIEWED])
    if len(answers) > _PREVIEWED:
        preview += ", …"
    return f"{len(answers)} {noun} ({preview})"


def _typed_lines() -> Iterator[str]:
    """Lines as they arrive, so that another program can ask and wait. A Windows file need not be UTF-8."""
    for line in sys.stdin.buffer:
        try:
            text = line.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = line.decode("cp1252", errors="replace")
        yield text.rstrip("\r\n")


def _print_json(value: object) -> None:
    # As bytes, because JSON is UTF-8 whatever the terminal is.
    typer.echo(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def _print_columns(rows: Sequence[Iterable[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())
