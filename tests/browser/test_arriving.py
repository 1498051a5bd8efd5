"""From the home page to a seat."""

import asyncio
import re
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.browser.devices import HOME_NETWORK, SMALL_PHONE, assert_accessible
from tests.browser.scenes import button, heard, seat_names, shows, speak, tap

FIRST_VISIT_BYTES = 220_000
BLOCKED_STORAGE = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
)


class Meter:
    """Passes the browser's connections on to the server, and counts the bytes that come back."""

    def __init__(self, port):
        self._port = port
        self.bytes = 0

    async def relay(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        pipes = self._pipe(from_browser, to_server, 0), self._pipe(from_server, to_browser, 1)
        await asyncio.gather(*pipes, return_exceptions=True)

    async def _pipe(self, reader, writer, weight):
        try:
            while data := await reader.read(65536):
                self.bytes += weight * len(data)
                writer.write(data)
        finally:
            writer.close()


@asynccontextmanager
async def first_visit(evening, devices):
    """An Italian page at home, with an empty cache. All that it fetches must fit the budget, and come from us."""
    meter, asked = Meter(evening.port), []
    async with await asyncio.start_server(meter.relay, "127.0.0.1", 0) as relay:
        origin = f"http://{HOME_NETWORK}:{relay.sockets[0].getsockname()[1]}"
        page = await devices.blank(language="it", base_url=origin)
        page.on("request", lambda request: asked.append(request.url))
        try:
            await page.goto("/")
            yield page
            await expect(page.locator("main[data-view=game]")).to_contain_text("Pepe")
            async with page.expect_request_finished(lambda request: request.url.endswith("/recap.js")):
                await tap(page, "Menu", "Termina la partita", "Termina la partita")
            await shows(page, "final")
            assert not await page.evaluate("isSecureContext")
            print(f"{meter.bytes} bytes in {len(asked)} requests")
            assert 50_000 < meter.bytes < FIRST_VISIT_BYTES
            assert [url for url in asked if not url.startswith(origin) or url.endswith("/en.json")] == []
        finally:
            await page.context.close()


@pytest.mark.parametrize("game", ["Crack List", "Gnammotti"])
async def test_a_game_against_bots_is_two_taps_and_under_220_kb_away_over_plain_http(evening, devices, game):
    async with first_visit(evening, devices) as page:
        await tap(page, game, "Gioca contro i bot")


@pytest.mark.parametrize("game", ["Crack List", "Gnammotti"])
async def test_a_host_opens_a_lobby_and_its_options_and_plays_in_under_220_kb(evening, devices, game):
    async with first_visit(evening, devices) as page:
        await tap(page, game, "Gioca in compagnia")
        await page.get_by_label("Come ti chiami?").fill("Nonna")
        await tap(page, "Siediti a tavola", "Aggiungi un bot", "Opzioni", "Fatto", "Si gioca!")
        await shows(page, "game")
        await tap(page, "Come si gioca", "Chiudi")


async def test_a_host_opens_a_table_and_finds_it_again_from_home(evening, devices):
    page = await devices.open(size=SMALL_PHONE)
    await expect(page.get_by_text("This table is unofficial")).to_be_visible()
    await assert_accessible(page)
    await tap(page, "Gnammotti")
    await assert_accessible(page)
    await tap(page, "Play with friends")
    await page.get_by_label("Your name").fill("Nonna")
    await tap(page, "Take a seat")
    await shows(page, "lobby")
    code = page.url.rpartition("/")[2]
    await expect(page.get_by_text(code, exact=True)).to_be_visible()
    await expect(page.get_by_alt_text("QR code")).to_have_js_property("complete", True)
    await expect(button(page, "Start!")).to_be_disabled()

    await tap(page, "Send the link")
    await expect(page.get_by_role("textbox", name="Link")).to_have_value(page.url)
    await expect(page.get_by_text("Link copied")).to_be_visible()
    await expect(page.get_by_text("--lan")).to_have_count(0)

    await page.goto("/")
    await page.get_by_role("link", name=f"Back to Gnammotti {code}").click()
    await expect(button(page, "Nonna")).to_contain_text("you · host")


async def test_a_code_works_in_lower_case_among_spaces_and_a_wrong_one_says_so(evening, devices):
    await evening.lobby(1)
    page = await devices.open()
    field = page.get_by_label("Got a table code?")
    for typed, refusal in (("  ", "Type the code"), ("OOOOOO", "No table has this code")):
        await field.fill(typed)
        await field.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text(refusal)
    await field.fill(f"  {evening.code[:3].lower()} {evening.code[3:].lower()} ")
    await field.press("Enter")
    await expect(page.get_by_text("Anna is at the table.")).to_be_visible()

    await page.goto("/t/BBBBBB")
    await expect(page.get_by_text("No table has this code")).to_be_visible()
    await assert_accessible(page)


async def test_a_blank_name_and_a_taken_one_are_refused_with_the_reason(evening, devices):
    await evening.open_table()
    luca = await evening.join("Luca")
    page = await devices.open(f"/t/{evening.code}", language="it", size=SMALL_PHONE)
    field = page.get_by_label("Come ti chiami?")
    for typed, refusal in (("", "Scrivi un nome"), ("luca ", "si chiama luca"), ("   ", "Scrivi un nome")):
        await field.fill(typed)
        await field.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text(refusal)
    await assert_accessible(page)

    await field.fill("Luca B")
    await evening.join("Carla")
    await expect(page.get_by_text("A tavola ci sono Luca e Carla.")).to_be_visible()
    await expect(field).to_be_focused()
    await page.keyboard.press("Enter")
    await heard(luca, lambda: seat_names(luca) == ["Luca", "Carla", "Luca B"])


async def test_a_locked_table_lets_nobody_in_until_it_is_unlocked(evening, devices):
    (anna,) = await evening.lobby(1)
    await anna.ask("configure", locked=True)
    page, screen = await devices.open(f"/t/{evening.code}"), await devices.screen()
    for one in (page, screen):
        await expect(one.get_by_text("The host has locked this table")).to_be_visible()
    await expect(page.get_by_label("Your name")).to_be_hidden()
    await anna.ask("configure", locked=False)
    await expect(page.get_by_label("Your name")).to_be_visible()
    await shows(screen, "lobby")


async def test_a_lobby_that_phones_cannot_reach_says_how_to_mend_that(evening, devices):
    (anna,) = await evening.lobby(1)
    page = await devices.of(anna, base_url=f"http://127.0.0.1:{evening.port}", service_workers="block")
    await expect(page.get_by_text("adding this to the command: --lan")).to_be_visible()


async def test_with_storage_blocked_a_seat_and_a_language_outlast_a_reload(evening, devices):
    await evening.lobby(1)
    page = await devices.blank()
    await page.add_init_script(BLOCKED_STORAGE)
    await page.goto(f"/t/{evening.code}")
    await speak(page, "Italiano")
    await page.get_by_label("Come ti chiami?").fill("Bruno")
    await tap(page, "Siediti")
    await shows(page, "lobby")
    await page.reload()
    await expect(button(page, "Bruno")).to_contain_text("tu")
    await expect(page.locator("html")).to_have_attribute("lang", "it")


async def test_where_it_can_be_installed_it_opens_without_its_server_and_keeps_nothing_of_a_table(evening, devices):
    (anna,) = await evening.lobby(1)
    page = await devices.of(anna, base_url=f"http://127.0.0.1:{evening.port}")
    await page.evaluate("navigator.serviceWorker.ready")
    await page.reload()
    await expect(page.get_by_text("--lan")).to_be_visible()

    manifest = (await evening.http.get(await page.locator("[rel=manifest]").get_attribute("href"))).json()
    apple = await page.locator("[rel=apple-touch-icon]").get_attribute("href")
    for path in (apple, *(icon["src"] for icon in manifest["icons"])):
        assert (await evening.http.get(path)).headers["content-type"].startswith("image/")
    assert (manifest["display"], manifest["scope"]) == ("standalone", "/")

    kept = await page.evaluate("async () => (await (await caches.open('tavolata')).keys()).map(({url}) => url)")
    assert [url for url in kept if not re.search(r":\d+/(static/.*)?$", url)] == []
    await evening.stop()
    await page.goto("/")
    await tap(page, "Crack List", "Play with friends")
    await expect(page.get_by_text("Tavolata can’t be reached")).to_be_visible()
