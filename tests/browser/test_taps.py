"""A tap meant for one decision never answers another. The page's time stands still, as between quick taps."""

from playwright.async_api import expect

from tests.browser.cracklist import card, field, move, stage
from tests.browser.cracklist_deals import dealt
from tests.browser.scenes import button, heard, shows


class Finger:
    def __init__(self, page):
        self.page = page

    async def aim(self, control):
        """At a control that has been there a while."""
        await control.wait_for()
        await self.page.clock.run_for(600)
        box = await control.bounding_box()
        self._spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def tap(self, control):
        await self.aim(control)
        await self.page.mouse.click(*self._spot)

    async def strays_onto(self, control):
        """Wherever the layout puts it, since that depends on the phone."""
        box = await control.bounding_box()
        await self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def finger_on(devices, phone):
    page = await devices.blank(tap_guard=True)
    await page.clock.install(time=0)
    await page.clock.pause_at(10)
    await page.goto(f"/t/{phone.code}#key={phone.token}")
    return page, Finger(page)


async def stage_at(evening, page, phone):
    """Once the server has dealt with all that the page has sent."""
    await expect(page.locator("[data-busy]")).to_have_count(0)
    await evening.settle()
    return phone.board["stage"]


async def test_a_second_tap_on_accept_does_not_challenge_but_a_later_one_does(evening, devices):
    anna, bruno, _ = await dealt(evening, "B B", "A A", "C C")
    page, finger = await finger_on(devices, bruno)
    await anna.move("answer", card="B", text="babalu")
    await finger.tap(move(page, "accept"))
    await expect(move(page, "accept")).to_have_count(0)
    await finger.strays_onto(move(page, "challenge"))
    assert (await stage_at(evening, page, anna))["type"] == "window"
    await finger.tap(move(page, "challenge"))
    await stage(page, "voting").wait_for()


async def test_a_second_tap_skips_no_step_of_a_swap(evening, devices):
    anna, _, _ = await dealt(evening, "A SWAP", "B B", "C C")
    page, finger = await finger_on(devices, anna)
    opponent = page.locator("[data-opponent]").first
    await finger.tap(card(page, "SWAP"))
    await finger.tap(move(page, "play"))
    await finger.strays_onto(opponent)
    await expect(page.get_by_text("Swap with whom?")).to_be_visible()
    await finger.tap(opponent)
    await finger.strays_onto(move(page, "swap"))
    assert (await stage_at(evening, page, anna))["seat"] == 0


async def test_a_second_tap_on_play_picks_no_penalty_target(evening, devices):
    anna, _, _ = await dealt(evening, "A L", "B B", "C C")
    page, finger = await finger_on(devices, anna)
    await field(page).fill("lion")
    await finger.tap(move(page, "play"))
    await finger.strays_onto(page.locator("[data-opponent]").first)
    assert (await stage_at(evening, page, anna))["type"] == "penalising"


async def test_on_a_shared_phone_a_second_tap_does_not_cast_the_next_vote(evening, devices):
    anna, bruno = await evening.lobby(2)
    await bruno.ask("join", name="Carla")
    await dealt(evening, "B B", "A A", "C C", phones=[anna, bruno])
    page, finger = await finger_on(devices, bruno)
    await anna.move("answer", card="B", text="babalu")
    await finger.tap(move(page, "challenge"))
    await finger.tap(move(page, "no"))
    await expect(page.locator("[data-ballot=no]")).to_have_count(1)
    await finger.strays_onto(move(page, "no"))
    assert len((await stage_at(evening, page, anna))["votes"]) == 1


async def test_a_late_tap_on_challenge_plays_no_card_out_loud(evening, devices):
    anna, bruno = await dealt(evening, "B B", "A A", aloud=True)
    page, finger = await finger_on(devices, bruno)
    await anna.move("answer", card="B")
    await finger.aim(move(page, "challenge"))
    await evening.wait(anna.wait["left_ms"] / 1000)
    await stage(page, "turn").wait_for()
    await finger.strays_onto(card(page, "A"))
    assert (await stage_at(evening, page, anna))["type"] == "turn"


async def test_a_second_tap_neither_closes_a_sheet_nor_answers_its_question(evening, devices):
    anna, _ = await dealt(evening, "B B", "A A")
    page, finger = await finger_on(devices, anna)
    await shows(page, "game")
    await finger.tap(button(page, "Menu"))
    await button(page, "End the game").wait_for()
    await page.mouse.click(20, 20)
    await finger.tap(button(page, "End the game"))
    await page.get_by_role("heading", name="End this game now?").wait_for()
    await finger.strays_onto(button(page, "End the game"))
    await evening.settle()
    assert anna.game["outcome"] is None
    await finger.tap(button(page, "End the game"))
    await heard(anna, lambda: anna.game["outcome"])
