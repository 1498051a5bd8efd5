"""What a newcomer must be told, and be able to reach, however the phone is held or set."""

import pytest
from playwright.async_api import expect

from tests.browser.cracklist import field
from tests.browser.cracklist_deals import dealt
from tests.browser.devices import assert_accessible
from tests.browser.gnammotti import LONG_NAMES, Player, dealer, pick
from tests.browser.scenes import button, heard, tap

LANDSCAPE = (667, 375)
LONG_TITLE = "Things that you find in a bedroom"


@pytest.fixture
def deal(evening):
    return dealer(evening)


async def test_on_a_shared_device_the_next_player_can_call_the_count(evening, devices):
    (anna,) = await evening.lobby(1)
    await anna.ask("join", name="Bea")
    await anna.ask("configure", starter=anna.room["seats"][0]["id"])
    await anna.ask("set_options", game="cracklist", options={"countdown": "called"})
    await anna.ask("start")
    await anna.move("choose", seat=0, index=0)
    page = await devices.of(anna)
    await tap(page, "Show my cards")
    await expect(button(page, "Count: 5, 4, 3")).to_be_hidden()
    await evening.wait(21)
    await expect(button(page, "Count: 5, 4, 3")).to_be_in_viewport(ratio=1)
    await tap(page, "Count: 5, 4, 3")
    await expect(page.get_by_role("heading", name="Last seconds for Anna")).to_be_visible()
    await expect(button(page, "Pass")).to_be_visible()


async def test_the_host_of_six_seats_is_offered_one_round_and_keeps_the_other_options(evening, devices):
    host, *_ = await evening.lobby(5)
    await host.ask("set_options", game="cracklist", options={"jokers": True})
    page = await devices.of(host)
    await expect(page.get_by_text("You will play with Italian words.")).to_be_visible()
    await expect(button(page, "Play just one")).to_be_hidden()
    await host.ask("add_bot")
    await expect(page.get_by_text("With 6 seats, three rounds")).to_be_visible()
    await assert_accessible(page)
    await tap(page, "Play just one")
    await heard(host, lambda: host.room["options"]["cracklist"]["rounds"] == 1)
    assert host.room["options"]["cracklist"]["jokers"]
    await expect(button(page, "Play just one")).to_be_hidden()


async def test_a_tip_a_long_title_and_a_teammates_draft_leave_the_field_in_sight(evening, devices):
    phones = await evening.lobby(4)
    host = phones[0]
    await host.ask("teams", count=2)
    await host.ask("set_lists", lists=[{"title": f"{LONG_TITLE} {number}"} for number in range(3)])
    await dealt(evening, *["A B C D E F G H"] * 2, phones=phones, topic=None, levels=[])
    await host.move("choose", index=0)
    await evening.settle()
    page = await devices.of(host)
    await expect(page.locator(".shell-notice.hint")).to_be_visible()
    await expect(field(page)).to_be_in_viewport(ratio=1)
    mate = next(phone for phone in phones[1:] if phone.seat == host.seat)
    await mate.send({"type": "draft", "person": mate.person, "text": "Bed", "card": "B"})
    await expect(page.locator(".cl-draft")).to_be_in_viewport(ratio=1)
    await expect(field(page)).to_be_in_viewport(ratio=1)


async def test_six_play_gnammotti_on_a_phone_on_its_side(evening, devices, deal):
    phones = await deal("body wolf take", "pause body", names=LONG_NAMES)
    maria = Player(await devices.of(phones[0], size=LANDSCAPE, language="it"))
    await maria.sees(phones[0].board)
    assert await maria.cut_off() == []
    await pick(evening, *phones[:2])
    await maria.sees(phones[0].board)
    await expect(maria.choices.first).to_be_in_viewport(ratio=1)
    assert await maria.cut_off() == []
    await evening.wait(26)
    await maria.sees(phones[0].board)
    await expect(maria.note).to_contain_text("Hai mangiato")
    assert await maria.cut_off() == []


async def test_the_clock_of_gnammotti_starts_from_the_time_in_the_options(devices, deal):
    anna, _ = await deal("head wolf take", "pause", pick_seconds=15)
    await anna.ask("pause")
    page = await devices.of(anna)
    await expect(page.locator(".gn-dock turn-clock")).to_have_text("15")


async def test_with_text_twice_the_size_a_host_can_still_invite_and_start(evening, devices):
    host, _ = await evening.lobby(2)
    page = await devices.of(host, language="it")
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await expect(button(page, "Si gioca!")).to_be_in_viewport(ratio=1)
    assert await button(page, "Manda il link").evaluate("one => one.scrollWidth <= one.clientWidth")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def test_nobody_is_told_to_paste_their_personal_link_into_a_chat(evening, devices):
    (host,) = await evening.lobby(1)
    page = await devices.of(host)
    await tap(page, "Menu", "Change device", "Get my personal link")
    await expect(page.locator(".toast")).to_contain_text("give it to nobody")
