"""`serve --share`, against a stand-in. The PATH holds nothing else, so the real program is never found."""

import asyncio
import os

import httpx
import psutil
import pytest

from tests.support.cloudflared import HOSTNAME, LINK, StandIn
from tests.support.evening import refused
from tests.support.phone import Phone
from tests.support.playing import play
from tests.support.process import run, served


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path / "bin")
    monkeypatch.setenv("PATH", str(stand_in.folder))
    monkeypatch.setattr("tavolata.server.tunnel._CHECK_SECONDS", 0.02)
    return stand_in


async def share(evening, **settings):
    """Returns what waits for the next state."""
    await evening.restart(share=True, **settings)
    states = asyncio.Queue()
    evening.context.tunnel.start(lambda state, _: states.put_nowait(state))
    assert await states.get() == "starting"
    return lambda: asyncio.wait_for(states.get(), 30)


@pytest.fixture
async def far(evening, cloudflared):
    """A client of the edge."""
    cloudflared.connect()
    next_state = await share(evening, metrics=True, tables_per_hour=1, sockets_per_address=2)
    assert await next_state() == "on"
    edge = f"http://127.0.0.1:{cloudflared.facts['port']}"
    async with httpx.AsyncClient(base_url=edge, trust_env=False) as client:
        yield client


def far_phone(evening, far, peer):
    return Phone(evening.code).connect(far.base_url.port, additional_headers={"X-Test-Peer": peer})


async def test_the_invitation_holds_the_link_only_while_it_works(evening, cloudflared):
    next_state = await share(evening)
    code = await evening.open_table()
    home = f"http://127.0.0.1:{evening.port}"

    async def invitation():
        found = (await evening.http.get(f"/api/tables/{code}")).json()
        return found["sharing"], found["url"].removesuffix(f"/t/{code}")

    assert await invitation() == ("starting", home)
    for step, state, url in [
        (cloudflared.connect, "on", LINK),
        (cloudflared.disconnect, "offline", home),
        (cloudflared.connect, "on", LINK),
        (cloudflared.die, "stopped", home),
    ]:
        step()
        while await next_state() != state:
            pass
        assert await invitation() == (state, url)
    assert (await evening.join("Anna")).you["host"]


async def test_a_tunnel_that_never_connects_is_said_to_be_offline(evening, cloudflared, monkeypatch):
    monkeypatch.setattr("tavolata.server.tunnel._STARTING_SECONDS", 0.1)
    assert await (await share(evening))() == "offline"


async def test_a_program_that_cannot_run_is_said_to_have_stopped(evening, cloudflared):
    cloudflared.program.write_bytes(b"\0for another processor")
    assert await (await share(evening))() == "stopped"


async def test_a_game_is_played_between_home_and_far_away(evening, far):
    (anna,) = await evening.lobby(1, "gnammotti")
    bruno = await far_phone(evening, far, "192.0.2.1")
    evening.phones.append(bruno)
    await bruno.ask("join", name="Bruno")
    await anna.ask("start")
    await bruno.catch_up()
    await play(evening, evening.phones)
    assert anna.game["outcome"] == bruno.game["outcome"] is not None


async def test_each_far_player_has_limits_of_their_own(evening, far):
    page = {"Host": HOSTNAME, "Origin": LINK, "X-Forwarded-For": "192.0.2.9"}
    peers = ("192.0.2.1", "192.0.2.2", "192.0.2.1")
    answers = [await far.post("/api/tables", headers={**page, "X-Test-Peer": peer}) for peer in peers]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    await evening.open_table()
    evening.phones = [await far_phone(evening, far, f"192.0.2.{number}") for number in (1, 1, 2, 2, 3)]
    with refused("too_many_sockets"):
        third = await Phone(evening.code).dial(far.base_url.port, additional_headers={"X-Test-Peer": "192.0.2.1"})
        await third.reply_to(None)


async def test_cloudflares_header_counts_only_through_the_tunnel(evening, far):
    answers = [await evening.http.post("/api/tables", headers={"CF-Connecting-IP": f"192.0.2.{n}"}) for n in (1, 2)]
    assert [answer.status_code for answer in answers] == [201, 429]


async def test_the_tunnel_is_never_the_own_machine_even_with_a_loopback_host_and_no_header(evening, far):
    (anna,) = await evening.lobby(1)
    await evening.drop(anna)
    for http, statuses, is_own in ((far, [404, 403], False), (evening.http, [200, 200], True)):
        assert [(await http.get(path)).status_code for path in ("/metrics", "/api/addresses")] == statuses
        assert (await http.get(f"/api/tables/{evening.code}")).json().get("own_machine", False) is is_own
        phone = await Phone(evening.code).connect(http.base_url.port)
        evening.phones.append(phone)
        await phone.ask("claim", person=anna.person)
        assert phone.you["host"] is is_own


def said_until(server, words):
    said = ""
    while words not in said:
        said += (line := server.process.stdout.readline())
        assert line, said
    return said


def test_the_command_prints_the_link_and_ends_the_program_with_itself(cloudflared, database):
    cloudflared.connect()
    with served(None, "--share", "--host", "127.0.0.1", env=os.environ | {"TAVOLATA_DB": database}) as server:
        said = said_until(server, "passes through Cloudflare")
        assert LINK in said
        assert "api.tunnel.test" not in said + server.log()
    assert server.process.returncode == 0
    assert not psutil.pid_exists(cloudflared.facts["pid"])
    assert "TAVOLATA_DB" not in cloudflared.facts["variables"]


def test_without_the_program_the_command_says_how_to_get_it_and_plays_on(cloudflared, database):
    cloudflared.program.unlink()
    with served(database, "--share", "--host", "127.0.0.1") as server:
        assert "cloudflared" in said_until(server, "Install")
        assert httpx.post(f"{server.url}/api/tables", trust_env=False).json()["sharing"] == "missing"


def test_there_is_one_public_address(cloudflared, database):
    done = run("serve", "--db", database, "--share", "--public-url", "https://games.example.org")
    assert (done.returncode, "--share" in done.stderr) == (2, True)
