"""Both games as PettingZoo AEC environments with action masks."""

try:
    from tavolata.lab.rl.environment import GameEnv, env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium", "numpy"):
        raise
    raise ModuleNotFoundError(
        'The environments need the rl extra. In your Tavolata checkout, run: pip install ".[rl]"', name=error.name
    ) from error

__all__ = ["GameEnv", "env"]
