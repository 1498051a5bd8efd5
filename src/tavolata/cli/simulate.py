"""`tavolata simulate`. The lab is imported only when the command runs, so that `--help` stays quick."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer
from typer import Argument, Option

from tavolata.cli.output import fail

if TYPE_CHECKING:
    from tavolata.kits import GameKit

CONTEXT_SETTINGS = {"allow_extra_args": True, "ignore_unknown_options": True}
"""Mount the command with these: they let the table options, which depend on the game, through to it."""

_GAMES = 1000


def simulate(
    context: typer.Context,
    game: Annotated[str, Argument(help="cracklist or gnammotti.", show_default=False)],
    players: Annotated[int | None, Option(help="Seats at the table.", show_default="4, or one for each bot")] = None,
    games: Annotated[
        int | None, Option(help="Games to play.", show_default=f"{_GAMES}, or 1 with --transcript")
    ] = None,
    seed: Annotated[int, Option(help="The same seed gives the same results.")] = 0,
    bots: Annotated[str, Option(help="random, easy, normal or hard; or one for each seat: hard,easy.")] = "normal",
    alternate: Annotated[bool, Option("--alternate", help="Move the bots one seat along after each game.")] = False,
    starter: Annotated[int | None, Option(help="The player who starts, from 1.", show_default="chance")] = None,
    honoured: Annotated[int | None, Option(help="The player on Gnammotti's personalised card, from 1.")] = None,
    lang: Annotated[str, Option(help="The language of Crack List's decks, such as en.")] = "it",
    deck: Annotated[Path | None, Option(help="Card counts in TOML.", metavar="FILE")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the report as JSON.")] = False,
    transcript: Annotated[bool, Option("--transcript", help="Tell the first game in plain words.")] = False,
    plot: Annotated[Path | None, Option(help="Draw the report: PNG, SVG or PDF.", metavar="FILE")] = None,
    workers: Annotated[int | None, Option(help="Processes to play in.", show_default="one for each core")] = None,
    list_options: Annotated[bool, Option("--options", help="List the game's table options and stop.")] = False,
    paces: Annotated[str, Option(help="normal, relaxed or child for each seat: child,normal.")] = "",
) -> None:
    """Play bots against each other, and report length, draws and wins.

    Table options follow the game's name, as in: tavolata simulate cracklist --rounds 1 --jokers
    """
    import msgspec

    from tavolata import lab
    from tavolata.games import RefusedError
    from tavolata.lab import deckfile, options, scenario, simulation, wording
    from tavolata.lab.workers import cores

    # The lab checks these against the levels and paces that exist.
    levels: list[Any] = [level.strip() for level in bots.split(",")]
    seat_paces: list[Any] = [pace.strip() for pace in paces.split(",")] if paces else []
    if players is None:
        players = len(levels) if len(levels) > 1 else 4
    if games is None:
        games = 1 if transcript else _GAMES
    try:
        kit = scenario.kit_named(game)
        if list_options:
            return _print_options(kit)
        table = lab.Scenario(
            game,
            players,
            options=options.parse_flags(kit, context.args) | (deckfile.read_deck(kit, deck) if deck else {}),
            lang=lang.lower(),
            starter=_seat("--starter", starter, players),
            honoured=_seat("--honoured", honoured, players),
            paces=seat_paces,
        )
        draw = _plotter(plot) if plot else None
        with _progress_bar(games) as progress:
            workers = cores() if workers is None else workers
            report = lab.simulate(
                table, games=games, seed=seed, bots=levels, alternate=alternate, workers=workers, progress=progress
            )
        story = simulation.Series.from_bots(table, seed, levels, alternate).play(0).transcript() if transcript else []
        if as_json:
            typer.echo(msgspec.json.encode(msgspec.to_builtins(report) | ({"transcript": story} if story else {})))
        else:
            typer.echo("\n".join([*story, "", wording.summary(report)]).lstrip())
        if draw and plot:
            draw(report, plot)
    except RefusedError as error:
        _fail(str(error))
    except BrokenExecutor:
        _fail("A worker stopped before it had finished, perhaps for lack of memory. Try fewer --workers.")


def _seat(flag: str, player: int | None, players: int) -> int | None:
    if player is not None and not 1 <= player <= players:
        _fail(f"{flag} takes a player from 1 to {players}, not {player}.")
    return None if player is None else player - 1


def _print_options(kit: "GameKit") -> None:
    from tavolata.lab.options import describe_flags

    rows = describe_flags(kit)
    width = max(len(flag) for flag, _, _ in rows)
    for flag, takes, default in rows:
        typer.echo(f"{flag:<{width}}  {takes}" + (f" (default: {default})" if default else ""))


def _plotter(path: Path) -> Callable[[Any, Path], None]:
    try:
        from tavolata.lab.plot import check_path, draw
    except ModuleNotFoundError as error:
        _fail(str(error))
    check_path(path)
    return draw


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done)


def _fail(message: str) -> NoReturn:
    fail(message, status=2)
