"""Where a server's tables get their chance. Tests hand in seeded generators."""

from dataclasses import dataclass, field
from random import Random, SystemRandom


@dataclass(kw_only=True)
class Randomness:
    games: Random = field(default_factory=SystemRandom)
    """Shuffles and blind picks."""
    bots: Random = field(default_factory=SystemRandom)
    """The bots' choices and pauses."""
