"""All that any phone was shown, held against what the database holds in the end."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec import json

from benchmarks.load.phone import Notice
from tavolata.games import RefusedError
from tavolata.store import DamagedError
from tavolata.store.opening import open_to_read
from tavolata.table.history.events import Entry
from tavolata.table.history.log_reader import replay
from tavolata.table.live.broadcaster import hand_view
from tavolata.table.lobby.state import TableState

_ROUNDING_SECONDS = 0.06
"""An entry's time is stored to the nearest tenth of a second."""


@dataclass(slots=True)
class _Observation:
    """One entry of a log, as the phones saw it."""

    first_at: float
    hashes: set[int] = field(default_factory=set)
    """Hashes of the boards and the hands."""
    acks: set[str] = field(default_factory=set)


@dataclass
class _Record:
    observations: dict[int, _Observation] = field(default_factory=dict)
    refused: set[str] = field(default_factory=set)


class Auditor:
    def __init__(self) -> None:
        self._records = defaultdict[str, _Record](_Record)

    def note(self, code: str, notice: Notice) -> None:
        record = self._records[code]
        if notice.type == "update":
            observation = record.observations.setdefault(notice.seq, _Observation(time.time()))
            if notice.game:
                observation.hashes |= {hash(bytes(notice.game.board)), hash(bytes(notice.game.hands))}
            if notice.ack:
                observation.acks.add(notice.ack)
        elif notice.id and notice.code != "storage":
            record.refused.add(notice.id)

    async def read_logs(self, database: str) -> dict[str, list[bytes]]:
        store, logs = await open_to_read(database), {}
        try:
            for code in self._records:
                with suppress(DamagedError):
                    logs[code] = await store.read(code)
        finally:
            await store.close()
        return logs

    def audit(self, logs: Mapping[str, Sequence[bytes]]) -> dict[str, int]:
        counts = Counter(acknowledged=0, shown=0, lost=0, duplicated=0)
        for code, record in self._records.items():
            bodies = logs.get(code, ())
            entries = [json.decode(body, type=Entry) for body in bodies]
            ids = Counter(entry.id for entry in entries if entry.id)
            acks = {ack for observation in record.observations.values() for ack in observation.acks}
            counts["acknowledged"] += len(acks)
            counts["shown"] += len(record.observations)
            counts["lost"] += len(record.observations.keys() - _kept(record.observations, bodies))
            # A resend that is refused although it is stored was put to the rules twice, and only luck stopped it.
            counts["duplicated"] += ids.total() - len(ids) + len(record.refused & ids.keys())
        return dict(counts)


def _kept(observations: Mapping[int, _Observation], bodies: Sequence[bytes]) -> set[int]:
    kept, ids = set(), set()
    for seq, (entry, hashes) in enumerate(_replayed(bodies), 1):
        ids.add(entry.id)
        observation = observations.get(seq)
        # An entry younger than its first showing was lost, and then made again by a resend.
        if (
            observation
            and observation.hashes <= hashes
            and observation.acks <= ids
            and entry.at <= observation.first_at + _ROUNDING_SECONDS
        ):
            kept.add(seq)
    return kept


def _replayed(bodies: Sequence[bytes]) -> Iterator[tuple[Entry, set[int]]]:
    """Each entry with the board and the hands that follow from it, as far as the log can be followed."""
    state = TableState()
    with suppress(RefusedError):
        for body in bodies:
            *_, (entry, _) = replay(state, [body])
            parts: list[object] = []
            if state.game:
                match = state.game.match
                hands = ([hand_view(state.game, seat)] for seat in range(len(state.seats)))
                parts = [match.rules.board(match.state), *hands]
            yield entry, {hash(json.encode(part)) for part in parts}
