"""The rules of each game, pure: no I/O, no clock and no chance but the generator they are handed."""

from tavolata.games.contract import Order, Outcome, Pace, RefusedError, Rules, View, Wait
from tavolata.games.match import Match

__all__ = ["Match", "Order", "Outcome", "Pace", "RefusedError", "Rules", "View", "Wait"]
