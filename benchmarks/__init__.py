"""Benchmarks, run with `scripts/bench NAME` (docs/performance.md)."""
