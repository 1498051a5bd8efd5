"""Gnammotti for a child who cannot read: the pointing hand, the way back and the voice."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, screenshot
from tests.browser.gnammotti import Player, dealer, pick, tap_at_once

LISTEN = """
    localStorage.setItem("tavolata.voice", "true");
    window.heard = [];
    speechSynthesis.speak = ({text}) => text && heard.push(text);
"""


@pytest.fixture
def deal(evening):
    return dealer(evening)


async def test_a_hand_points_at_the_first_pick_and_the_first_bite_and_lets_taps_through(evening, devices, deal):
    phones = await deal("body feet wolf", "pause body shield feet")
    anna = Player(await devices.of(phones[0], size=SMALL_PHONE, language="it"))
    pointer = anna.page.locator(".gn-pointer")
    await expect(pointer).to_be_in_viewport(ratio=0.9)
    await screenshot(anna.page, "gnammotti-first-pick")
    await tap_at_once(pointer)
    await expect(anna.story).to_contain_text("«Fai una pausa» resta in tavola")
    await evening.settle()
    await pick(evening, phones[1])
    await expect(anna.page.locator("[data-move=bite] .gn-pointer")).to_have_count(1)
    assert await anna.cut_off() == []
    await screenshot(anna.page, "gnammotti-first-bite")
    await anna.tap("bite")
    await expect(anna.prompt).to_contain_text("pesca una carta")
    await expect(pointer).to_have_count(0)
    await anna.page.reload()
    await anna.tap("pick")
    await expect(anna.story).to_contain_text("«Non hai fame» resta in tavola")
    await evening.settle()
    await pick(evening, phones[1])
    await expect(anna.prompt).to_have_text("Tocca i piedi da mangiare")
    await expect(pointer).to_have_count(0)


async def test_a_player_with_only_crumbs_sees_the_way_back_until_they_take_it(evening, devices, deal):
    phones = await deal("whole take wolf", "pause whole vacuum take", names=("Anna", "Bruno", "Carla"), split=[1, 1, 2])
    anna = Player(await devices.of(phones[0], size=SMALL_PHONE))
    await pick(evening, *phones)
    await expect(anna.plate(0)).to_contain_text("You can come back!")
    await expect(anna.plate(0).locator("[data-card=take]")).to_have_count(2)
    await screenshot(anna.page, "gnammotti-crumbs")
    assert await anna.cut_off() == []
    await pick(evening, phones[0])
    await anna.tap("take")
    await expect(anna.page.locator(".gn-way-back")).to_have_count(0)


async def test_the_voice_tells_the_card_and_the_question_and_a_hand_only_when_it_is_tapped(evening, devices, deal):
    phones = await deal("body feet wolf", "pause body")
    anna = Player(await devices.of(phones[0]))

    async def hears(words):
        await anna.page.wait_for_function("words => heard.join(' ').includes(words)", arg=words)

    await anna.page.add_init_script(LISTEN)
    await anna.page.reload()
    await hears("Pick a card!")
    assert "Body" not in str(await anna.page.evaluate("heard"))
    await anna.page.get_by_role("button", name="Your cards").click()
    await hears("Body: Everyone else eats a body.")
    await anna.page.keyboard.press("Escape")
    await pick(evening, *phones)
    await hears("Bruno makes a pair! Body: everyone else eats a body.")
    await hears("Tap a head or feet")
