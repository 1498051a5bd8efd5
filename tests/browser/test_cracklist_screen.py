"""Crack List's stage on a shared screen."""

from playwright.async_api import expect

from tests.browser.cracklist_deals import dealt
from tests.browser.devices import assert_accessible, screenshot

LONG_ANSWER = "zebra with pink stripes that my grandmother once saw at the circus in Palermo"
# Text that is under 22 pixels, off the display, or larger than the box that it is fitted to.
_UNREADABLE = """() => [...document.querySelectorAll("crack-stage *:not(.unseen)")].filter((part) => {
    if (![...part.childNodes].some((node) => node.data?.trim())) return false;
    const { left, top, right, bottom, height } = part.getBoundingClientRect();
    const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const spills = height > part.closest(".cls-fit")?.clientHeight + 1;
    return isOff || spills || parseFloat(getComputedStyle(part).fontSize) < 22;
}).map((part) => part.textContent)"""


async def test_a_full_table_follows_a_trial_from_across_the_room(evening, devices):
    anna, *jury = await dealt(evening, "Z B", *["A C"] * 7)
    screen = await devices.screen()

    async def sees(name, selector, text):
        await expect(screen.locator(selector)).to_have_text(text)
        assert await screen.evaluate(_UNREADABLE) == []
        await screenshot(screen, f"cracklist-screen-{name}")

    await sees("turn", ".cls-headline", "Anna’s turn")
    await expect(screen.locator(".cls-seats .cl-back")).to_have_count(16)
    await assert_accessible(screen)

    await anna.move("answer", card="Z", text=LONG_ANSWER)
    await evening.settle()
    await sees("window", ".cls-word", LONG_ANSWER)
    await jury[0].move("challenge")
    await evening.settle()
    await sees("vote", ".cls-note", "Challenged by Bruno.")
    for phone in jury:
        await phone.move("vote", ballot="no" if phone is jury[0] else "yes")
    await sees("ballots", ".cls-sign", ["No way", *["It counts"] * 6])
    await sees("verdict", ".cls-note", "Anna’s answer counts! Votes: 6 for, 1 against.")
    await jury[-1].ask("applaud", person=jury[-1].person, game=1, answer=jury[-1].board["latest"]["number"])
    await expect(screen.locator("crack-stage")).to_contain_text("👏")
    await sees("last", ".cls-shout", "Last card!")
