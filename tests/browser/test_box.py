"""A phone among the real cards."""

import json

from playwright.async_api import expect

from tavolata.games.cracklist.cards import LETTERS, PENALTIES
from tests.browser.devices import SMALL_PHONE, assert_accessible, screenshot
from tests.browser.scenes import button, tap

COUNT_NOTES = """window.notes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes.push(this.frequency.value); start.call(this, at) };"""
TICK = 990


async def ask(page, word):
    await page.get_by_label("Scrivi la parola").fill(word)
    await page.keyboard.press("Enter")
    return page.locator(".box-reply")


async def test_an_evening_with_the_box_on_a_small_phone(devices):
    page = await devices.blank(language="it", size=SMALL_PHONE)
    await page.add_init_script(COUNT_NOTES)
    await page.clock.install()
    await page.goto("/")
    await page.get_by_role("link", name="Ho la scatola").click()
    await expect(page.locator(".cl-offer small")).to_have_text(["facile", "media", "difficile"])
    await assert_accessible(page)
    await screenshot(page, "box-lists")
    await page.locator(".cl-offer").first.click()

    clock = page.get_by_role("timer")
    await tap(page, "Tocca per far partire")
    await page.clock.fast_forward(20_100)
    await expect(clock).to_have_attribute("data-countdown", "")
    await page.wait_for_function(f"() => notes.includes({TICK})")
    await page.clock.fast_forward(5000)
    await expect(page.locator(".box-clock")).to_contain_text("Tempo scaduto!")
    await page.locator(".cl-title").click()
    await expect(clock).not_to_have_attribute("data-countdown", "")

    await tap(page, "Vale?")
    await page.get_by_role("dialog").get_by_role("combobox").select_option(label="Animali")
    await expect(await ask(page, "zebra")).to_contain_text("«zebra» vale!")
    await expect(page.locator(".box-letter")).to_contain_text("Con la Z: fa pescare 3 carte.")
    assert "zebra+Animali" in await page.get_by_role("link", name="Cerca sul web").get_attribute("href")
    await assert_accessible(page)
    await expect(await ask(page, "Totti")).to_contain_text("«Totti» è un calciatore.")
    await expect(await ask(page, "sgrinfiolo")).to_contain_text("può essere giusta")
    await tap(page, "Chiudi", "Cosa si poteva dire?")
    await page.get_by_role("button", name="Z", exact=True).click()
    await expect(page.locator(".box-reply")).to_contain_text("zebra")
    await assert_accessible(page)
    await tap(page, "Chiudi")

    for name in ("Nonna", "<b>Leo</b>"):
        await page.get_by_label("Nome").fill(name)
        await page.keyboard.press("Enter")
    await tap(page, "Nonna: aumenta", "Nonna: aumenta")
    await page.reload()
    await expect(page.locator(".box-tally li")).to_have_text(["Nonna2", "<b>Leo</b>0"])
    await expect(page.locator(".cl-title")).to_have_text("Animali")
    await assert_accessible(page)

    board = await page.evaluate("async () => (await import('/static/games/cracklist/tableless/referee.js')).BOARD")
    assert board["penalties"] == "".join(str(PENALTIES.get(letter, 0)) for letter in LETTERS)


async def test_the_hosts_own_lists_are_dealt_and_judged_by_keyboard(devices):
    page = await devices.blank(language="it")
    shelf = json.dumps({"lists": [{"title": "Zii", "answers": ["Pina | Giuseppina", "Ugo"]}]})
    await page.add_init_script(f"localStorage.setItem('tavolata.cracklist.shelf', {shelf!r})")
    await page.goto("/box")
    await page.get_by_label("Quali liste").select_option(label="Prima le mie")
    await button(page, "Zii").press("Enter")
    await expect(page.locator(".cl-list")).to_be_focused()
    for key in ("Tab", "Tab", "Space", "Tab", "Tab", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_label("Scrivi la parola")).to_be_focused()
    await expect(await ask(page, "giuseppina")).to_contain_text("vale!")
    await page.keyboard.press("Escape")
    await expect(button(page, "Vale?")).to_be_focused()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await page.get_by_role("button", name="U", exact=True).press("Enter")
    await expect(page.locator(".box-reply")).to_contain_text("Ugo")
