import asyncio
import csv
import io
import json
import socket

import pytest

from tavolata.server.addresses import Proxies, for_phones
from tests.support.playing import play


async def test_health_and_readiness_answer_and_metrics_are_off_unless_asked_for(evening):
    statuses = [(await evening.http.get(path)).status_code for path in ("/healthz", "/readyz", "/metrics")]
    assert statuses == [200, 200, 404]
    await evening.restart(metrics=True)
    await evening.game(2)
    lines = (await evening.http.get("/metrics")).text.splitlines()
    assert {"tavolata_tables 1.0", "tavolata_games 1.0", "tavolata_sockets 2.0"} <= set(lines)


@pytest.mark.parametrize("path", ["/", "/t/ABCDEF", "/sw.js", "/api/games", "/nowhere"])
async def test_every_answer_has_a_strict_content_policy(evening, path):
    headers = (await evening.http.get(path)).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert (policy["default-src"], policy["script-src"], policy["style-src"]) == ("'none'", "'self'", "'self'")
    assert (policy["frame-ancestors"], headers["x-content-type-options"]) == ("'none'", "nosniff")


async def test_the_typeface_is_served_as_a_font_beside_its_licence(evening):
    font = await evening.http.get("/static/vendor/fredoka.woff2")
    assert (font.headers["content-type"], font.content[:4]) == ("font/woff2", b"wOF2")
    assert "SIL OPEN FONT LICENSE" in (await evening.http.get("/static/vendor/fredoka-OFL.txt")).text


async def test_a_static_file_is_allowed_nothing_of_its_own(evening):
    headers = (await evening.http.get("/static/art/creatures.js")).headers
    assert headers["content-security-policy"] == "default-src 'none'; frame-ancestors 'none'"
    assert headers["x-content-type-options"] == "nosniff"


async def test_a_strange_host_header_stays_out_of_the_policy(evening):
    response = await evening.http.get("/healthz", headers={"Host": "a; script-src *"})
    assert response.headers["content-security-policy"].endswith("connect-src 'self'")


async def test_static_files_stay_inside_their_folder(evening):
    assert (await evening.http.get("/static/%2e%2e/__init__.py")).status_code == 404


async def test_another_sites_page_cannot_open_a_table(evening):
    response = await evening.http.post("/api/tables", headers={"Origin": "https://elsewhere.example"})
    assert (response.status_code, response.json()["code"]) == (403, "bad_origin")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"{", "bad_message"),
        (b'{"game": "scopa"}', "no_such_game"),
        (b'{"language": "fr"}', "bad_message"),
        (b'{"game": "\xff"}', "bad_message"),
        (b" " * 2000, "too_large"),
    ],
)
async def test_a_bad_new_table_is_refused_with_its_cause(evening, body, code):
    response = await evening.http.post("/api/tables", content=body)
    assert (response.is_client_error, response.json()["code"]) == (True, code)


async def test_an_invitation_says_when_phones_cannot_reach_it(evening):
    path = f"/api/tables/{await evening.open_table()}"
    assert (await evening.http.get(path)).json()["reachable"] is False
    from_lan = (await evening.http.get(path, headers={"Host": "192.168.1.20:8000"})).json()
    assert (from_lan["url"], from_lan["reachable"]) == (f"http://192.168.1.20:8000/t/{evening.code}", True)
    assert (await evening.http.get(f"{path}/qr.svg")).text.startswith("<svg")
    await evening.restart(public_url="https://games.example.org")
    assert (await evening.http.get(path)).json()["url"] == f"https://games.example.org/t/{evening.code}"


@pytest.mark.parametrize(
    ("listening_on", "lan", "expected"),
    [
        ("0.0.0.0", "192.168.1.20", ("http://192.168.1.20:8000", True)),
        ("0.0.0.0", None, ("http://localhost:8000", False)),
        ("10.0.0.5", None, ("http://10.0.0.5:8000", True)),
        ("127.0.0.1", "192.168.1.20", ("http://localhost:8000", False)),
    ],
)
def test_a_page_opened_on_the_server_itself_invites_phones_to_its_home_address(
    monkeypatch, listening_on, lan, expected
):
    monkeypatch.setattr("tavolata.server.addresses.lan_address", lambda _: lan)
    assert for_phones("http://localhost:8000", listening_on, 8000, None) == expected


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("203.0.113.9", ["198.51.100.1"], "203.0.113.9"),
        ("10.0.0.2", ["198.51.100.1, 203.0.113.9"], "203.0.113.9"),
        ("::ffff:10.0.0.2", ["203.0.113.9", "10.0.0.3"], "203.0.113.9"),
        ("10.0.0.2", ["nonsense"], "10.0.0.2"),
        ("10.0.0.2", ["2001:db8:1:2:3:4:5:6"], "2001:db8:1:2::/64"),
        ("fe80::1%eth0", [], "fe80::/64"),
    ],
)
def test_forwarded_addresses_count_only_from_a_configured_proxy(peer, forwarded, client):
    assert Proxies(["10.0.0.0/8"]).client(peer, forwarded) == client


async def test_own_lists_go_out_as_a_spreadsheet_with_no_formulas_and_come_back_the_same(evening):
    lists = [{"title": "=Cugini", "answers": ["Aldo", "@Berta", "Niccolò"]}, {"title": "Bugie", "answers": []}]
    sheet = (await evening.http.post("/api/lists/write?lang=it", json=lists)).content
    cells = [cell for row in csv.reader(io.StringIO(sheet.decode("utf-8-sig")), delimiter=";") for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "@"))]
    assert (await evening.http.post("/api/lists/read?name=liste.csv", content=sheet)).json() == lists


@pytest.mark.parametrize(("body", "code"), [(b"", "lists_empty"), (b"a" * 600_000, "lists_too_large")], ids=len)
async def test_a_file_of_lists_is_refused_with_its_cause(evening, body, code):
    assert (await evening.http.post("/api/lists/read?name=a.txt", content=body)).json()["code"] == code


async def test_a_finished_game_is_exported_and_replayed_with_every_hand_while_the_next_stays_secret(evening):
    anna, bruno = phones = await evening.game(2, "gnammotti", split=1)
    hands = [anna.hand["cards"], bruno.hand["cards"]]
    await play(evening, phones)
    board, outcome = anna.board, anna.game["outcome"]
    await anna.ask("start")
    path = f"/api/tables/{evening.code}/games"
    response = await evening.http.get(f"{path}/1")
    assert response.headers["content-disposition"] == f'attachment; filename="tavolata-{evening.code}-1.json"'
    export = json.loads(response.content)
    assert (export["version"], export["outcome"], export["seats"][1]["name"]) == (1, outcome, "Bruno")
    frames = (await evening.http.get(f"{path}/1/replay")).json()["frames"]
    assert ([hand["hand"]["cards"] for hand in frames[0]["hands"]], frames[-1]["board"]) == (hands, board)
    assert [(await evening.http.get(f"{path}/{number}")).status_code for number in (0, 2, 3)] == [404, 409, 404]


@pytest.mark.parametrize(
    ("origin", "sent", "code"),
    [
        pytest.param("", 2_000_000, "lists_too_large", id="too large"),
        pytest.param("Origin: https://x.example\r\n", 2_000_000, "bad_origin", id="from another site"),
        pytest.param("", 600_000, "lists_too_large", id="stalled on the way"),
    ],
)
async def test_the_refusal_of_an_upload_reaches_a_proxy_that_sends_before_it_reads(evening, origin, sent, code):
    head = f"POST /api/lists/read HTTP/1.1\r\nHost: here\r\nConnection: close\r\n{origin}Content-Length: 2000000"

    def exchange():
        with socket.create_connection(("127.0.0.1", evening.port), timeout=30) as line, line.makefile("rb") as answer:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
            line.sendall(f"{head}\r\n\r\n".encode() + b"a" * sent)
            return answer.read()

    assert f'"code":"{code}"'.encode() in await asyncio.to_thread(exchange)
