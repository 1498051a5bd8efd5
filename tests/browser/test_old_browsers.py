"""What is said where Tavolata cannot run, or not all of it. A recent Chromium is made to deny what old ones lack."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import HOME_NETWORK, TV, assert_accessible, screenshot
from tests.browser.test_shared_screen import SMALLEST_TEXT

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"


async def lacking(devices, feature, path):
    page = await devices.blank()
    await page.add_init_script(f"CSS.supports = (name) => name !== '{feature}'")
    await page.goto(path)
    return page


async def test_a_browser_older_than_any_floor_is_told_so_in_both_languages(devices):
    page = await lacking(devices, "inset", "/")
    await expect(page.get_by_role("heading")).to_have_text(
        ["Questo browser è troppo vecchio", "This browser is too old"]
    )
    await screenshot(page, "too-old")


async def test_a_browser_without_container_queries_is_offered_the_shared_screen_and_no_seat(evening, devices):
    await evening.game(2, "gnammotti")
    page = await lacking(devices, "container-type", f"/t/{evening.code}")
    await expect(page.get_by_role("heading")).to_have_text("This browser is too old to play on")
    await expect(page.get_by_role("textbox")).to_have_count(0)
    await assert_accessible(page)
    await screenshot(page, "too-old-to-play")
    await page.set_viewport_size({"width": TV[0], "height": TV[1]})
    assert await page.evaluate(SMALLEST_TEXT) >= 22
    await page.get_by_role("link", name="Use as shared screen").click()
    await expect(page.locator("gnammotti-stage")).to_be_visible()


@pytest.mark.parametrize("are_files_passed_on", [False, True])
async def test_under_a_sub_path_the_page_names_the_cause(evening, devices, are_files_passed_on):
    async def proxy(route):
        path = route.request.url.split(str(evening.port), 1)[1]
        if path == "/tavolata/":
            await route.fulfill(response=await route.fetch(url=f"http://127.0.0.1:{evening.port}/"))
        elif are_files_passed_on:
            await route.fulfill(response=await route.fetch(url=f"http://127.0.0.1:{evening.port}{path}"))
        else:
            await route.abort()

    page = await devices.blank()
    await page.route(f"http://{HOME_NETWORK}:{evening.port}/**", proxy)
    await page.goto("/tavolata/")
    await expect(page.get_by_text("under a sub-path")).to_be_visible()
    await expect(page.get_by_text("sottopercorso")).to_be_visible()
    await expect(page.get_by_text("This browser is too old")).to_be_hidden()
    await screenshot(page, f"sub-path-{are_files_passed_on}")


@pytest.mark.parametrize("is_iphone", [True, False])
async def test_settings_tell_an_iphone_of_its_silent_mode_and_that_it_cannot_vibrate(evening, devices, is_iphone):
    (anna,) = await evening.lobby(1)
    page = await devices.of(anna, **({"user_agent": IPHONE} if is_iphone else {}))
    if is_iphone:
        await page.evaluate("delete Navigator.prototype.vibrate")
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("button", name="Settings").click()
    await expect(page.get_by_role("switch", name="Sound")).to_be_visible()
    await expect(page.get_by_role("switch", name="Vibration")).to_have_count(int(not is_iphone))
    await expect(page.get_by_text("silent mode")).to_have_count(int(is_iphone))
    await expect(page.get_by_text("does not let web pages vibrate")).to_have_count(int(is_iphone))
    await screenshot(page, f"settings-iphone-{is_iphone}")
