"""Both games as PettingZoo AEC environments with action masks."""

from tavolata.lab.extras import missing_extra

try:
    from tavolata.lab.rl.environment import GameEnv, env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium", "numpy"):
        raise
    raise missing_extra("rl", error) from error

__all__ = ["GameEnv", "env"]
