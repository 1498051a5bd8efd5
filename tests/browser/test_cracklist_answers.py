"""Typing an answer and choosing its card."""

import pytest
from playwright.async_api import expect

from tavolata import referee
from tests.browser.cracklist import answer, card, cards_held, field, move, stage, verdict
from tests.browser.cracklist_deals import dealt
from tests.browser.devices import SMALL_PHONE, assert_accessible, screenshot

# A phone's keyboard covers the page without resizing it: only the visual viewport shrinks.
OPEN_KEYBOARD = """(covered) => {
    Object.defineProperty(visualViewport, "height", { value: innerHeight - covered });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
HEARS_A_GIRAFFE = """window.SpeechRecognition = class {
    start() {
        window.heardIn = this.lang;
        this.onresult({ results: [[{ transcript: "Giraffa." }]] });
        this.onend();
    }
}"""


def raised(page):
    return page.locator("[data-card][aria-pressed=true]")


def note(page):
    return page.locator(".cl-note")


async def test_typing_raises_the_matching_card_and_a_tap_overrides_it(evening, devices):
    anna, _ = await dealt(evening, "A E I L P Q V", "B B", topic="films", language="it")
    page = await devices.of(anna)
    for text, letter in {"  Èlite": "E", "L’attimo fuggente": "A", "«Il padrino»": "P", "la vita è bella": "V"}.items():
        await field(page).fill(text)
        await expect(raised(page)).to_have_attribute("data-card", letter)
    await expect(note(page)).to_have_text("With your V: it deals 2 cards.")

    await card(page, "L").click()
    await expect(note(page)).to_contain_text("L counts only if")
    await page.keyboard.press("Enter")
    await expect(verdict(page)).to_contain_text("It counts! You deal Bruno 1 card.")
    assert await cards_held(page) == ["A", "E", "I", "P", "Q", "V"]


async def test_a_slip_is_pointed_out_and_costs_no_card(evening, devices):
    anna, bruno = await dealt(evening, "A B C", "C C")
    page = await devices.of(anna)
    await anna.move("pass")
    await evening.settle()
    await bruno.move("answer", card="C", text="cat")
    await page.locator("crack-table[data-asked]").wait_for()

    slips = {"": "Type an answer", "zebra": "You have no Z"}
    for text, warning in slips.items():
        await answer(page, text)
        await expect(page.locator(".cl-note[data-fault]")).to_contain_text(warning)
    await field(page).fill("bear")
    await card(page, "A").click()
    await expect(note(page)).to_contain_text("That doesn’t start with A")
    await assert_accessible(page)
    assert await cards_held(page) == ["A", "B", "C", "D"]

    await answer(page, "camel")
    await expect(verdict(page)).to_contain_text("It counts!")
    assert await cards_held(page) == ["A", "B", "D"]


@pytest.mark.parametrize("language", ["it", "en"])
async def test_the_page_refuses_no_well_known_answer_and_raises_a_card_that_the_referee_accepts(devices, language):
    answers = {}
    for list_id in ("films", "cities", "countries", "animals", "foods"):
        words = referee.load_list(language, list_id)
        known = (known.text for letter in words.initials for known in words.well_known(letter))
        answers |= {text: words.judge(text).letters for text in known}
    page = await devices.open("/")
    guesses = await page.evaluate(
        """async ([texts, language]) => {
            const { initials } = await import("/static/games/cracklist/initials.js");
            return texts.map((text) => initials(text, language));
        }""",
        [list(answers), language],
    )
    assert len(answers) > 500
    guessed = [(text, guess, letters) for (text, letters), guess in zip(answers.items(), guesses, strict=True) if guess]
    assert [row for row in guessed if row[1][0] not in row[2] or not set(row[2]) <= set(row[1])] == []


async def test_a_joker_takes_the_letter_of_the_answer_and_deals_its_penalty(evening, devices):
    anna, _ = await dealt(evening, "B JOKER", "A A")
    page = await devices.of(anna)
    await field(page).fill("zebra")
    await expect(note(page)).to_have_text("Joker as Z: it deals 3 cards.")
    await page.keyboard.press("Enter")
    await expect(verdict(page)).to_contain_text("You deal Bruno 3 cards.")


async def test_scenario_16_text_focus_and_card_stay_while_others_reconnect_play_and_are_challenged(evening, devices):
    anna, bruno, carla = await dealt(evening, "B B", "G T", "A A")
    page = await devices.of(bruno)
    await field(page).click()
    await page.keyboard.type("the gir")
    await card(page, "T").click()
    await page.keyboard.press("Shift+ArrowLeft")
    await page.keyboard.press("Enter")

    await evening.drop(carla)
    await evening.back(carla)
    await anna.move("answer", card="B", text="banana bread")
    await stage(page, "window").wait_for()
    await expect(field(page)).to_be_focused()
    await evening.wait(5)
    await expect(page.get_by_role("heading", name="Your turn!")).to_be_visible()

    await expect(field(page)).to_be_focused()
    typed = await field(page).evaluate("(field) => [field.value, field.selectionStart, field.selectionEnd]")
    assert typed == ["the gir", 6, 7]
    await expect(raised(page)).to_have_attribute("data-card", "T")


async def test_scenario_17_list_clock_field_and_verdict_stay_above_the_keyboard(evening, devices):
    title = max(referee.catalogue("it"), key=lambda info: len(info.title))
    anna, _ = await dealt(evening, "A B C E F G M P", "Z Z", topic=title.id, language="it")
    page = await devices.of(anna, has_touch=True, is_mobile=True, language="it")
    await card(page, "A").tap()
    await expect(field(page)).to_be_focused()
    await page.evaluate(OPEN_KEYBOARD, 300)
    await anna.move("answer", card="A", text="barca")
    await expect(verdict(page)).to_contain_text("Non vale per la A. Peschi una carta.")

    for part in (page.locator(".cl-title"), page.locator("turn-clock"), field(page), verdict(page), card(page, "C")):
        box = await part.bounding_box()
        assert 0 <= box["y"] <= 667 - 300 - box["height"], part
    await screenshot(page, "cracklist-keyboard")


async def test_scenario_18_each_of_twenty_cards_can_be_reached_on_a_320_pixel_screen(evening, devices):
    letters = "ABCDEFGHIJKLMNOPQRST"
    anna, _ = await dealt(evening, " ".join(letters), "Z Z")
    page = await devices.of(anna, size=SMALL_PHONE, has_touch=True, is_mobile=True)
    for letter in letters:
        await card(page, letter).tap()
        assert await raised(page).get_attribute("data-card") == letter
    await expect(field(page)).to_be_in_viewport(ratio=1)
    await assert_accessible(page, themes=["light"])


async def test_an_answer_can_be_dictated_only_where_the_browser_offers_it(evening, devices):
    anna, _ = await dealt(evening, "B G", "A A", language="it")
    for origin, microphones in ((None, 0), (f"http://127.0.0.1:{evening.port}", 1)):
        page = await devices.blank(**({"base_url": origin} if origin else {}))
        await page.add_init_script(HEARS_A_GIRAFFE)
        await page.goto(f"/t/{anna.code}#key={anna.token}")
        await move(page, "play").wait_for()
        await expect(page.get_by_label("Dictate the answer")).to_have_count(microphones)
    await page.get_by_label("Dictate the answer").click()
    await expect(field(page)).to_have_value("Giraffa")
    await expect(raised(page)).to_have_attribute("data-card", "G")
    assert await page.evaluate("heardIn") == "it-IT"
