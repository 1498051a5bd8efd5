"""The optional voice."""

from playwright.async_api import expect

from tests.browser.cracklist import verdict
from tests.browser.cracklist_deals import dealt
from tests.browser.scenes import tap

LISTENS = """window.spoken = [];
speechSynthesis.speak = ({ text, lang, onend }) => { if (text) spoken.push([text, lang]); onend?.() }"""


async def listening(devices, phone):
    page = await devices.blank()
    await page.add_init_script(LISTENS)
    await page.goto(f"/t/{phone.code}#key={phone.token}")
    await page.locator("crack-table").wait_for()
    return page


async def test_the_voice_is_off_until_it_is_asked_for_and_on_for_a_child(evening, devices):
    anna, bruno = await dealt(evening, "A B C", "A B C")
    await anna.ask("set_pace", seat=bruno.seat_id, pace="child")
    adult, child = await listening(devices, anna), await listening(devices, bruno)
    await anna.move("answer", card="B", text="bear")
    await expect(verdict(adult)).to_contain_text("bear")
    await child.wait_for_function("() => spoken.some(([text]) => text === 'Your turn!')")
    assert await adult.evaluate("spoken") == []

    await tap(adult, "Menu", "Settings")
    await adult.get_by_role("switch", name="Voice").check()
    await evening.settle()
    await bruno.move("pass")
    await adult.wait_for_function("() => spoken.some(([text, lang]) => text === 'Your turn!' && lang === 'en-GB')")
