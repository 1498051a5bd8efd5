"""The host's options and own lists."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

import tavolata
from tavolata import referee
from tavolata.referee.listfiles import ownlists
from tests.browser.devices import assert_accessible, screenshot

COUSINS = "Cugini;Pizze\r\nAnna;Margherita\r\nNiccolò;\r\n".encode("cp1252")


def button(page, name):
    return page.locator("dialog").last.get_by_role("button", name=name)


async def options_of(evening, devices):
    [anna] = await evening.lobby(1)
    page = await devices.of(anna)
    await page.get_by_role("button", name="Options").click()
    await page.get_by_text("More options").click()
    return anna, page


async def upload(page, name, data):
    async with page.expect_file_chooser() as chooser:
        await button(page, "Upload a file").click()
    await (await chooser.value).set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


async def test_every_option_reaches_the_table_even_in_quick_succession(evening, devices):
    anna, page = await options_of(evening, devices)
    await page.get_by_label("Seconds to think", exact=False).and_(page.locator("input")).fill("45")
    await page.keyboard.press("Tab")
    await assert_accessible(page)
    await screenshot(page, "cracklist-options")
    labels = ["1 round", "When somebody calls it", "Every answer", "Two Jokers", "Hard lists", "Out loud"]
    controls = [await page.get_by_label(label).element_handle() for label in labels]
    await page.evaluate("(controls) => controls.forEach((control) => control.click())", controls)

    await anna.until(lambda _: anna.room["options"]["cracklist"]["aloud"])
    wanted = {"seconds": 45, "rounds": 1, "countdown": "called", "window": "always", "jokers": True}
    assert anna.room["options"]["cracklist"].items() >= {**wanted, "levels": ["easy", "medium"]}.items()


async def test_the_host_finds_a_list_and_leaves_it_out(evening, devices):
    anna, page = await options_of(evening, devices)
    await button(page, "Leave out some lists").click()
    title = next(info.title for info in referee.catalogue("it") if info.id == "cities")
    await page.get_by_label("Find a list").fill(title.upper().replace("À", "A"))
    await page.get_by_role("checkbox", name=re.compile(f"^{title}")).uncheck()
    await assert_accessible(page)
    await screenshot(page, "cracklist-deck")
    await button(page, "Done").click()
    await expect(button(page, "1 list left out")).to_be_visible()
    await evening.settle()
    assert anna.room["options"]["cracklist"]["left_out"] == ["cities"]


async def test_uploaded_lists_are_previewed_exported_and_there_the_next_evening(evening, devices):
    anna, page = await options_of(evening, devices)
    await button(page, "Add your own lists").click()
    await upload(page, "famiglia.csv", COUSINS)
    columns = page.get_by_role("region", name="A list in each column")
    await expect(columns.locator("li")).to_have_text(["Cugini2 answers: Anna · Niccolò", "Pizze1 answer: Margherita"])
    await assert_accessible(page)
    await screenshot(page, "cracklist-own")
    assert anna.room["lists"] == []
    await columns.get_by_role("button").click()
    await page.get_by_role("button", name="Paste many lists").click()
    await page.get_by_label("Many lists at once").fill("PIZZE: margherita, Diavola\nGatti: Micio, Fufi")
    await button(page, "Read the text").click()
    await page.get_by_role("button", name="Add them").click()
    await page.get_by_role("button", name="Remove “Gatti”").click()
    await page.get_by_role("button", name="Remove", exact=True).click()
    await expect(page.locator(".cl-own li:visible")).to_have_count(2)
    await evening.settle()
    assert anna.room["lists"] == [{"title": "Cugini", "answers": 2}, {"title": "Pizze", "answers": 2}]

    async with page.expect_download() as download:
        await button(page, "Download them").click()
    exported = referee.read_lists((await (await download.value).path()).read_bytes(), "lists.csv")
    assert [own.answers for own in exported] == [("Anna", "Niccolò"), ("Margherita", "Diavola")]

    await page.get_by_label("Title of a new list").fill("Nonni")
    await button(page, "Done").click()
    await expect(button(page, "Your own lists (3)")).to_be_visible()
    await evening.settle()

    await page.goto("/")
    await page.locator(".shell-game-box", has_text="Crack List").click()
    await page.get_by_role("button", name="Play against bots").click()
    await page.locator("crack-table").wait_for()
    evening.code = page.url.rsplit("/", 1)[1]
    assert (await evening.visitor()).room["lists"] == anna.room["lists"]


async def shelve(page, lists):
    await page.evaluate(
        "(shelf) => localStorage.setItem('tavolata.cracklist.shelf', shelf)", json.dumps({"lists": lists})
    )


async def test_on_another_device_the_host_edits_and_extends_the_lists_and_loses_none(evening, devices):
    anna, page = await options_of(evening, devices)
    await anna.ask("set_lists", lists=[{"title": "Zii", "answers": ["Ugo, il grande"]}])
    await shelve(page, [{"title": "Gatti", "answers": ["Fufi"]}])
    await button(page, "Your own lists (1)").click()
    await button(page, "Edit “Zii”").click()
    await page.get_by_role("dialog", name="Edit the list").get_by_label("Answers").fill("Ugo, il grande\nPina")
    await assert_accessible(page)
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog", name="Edit the list")).to_have_count(0)
    await page.get_by_label("Title of a new list").fill("Venti")
    await page.get_by_label("Answers, if").fill("bora, ostro")
    await button(page, "Add the list").click()
    await expect(page.get_by_label("Answers, if")).to_have_value("")
    await assert_accessible(page)
    await button(page, "Bring them to the table").click()
    await expect(page.locator(".cl-own li")).to_have_text(
        ["Zii2 answers: Ugo, il grande · Pina", "Venti2 answers: bora · ostro", "Gatti1 answer: Fufi"]
    )


async def test_saved_lists_reach_a_new_table_through_a_reload_at_the_door(evening, devices):
    page = await devices.open()
    await shelve(page, [{"title": "Gatti", "answers": ["Fufi"]}])
    await page.locator(".shell-game-box", has_text="Crack List").click()
    await page.get_by_role("button", name="Play with friends").click()
    await page.get_by_label("Your name").fill("Nonna")
    await page.reload()
    await page.get_by_role("button", name="Take a seat").click()
    await page.get_by_role("button", name="Options").click()
    await expect(button(page, "Your own lists (1)")).to_be_visible()


async def test_a_file_that_cannot_be_read_says_why_and_changes_nothing(evening, devices):
    anna, page = await options_of(evening, devices)
    await anna.ask("set_lists", lists=[{"title": "Zii", "answers": ["Ugo"]}])
    await button(page, "Your own lists (1)").click()
    await expect(page.locator(".cl-own li")).to_have_text(["Zii1 answer: Ugo"])
    files = {
        "Line 2: a quotation mark": ("a.csv", b'Frutta\n"mela\n'),
        "not a text, CSV, JSON or xlsx": ("a.pdf", b"%PDF-1.7\n\x00\x01\x02"),
        "the limit is 512 KiB": ("a.txt", b"a\n" * 600_000),
        "no lists in it": ("a.txt", b""),
    }
    for cause, (name, data) in files.items():
        await upload(page, name, data)
        await expect(page.get_by_role("alert")).to_contain_text(cause)
    await evening.settle()
    assert anna.room["lists"] == [{"title": "Zii", "answers": 1}]


@pytest.mark.parametrize("language", ["it", "en"])
def test_every_cause_for_refusing_lists_has_words_with_the_same_details(language):
    path = Path(tavolata.__file__).parent / "web/games/cracklist/locales" / f"{language}.json"
    words = json.loads(path.read_text(encoding="utf-8"))
    for code, message in ownlists._MESSAGES.items():
        for detail in ("{limit}", "{line}", "{text}", "{title}"):
            assert (detail in words[f"error.lists_{code}"]) == (detail in message), code
