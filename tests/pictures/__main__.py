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
SCREEN = {"size": (1920, 1080), "device_scale_factor": 0.5, "language": "it"}
HOME = (1280, 790)
"""It ends under the last row of buttons."""
NAMES = ("Nonna", "Luca", "Giulia", "Papà")
GAP = 40


async def picture(page):
    for tip in await page.locator(".shell-notice.hint button").all():
        await tip.click()
    await page.wait_for_timeout(600)
    return Image.open(io.BytesIO(await page.screenshot(caret="hide"))).convert("RGB")


def save(name, *pictures, rows=1, gap=GAP):
    columns = len(pictures) // rows
    width, height = pictures[0].width + gap, pictures[0].height + gap
    whole = Image.new("RGB", (columns * width - gap, rows * height - gap), "white")
    for at, one in enumerate(pictures):
        whole.paste(one, (at % columns * width, at // columns * height))
    whole.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


async def switch_on(devices):
    """A shared screen with its sound on, whose acts last until `act` moves them on."""
    tv = await devices.screen(**SCREEN)
    await tv.locator("crack-stage, gnammotti-stage").wait_for()
    await tv.keyboard.press("Shift")
    await tv.clock.install(time=0)
    await tv.clock.pause_at(3)
    return tv


async def act(tv, kind):
    async with asyncio.timeout(30):
        while not await tv.locator(f"[data-act={kind}]").count():
            await tv.clock.run_for(200)
    return await picture(tv)


async def take(evening, devices):
    laptop = await devices.open(size=HOME, language="it")
    await shows(laptop, "home")
    save("home", await picture(laptop))

    await evening.open_table()
    phones = nonna, luca, giulia, papa = [await evening.join(name) for name in NAMES]
    save("lobby", await picture(await devices.of(nonna, size=LAPTOP, language="it")))
    host = await devices.of(nonna, **PHONE)
    lobby, door = await picture(host), await picture(await devices.open(f"/t/{evening.code}", **PHONE))

    hands = "A B E G M P Z STOP", "C D F I R S T SWAP", "A C L N O R T CRACK", "B D E M P S U V"
    await dealt(evening, *hands, phones=phones, language="it")
    for phone, text in ((nonna, "balena"), (luca, "riccio"), (giulia, "canguro"), (papa, "pinguino")):
        await phone.move("answer", card=text[0].upper(), text=text)
        await evening.settle()
    await field(host).fill("giraffa")
    turn = await picture(host)
    save("joining", door, turn)

    tv = await switch_on(devices)
    scenes = [await picture(tv)]
    await nonna.move("answer", card="G", text="gatto con gli stivali")
    await evening.settle()
    await luca.move("challenge")
    await evening.settle()
    for phone, ballot in ((luca, "no"), (giulia, "yes"), (papa, "yes")):
        await phone.move("vote", ballot=ballot)
    scenes.append(await act(tv, "ballots"))

    first, second, *_ = await dealer(evening)("feet wolf take", "feet", names=NAMES)
    eater, tv = await devices.of(second, **PHONE), await switch_on(devices)
    scenes.append(await picture(tv))
    await pick(evening, first)
    save("phones", lobby, turn, await picture(eater))
    save("screen", *scenes, await act(tv, "meal"), rows=2, gap=GAP // 2)


async def main(folder):
    evening = await Evening(f"{folder}/tavolata.db").start(public_url="http://192.168.1.20:8000")
    async with async_playwright() as playwright:
        devices = Devices(await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS), evening)
        await take(evening, devices)
        await devices.close()
    await evening.stop()


with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(main(scratch))
