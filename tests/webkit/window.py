"""A WebKit window, driven through Selenium. Its calls wait in a thread, because the server runs in the event loop."""

import os
import shutil
from asyncio import to_thread
from contextlib import asynccontextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

_PATIENCE_SECONDS = 30
_NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
_FIND = """const [selector, text] = arguments;
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    return [...top.querySelectorAll(selector)].find((one) =>
        !one.closest("[data-busy]") && `${one.textContent} ${one.ariaLabel}`.includes(text))"""
_IS_AT_REST = """return document.getAnimations().every((one) =>
    one.playState !== "running" || !(one.effect.getComputedTiming().endTime < 5000))"""
_DRAWN = "requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(arguments[0])))"
# iOS zooms the page in on a field with smaller text, and never out again.
_MISFITS = """const fields = "input:not([type=checkbox], [type=radio], [type=range], [type=file]), select, textarea";
    const small = [...document.querySelectorAll(fields)].filter((one) =>
        parseFloat(getComputedStyle(one).fontSize) < 16);
    const wide = [...document.querySelectorAll("html, .sheet-body")].filter((one) => one.scrollWidth > one.clientWidth);
    return [
        ...small.map((one) => `Text under 16px: ${one.outerHTML.slice(0, 90)}`),
        ...wide.map((one) => `${one.className || "The page"} scrolls sideways`),
    ]"""


def watched_copy(web, folder):
    """A copy of the client that runs faults.js before anything else."""
    copy = shutil.copytree(web, folder / "web")
    shutil.copy(Path(__file__).with_name("faults.js"), copy)
    page = copy / "index.html"
    page.write_text(page.read_text().replace("<title>", '<script src="/static/faults.js"></script><title>'))
    return copy


@asynccontextmanager
async def opened(port, place, folder, pictures):
    # With its usual toolbar, the window cannot be as narrow as a phone.
    (folder / "gtk-3.0").mkdir(exist_ok=True)
    (folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
    settings = {
        "XDG_CONFIG_HOME": str(folder),
        "GIO_USE_PROXY_RESOLVER": "dummy",
        "LC_ALL": "C",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    driver = await to_thread(webdriver.WebKitGTK, service=Service(env={**os.environ, **settings}))
    driver.command_executor.client_config.timeout = _PATIENCE_SECONDS
    try:
        window = Window(driver, port, pictures)
        await window.place(*place)
        yield window
    finally:
        await to_thread(driver.quit)


class Window:
    def __init__(self, driver, port, pictures):
        self._driver, self._pictures = driver, pictures
        # The last dot makes WebKit treat loopback as it would a home network: plain, insecure HTTP.
        self._origin = f"http://localhost.:{port}"

    async def place(self, left, width, height):
        """A window that lies under another is not drawn, so each needs its own place."""
        toolbar = await self.run("return outerHeight - innerHeight")
        await to_thread(self._driver.set_window_rect, left, 0, width, height + toolbar)
        self._box = (left, toolbar, left + width, toolbar + height)
        await self.until(f"return innerWidth === {width} && innerHeight === {height}")

    async def open(self, path):
        await to_thread(self._driver.get, self._origin + path)
        assert not await self.run("return isSecureContext")

    async def reload(self):
        await to_thread(self._driver.refresh)

    async def run(self, script):
        return await to_thread(self._driver.execute_script, script)

    async def until(self, script):
        await self._retry(script, lambda driver: driver.execute_script(script))

    async def shows(self, selector):
        await self._retry(selector, lambda driver: driver.find_elements(By.CSS_SELECTOR, selector))

    async def tap(self, selector="button", text=""):
        await self._use(selector, text, lambda control: control.click())

    async def enter(self, selector, text):
        await self._use(selector, "", lambda field: (field.clear(), field.send_keys(text + Keys.ENTER)))

    async def look(self, name):
        """Checks the screen, and saves NAME.png if there is a folder for pictures."""
        await self.until(_IS_AT_REST)
        await self._photograph(name)
        faults = [*await self.run(_MISFITS), *await self._faults()]
        assert not faults, f"{name}: {faults}"

    async def _photograph(self, name):
        """From the X display, because the driver never answers when asked for a picture as large as a TV's."""
        if self._pictures:
            await to_thread(self._driver.execute_async_script, _DRAWN)
            ImageGrab.grab(self._box, xdisplay=os.environ["DISPLAY"]).save(self._pictures / f"{name}.png")

    async def _faults(self):
        return (await self.run("return sessionStorage.getItem('faults')") or "").splitlines()

    async def _use(self, selector, text, action):
        def attempt(driver):
            if control := driver.execute_script(_FIND, selector, text):
                action(control)
            return control

        await self._retry(f"{selector} {text}", attempt)

    async def _retry(self, wanted, attempt):
        try:
            await to_thread(WebDriverWait(self._driver, _PATIENCE_SECONDS, 0.05, _NOT_YET).until, attempt)
        except exceptions.TimeoutException:
            await self._photograph("stuck")
            raise AssertionError(f"Waited in vain for {wanted}. Page errors: {await self._faults()}") from None
