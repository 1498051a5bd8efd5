import asyncio

from playwright.async_api import expect

from tavolata import referee
from tests.browser.devices import assert_accessible, screenshot
from tests.browser.scenes import button, heard, shows, tap


def outside(pack, lang):
    return [info.id for info in referee.catalogue(lang) if pack not in info.packs]


def left_out(player):
    return player.room["options"]["cracklist"]["left_out"]


async def test_one_tap_chooses_a_preset_which_guests_see_and_which_follows_the_language(evening, devices):
    anna, bruno, _ = await evening.lobby(3)
    host, guest = await devices.of(anna), await devices.of(bruno)
    await expect(button(host, "Classic")).to_have_attribute("aria-pressed", "true")
    await tap(host, "Children", "Children")
    minutes = (await evening.http.get("/api/presets?game=cracklist")).json()[3]["minutes"]["3"]
    await expect(guest.locator(".shell-preset")).to_have_text(f"Children · about {minutes} min")
    await assert_accessible(host)
    await screenshot(host, "presets-lobby")
    await screenshot(guest, "presets-guest")
    screen = await devices.screen(language="it")
    await expect(screen.locator(".shell-preset")).to_have_text(f"Bambini · circa {minutes} min")
    await screenshot(screen, "presets-screen")

    await host.reload()
    await tap(host, "Options")
    await expect(host.get_by_label("Two Jokers")).to_be_hidden()
    await host.get_by_role("radio", name="English").check()
    await heard(bruno, lambda: left_out(bruno) == outside("children", "en"))
    await expect(button(host, "Children")).to_have_attribute("aria-pressed", "true")
    await assert_accessible(host)
    await screenshot(host, "presets-options")

    await host.get_by_text("More options").click()
    await host.get_by_label("Medium lists").click()
    await expect(guest.locator(".shell-preset")).to_have_text("Custom game")
    await host.get_by_role("radio", name="Italian").check()
    await heard(bruno, lambda: left_out(bruno) == outside("children", "it"))
    assert await host.evaluate("localStorage['tavolata.cracklist.shelf']") is None


async def test_a_saved_choice_of_lists_that_arrives_late_leaves_a_preset_alone(evening, devices):
    page = await devices.open()
    shelf = '{"options": {"levels": ["hard"], "left_out": ["animals"]}}'
    await page.evaluate("(shelf) => localStorage.setItem('tavolata.cracklist.shelf', shelf)", shelf)
    held = asyncio.Queue()
    await page.route("**/api/lists?*", held.put)
    await tap(page, "Crack List", "Play with friends")
    await page.get_by_label("Your name").fill("Nonna")
    await tap(page, "Take a seat", "Family")
    await expect(button(page, "Family")).to_have_attribute("aria-pressed", "true")
    async with page.expect_request_finished(lambda request: "/api/lists" in request.url):
        await (await held.get()).continue_()
    await tap(page, "Add a bot", "Options")
    await expect(button(page, "Family")).to_have_attribute("aria-pressed", "true")
    assert await page.evaluate("localStorage['tavolata.cracklist.shelf']") == shelf


async def test_a_game_against_bots_offers_their_level(evening, devices):
    page = await devices.open()
    await tap(page, "Gnammotti")
    await page.get_by_role("radio", name="Hard").check()
    await screenshot(page, "presets-bots")
    await tap(page, "Play against bots")
    await shows(page, "game")
    evening.code = page.url.rsplit("/", 1)[1]
    assert [seat["bot"] for seat in (await evening.visitor()).room["seats"]] == [None, "hard", "hard"]
