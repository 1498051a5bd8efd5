"""Applause, the victory on a shared screen, and what can be sent of a finished game."""

import struct

from playwright.async_api import expect

from tests.browser.cracklist_deals import dealt
from tests.browser.devices import assert_accessible
from tests.browser.gnammotti import LONG_NAMES
from tests.browser.scenes import button, heard, tap

_SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({files}) => { window.shared = files.map(({name, type}) => [name, type]) };
"""
_TINY_OR_CUT = """() => [...document.querySelectorAll("main, main *:not(svg *, .unseen)")].filter((one) => {
    const isTiny = one.offsetWidth && one.innerText && parseFloat(getComputedStyle(one).fontSize) < 22;
    const isCut = one.matches("main, .panel") && one.scrollHeight > one.clientHeight + 1;
    const {top, bottom} = one.getBoundingClientRect();
    return isTiny || isCut || top < 0 || bottom > innerHeight + 1;
}).map((one) => one.outerHTML.slice(0, 80))"""


async def test_applause_keeps_the_keyboard_and_ends_in_an_award_a_picture_and_a_link(evening, devices):
    anna, bruno = await dealt(evening, "C B", "D E", rounds=1)
    page = await devices.of(bruno)
    await anna.move("answer", text="cat")
    field = page.locator("[name=answer]")
    await field.fill("dog")
    await button(page, "Applaud “cat”").dblclick()
    await expect(button(page, "Applaud “cat”, 1 clap")).to_have_attribute("aria-pressed", "true")
    await expect(field).to_be_focused()
    await field.press("Enter")
    await heard(anna, lambda: anna.board["latest"]["text"] == "dog")
    await anna.move("answer", text="bear")
    await expect(page.locator(".shell-awards")).to_contain_text("Anna: “cat”")
    await tap(page, "Applaud “bear”")
    await expect(page.locator(".shell-answers b")).to_have_text(["bear", "cat", "dog"])

    await tap(page, "Souvenir picture")
    await expect(page.get_by_role("img", name="Anna wins! · Bear · Cat · Dog")).to_be_visible()
    await expect(page.get_by_text("press and hold the picture")).to_be_visible()
    await assert_accessible(page)
    async with page.expect_download() as saving:
        await page.get_by_role("link", name="Save").click()
    png = (await (await saving.value).path()).read_bytes()
    assert (png[1:4], struct.unpack(">I", png[16:20])) == (b"PNG", (1080,))

    await page.goto(f"/t/{evening.code}/replay/1")
    await tap(page, "Share", "Send the link")
    assert (await page.get_by_role("textbox").input_value()).endswith(f"/t/{evening.code}/replay/1")
    await page.evaluate(f"() => {{ {_SHARE_SHEET} }}")
    await tap(page, "Souvenir picture")
    await page.get_by_role("button", name="Send", exact=True).click()
    assert await page.evaluate("shared") == [[f"tavolata-{evening.code}-1.png", "image/png"]]


async def test_a_full_table_of_long_names_fits_the_shared_screen(evening, devices):
    await evening.open_table()
    phones = [await evening.join(name) for name in (*LONG_NAMES[2:], *LONG_NAMES[:2], "Zio Pino", "Eva")]
    await dealt(evening, "C A", *["B B"] * 7, phones=phones, rounds=1)
    for phone, word in zip(phones, ("cat", "bear", "bat", "bee", "bison", "beaver", "boar", "bull"), strict=True):
        await phone.move("answer", text=word)
        await evening.settle()
    await phones[0].move("answer", text="ant")
    await phones[1].ask("applaud", person=phones[1].person, game=1, answer=0)
    screen = await devices.screen()
    await expect(screen.locator(".shell-awards")).to_contain_text("The funniest")
    assert await screen.evaluate(_TINY_OR_CUT) == []
