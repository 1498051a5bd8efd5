"""The albo d'oro, from a table to the home page, and through a file to another device."""

import json
from pathlib import Path

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible, screenshot
from tests.support.playing import play, vote_under_way

SAMPLE = Path(__file__).parents[1] / "formats" / "1.1" / "albo.json"
NO_ROOM = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


async def press(page, name):
    await page.get_by_role("button", name=name).last.click()


async def test_an_evening_is_kept_once_though_the_device_came_late_and_its_words_reach_the_next_table(evening, devices):
    anna, bruno = await vote_under_way(evening, 2)
    await bruno.move("vote", ballot="yes")
    await anna.ask("end", what="game")
    await anna.ask("configure", game="gnammotti")
    await anna.ask("set_options", game="gnammotti", options={"split": 1})
    await anna.ask("start")
    await evening.settle()
    page = await devices.of(anna)
    await play(evening, [anna, bruno])
    await page.locator("main[data-view=final]").wait_for()
    await page.reload()
    await page.locator("main[data-view=final]").wait_for()
    home = await page.context.new_page()
    await home.goto("/")
    await press(home, "See it all")
    await expect(home.locator(".albo-matches p")).to_contain_text(["Crack List · Stopped", "Gnammotti"])
    await expect(home.locator(".albo-matches li")).to_have_count(2)
    wins = [str(score["wins"]) for score in anna.room["scores"]]
    await expect(home.locator("dialog .albo-wins")).to_have_text(wins)

    await press(home, "Remove the evening")
    await home.get_by_role("button", name="Remove", exact=True).click()
    await expect(home.locator(".albo-evening")).to_have_count(0)
    await press(home, "Close")
    await home.locator(".shell-game-box").first.click()
    async with home.expect_websocket() as opened:
        await press(home, "Play with friends")
    await home.locator("input[name=name]").fill("Anna")
    async with (await opened.value).expect_event("framesent", lambda frame: "set_words" in frame) as sent:
        await home.keyboard.press("Enter")
    assert json.loads(await sent.value)["words"] == anna.you["voted"] != []


async def test_a_file_is_read_and_saved_again_even_where_storage_is_full(devices):
    page = await devices.open(size=SMALL_PHONE, language="it")
    await page.evaluate(f"() => {{ {NO_ROOM} }}")
    await press(page, "Hai un albo d’oro salvato?")
    await screenshot(page, "albo-empty")
    await page.locator("input[type=file]").set_input_files(Path(__file__))
    await expect(page.locator("dialog .problem")).to_contain_text("non è un albo d’oro")
    await page.locator("input[type=file]").set_input_files(SAMPLE)
    await expect(page.get_by_role("status")).to_have_text("Aggiunte 5 partite. Aggiunte 2 parole.")
    await expect(page.locator("dialog .problem")).to_contain_text("memoria piena")
    await assert_accessible(page)
    await screenshot(page, "albo-read")
    await press(page, "Le parole di famiglia")
    await press(page, "Togli «Ircocervo»")
    await page.get_by_role("button", name="Togli", exact=True).click()
    await expect(page.locator(".albo-words p")).to_have_text("NiccolòCugini")
    await screenshot(page, "albo-words")
    await press(page, "Chiudi")
    async with page.expect_download() as saved:
        await press(page, "Salva in un file")
    sample = json.loads(SAMPLE.read_bytes())
    assert json.loads((await (await saved.value).path()).read_bytes()) == {**sample, "words": sample["words"][1:]}
