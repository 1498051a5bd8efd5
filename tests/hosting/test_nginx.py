import signal
from contextlib import AsyncExitStack

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.cluster.returning import come_back
from tests.hosting.deployed import NAME, nginx
from tests.support.evening import Evening, refused
from tests.support.phone import Phone
from tests.support.playing import play
from tests.support.process import served


class SecurePhone(Phone):
    async def dial(self, front, *, origin=None, headers=None):
        here = f"127.0.0.1:{front.port}"
        self.socket = await connect(
            f"wss://{here}/api/tables/{self.code}/socket",
            ssl=front.tls,
            origin=origin or f"https://{here}",
            additional_headers=headers,
            proxy=None,
            max_queue=None,
        )
        return self


@pytest.fixture
async def hosted(tmp_path, database):
    async with AsyncExitStack() as stack:

        async def host(*, db=database, count=1, trusted_proxies=("127.0.0.1",), **settings):
            nodes = [await Evening(db).start(trusted_proxies=trusted_proxies, **settings) for _ in range(count)]
            for node in nodes:
                stack.push_async_callback(node.stop)
            front = stack.enter_context(nginx(tmp_path, *(node.port for node in nodes)))
            client = httpx.AsyncClient(base_url=f"https://127.0.0.1:{front.port}", verify=front.tls, trust_env=False)
            return front, await stack.enter_async_context(client), *nodes

        yield host


async def seated(front, http):
    code = (await http.post("/api/tables", json={"game": "gnammotti"})).json()["code"]
    phones = [await SecurePhone(code).connect(front) for _ in range(2)]
    for phone, name in zip(phones, ("Anna", "Bruno"), strict=True):
        await phone.ask("join", name=name)
    await phones[0].ask("start")
    await phones[1].catch_up()
    return phones


async def test_a_whole_game_is_played_over_wss(hosted):
    front, http, node = await hosted()
    anna, bruno = node.phones = await seated(front, http)
    await play(node, node.phones)
    assert anna.game["outcome"] == bruno.game["outcome"] is not None
    invitation = await http.get(f"/api/tables/{anna.code}")
    assert invitation.json()["url"] == f"https://127.0.0.1:{front.port}/t/{anna.code}"
    assert f"wss://127.0.0.1:{front.port}" in invitation.headers["content-security-policy"]
    assert "max-age" in invitation.headers["strict-transport-security"]


async def test_a_tables_phones_carry_on_when_their_node_stops(postgres_url, hosted):
    front, http, *nodes = await hosted(db=postgres_url, count=2)
    phones = await seated(front, http)
    hands = [phone.hand for phone in phones]
    assert sorted(node.context.limiter.sockets for node in nodes) == [0, 2]
    await next(node for node in nodes if node.registry.tables).stop()
    for phone in phones:
        await phone.until_closed()
        await phone.connect(front)
    await phones[0].ask("pause")
    assert [phone.hand for phone in phones] == hands


async def test_sockets_go_straight_to_their_tables_node_however_the_code_is_typed(postgres_url, hosted):
    front, _, *nodes = await hosted(db=postgres_url, count=2)
    phones = []
    for _ in range(16):
        code = await nodes[0].open_table()
        for typed in (code, code.lower(), code.title(), f"{code[:2]}-{code[2:].lower()}", "%20".join(code)):
            phones.append(await SecurePhone(typed).connect(front))
    assert all(node.registry.tables for node in nodes)
    # A relayed socket would count on both nodes.
    assert sum(node.context.limiter.sockets for node in nodes) == len(phones)


async def test_the_phones_of_a_frozen_node_are_sent_to_another(postgres_url, tmp_path):
    flags = ("--lease-seconds", "2", "--metrics")
    with (
        served(postgres_url, *flags) as first,
        served(postgres_url, *flags) as second,
        nginx(tmp_path, first.port, second.port) as front,
    ):
        async with httpx.AsyncClient(base_url=first.url, trust_env=False) as http:
            anna, _ = await seated(front, http)
            owner = first if "tavolata_tables 1" in (await http.get("/metrics")).text else second
        hand = anna.hand
        owner.process.send_signal(signal.SIGSTOP)
        try:
            await come_back(anna, front)
        finally:
            owner.process.kill()
        await anna.ask("pause")
        assert anna.hand == hand


async def test_the_phones_of_a_node_that_is_cut_off_from_the_database_try_the_others(postgres_url, hosted):
    front, http, *nodes = await hosted(db=postgres_url, count=2)
    anna, _ = await seated(front, http)
    (cut_off,) = [node for node in nodes if node.registry.tables]
    await cut_off.registry.close()
    answers = {(await SecurePhone(anna.code).connect(front)).heard[-1]["type"] for _ in range(2)}
    assert answers == {"stalled", "update"}


async def test_another_sites_page_cannot_open_a_socket_through_it(hosted):
    front, _, node = await hosted()
    with pytest.raises(InvalidStatus, match="403"):
        await SecurePhone(await node.open_table()).dial(front, origin="https://other.example")


async def test_each_caller_has_limits_of_its_own_and_cannot_pass_for_another(hosted):
    front, http, node = await hosted(tables_per_hour=1, sockets_per_address=1)
    first, second = {"X-Test-Peer": "192.0.2.1"}, {"X-Test-Peer": "192.0.2.2"}
    disguised = {**first, "X-Forwarded-For": "192.0.2.3"}
    statuses = [(await http.post("/api/tables", headers=caller)).status_code for caller in (first, second, disguised)]
    assert statuses == [201, 201, 429]
    code = await node.open_table()
    node.phones = [await SecurePhone(code).connect(front, headers=caller) for caller in (first, second)]
    with refused("too_many_sockets"):
        await (await SecurePhone(code).dial(front, headers=disguised)).reply_to(None)


async def test_a_proxy_that_is_not_trusted_is_not_believed(hosted):
    _, http, _ = await hosted(trusted_proxies=("192.0.2.9",), tables_per_hour=1)
    first, second = [await http.post("/api/tables", headers={"X-Test-Peer": f"192.0.2.{n}"}) for n in (1, 2)]
    assert (first.json()["url"].startswith("http://"), second.status_code) == (True, 429)


async def test_metrics_stay_inside_and_plain_http_is_sent_to_https(hosted):
    front, http, node = await hosted(metrics=True)
    assert (await node.http.get("/metrics")).status_code == 200
    assert [(await http.get(path)).status_code for path in ("/metrics", "/%6detrics", "/readyz")] == [404, 404, 200]
    plain = await http.get(f"http://127.0.0.1:{front.plain_port}/t/BCDFGH", headers={"Host": NAME})
    assert (plain.status_code, plain.headers["location"]) == (301, f"https://{NAME}/t/BCDFGH")


async def test_an_upload_that_is_too_large_gets_tavolatas_own_refusal(hosted):
    _, http, _ = await hosted()
    assert (await http.post("/api/lists/read", content=b"x" * 1_100_000)).json()["code"] == "lists_too_large"


async def test_a_stopped_server_is_explained_and_leaves_no_code_in_the_log(hosted, capfd):
    _, http, node = await hosted()
    await node.stop()
    for method, path in (
        ("POST", "/api/tables"),
        ("GET", "/t/BCDFGH"),
        ("GET", "/api/tables/BCDFGH/qr.svg"),
        ("POST", "/api/tables/BCDFGH/socket"),
    ):
        response = await http.request(method, path)
        assert (response.status_code, response.headers["content-type"]) == (503, "text/html; charset=utf-8")
        assert "Il server è fermo" in response.text
    assert "BCDFGH" not in capfd.readouterr().err


async def test_the_box_and_the_daily_list_are_served_with_their_routes(hosted):
    _, http, _ = await hosted()
    home = (await http.get("/")).text
    assert [(await http.get(path)).text for path in ("/box", "/daily")] == [home, home]
    day = (await http.get("/api/daily?date=2027-01-06")).json()
    examples = (await http.get(f"/api/lists/{day['list']}/examples?letter={day['letters'][0]}")).json()
    verdict = await http.post("/api/judge", json={"list": day["list"], "answer": examples[0]})
    assert verdict.json()["verdict"] == "valid"
