"""Gnammotti on the shared screen."""

from playwright.async_api import expect

from tests.browser.devices import assert_accessible, screenshot
from tests.browser.gnammotti import LONG_NAMES, dealer, outlines, pick

MISFITS = """(stage) => {
    const faults = [], display = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
    const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const {data, parentElement} = texts.currentNode;
        const size = parseFloat(getComputedStyle(parentElement).fontSize);
        if (size < 22 * innerHeight / 1080) faults.push(`tiny: ${data}`);
    }
    for (const one of stage.querySelectorAll("h2, p, b, seat-chip, .gn-figure, .gn-card")) {
        const box = one.getBoundingClientRect();
        const frame = one.closest(".gns-strip, .gns-backdrop")?.getBoundingClientRect() ?? display;
        const excess = [frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom];
        if (Math.max(...excess, one.matches("h2, b") && one.scrollWidth - one.clientWidth) > 1) {
            faults.push(`sticks out: ${one.className} ${one.textContent}`);
        }
    }
    const title = stage.querySelector(".gns-backdrop > h2")?.getBoundingClientRect();
    for (const cry of stage.querySelectorAll(".gns-eater > .gns-bubble")) {
        if (cry.getBoundingClientRect().top < title.bottom - 1) faults.push(`covers the title: ${cry.textContent}`);
    }
    return faults;
}"""


async def area(piece):
    box = await piece.bounding_box()
    return box["width"] * box["height"]


async def test_a_full_table_is_read_from_afar_and_a_bite_waits_for_its_card(evening, devices):
    phones = await dealer(evening)("personal wolf take", "personal", names=LONG_NAMES, honoured=0, split=1)
    await phones[0].ask("edit", person=phones[0].person, avatar=[12, 3, 3])
    page = await devices.screen()
    stage, plates = page.locator("gnammotti-stage"), page.locator(".gns-plates .gns-plate")
    await expect(page.locator(".gns-words h2")).to_have_text("Maria Antonietta Bo picks from Bartolomeo Colleoni")
    vip, owner = stage.locator(".gns-market [data-card=personal]"), plates.first.locator(".avatar")
    assert await outlines(vip) == await outlines(owner)
    assert await stage.evaluate(MISFITS) == []
    assert min([await area(plate) for plate in await plates.all()]) > 3 * await area(page.locator(".gns-reserve"))
    await assert_accessible(page)
    await screenshot(page, "gnammotti-tv")

    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    await pick(evening, phones[0])
    for act, figures, milliseconds in [("pick", 6, 2300), ("personal", 6, 1900), ("meal", 6, 3000), ("end", 1, 0)]:
        await expect(stage).to_have_attribute("data-act", act)
        await expect(plates.locator(".gn-figure")).to_have_count(figures)
        assert await stage.evaluate(MISFITS) == []
        await page.clock.run_for(milliseconds)
    await page.clock.resume()
    await expect(page.locator("main[data-view=final]")).to_be_visible()


async def test_the_cries_of_five_bitten_figures_leave_the_title_clear(evening, devices):
    phones = await dealer(evening)("head wolf take", "head", names=LONG_NAMES, split=1)
    page = await devices.screen()
    stage = page.locator("gnammotti-stage")
    await stage.wait_for()
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    await pick(evening, phones[0])
    await expect(stage).to_have_attribute("data-act", "pick")
    await page.clock.run_for(2300)
    await expect(stage).to_contain_text("Who turned off the lights?")
    assert await stage.evaluate(MISFITS) == []
