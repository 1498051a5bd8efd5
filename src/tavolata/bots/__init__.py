"""Players that see only their own seat's view."""

from tavolata.bots.contract import LEVELS, Bot, BotLevel

__all__ = ["LEVELS", "Bot", "BotLevel"]
