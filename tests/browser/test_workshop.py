"""The workshop, where a player makes their creature."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible, screenshot
from tests.browser.gnammotti import outlines, stop_time, tap_at_once


@pytest.fixture
async def host(evening):
    (anna,) = await evening.lobby(1, "gnammotti")
    return anna


@pytest.fixture
async def page(devices, host):
    """A newcomer at the door, with the workshop open."""
    page = await devices.open(f"/t/{host.code}", size=SMALL_PHONE)
    await open_workshop(page)
    return page


async def open_workshop(page):
    await page.get_by_role("button", name="Change creature").click()
    await page.locator(".ws").wait_for()


async def make_a_mix(page):
    await page.get_by_role("button", name="Surprise me!").click()
    return await numbers(page)


async def start_puzzle(page):
    """Returns the number that is wanted, from 1, and the piece that bears it."""
    await page.get_by_label("Match the numbers").check()
    number = int(re.search(r"\d+", await page.locator(".ws-caption").inner_text())[0])
    return number, page.get_by_role("button", name=f"Number {number}:")


async def numbers(page):
    return [int(text) - 1 for text in await page.locator(".ws-stage .ws-number").all_inner_texts()]


async def sit_down(page, host):
    """Returns the avatar that the table was given."""
    await page.get_by_role("textbox", name="Your name").fill("Bimba")
    await page.keyboard.press("Enter")
    await host.until(lambda _: len(host.room["people"]) == 2)
    return host.room["people"][1]["avatar"]


async def test_a_mixed_creature_becomes_the_avatar_in_both_games(page, host):
    await page.get_by_role("button", name="Surprise me!").click()
    head, body, feet = await numbers(page)
    await page.get_by_label("Next head").click()
    await page.get_by_label("Previous feet").click()
    model = await page.locator(".ws-model").bounding_box()
    middle = model["y"] + model["height"] * 0.57
    await page.mouse.move(model["x"] + model["width"] - 10, middle)
    await page.mouse.down()
    await page.mouse.move(model["x"] + 10, middle)
    await page.mouse.up()
    made = [(head + 1) % 16, (body + 1) % 16, (feet - 1) % 16]
    assert await numbers(page) == made
    face = await outlines(page.locator(".ws-model"))
    await assert_accessible(page)
    await screenshot(page, "workshop")
    await page.get_by_role("button", name="That’s me!").click()
    assert await sit_down(page, host) == made

    for game, table in (("gnammotti", "gnammotti-table"), ("cracklist", "crack-table")):
        await host.ask("configure", game=game)
        await host.ask("start")
        assert await outlines(page.locator(f"{table} seat-chip", has_text="Bimba").first) == face
        await host.ask("end", what="game")


async def test_parts_that_bear_one_number_make_a_creature_for_the_collection(page, host):
    number, right = await start_puzzle(page)
    caption = page.locator(".ws-caption")
    await page.locator(f".ws-piece:not([aria-label^='Number {number}:'])").first.click()
    await expect(caption).to_contain_text(f"Look for {number}.")
    await assert_accessible(page)
    await screenshot(page, "workshop-puzzle")
    await right.press("Enter")
    await expect(caption).to_have_text(f"Now find feet number {number}")
    await right.press("Enter")
    await expect(page.get_by_role("button", name="Another one!")).to_be_focused()
    await expect(page.locator(".ws h3")).to_have_text("Your collection: 1 of 16")
    await assert_accessible(page)

    await page.reload()
    await open_workshop(page)
    await page.locator(".ws-collection button").click()
    await page.get_by_role("button", name="That’s me!").click()
    assert await sit_down(page, host) == [number - 1] * 3


async def test_leaving_the_workshop_changes_nothing(page):
    door = page.locator("main form")
    face = await outlines(door)
    await page.get_by_label("Next head").click()
    assert await outlines(page.locator(".ws-model")) != face
    await page.keyboard.press("Escape")
    await expect(page.locator(".ws")).to_have_count(0)
    assert await outlines(door) == face


async def test_a_mix_outlasts_a_reload_the_x_back_and_the_puzzle(page, host):
    made = await make_a_mix(page)

    await page.reload()
    await open_workshop(page)
    assert await numbers(page) == made

    await page.get_by_role("button", name="Close").click()
    await open_workshop(page)
    assert await numbers(page) == made

    await page.go_back()
    await page.go_forward()
    await open_workshop(page)
    assert await numbers(page) == made

    _, right = await start_puzzle(page)
    await right.click()
    await right.click()
    await expect(page.locator(".ws-caption")).to_contain_text("Hooray")
    await page.get_by_label("Mix", exact=True).check()
    await page.get_by_role("button", name="That’s me!").click()
    assert await sit_down(page, host) == made


async def test_a_solved_creature_can_be_kept_and_the_mix_is_still_there(page, host):
    made = await make_a_mix(page)
    number, right = await start_puzzle(page)
    await right.click()
    await right.click()
    await page.get_by_role("button", name="That’s me!").click()
    await open_workshop(page)
    assert await numbers(page) == made
    await page.keyboard.press("Escape")
    assert await sit_down(page, host) == [number - 1] * 3


async def test_a_double_tap_on_a_body_does_not_choose_the_feet(devices, host):
    page = await devices.open(f"/t/{host.code}", tap_guard=True)
    await open_workshop(page)
    await page.locator("html:not([data-settling])").wait_for(state="attached")
    number, right = await start_puzzle(page)
    await stop_time(page)
    await right.click()
    await tap_at_once(right)
    await expect(page.locator(".ws-caption")).to_have_text(f"Now find feet number {number}")
