"""Tavolata as an app on the home screen. Loopback counts as a secure context, as HTTPS does."""

import shutil

from tests.browser.scenes import shows


async def test_chromium_finds_nothing_against_installing_it(evening, profile):
    page = await profile.new_page()
    await page.goto(f"http://127.0.0.1:{evening.port}/")
    await shows(page, "home")
    devtools = await profile.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Tavolata")
    assert await devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


async def test_the_first_visit_after_an_upgrade_runs_the_new_release(evening, devices, tmp_path):
    web = evening.web = shutil.copytree(evening.web, tmp_path / "web")
    await evening.restart()
    page = await devices.open(base_url=f"http://127.0.0.1:{evening.port}")
    await page.evaluate("navigator.serviceWorker.ready")
    await page.goto("/")
    await shows(page, "home")

    for name, old, new in (
        ("index.html", "<body>", '<body id="new">'),
        ("ui/loading.js", "const styles", 'window.release = "new"; const styles'),
        ("ui/base.css", ":root {", ":root { --release: new;"),
    ):
        (web / name).write_text((web / name).read_text().replace(old, new))
    await evening.restart(port=evening.port)
    await page.goto("/")
    await shows(page, "home")
    assert await page.evaluate("navigator.serviceWorker.controller !== null")
    seen = "[document.body.id, window.release, getComputedStyle(document.body).getPropertyValue('--release')]"
    assert await page.evaluate(seen) == ["new"] * 3


async def test_a_browser_that_refused_to_keep_the_screen_on_is_asked_again_until_it_agrees(evening, devices):
    anna, _ = await evening.game(2, "gnammotti")
    page = await devices.blank()
    await page.add_init_script(
        """window.locks = 0;
        let isTapped = false;
        addEventListener("click", () => { isTapped = true }, true);
        navigator.wakeLock = { request: async () => (isTapped ? { id: ++window.locks } : Promise.reject()) };"""
    )
    await page.goto(f"/t/{anna.code}#key={anna.token}")
    await page.locator("[data-move=pick]").first.click()
    await page.locator("gnammotti-table[data-picks='1']").wait_for()
    assert await page.evaluate("window.locks") == 1
