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
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@pytest.fixture(scope="session")
async def playwright():
    async with async_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
async def browser(playwright):
    """Shared by a worker's tests. Each makes its own contexts, and closes them."""
    async with await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser:
        yield browser


@pytest.fixture
async def profile(playwright, tmp_path):
    """A browser with a profile on disk. The contexts of `browser` are private windows, which install nothing."""
    launch = playwright.chromium.launch_persistent_context
    async with await launch(tmp_path / "profile", executable_path=CHROMIUM, args=FLAGS, locale="en") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context


@pytest.fixture
async def devices(evening, browser):
    devices = Devices(browser, evening)
    yield devices
    await devices.close()
    assert devices.faults == []
