"""Each limit refuses with its own code, and only the address that passed it."""

import pytest

from tavolata.games import RefusedError
from tavolata.server.limits import RateLimiter
from tavolata.settings import Settings
from tests.support.evening import refused
from tests.support.phone import Phone

ELSEWHERE = {"X-Forwarded-For": "203.0.113.9"}


async def test_the_defaults_let_32_people_on_one_wifi_mistype_join_and_reconnect(evening):
    await evening.restart(messages_per_second=Settings.messages_per_second)
    code = await evening.open_table()
    for number in range(32):
        assert (await evening.http.get("/api/tables/WRONG2")).status_code == 404
        phone = await Phone(code).connect(evening.port)
        await phone.ask("join", name=f"Ospite {number}")
        await phone.drop()
        await phone.connect(evening.port)
        assert (await evening.http.get(f"/api/tables/{code}/qr.svg")).status_code == 200
    assert (await phone.ask("edit", person=phone.person, name="Ultima"))["room"]["people"][31]["name"] == "Ultima"


async def test_guessing_codes_is_slowed_on_both_doors(evening):
    await evening.restart(wrong_codes_per_minute=4, trusted_proxies=("127.0.0.1",))
    path = f"/api/tables/{await evening.open_table()}"
    for _ in range(2):
        assert (await evening.http.get("/api/tables/BBBBBB")).json()["code"] == "no_such_table"
        with refused("no_such_table"):
            await Phone("BBBBBB").connect(evening.port)
    assert (await evening.http.get(path)).status_code == 429
    with refused("too_many_wrong_codes"):
        await evening.visitor()
    assert (await evening.http.get(path, headers=ELSEWHERE)).status_code == 200
    await Phone(evening.code).connect(evening.port, additional_headers=ELSEWHERE)
    await evening.wait(15)
    assert (await evening.http.get(path)).status_code == 200


async def test_a_forwarded_header_from_anybody_else_dodges_no_limit(evening):
    await evening.restart(tables_per_hour=1)
    await evening.open_table()
    response = await evening.http.post("/api/tables", headers=ELSEWHERE)
    assert (response.status_code, response.json()["code"]) == (429, "too_many_new_tables")


@pytest.mark.parametrize("limit", ["max_sockets", "sockets_per_address"])
async def test_sockets_are_counted_and_given_back(evening, limit):
    await evening.restart(**{limit: 2})
    _, bruno = await evening.lobby(2)
    third = await Phone(evening.code).dial(evening.port)
    assert (await third.until_closed(), third.heard[0]["code"]) == (1013, "too_many_sockets")
    await evening.drop(bruno)
    await evening.back(bruno)


async def test_a_full_server_puts_an_idle_table_away_or_refuses(evening):
    await evening.restart(max_tables=1)
    (anna,) = await evening.lobby(1)
    assert (await evening.http.post("/api/tables")).json()["code"] == "too_many_tables"
    await evening.drop(anna)
    await evening.lobby(1)
    assert list(evening.registry.tables) == [evening.code]


def test_one_address_has_a_limit_on_messages_and_a_tighter_one_on_large_ones():
    limiter = RateLimiter(Settings(db=""), lambda: 0)
    assert sum(limiter.allows_message("a", 100) for _ in range(5000)) == 3600
    assert sum(limiter.allows_message("b", 100_000) for _ in range(500)) == 120
    with pytest.raises(RefusedError):
        limiter.admit_heavy("b")
    assert limiter.allows_message("b", 100)
