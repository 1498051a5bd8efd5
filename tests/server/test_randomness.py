import os
from random import Random

from tavolata.table.randomness import Randomness


def test_a_tables_chance_is_the_systems_bytes_in_order_fetched_a_block_at_a_time(monkeypatch):
    source, blocks = Random(0), []
    monkeypatch.setattr(os, "urandom", lambda size: blocks.append(source.randbytes(size)) or blocks[-1])
    rng = Randomness().games
    drawn = [rng.getrandbits(3) for _ in range(5000)]
    assert len(blocks) == 2
    assert drawn == [byte >> 5 for byte in b"".join(blocks)[:5000]]
