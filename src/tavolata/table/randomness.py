"""Where a server's tables get their chance. Tests hand in seeded generators."""

import os
from dataclasses import dataclass, field
from random import Random, SystemRandom

_BLOCK_BYTES = 4096


class BufferedSystemRandom(SystemRandom):
    """The system's bytes, fetched a block at a time, for one thread.

    Each fetch hands the interpreter to any busy thread, and a shuffle would fetch hundreds of times.
    """

    def __init__(self) -> None:
        super().__init__()
        self._unused = bytearray()

    def getrandbits(self, k: int, /) -> int:
        size = (k + 7) // 8
        if len(self._unused) < size:
            self._unused += os.urandom(max(size, _BLOCK_BYTES))
        number = int.from_bytes(self._unused[:size])
        del self._unused[:size]
        return number >> (size * 8 - k)


@dataclass(kw_only=True)
class Randomness:
    games: Random = field(default_factory=BufferedSystemRandom)
    """Shuffles and blind picks."""
    bots: Random = field(default_factory=SystemRandom)
    """The bots' choices and pauses."""
    reactions: Random = field(default_factory=Random)
    """Whether a bot reacts, which changes no game."""
