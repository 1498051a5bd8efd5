"""Gnammotti's rules, options and words."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

import tavolata
from tavolata.games.gnammotti.cards import CARDS
from tests.browser.devices import SMALL_PHONE, assert_accessible

PACKAGE = Path(tavolata.__file__).parent


@pytest.fixture
async def host(evening):
    anna, _ = await evening.lobby(2, "gnammotti")
    return anna


async def open_options(devices, host):
    page = await devices.of(host, size=SMALL_PHONE)
    await page.get_by_role("button", name="Options").click()
    await page.get_by_text("More options").click()
    await page.locator(".gn-options").wait_for()
    return page


async def options_become(host, **wanted):
    def are_wanted(_=None):
        return wanted.items() <= host.room["options"]["gnammotti"].items()

    if not are_wanted():
        await host.until(are_wanted)


@pytest.mark.parametrize("language", ["it", "en"])
def test_every_refusal_of_the_rules_has_its_words(language):
    sources = [*(PACKAGE / "games" / "gnammotti").glob("*.py"), PACKAGE / "kits" / "gnammotti.py"]
    codes = {code for source in sources for code in re.findall(r'RefusedError\(\s*"(\w+)"', source.read_text("utf-8"))}
    books = [PACKAGE / "web" / folder / "locales" / f"{language}.json" for folder in (".", "games/gnammotti")]
    keys = {key for book in books for key in json.loads(book.read_text("utf-8"))}
    assert "deck_too_many_shields" in codes
    assert {f"error.{code}" for code in codes} - keys == set()


async def test_the_rules_show_every_card_with_what_it_does(devices, host):
    page = await devices.of(host, size=SMALL_PHONE)
    await page.get_by_role("button", name="How to play").first.click()
    await expect(page.locator(".gn-legend li")).to_have_count(len(CARDS))
    for card in CARDS:
        await expect(page.locator(f".gn-legend li:has([data-card={card}] svg) p > span")).to_have_text(
            re.compile(r".{15}")
        )
    await assert_accessible(page)


async def test_the_host_splits_the_figures_and_sets_the_clocks(evening, devices, host):
    page = await open_options(devices, host)
    problem = page.locator("dialog .problem")
    await page.get_by_label("Quick game").click()
    await options_become(host, split="quick")
    await page.get_by_label("Same for all").click()
    await page.get_by_role("spinbutton", name="Figures each").fill("7")
    await page.keyboard.press("Tab")
    await expect(problem).to_contain_text("That shares out 14 figures, but the most is 12")
    await page.get_by_label("Player by player").click()
    await page.get_by_label("Bruno: less").click(click_count=3)
    await options_become(host, split=[7, 4])
    await expect(page.locator(".gn-options")).to_contain_text("That leaves 5 in the reserve")
    await assert_accessible(page)

    await evening.join("Carla")
    await expect(problem).to_contain_text("split for 2 players, but 3 are seated")
    await page.get_by_role("button", name="Use these shares").click()
    await page.get_by_label("Carla: less").click()
    await page.get_by_label("Time to pick a card").select_option("No clock")
    await options_become(host, split=[7, 4, 1], pick_seconds=None)
    await host.ask("start")
    await expect(page.locator(".gn-mine .gn-figure")).to_have_count(7)
    await expect(page.locator("turn-clock")).to_be_hidden()


async def test_the_host_enters_their_own_box_and_is_told_why_a_deck_will_not_do(devices, host):
    ours = host.room["options"]["gnammotti"]["deck"]
    page = await open_options(devices, host)
    problem = page.locator("dialog .problem")
    await page.get_by_text("The cards in your box").click()
    await page.get_by_label("Hungry wolf: less").click()
    await expect(problem).to_contain_text("A single “Hungry wolf” card can never make a pair")
    await expect(page.locator(".gn-count[data-faulty] label")).to_have_text("Hungry wolf")
    await page.get_by_label("Hungry wolf: less").click()
    await page.get_by_role("spinbutton", name="Not hungry").fill("12")
    await page.keyboard.press("Tab")
    await expect(problem).to_have_text("12 “Not hungry” cards would stop nearly every bite: use at most 10.")
    await expect(page.locator(".gn-box summary")).to_contain_text("48 cards")
    await options_become(host, deck={**ours, "wolf": 0, "shield": 12})
    await assert_accessible(page)
    await page.get_by_role("button", name="Back to our counts").click()
    await options_become(host, deck=ours)
    await expect(problem).to_be_empty()
