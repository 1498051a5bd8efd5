"""Tables that play on while things break around them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from benchmarks.load.command import BenchError, Figures, print_table
from benchmarks.load.ledger import Ledger
from benchmarks.load.pace import play_until, seated, together
from benchmarks.load.party import Party
from benchmarks.load.players import Players
from benchmarks.load.processes import Server

_RECOVERY_SECONDS = 60
_POLL_SECONDS = 0.02


async def recovery(parties: Sequence[Party]) -> float:
    """The seconds until every table has made a new move and shown it on all four screens."""
    # The next move to be counted may have been sent before now, so it takes two.
    start, goals = time.monotonic(), {party: party.moves + 2 for party in parties}
    while late := [party for party, goal in goals.items() if party.moves < goal]:
        if time.monotonic() - start > _RECOVERY_SECONDS:
            raise BenchError(f"{len(late)} tables had not resumed after {_RECOVERY_SECONDS} seconds.")
        await asyncio.sleep(_POLL_SECONDS)
    return round(time.monotonic() - start, 2)


async def play_through(
    faults: Callable[[Sequence[Party]], Awaitable[Figures]],
    servers: Sequence[Server],
    database: str,
    tables: int,
    players: Players,
    patience: float | None = None,
) -> Figures:
    """Play flat out while `faults` runs, then kill every server and audit what is stored."""
    ledger, figures = Ledger(), Figures()
    players.study()
    async with seated(lambda: Party(servers, players, ledger, patience), tables) as parties:

        async def break_things() -> None:
            await recovery(parties)
            figures.update(await faults(parties))

        await together([break_things(), play_until(parties, lambda _: bool(figures))])
        for server in servers:
            await server.kill()
    resent = sum(phone.resends for party in parties for phone in party.phones)
    return figures | ledger.audit(await ledger.read_logs(database)) | {"resent": resent, "tables": tables}


def show(figures: Figures) -> None:
    rows = [(name, value) for name, value in figures.items() if not isinstance(value, dict)]
    print_table(("Figure", "Value"), rows)


def exit_code(figures: Figures | None) -> int:
    return int(figures is None or bool(figures["lost"] or figures["duplicated"]))
