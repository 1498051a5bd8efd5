"""The worst that one address can do at the default limits, and what another table feels of it."""

from benchmarks.neighbours.measure import main

__all__ = ["main"]
