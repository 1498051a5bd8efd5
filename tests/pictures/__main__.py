"""The screenshots of the README and of the hosts' guide, from staged games."""

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import async_playwright

from tests.browser.conftest import CHROMIUM, FLAGS
from tests.browser.cracklist import field
from tests.browser.cracklist_deals import dealt
from tests.browser.devices import LAPTOP, Devices
from tests.browser.gnammotti import dealer, pick
from tests.browser.scenes import shows
from tests.support.evening import Evening

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PHONE = {"size": (390, 720), "device_scale_factor": 2, "language": "it"}
NAMES = ("Nonna", "Luca", "Giulia", "Papà")
GAP = 40


async def picture(page):
    for tip in await page.locator(".shell-notice.hint button").all():
        await tip.click()
    await page.wait_for_timeout(600)
    return Image.open(io.BytesIO(await page.screenshot(caret="hide"))).convert("RGB")


def save(name, *pictures):
    width = sum(one.width + GAP for one in pictures) - GAP
    whole = Image.new("RGB", (width, pictures[0].height), "white")
    for at, one in enumerate(pictures):
        whole.paste(one, (at * (one.width + GAP), 0))
    whole.quantize(256, dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


async def take(evening, devices):
    laptop = await devices.open(size=LAPTOP, language="it")
    await shows(laptop, "home")
    save("home", await picture(laptop))

    await evening.open_table()
    phones = nonna, luca, giulia, papa = [await evening.join(name) for name in NAMES]
    save("lobby", await picture(await devices.of(nonna, size=LAPTOP, language="it")))
    host, tv = await devices.of(nonna, **PHONE), await devices.screen(language="it")
    lobby, door = await picture(host), await picture(await devices.open(f"/t/{evening.code}", **PHONE))

    hands = "A B E G M P Z STOP", "C D F I R S T SWAP", "A C L N O R T CRACK", "B D E M P S U V"
    await dealt(evening, *hands, phones=phones, language="it")
    for phone, text in ((nonna, "balena"), (luca, "riccio"), (giulia, "canguro"), (papa, "pinguino")):
        await phone.move("answer", card=text[0].upper(), text=text)
        await evening.settle()
    await field(host).fill("giraffa")
    turn = await picture(host)
    await tv.wait_for_timeout(4000)
    save("screen", await picture(tv))
    save("joining", door, turn)

    first, second, *_ = await dealer(evening)("head wolf take", "head", names=NAMES)
    eater = await devices.of(second, **PHONE)
    await pick(evening, first)
    save("phones", lobby, turn, await picture(eater))


async def main(folder):
    evening = await Evening(f"{folder}/tavolata.db").start(public_url="http://192.168.1.20:8000")
    async with async_playwright() as playwright:
        devices = Devices(await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS), evening)
        await take(evening, devices)
        await devices.close()
    await evening.stop()


with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(main(scratch))
