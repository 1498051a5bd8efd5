"""The shared screen's lobby and corner, the way to it from a laptop, and its sound."""

from playwright.async_api import expect

from tests.browser.cracklist_deals import dealt
from tests.browser.devices import LAPTOP, assert_accessible, screenshot
from tests.browser.gnammotti import LONG_NAMES
from tests.browser.scenes import button, heard, shows, tap
from tests.browser.test_voice import listening

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *")]
    .filter((one) => one.checkVisibility() && !one.closest(".unseen, .announcements, svg"))
    .filter((one) => [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .map((one) => parseFloat(getComputedStyle(one).fontSize)))"""
SCROLLS = "document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth"


async def qr_height(page):
    return (await page.locator("img.shell-qr").bounding_box())["height"]


async def test_at_1080p_the_qr_code_shrinks_after_the_deal_and_no_text_is_small(evening, devices):
    anna, *_ = await evening.lobby(8)
    await evening.join("Zia", spectate=True)
    tv = await devices.screen()
    await expect(tv.locator(".shell-preset")).to_be_visible()
    assert await qr_height(tv) >= 480
    assert await tv.evaluate(SMALLEST_TEXT) >= 22
    assert not await tv.evaluate(SCROLLS)
    assert await tv.evaluate("document.fonts.load('1rem Fredoka').then((faces) => faces.length)") == 1
    await assert_accessible(tv)
    await screenshot(tv, "tv-lobby")

    await anna.ask("start")
    await tv.locator(".shell-stage > *").first.wait_for()
    assert await qr_height(tv) <= 180
    assert await tv.locator(".shell-stage").bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}
    assert await tv.evaluate(SMALLEST_TEXT) >= 22
    assert not await tv.evaluate(SCROLLS)


async def test_the_lobby_names_everybody_in_each_team(evening, devices):
    await evening.open_table()
    host, *_ = [await evening.join(name) for name in (*LONG_NAMES, "Zio Massimiliano", "Pierferdinando Rossi")]
    await host.ask("teams", count=2)
    tv = await devices.screen()
    names = tv.locator(".shell-seat bdi")
    await expect(names).to_have_count(2)
    assert await names.evaluate_all("all => all.every((one) => one.scrollHeight < one.clientHeight + 10)")
    assert not await tv.evaluate(SCROLLS)


async def test_a_host_on_a_laptop_opens_the_screen_in_one_tap_and_a_key_gives_it_the_sound(evening, devices):
    (anna,) = await evening.lobby(1)
    laptop = await devices.of(anna)
    await expect(button(laptop, "Open the shared screen")).to_be_hidden()
    await laptop.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    async with laptop.expect_popup() as opened:
        await tap(laptop, "Open the shared screen")
    tv = await opened.value
    await shows(tv, "lobby")
    await tv.keyboard.press("Enter")
    await heard(anna, lambda: [screen.get("sound") for screen in anna.room["screens"]] == [True])
    await tap(tv, "Sound")
    await heard(anna, lambda: "sound" not in anna.room["screens"][0])
    await laptop.reload()
    await expect(button(laptop, "Start!")).to_be_visible()


async def test_a_phone_leaves_the_news_to_the_screen_unless_it_is_far_away(evening, devices):
    anna, bruno = await dealt(evening, "A B C", "A B C")
    await anna.ask("set_pace", seat=bruno.seat_id, pace="child")
    tv = await evening.screen()
    await tv.send({"type": "loudspeaker", "sound": True, "voice": True})
    await tv.catch_up()
    child = await listening(devices, bruno)
    await anna.move("answer", card="B", text="bear")
    await child.wait_for_function("() => spoken.length")
    assert await child.evaluate("spoken") == [["Your turn!", "en-GB"]]

    await tap(child, "Menu", "Settings")
    await child.get_by_role("switch", name="I can’t hear the shared screen").check()
    await evening.settle()
    await bruno.move("answer", card="C", text="cat")
    await child.wait_for_function("() => spoken.some(([text]) => text === 'cat')")
