from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tavolata.referee.matching.once import once


def test_threads_that_ask_together_share_one_load():
    together, loads = Barrier(4), []

    @once
    def load(name):
        loads.append(name)
        return [sum(range(500_000))]

    def ask(name):
        together.wait()
        return load(name)

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(ask, ["animals"] * 4))
    assert (loads, len(set(map(id, results)))) == (["animals"], 1)
