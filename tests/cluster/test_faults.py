"""Real processes that are killed, frozen, or left without their database."""

import asyncio
import json
import signal
from contextlib import ExitStack

import httpx
import pytest

from tests.cluster.returning import come_back, until_away
from tests.support.phone import Phone
from tests.support.process import served


class TwoNodes:
    """Anna is on the node that owns the table, and Bruno on the other."""

    def __init__(self, owner, other, read_log):
        self.owner, self.other, self._read_log = owner, other, read_log

    async def deal(self):
        async with httpx.AsyncClient(trust_env=False) as http:
            code = (await http.post(f"{self.other.url}/api/tables", json={"game": "gnammotti"})).json()["code"]
        self.anna = await come_back(Phone(code), self.owner.port)
        self.bruno = await come_back(Phone(code), self.other.port)
        await self.anna.ask("join", name="Anna")
        await self.bruno.ask("join", name="Bruno")
        await self.anna.ask("start")
        await self.bruno.until(lambda message: message.get("game"))
        self._dealt = self.anna.seq, self.anna.hand, self.bruno.hand

    async def rename(self, phone):
        """The same request each time, as a client sends it again after reconnecting."""
        await phone.send({"type": "edit", "id": "once", "person": phone.person, "name": f"Nonna {phone.person}"})

    async def assert_resumes(self, sender, anna_on, bruno_on):
        await asyncio.gather(come_back(self.anna, anna_on.port), come_back(self.bruno, bruno_on.port))
        await self.rename(sender)
        await sender.reply_to("once")
        for phone in (self.anna, self.bruno):
            await phone.catch_up()
        seq, *hands = self._dealt
        assert (self.anna.seq, self.bruno.seq, self.anna.hand, self.bruno.hand) == (seq + 1, seq + 1, *hands)
        assert [json.loads(entry)["id"] for entry in self._read_log()[seq:]] == ["once"]


@pytest.fixture
async def cluster(request, postgres, postgres_url):
    lease_seconds = getattr(request, "param", 2)
    entries = "SELECT convert_from(body, 'UTF8') FROM tavolata.entries ORDER BY seq"
    with ExitStack() as stack:
        starts = [served(postgres_url, "--lease-seconds", str(lease_seconds)) for _ in range(2)]
        nodes = await asyncio.gather(*(asyncio.to_thread(stack.enter_context, start) for start in starts))
        for node in nodes:
            stack.callback(node.process.kill)
        cluster = TwoNodes(*nodes, lambda: postgres.sql(postgres_url, entries))
        await cluster.deal()
        yield cluster
        for phone in (cluster.anna, cluster.bruno):
            phone.socket.transport.abort()
        logs = "".join(node.log() for node in nodes)
        assert not [word for word in (postgres.password, cluster.bruno.token, "Traceback") if word in logs], logs


@pytest.mark.parametrize("cluster", [600], indirect=True)
async def test_a_killed_nodes_table_is_taken_without_waiting_for_its_lease(cluster):
    cluster.owner.process.kill()
    await cluster.rename(cluster.bruno)
    assert await cluster.bruno.until_closed() == 1012
    await cluster.assert_resumes(cluster.bruno, cluster.other, cluster.other)


async def test_a_frozen_owner_loses_its_table_and_comes_back_as_a_relay(cluster):
    cluster.owner.process.send_signal(signal.SIGSTOP)
    unheard = await cluster.anna.post("pause")
    assert await cluster.bruno.until_closed() == 1012
    await come_back(cluster.bruno, cluster.other.port)
    cluster.owner.process.send_signal(signal.SIGCONT)
    assert await cluster.anna.until_closed() == 1012
    assert unheard not in [message.get("ack") for message in cluster.anna.heard]
    await cluster.assert_resumes(cluster.anna, cluster.owner, cluster.other)


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
async def test_the_sockets_of_a_relay_that_is_killed_or_frozen_leave_the_table(cluster, fault):
    cluster.other.process.send_signal(fault)
    await until_away(cluster.anna, cluster.bruno.person)
    await cluster.assert_resumes(cluster.bruno, cluster.owner, cluster.owner)


@pytest.mark.parametrize("fault", ["crash", "hang"])
async def test_a_lost_database_shows_as_stalled_on_every_node_and_play_resumes(cluster, postgres, fault):
    postgres.stop(crash=True) if fault == "crash" else postgres.freeze()
    await cluster.rename(cluster.anna)
    for phone in (cluster.anna, cluster.bruno):
        await phone.next("stalled")
    latecomer = await Phone(cluster.anna.code).connect(cluster.other.port)
    assert latecomer.heard[-1] == {"type": "stalled"}
    postgres.start() if fault == "crash" else postgres.thaw()
    assert [await phone.until_closed() for phone in (cluster.anna, cluster.bruno, latecomer)] == [1012] * 3
    await cluster.assert_resumes(cluster.anna, cluster.owner, cluster.other)
