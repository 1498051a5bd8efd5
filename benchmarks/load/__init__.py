"""What the benchmarks of the server share: its processes, and the phones that play on it."""
