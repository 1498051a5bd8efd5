"""Every decision other than an answer. Each stage is also checked with axe."""

from urllib.parse import parse_qs, urlsplit

from playwright.async_api import expect

from tests.browser.cracklist import answer, card, cards_held, move, stage, verdict
from tests.browser.cracklist_deals import dealt
from tests.browser.devices import assert_accessible, screenshot

WATCH_FLIGHTS = """() => {
    window.flights = [];
    const note = (piece) => flights.push([piece.dataset.face, getComputedStyle(piece).position]);
    new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(note)))
        .observe(document.body, { childList: true });
}"""


def opponent(page, name):
    return page.locator("[data-opponent]").filter(has_text=name)


async def play(page, name):
    await card(page, name).click()
    await move(page, "play").click()


async def test_each_action_card_says_what_it_does_and_does_it(evening, devices):
    anna, bruno, carla = await dealt(evening, "A CRACK STOP REVERSE", "B B", "C C")
    page = await devices.of(anna, motion=True)
    await card(page, "STOP").click()
    await expect(page.locator(".cl-note")).to_have_text("The next player misses a turn.")
    await assert_accessible(page)
    await page.evaluate(WATCH_FLIGHTS)
    await move(page, "play").click()
    await expect(verdict(page)).to_contain_text("Bruno misses a turn.")
    assert await page.evaluate("flights") == [["STOP", "fixed"]]
    await evening.settle()
    await carla.move("answer", card="C", text="cat")

    await play(page, "REVERSE")
    await expect(page.locator(".cl-now")).to_contain_text("Carla’s turnThen Bruno")
    await expect(page.get_by_role("list", name="Order of play, reversed")).to_be_visible()
    for phone in (carla, bruno):
        await evening.settle()
        await phone.move("pass")

    await play(page, "CRACK")
    await expect(move(page, "choose")).to_have_count(2)
    await assert_accessible(page)
    title = await move(page, "choose").last.locator("b").inner_text()
    await move(page, "choose").last.click()
    await expect(page.locator(".cl-title")).to_have_text(title)
    await expect(page.locator(".flying")).to_have_count(0)


async def test_a_swap_trades_one_card_or_the_whole_hand_and_as_a_last_card_names_the_winner(evening, devices):
    anna, bruno, carla = await dealt(evening, "A B SWAP SWAP", "SWAP", "C C C")
    page = await devices.of(anna)

    async def others_pass():
        for phone in (bruno, carla):
            await evening.settle()
            await phone.move("pass")

    await play(page, "SWAP")
    await page.get_by_role("button", name="Cancel").click()
    await play(page, "SWAP")
    await opponent(page, "Carla").click()
    await assert_accessible(page)
    await page.locator("[data-give=A]").click()
    await expect(verdict(page)).to_contain_text("You gave A and got C.")
    await others_pass()

    await play(page, "SWAP")
    await opponent(page, "Bruno").click()
    await move(page, "swap").click()
    await expect(verdict(page)).to_contain_text("Hands swapped with Bruno.")
    assert await cards_held(page) == ["D", "SWAP"]
    await evening.settle()
    await bruno.move("answer", card="B", text="bear")
    await evening.settle()
    await carla.move("pass")
    await page.locator("crack-table[data-asked]").wait_for()
    await answer(page, "dog")
    await expect(verdict(page)).to_contain_text("dog")
    await others_pass()

    await card(page, "SWAP").click()
    await expect(page.locator(".cl-note")).to_contain_text("gives the round away")
    await move(page, "play").click()
    await opponent(page, "Carla").click()
    await expect(page.locator(".cl-now")).to_contain_text("Carla wins the round!")


async def test_a_lone_crack_list_can_only_be_passed_and_a_double_tap_draws_one_card(evening, devices):
    anna, _ = await dealt(evening, "CRACK", "B B")
    page = await devices.of(anna)
    await expect(page.locator(".cl-note")).to_contain_text("You can’t go out on Crack List")
    await expect(move(page, "play")).to_be_disabled()
    await move(page, "pass").evaluate("(pass) => { pass.click(); pass.click() }")
    await expect(verdict(page)).to_contain_text("You draw a card.")
    await expect(page.locator("[data-new]")).to_have_attribute("data-card", "D")
    await expect(page.locator(".toast")).to_have_count(0)


async def test_a_penalty_is_shared_out_one_tap_to_a_card(evening, devices):
    anna, _, _ = await dealt(evening, "A Z", "B", "C")
    page = await devices.of(anna)
    await answer(page, "zebra")
    await opponent(page, "Carla").click()
    await assert_accessible(page)
    await page.get_by_role("button", name="Undo").click()
    for name in ("Bruno", "Carla", "Bruno"):
        await opponent(page, name).click()
    await expect(verdict(page)).to_contain_text("You deal Bruno 2 cards. You deal Carla 1 card.")
    await expect(page.locator(".cl-held")).to_have_text(["1", "3", "2"])


async def test_a_challenge_leads_to_a_vote_with_a_search_link_and_the_answer_stays_text(evening, devices):
    anna, bruno, carla = await dealt(evening, "B B", "A A", "C C")
    page = await devices.of(bruno)
    text = "b<img src=x> &q=1 #dodo"
    await anna.move("answer", card="B", text=text)
    await expect(page.locator(".cl-panel strong")).to_have_text(text)
    await assert_accessible(page)
    await move(page, "challenge").click()

    link = page.get_by_role("link", name="Search the web")
    await expect(link).to_have_attribute("rel", "noreferrer")
    assert parse_qs(urlsplit(await link.get_attribute("href")).query) == {"q": [f"{text} Animals"]}
    await evening.settle()
    await carla.move("vote", ballot="yes")
    await expect(page.get_by_role("img", name="Carla: It counts")).to_be_visible()
    await assert_accessible(page)
    await move(page, "no").click()
    await expect(verdict(page)).to_contain_text("Anna’s answer counts! Votes: 1 for, 1 against.")
    await expect(page.locator(".announcements")).to_contain_text("Votes: 1 for, 1 against.")


async def test_a_refused_rhyme_says_why_and_can_be_appealed(evening, devices):
    anna, bruno = await dealt(evening, "A V", "B B", topic="rhymes-ita", language="it")
    page = await devices.of(anna, language="it")
    await answer(page, "visita")
    await expect(page.locator(".cl-panel")).to_contain_text("l’accento cade altrove")
    await assert_accessible(page)
    await screenshot(page, "cracklist-appeal")
    await move(page, "appeal").click()
    await stage(page, "voting").wait_for()
    await evening.settle()
    await bruno.move("vote", ballot="no")
    await expect(verdict(page)).to_contain_text("Bocciata. Voti: 0 sì, 1 no. Peschi una carta.")


async def test_against_bots_an_unknown_answer_is_kept_on_trust_and_counted_in_the_recap(evening, devices):
    [anna] = await dealt(evening, "B", "A A", bots=1, rounds=1)
    page = await devices.of(anna)
    await answer(page, "banana bread")
    await stage(page, "keeping").wait_for()
    await assert_accessible(page)
    await screenshot(page, "cracklist-keep")
    await move(page, "keep").click()
    await expect(page.locator(".shell-awards")).to_contain_text("Anna: 1 answer that the referee didn’t know")


async def test_an_opponent_calls_the_count_and_a_stuck_list_is_explained(evening, devices):
    _, bruno = await dealt(evening, "A A", "B B", countdown="called")
    page = await devices.of(bruno)
    await evening.wait(20)
    await page.get_by_role("button", name="Count: 5, 4, 3").click()
    await expect(page.locator("turn-clock[data-countdown]")).to_be_visible()
    await assert_accessible(page)
    await evening.wait(5)
    await expect(verdict(page)).to_contain_text("Out of timeAnna draws a card.")
    await move(page, "pass").click()
    await expect(verdict(page)).to_contain_text("Everyone is stuck: the list changes.")
    await screenshot(page, "cracklist-stuck")


async def test_a_first_game_has_a_hint_and_the_rules_are_one_tap_away(evening, devices):
    anna, _ = await dealt(evening, "A B", "C C", topic=None)
    page = await devices.of(anna)
    await expect(page.get_by_text("Pick the list that best suits your letters.")).to_be_visible()
    await page.get_by_role("button", name="How to play").click()
    await expect(page.get_by_role("img", name="Q, X, Y, Z: 3 cards")).to_be_attached()
    await assert_accessible(page)
    await screenshot(page, "cracklist-rules")
