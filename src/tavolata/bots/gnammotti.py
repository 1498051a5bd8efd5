"""Gnammotti's bots."""

from random import Random

from tavolata.bots.contract import Bot, BotLevel
from tavolata.games import View
from tavolata.games.gnammotti import RULES, Board, Command, Hand


def _random(view: View[Board, Hand], rng: Random) -> Command:
    return rng.choice(RULES.legal(view))


BOTS: dict[BotLevel, Bot] = {"random": _random, "easy": _random, "normal": _random, "hard": _random}
