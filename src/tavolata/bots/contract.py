"""What a bot is."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal, TypeAlias, get_args

from tavolata.games import View

BotLevel = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)

Bot: TypeAlias = Callable[[View[Any, Any], Random], Any]
"""Given the view of an awaited seat, the move that a person in that seat might send."""
