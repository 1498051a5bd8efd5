import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.devices import HOME_NETWORK, PATIENCE_MS, Devices

expect.set_options(timeout=PATIENCE_MS)

# Chromium draws its own toolbar with web pages, which doubles the cost of a window. This list replaces Playwright's.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying"
)
FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    f"--disable-features={UNWANTED}",
]


@pytest.fixture
async def browser():
    async with async_playwright() as playwright:
        path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
        browser = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        await browser.close()


@pytest.fixture
async def devices(evening, browser):
    devices = Devices(browser, evening)
    yield devices
    await devices.close()
    assert devices.faults == []
