"""A player pays what the rulebook asks and no more, on any screen."""

import asyncio

import pytest
from playwright.async_api import expect

from tavolata import referee
from tests.browser.cracklist import answer, card, cards_held, field, move, verdict
from tests.browser.cracklist_deals import dealt
from tests.browser.devices import SMALL_PHONE, assert_accessible, screenshot


async def until_drafted(evening, **fields):
    """The page's draft has reached the table, whose clock only the test moves."""
    game = evening.registry.tables[evening.code].state.game
    async with asyncio.timeout(10):
        while not any(getattr(draft, name) == fields[name] for _, draft in game.drafts.values() for name in fields):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_the_server_finds_the_card_and_a_repeat_draws(evening, devices):
    anna, bruno = await dealt(evening, "E E S", "A A", topic="footballers", language="it")
    page = await devices.of(anna)
    await answer(page, "El Shaarawy")
    await expect(verdict(page)).to_contain_text("It counts!")
    assert await cards_held(page) == ["E", "S"]
    await evening.settle()
    await bruno.move("pass")
    await page.locator("crack-table[data-asked]").wait_for()
    await answer(page, "El Shaarawy")
    await expect(verdict(page)).to_contain_text("Already said, in one form or another. You draw a card.")


@pytest.mark.parametrize(("text", "told"), [("elephant", "It counts!"), ("elephan", "Out of time")])
async def test_a_whole_answer_left_in_the_field_is_played_at_the_bell(evening, devices, text, told):
    anna, _ = await dealt(evening, "A E", "B B")
    page = await devices.of(anna)
    await field(page).fill(text)
    await until_drafted(evening, text=text)
    await evening.wait(25)
    await expect(verdict(page)).to_contain_text(told)


async def test_enter_sends_a_word_that_the_keyboard_is_still_composing(evening, devices):
    anna, _ = await dealt(evening, "A E", "B B")
    page = await devices.of(anna, has_touch=True, is_mobile=True)
    await field(page).tap()
    keyboard = await page.context.new_cdp_session(page)
    await keyboard.send("Input.imeSetComposition", {"text": "elephant", "selectionStart": 8, "selectionEnd": 8})
    await page.keyboard.press("Enter")
    await expect(verdict(page)).to_contain_text("It counts!")
    await expect(field(page)).to_have_value("")


async def test_a_half_shared_penalty_stands_through_a_reload_and_the_bell(evening, devices):
    anna, *_ = await dealt(evening, "A Z", "B", "C C C C")
    page = await devices.of(anna)
    await answer(page, "zebra")
    await page.locator("[data-opponent='2']").click()
    await page.reload()
    await expect(page.locator("[data-opponent='2'] .cl-owed")).to_have_text("+1")
    await until_drafted(evening, targets=(2,))
    await evening.wait(20)
    assert anna.board["counts"] == [1, 3, 5]


async def test_everybody_sees_who_would_drop_the_list_and_it_goes_when_all_agree(evening, devices):
    anna, bruno = await dealt(evening, "A B C E F G M P", "B B", "C C", bots=1)
    first, second = await devices.of(anna, size=SMALL_PHONE), await devices.of(bruno)
    screen = await devices.screen()
    await screenshot(first, "cracklist-drop-offered")
    await assert_accessible(first, themes=["light"])
    await move(second, "drop").click()
    for page in (first, screen):
        await expect(page.locator(".cl-poll")).to_contain_text("Bruno wants a new list")
    await screenshot(first, "cracklist-drop-asked")
    await screenshot(screen, "cracklist-drop-screen")
    await assert_accessible(first)
    await move(first, "agree").click()
    await expect(verdict(second)).to_contain_text("All agreed")
    await evening.settle()
    assert anna.board["counts"] == [8, 2, 2]


@pytest.mark.parametrize("rounds", [1, 3])
async def test_a_round_given_away_by_a_last_swap_is_explained(evening, devices, rounds):
    anna, bruno = await dealt(evening, "SWAP", "B B", rounds=rounds)
    page = await devices.of(bruno)
    await anna.move("swap", opponent=1)
    await expect(page.get_by_text("Anna went out on a Swap, which gives the round to Bruno.")).to_be_visible()
    if rounds == 1:
        await expect(page.locator(".shell-standings .name")).to_have_text(["Bruno", "Anna"])
        await expect(page.locator(".shell-standings li > b")).to_have_text(["1 round", "0 cards"])
    await screenshot(page, f"cracklist-gift-{rounds}")


async def test_a_saved_choice_that_leaves_no_list_does_not_break_a_quick_game(evening, devices):
    page = await devices.open("/")
    options = {"levels": ["easy", "medium", "hard"], "left_out": [info.id for info in referee.catalogue("en")]}
    await page.evaluate(
        "async (options) => (await import('/static/games/cracklist/options/saved.js')).save({ options })", options
    )
    await page.get_by_role("button", name="Crack List").click()
    await page.get_by_role("button", name="bots").click()
    await expect(page.locator(".cl-list")).to_be_visible()


@pytest.mark.parametrize("text_size", [100, 200])
async def test_the_field_and_the_vote_stay_in_sight_on_a_small_screen(evening, devices, text_size):
    topic = max((info for info in referee.catalogue("it") if info.kind == "open"), key=lambda info: len(info.title))
    anna, bruno, _ = await dealt(evening, "A B C E F G M P", "T T", "C C", topic=topic.id, language="it")
    page = await devices.blank(size=SMALL_PHONE, language="it")
    settings = await page.context.new_cdp_session(page)
    await settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text_size // 100}})
    await page.goto(f"/t/{anna.code}#key={anna.token}")

    async def assert_in_sight(name, *controls):
        await controls[0].wait_for()
        await screenshot(page, f"cracklist-small-{name}-{text_size}")
        for control in (*controls, page.locator(".cl-title")):
            await expect(control).to_be_in_viewport(ratio=0.99)
            await control.click(trial=True)

    await assert_in_sight("turn", field(page), move(page, "play"), move(page, "pass"), card(page, "A"))
    await anna.move("pass")
    await evening.settle()
    await bruno.move("answer", text="tavolino da campeggio pieghevole")
    await assert_in_sight("window", move(page, "challenge"), move(page, "accept"))
    await move(page, "challenge").click()
    await assert_in_sight("vote", move(page, "yes"), move(page, "no"), move(page, "abstain"))
