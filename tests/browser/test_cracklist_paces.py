"""A child's turn, and what could have been said."""

from playwright.async_api import expect

from tests.browser.cracklist import answer, card, cards_held, move, stage
from tests.browser.cracklist_deals import dealt
from tests.browser.devices import SMALL_PHONE, assert_accessible, screenshot

LISTEN = "() => { window.heard = []; speechSynthesis.speak = ({ text }) => heard.push(text); }"


async def test_a_child_is_warned_asks_for_a_hint_and_answers_out_loud(evening, devices):
    anna, bruno = await dealt(evening, "C B B CRACK", "C G M STOP")
    await anna.ask("set_pace", seat=bruno.seat_id, pace="child")
    page = await devices.of(bruno, size=SMALL_PHONE)
    await page.evaluate(LISTEN)
    await anna.move("answer", text="cat")
    await page.locator("crack-table[data-asked]").wait_for()
    await answer(page, "cats")
    await expect(page.get_by_text("said already").first).to_be_visible()
    await page.locator("input[name=answer]").fill("")

    await card(page, "G").click()
    await move(page, "hint").click()
    hint = page.locator(".cl-hint b")
    await expect(hint).to_be_visible()
    await screenshot(page, "cracklist-hint")
    await assert_accessible(page)
    assert {"cat", "g", await hint.inner_text()} <= set(await page.evaluate("heard"))
    assert anna.hand["hint"] is None
    await page.get_by_role("button", name="I said it!").click()
    await stage(page, "window").wait_for()
    await evening.settle()
    await anna.move("accept")
    await stage(page, "turn").wait_for()
    assert await cards_held(page) == ["C", "M", "STOP"]


async def test_a_player_who_was_stuck_sees_what_they_could_have_said(evening, devices):
    anna, bruno = await dealt(evening, "A B E G M P S T", "C CRACK")
    page = await devices.of(anna, size=SMALL_PHONE)
    await anna.move("pass")
    await evening.settle()
    await bruno.move("discard", card="CRACK")
    advice = page.locator(".cl-advice")
    await expect(advice).to_contain_text("You could have said…")
    await screenshot(page, "cracklist-could-say-offer")
    assert bruno.hand["could_say"] is None
    await bruno.move("choose", index=0)
    await page.reload()
    await expect(page.locator(".cl-title")).to_have_attribute("data-emoji", bruno.board["topic"]["emoji"])
    await expect(advice).to_be_visible()
    await screenshot(page, "cracklist-could-say")
    await advice.get_by_role("button").click()
    await expect(advice).to_be_hidden()
