"""Real pages around an Evening's table, each with its own storage.

anna, bruno = await evening.game(2)
page = await devices.of(anna)
await assert_accessible(page)
"""

import os
from pathlib import Path

HOME_NETWORK = "tavolata.test"
"""The browser finds loopback under this name, and treats it as it would a home network: plain, insecure HTTP."""
PATIENCE_MS = 30_000
PHONE, SMALL_PHONE, LAPTOP, TV = (375, 667), (320, 568), (1280, 800), (1920, 1080)

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_AT_REST = """() => Promise.allSettled(
    document.getAnimations()
        .filter((one) => one.effect.getComputedTiming().endTime < Infinity)
        .map((one) => one.finished)
)"""
# A test taps the moment that a button appears, and would wait half a second each time for the page to settle.
_NO_TAP_GUARD = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root[data-settling] :is(a, button, label, select) { pointer-events: inherit }");
    document.adoptedStyleSheets = [sheet];
}"""


async def lift_tap_guard(context):
    await context.add_init_script(_NO_TAP_GUARD)


class Devices:
    def __init__(self, browser, evening):
        self._browser, self._evening = browser, evening
        self._contexts = []
        self.faults = []
        """Page errors, missing words and files, and breaches of the content security policy. Any fails the test."""

    async def blank(self, *, size=PHONE, language="en", dark=False, motion=False, tap_guard=False, **options):
        context = await self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            **{"base_url": f"http://{HOME_NETWORK}:{self._evening.port}", **options},
        )
        self._contexts.append(context)
        if not tap_guard:
            await lift_tap_guard(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.faults.append(error.error.stack or error.error.message))
        context.on("console", self._note)
        return await context.new_page()

    async def open(self, path="/", **options):
        page = await self.blank(**options)
        await page.goto(path)
        return page

    async def of(self, phone, **options):
        """The same device as a socket-level Phone, which can go on acting for it."""
        page = await self.open(f"/t/{phone.code}#key={phone.token}", **options)
        await page.locator("main:not([data-view=waiting])").wait_for()
        return page

    async def join(self, name, **options):
        """Somebody who opens the link and types their name."""
        page = await self.open(f"/t/{self._evening.code}", **options)
        await page.locator("main[data-view=door] input[name=name]").fill(name)
        await page.keyboard.press("Enter")
        await page.locator("main:not([data-view=door], [data-view=waiting])").wait_for()
        await self._evening.settle()
        return page

    async def screen(self, *, size=TV, **options):
        page = await self.open(f"/t/{self._evening.code}/screen", size=size, **options)
        await page.locator("main:not([data-view=waiting])").wait_for()
        return page

    async def close(self):
        for context in self._contexts:
            await context.close()

    def _note(self, message):
        # The browser also logs the API's refusals and a dropped connection, which the page deals with.
        is_handled = "WebSocket connection" in message.text or "net::ERR_" in message.text
        is_refusal = "Failed to load resource" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not is_handled and not is_refusal:
            self.faults.append(f"{message.text} ({message.location['url']})")


async def assert_accessible(page, themes=("light", "dark")):
    """axe finds nothing, and nothing sticks out sideways."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE.read_text())
    before = await page.evaluate("document.documentElement.dataset.theme")
    for at, theme in enumerate(themes):
        await page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
        await page.evaluate(_AT_REST)
        # Only colours differ between themes.
        rules = {"runOnly": ["color-contrast"]} if at else {"rules": {"target-size": {"enabled": True}}}
        found = await page.evaluate(
            "async (rules) => (await axe.run({...rules, preload: false, resultTypes: ['violations']})).violations",
            rules,
        )
        faults = [(rule["id"], node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]]
        assert not faults, f"{theme}: {faults}"
    await page.evaluate("theme => { document.documentElement.dataset.theme = theme }", before)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def screenshot(page, name):
    """Saves NAME.png in the folder that TAVOLATA_SCREENSHOTS names, if it names one."""
    if folder := os.environ.get("TAVOLATA_SCREENSHOTS"):
        await page.evaluate(_AT_REST)
        await page.screenshot(path=Path(folder) / f"{name}.png")
