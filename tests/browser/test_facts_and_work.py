"""A screen shows no old fact, and what somebody has typed survives until they discard it."""

from playwright.async_api import expect

from tests.browser.cracklist import card, field, move, verdict
from tests.browser.cracklist_deals import dealt
from tests.browser.scenes import button, shows, speak, tap

HEARS_SLOWLY = """window.SpeechRecognition = class {
    start() { window.hear = (transcript) => this.onresult?.({ results: [[{ transcript }]] }) }
    abort() {}
}"""


async def test_a_vote_names_all_who_challenged_at_once(evening, devices):
    anna, bruno, carla = await dealt(evening, "B B", "A A", "C C")
    page = await devices.of(anna)
    await anna.move("answer", card="B", text="babalu")
    await evening.settle()
    decision = bruno.wait["decision"]
    await bruno.move("challenge")
    await expect(page.locator(".cl-panel")).to_contain_text("Challenged by Bruno.")
    await carla.ask("move", seat=2, decision=decision, move={"type": "challenge"})
    await expect(page.locator(".cl-panel")).to_contain_text("Challenged by Bruno and Carla.")


async def test_an_open_sheet_follows_a_rename_from_another_device(evening, devices):
    anna, bruno = await evening.lobby(2)
    page = await devices.of(anna)
    await tap(page, "Bruno")
    await page.get_by_role("dialog", name="Bruno").wait_for()
    await bruno.ask("edit", person=bruno.person, name="Nonno")
    await expect(page.get_by_role("dialog", name="Nonno")).to_be_visible()
    await tap(page, "Remove from the table")
    await expect(page.get_by_role("heading", name="Remove Nonno?")).to_be_visible()


async def test_a_teammates_draft_ends_with_the_turn(evening, devices):
    anna, bruno, carla = await evening.lobby(3)
    await anna.ask("place", person=carla.person, seat=anna.seat_id)
    await dealt(evening, "B C G", "A A", phones=[anna, bruno, carla])
    page = await devices.of(anna)
    await carla.send({"type": "draft", "person": carla.person, "text": "gir"})
    await button(page, "Carla: gir").wait_for()
    await evening.wait(25)
    await expect(verdict(page)).to_contain_text("Out of time")
    await expect(page.locator(".cl-draft")).to_have_count(0)


async def test_speech_that_is_recognised_after_the_move_is_dropped(evening, devices):
    anna, _ = await dealt(evening, "B G", "A A")
    page = await devices.blank(base_url=f"http://127.0.0.1:{evening.port}")
    await page.add_init_script(HEARS_SLOWLY)
    await page.goto(f"/t/{anna.code}#key={anna.token}")
    await page.get_by_label("Dictate the answer").click()
    await page.evaluate("hear('Giraffe')")
    await move(page, "play").click()
    await expect(verdict(page)).to_contain_text("It counts!")
    await page.evaluate("hear('Giraffe.')")
    await expect(field(page)).to_have_value("")


async def test_an_answer_its_card_and_the_story_outlast_a_change_of_language_and_a_reload(evening, devices):
    anna, bruno = await dealt(evening, "A A", "G T")
    page = await devices.of(bruno)
    await anna.move("pass")
    await field(page).fill("the gir")
    await card(page, "T").click()
    await tap(page, "Menu", "Settings")
    await speak(page, "Italiano")
    await tap(page, "Chiudi")
    for _ in range(2):
        await expect(field(page)).to_have_value("the gir")
        await expect(card(page, "T")).to_have_attribute("aria-pressed", "true")
        await expect(verdict(page)).to_contain_text("Anna passa")
        await page.reload()


async def test_a_name_and_pasted_lists_outlast_a_reload(evening, devices):
    await evening.open_table()
    page = await devices.open(f"/t/{evening.code}")
    await page.get_by_label("Your name").fill("Nonna")
    await page.reload()
    await tap(page, "Take a seat", "Options", "Add your own lists")
    await tap(page, "Paste many lists")
    await page.get_by_label("Many lists at once").fill("Gatti: Micio, Fufi")
    await tap(page, "Read the text")
    await button(page, "Add it").wait_for()
    await page.reload()
    await expect(button(page, "Nonna")).to_be_visible()
    await tap(page, "Options", "Add your own lists")
    await expect(page.get_by_label("Many lists at once")).to_have_value("Gatti: Micio, Fufi")
    await tap(page, "Read the text", "Add it")
    await expect(page.get_by_label("Many lists at once")).to_have_value("")


async def test_a_replay_keeps_its_story_on_a_step_back_and_a_drag(evening, devices):
    anna, bruno = await dealt(evening, "B C", "A A")
    await anna.move("pass")
    await evening.settle()
    await bruno.move("answer", card="A", text="ant")
    await anna.ask("end", what="game")
    page = await devices.open(f"/t/{evening.code}/replay/1")
    await shows(page, "replay")
    await page.get_by_role("slider").fill("3")
    await expect(verdict(page)).to_contain_text("ant")
    await expect(page.locator(".cl-older")).to_contain_text("Anna passes")
    await tap(page, "Previous step")
    await expect(verdict(page)).to_contain_text("Anna passes")
