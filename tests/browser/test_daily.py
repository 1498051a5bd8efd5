"""The list of the day, on a device whose clock the test moves."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tavolata import referee
from tavolata.kits.daily import daily
from tests.browser.devices import SMALL_PHONE, assert_accessible, screenshot
from tests.browser.scenes import button, shows, speak, tap

ZONE = "Pacific/Auckland"


def right_answers(day):
    """One for each card, which no other card can take."""
    dealt = daily("it", day)
    words, answers = referee.load_list("it", dealt.list), []
    for letter in dealt.letters:
        texts = (known.text for known in words.well_known(letter))
        answers.append(next(text for text in texts if text not in answers and words.judge(text).letters[-1] == letter))
    return answers


async def opened(devices, *time, **options):
    page = await devices.blank(language="it", timezone_id=ZONE, **options)
    await page.context.clock.install(time=datetime(*time, tzinfo=ZoneInfo(ZONE)))
    await page.goto("/daily")
    return page


async def say(page, *answers):
    for answer in answers:
        await page.keyboard.insert_text(answer)
        await page.keyboard.press("Enter")


async def test_a_day_is_won_by_keyboard_and_shared_over_plain_http_and_practice_leaves_the_streak(devices):
    answers = right_answers(date(2027, 1, 6))
    page = await opened(devices, 2027, 1, 6, 9, size=SMALL_PHONE)
    await shows(page, "daily")
    await assert_accessible(page)
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await shows(page, "daily-playing")
    await say(page, answers[0], answers[0], "sgrinfiolo")
    await expect(page.locator(".cl-told")).to_contain_text(["non ce l’ha in lista", "già detta", "Vale"])
    await assert_accessible(page)
    await screenshot(page, "daily-playing")
    await say(page, *answers[1:])
    await expect(page.locator(".daily-score")).to_contain_text("Le hai giocate tutte!")
    await tap(page, "Manda il risultato")
    shared = await page.locator("main input").input_value()
    assert shared.startswith(f"Tavolata, la lista di mercoledì 6 gennaio {'🟩' * 8} 8/8")
    await expect(page.locator(".toast")).to_contain_text("Risultato copiato")
    await assert_accessible(page)
    record = await page.locator(".daily-record").text_content()

    await tap(page, "I giorni scorsi", "martedì 5 gennaio", "Via!")
    await shows(page, "daily-playing")
    await page.clock.fast_forward(121_000)
    await expect(page.locator(".daily-answers li")).to_contain_text(["Potevi dire"] * 8)
    assert record.startswith("1 giorno di fila")
    await expect(page.locator(".daily-record")).to_have_text(record)


async def test_nothing_is_lost_to_midnight_a_reload_a_language_a_second_tab_or_a_lost_connection(devices):
    answers = right_answers(date(2027, 1, 6))
    page = await opened(devices, 2027, 1, 6, 23, 59, 15)
    await tap(page, "Via!")
    await shows(page, "daily-playing")
    await say(page, answers[0])
    await page.clock.fast_forward(50_000)
    await speak(page, "English")
    await page.get_by_label("Your answer").fill(answers[1])
    await page.reload()
    await expect(page.get_by_label("Your answer")).to_have_value(answers[1])
    assert int(await page.get_by_role("timer").inner_text()) <= 70

    other = await page.context.new_page()
    await other.goto("/daily")
    await tap(other, "Play")
    await expect(page.locator("[data-shed]")).to_have_count(2)
    await other.close()

    await page.context.set_offline(True)
    await say(page, answers[2])
    await page.keyboard.insert_text(answers[3])
    await page.clock.fast_forward(80_000)
    await expect(page.locator("main")).to_contain_text("Time’s up!")
    await expect(page.get_by_role("alert")).to_contain_text("your answers are safe")
    await page.context.set_offline(False)
    await page.clock.fast_forward(3000)
    await expect(page.locator(".daily-score")).to_contain_text("You played 4 letters of 8.")
    await expect(page.locator(".cl-caption")).to_contain_text("6 January")
    await tap(page, "Go to today’s list")
    await expect(page.locator(".cl-caption")).to_contain_text("7 January")
    await expect(page.locator(".daily-record")).to_contain_text("1 day in a row")
    await expect(button(page, "Go!")).to_be_visible()


async def test_the_service_worker_opens_both_pages_while_the_server_is_away(evening, devices):
    page = await devices.open(base_url=f"http://127.0.0.1:{evening.port}")
    await page.evaluate("navigator.serviceWorker.ready")
    for view in ("box", "daily"):
        await page.goto(f"/{view}")
        await shows(page, view)
    await evening.stop()
    for view in ("box", "daily"):
        await page.goto(f"/{view}")
        await shows(page, view)
