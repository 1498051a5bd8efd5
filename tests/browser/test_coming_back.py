"""Other browsers, dropped connections and a server that restarts."""

import json

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.scenes import button, first_turn, heard, shows, tap
from tests.table.test_durability import Faulty


def stored_token(page, code):
    return page.evaluate("code => JSON.parse(localStorage[`tavolata.token.${code}`])", code)


async def test_a_recovery_link_carries_a_seat_to_another_browser_and_leaves_the_address(evening, devices):
    await evening.lobby(1)
    chat_app = await devices.join("Bruno")
    await tap(chat_app, "Menu", "Change device", "Get my personal link")
    other = await devices.open(await chat_app.get_by_role("textbox", name="Link").input_value())
    await expect(button(other, "Bruno")).to_contain_text("you")
    assert other.url == chat_app.url
    await other.reload()
    await expect(button(other, "Bruno")).to_contain_text("you")


async def test_a_recovery_link_that_holds_nobody_is_not_the_token_that_a_newcomer_sits_down_under(evening, devices):
    await evening.lobby(1)
    planted = await evening.visitor()
    page = await devices.of(planted)
    await expect(page.get_by_text("no longer leads to a seat")).to_be_visible()
    await page.get_by_label("Your name").fill("Bruno")
    await tap(page, "Take a seat")
    await shows(page, "lobby")
    await evening.settle()
    own = await stored_token(page, evening.code)
    assert planted.you["people"] == []

    await page.goto("/")
    await page.goto(f"/t/{evening.code}#key={planted.token}")
    await expect(button(page, "Bruno")).to_contain_text("you")
    assert await stored_token(page, evening.code) == own != planted.token


async def test_a_seat_is_claimed_only_with_the_hosts_approval(evening, devices):
    anna, bruno = await first_turn(evening, 2)
    host, old = await devices.of(anna), await devices.of(bruno)
    new = await devices.open(f"/t/{evening.code}")
    await new.get_by_label("Your name").fill("Bruno")
    await tap(new, "Take a seat", "Is that you?", "Bruno")
    await tap(host, "Refuse")
    await expect(new.get_by_text("Your request for that seat was refused")).to_be_visible()

    await tap(new, "Is that you?", "Bruno")
    await expect(new.get_by_text("Tell the host this number")).to_be_visible()
    number = await new.locator(".shell-claim-number").inner_text()
    await expect(host.get_by_text(f"only if Bruno can see the number {number}.")).to_be_visible()
    await assert_accessible(new)
    await assert_accessible(host)
    await tap(host, "Allow")
    await shows(new, "game")
    await expect(old.get_by_text("Your seat has moved to another device")).to_be_visible()


async def test_a_restart_shows_plainly_and_a_tap_made_meanwhile_is_not_lost(evening, devices):
    (anna,) = await evening.lobby(1)
    page = await devices.of(anna)
    await tap(page, "How to play", "Close")
    await evening.stop()
    await expect(page.get_by_text("Connection lost")).to_be_visible()
    await assert_accessible(page)
    await tap(page, "Add a bot")
    await evening.start(port=evening.port)
    await expect(button(page, "Pepe")).to_be_visible()
    await expect(page.get_by_text("Connection lost")).to_have_count(0)


async def test_a_line_that_dies_in_silence_is_redialled_and_its_request_acts_once(evening, devices):
    (anna,) = await evening.lobby(1)
    page, lines, sent = await devices.blank(), [], []

    def tap_the_line(browser_side):
        server_side, is_first = browser_side.connect_to_server(), not lines
        lines.append(browser_side)

        def upward(text):
            sent.append(json.loads(text))
            server_side.send(text)

        def downward(text):
            if not (is_first and any(message["type"] == "add_bot" for message in sent)):
                browser_side.send(text)

        browser_side.on_message(upward)
        server_side.on_message(downward)

    await page.clock.install()
    await page.route_web_socket("**/socket", tap_the_line)
    await page.goto(f"/t/{evening.code}#key={anna.token}")
    await tap(page, "Add a bot")
    await heard(anna, lambda: len(anna.room["seats"]) == 2)
    await page.clock.run_for(12_000)
    await expect(button(page, "Pepe")).to_be_visible()
    await evening.settle()
    first, again = (message for message in sent if message["type"] == "add_bot")
    assert first == again
    assert len(anna.room["seats"]) == 2


async def test_a_server_that_cannot_save_says_so_until_it_can(evening, devices, monkeypatch):
    anna, bruno = await evening.lobby(2)
    page = await devices.of(bruno)
    store = Faulty(evening.registry.store, monkeypatch)
    store.fails = "before"
    await anna.post("add_bot")
    await expect(page.get_by_text("can’t save just now")).to_be_visible()
    store.fails = None
    await evening.wait(5)
    await expect(page.get_by_text("Pepe")).to_be_visible()
    await expect(page.get_by_text("can’t save just now")).to_have_count(0)


async def test_a_window_that_newer_ones_have_replaced_waits_to_be_asked_back(evening, devices):
    (anna,) = await evening.lobby(1)
    page = await devices.of(anna)
    for _ in range(4):
        await evening.visitor(anna.token)
    await expect(page.get_by_text("now open in another window")).to_be_visible()
    await tap(page, "Play in this window")
    await shows(page, "lobby")


async def test_a_phone_whose_date_is_two_minutes_fast_still_shows_twenty_seconds(evening, devices):
    anna, _ = await first_turn(evening, 2)
    page = await devices.blank()
    # The page's own stopwatch stands still, like the server's, so that a slow machine reads the same.
    await page.add_init_script("""
        const Right = Date, now = () => Right.now() + 120_000;
        Date = class extends Right {
            constructor(...when) { super(...(when.length ? when : [now()])) }
            static now = now;
        };
        performance.now = () => 0;
    """)
    await page.goto(f"/t/{evening.code}#key={anna.token}")
    await expect(page.get_by_role("timer")).to_have_accessible_name("20 seconds left")
