"""Games without a server: play one from Python, or have bots play thousands. `tavolata.lab.rl` is for PettingZoo."""

from tavolata.lab.game import Game
from tavolata.lab.report import Report
from tavolata.lab.scenario import Scenario
from tavolata.lab.simulation import simulate

__all__ = ["Game", "Report", "Scenario", "simulate"]
