"""A page that is open while its server is upgraded, and what earlier releases left on a device."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.cracklist import field
from tests.browser.cracklist_deals import dealt
from tests.browser.scenes import button, heard, shows, tap

FORMATS = sorted(path.parent for path in Path(__file__).parents[1].glob("formats/*/device_storage.json"))


@pytest.fixture
async def upgrade(evening, tmp_path):
    web = evening.web = shutil.copytree(evening.web, tmp_path / "web")
    await evening.restart()

    async def upgrade(*returning):
        # The new release's menu cannot be linked with the old one's modules.
        for name, line in (
            ("ui/words.js", 'export const release = globalThis.release = "new";'),
            ("screens/menu/menu.js", 'import { release } from "../../ui/words.js";'),
        ):
            (web / name).write_text(f"{(web / name).read_text()}\n{line}")
        await evening.restart(*returning, port=evening.port)

    return upgrade


async def test_a_page_reloads_after_an_upgrade_but_not_during_its_players_turn(evening, devices, upgrade):
    anna, bruno = await dealt(evening, "B C", "A A")
    playing, waiting = await devices.of(anna), await devices.of(bruno)
    await field(playing).fill("bea")
    await upgrade(anna, bruno)
    await waiting.wait_for_function("() => window.release")
    await expect(playing.locator(".announcements")).to_contain_text("Connected again")
    assert await playing.evaluate("window.release") is None

    await field(playing).blur()
    await anna.move("pass")
    await playing.wait_for_function("() => window.release")
    await expect(field(playing)).to_have_value("bea")
    await tap(playing, "Menu")
    await expect(button(playing, "Settings")).to_be_visible()


async def test_a_home_page_from_before_an_upgrade_still_opens_a_game_against_bots(devices, upgrade):
    page = await devices.open()
    await shows(page, "home")
    await upgrade()
    await tap(page, "Crack List", "Play against bots")
    await shows(page, "game")
    assert await page.evaluate("window.release") == "new"


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
async def test_what_a_released_page_kept_on_a_device_opens_whole(evening, devices, folder, tmp_path):
    await evening.restart(db=str(shutil.copy(folder / "tavolata.sqlite", tmp_path / "old.sqlite")), keep_days=0)
    page = await devices.open(motion=True)
    await page.evaluate(
        "kept => Object.assign(localStorage, kept)", json.loads((folder / "device_storage.json").read_bytes())
    )
    await page.reload()
    for name, value in (("lang", "it"), ("data-theme", "dark"), ("data-still", "")):
        await expect(page.locator("html")).to_have_attribute(name, value)

    await page.get_by_role("link", name="Torna a Gnammotti 9NW7ZR").click()
    await expect(page.locator("seat-chip[data-you]").first).to_contain_text("Niccolò")
    await tap(page, "Menu", "Impostazioni")
    await expect(page.get_by_role("switch")).to_have_count(4)
    await expect(page.get_by_role("switch", checked=True)).to_have_count(0)

    await page.goto("/")
    await page.locator(".shell-game-box", has_text="Crack List").click()
    await tap(page, "Gioca in compagnia", "Cambia creatura")
    await expect(page.get_by_role("button", name="Dentone", exact=True)).to_be_visible()
    await tap(page, "Chiudi", "Siediti a tavola")
    evening.code = page.url.rpartition("/")[2]
    guest = await evening.visitor()
    await heard(guest, lambda: guest.room["options"]["cracklist"]["left_out"] == ["animals"])
    assert guest.room["options"]["cracklist"]["levels"] == ["easy", "medium"]
    assert guest.room["lists"] == [{"title": "Cugini", "answers": 2}, {"title": "Pizze", "answers": 3}]
    assert [(person["name"], person["avatar"]) for person in guest.room["people"]] == [("Niccolò", [2, 1, 1])]
