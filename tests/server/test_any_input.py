"""Whatever a socket sends, it is answered, nothing crashes, and the table is what its log says."""

import logging
from random import Random

import pytest

from tavolata.table.history.log_reader import restore
from tests.support import junk


@pytest.fixture(autouse=True)
def _no_faults(caplog):
    yield
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.WARNING] == []


async def assert_whole(evening):
    # Once for the server to have read everything, and once more for it to have saved that.
    await evening.settle()
    await evening.settle()
    stored = restore(await evening.registry.store.read(evening.code))
    assert junk.snapshot(stored) == junk.snapshot(evening.registry.tables[evening.code].state)


@pytest.mark.parametrize("seed", range(4))
async def test_arbitrary_requests_from_everybody(evening, seed):
    rng = Random(seed)
    evening.randomness.games, evening.randomness.bots = Random(seed), Random(seed)
    phones = [*await evening.game(3, ("cracklist", "gnammotti")[seed % 2]), await evening.visitor()]
    for serial in range(900):
        phone = rng.choice(phones)
        await phone.catch_up()
        known = {"decision": phone.wait["decision"]} if phone.game and phone.wait else {}
        if phone.game and phone.game["hands"]:
            known["seat"] = phone.game["hands"][0]["seat"]
        await phone.send(junk.message(rng.choice, serial, **known))
        if serial % 20 == 0:
            await evening.wait(rng.choice([1, 10, 40]))
    await assert_whole(evening)
    assert phones[0].seq > 30


async def test_arbitrary_bytes_change_nothing(evening):
    rng = Random(0)
    anna, bruno = await evening.game(2)
    seq = anna.seq
    for serial in range(600):
        data = bytearray(junk.message(rng.choice, serial).encode())
        data[rng.randrange(len(data))] = rng.choice([0, 1, 0x1F, 0x80, 0xC0, 0xFF])
        await bruno.send(rng.randbytes(rng.randrange(200)) if serial % 2 else bytes(data))
        assert (await bruno.next("error"))["code"] in ("bad_message", "bad_move", "not_host", "not_your_seat")
    await assert_whole(evening)
    assert anna.seq == seq
