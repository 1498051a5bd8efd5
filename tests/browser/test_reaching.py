"""What the page says when devices cannot reach the table, and the link for those far away."""

import pytest
from playwright.async_api import expect

from tests.browser.devices import LAPTOP, PHONE, TV, assert_accessible, screenshot
from tests.hosting.deployed import nginx
from tests.support.cloudflared import HOSTNAME, StandIn
from tests.support.network import WINDOWS, open_to_lan, plug_in


async def lobby_of(devices, phone, **options):
    page = await devices.blank(**options)
    await page.clock.install()
    await page.goto(f"/t/{phone.code}#key={phone.token}")
    await page.locator("img.shell-qr").wait_for()
    return page


async def test_a_host_whom_nobody_reaches_is_offered_help_and_another_address(evening, devices, monkeypatch):
    plug_in(monkeypatch, WINDOWS)
    open_to_lan(evening)
    (anna,) = await evening.lobby(1)
    own = f"http://127.0.0.1:{evening.port}"
    laptop = await lobby_of(devices, anna, base_url=own, size=LAPTOP, language="it", user_agent="Windows NT 10.0")
    offer = laptop.get_by_role("button", name="I telefoni non entrano?")
    await expect(offer).to_be_hidden()
    await laptop.wait_for_timeout(200)
    await laptop.clock.fast_forward(31_000)
    await offer.wait_for()
    await screenshot(laptop, "nobody-yet")
    await offer.click()
    sheet = laptop.get_by_role("dialog")
    await expect(sheet).to_contain_text("Sicurezza di Windows")
    await sheet.get_by_role("button", name="192.168.112.1").dblclick()
    await expect(sheet.get_by_role("button", pressed=True)).to_contain_text("192.168.112.1")
    await expect(laptop.locator("img.shell-qr[src*='192.168.112.1']")).to_have_count(2)
    await assert_accessible(laptop)
    await screenshot(laptop, "network-help")
    await laptop.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    await screenshot(laptop, "network-help-narrow")
    await evening.join("Bruno")
    await expect(sheet).to_be_hidden()
    await expect(offer).to_be_hidden()
    await laptop.reload()
    await expect(laptop.locator(".shell-invitation")).to_contain_text("192.168.112.1")


async def test_an_open_lobby_follows_the_public_link(evening, devices, tmp_path, monkeypatch):
    cloudflared = StandIn(tmp_path / "bin")
    await evening.restart(share=True)
    plug_in(monkeypatch, WINDOWS)
    open_to_lan(evening)
    monkeypatch.setenv("PATH", str(cloudflared.folder))
    evening.context.tunnel.start(lambda *_: None)
    (anna,) = await evening.lobby(1)
    laptop = await devices.of(anna, base_url=f"http://127.0.0.1:{evening.port}", size=LAPTOP)
    phone, screen = await devices.of(anna), await devices.screen(size=TV)
    await expect(laptop.locator(".shell-invitation")).to_contain_text("Getting the link")
    cloudflared.connect()
    await expect(laptop.locator(".shell-invitation")).to_contain_text("passes through Cloudflare")
    for name, page in {"laptop": laptop, "phone": phone, "tv": screen}.items():
        await page.locator(f"img.shell-qr[src*='{HOSTNAME}']").wait_for()
        await screenshot(page, f"shared-{name}")
    cloudflared.die()
    await expect(laptop.locator(".shell-invitation")).to_contain_text("Start Tavolata again")
    await expect(laptop.locator(".shell-invitation")).to_contain_text("192.168.178.20")


@pytest.mark.parametrize(
    ("fault", "words", "event"),
    [
        ({"proxy_set_header Upgrade $http_upgrade;": ""}, "blocks the game’s connection", "upgrade_dropped"),
        ({"Host $http_host": "Host $host"}, "Host header whole, with the port", "origin_refused"),
    ],
)
async def test_a_badly_set_proxy_is_named_on_the_page_and_once_in_the_log(
    evening, devices, tmp_path, caplog, fault, words, event
):
    code = await evening.open_table()
    with nginx(tmp_path, evening.port, changes=fault) as front:
        page = await devices.open(
            f"/t/{code}", base_url=f"https://127.0.0.1:{front.port}", ignore_https_errors=True, service_workers="block"
        )
        await page.get_by_text(words).wait_for()
        await screenshot(page, event)
        await page.close()
    assert caplog.messages.count(event) == 1
