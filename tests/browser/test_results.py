"""A result is a fact of the log, and nobody loses a say by looking away."""

import pytest
from playwright.async_api import expect

from tests.browser.cracklist import move, verdict
from tests.browser.cracklist_deals import dealt
from tests.browser.devices import SMALL_PHONE, assert_accessible, screenshot
from tests.browser.gnammotti import LONG_NAMES, Player, dealer, pick
from tests.browser.scenes import button, shows, tap, won_by_bots


@pytest.fixture
def deal(evening):
    return dealer(evening)


async def test_a_winner_who_leaves_stays_on_the_final_screen_the_score_and_the_replay(evening, devices):
    anna, bruno = await evening.game(2, "gnammotti", split="quick")
    name = await won_by_bots(evening, anna)
    winner, loser = (anna, bruno) if name == "Anna" else (bruno, anna)
    page = await devices.of(loser)
    await winner.ask("edit", person=winner.person, name="Zorro")
    await winner.ask("remove", person=winner.person)
    await expect(page.locator(".shell-scores li").first).to_contain_text("away")
    await page.reload()
    await expect(page.get_by_role("heading", level=1)).to_have_text(f"{name} wins!")
    await expect(page.locator(".shell-scores li").first).to_contain_text(name)
    await expect(page.locator(".shell-scores li").first).to_contain_text("1 win")
    await expect(page.locator(".gn-recap h2")).to_have_text("The last plate standing")
    await screenshot(page, "final-winner-gone")
    await page.goto(await page.get_by_role("link", name="Replay").get_attribute("href"))
    await page.get_by_role("slider").press("End")
    await expect(page.locator(".shell-player")).to_contain_text(f"{name} wins!")


async def test_a_game_stopped_by_its_leader_says_that_nobody_wins(evening, devices):
    anna, _ = await dealt(evening, "STOP", "A A")
    page = await devices.of(anna)
    await anna.move("discard", card="STOP")
    await anna.ask("end", what="game")
    await expect(page.get_by_text("Nobody gets a win for it.")).to_be_visible()
    await expect(page.locator(".shell-scores li")).to_contain_text(["0 wins", "0 wins"])


async def test_a_voter_who_leaves_to_search_can_still_vote(evening, devices):
    anna, bruno = await dealt(evening, "B B", "A A")
    await anna.move("answer", card="B", text="babalu")
    await evening.settle()
    await bruno.move("challenge")
    await evening.drop(bruno)
    await evening.wait(20)
    page = await devices.of(bruno)
    await move(page, "no").click()
    await expect(verdict(page)).to_contain_text("Voted down.")


async def test_a_turn_shows_through_any_sheet_and_a_move_made_for_a_player_is_named(evening, devices, deal):
    anna, bruno = await deal("head wolf take", "pause shield")
    page = await devices.of(bruno)
    await tap(page, "Menu", "Players", "Bruno")
    await pick(evening, anna)
    await expect(page.get_by_role("dialog", name="Bruno").get_by_role("alert")).to_have_text("Your turn!")
    await expect(page.get_by_role("dialog", name="Bruno").get_by_role("timer")).to_be_visible()
    await assert_accessible(page)
    await screenshot(page, "turn-through-sheet")
    await page.get_by_role("button", name="Play", exact=True).click()
    await expect(page.get_by_role("dialog")).to_have_count(0)

    await evening.wait(bruno.wait["left_ms"] / 1000)
    await expect(Player(page).note).to_contain_text("Out of time: chosen for you.")
    await screenshot(page, "gnammotti-timed-out")


async def test_a_list_that_the_clock_chose_is_not_put_down_to_the_player(evening, devices):
    anna, _ = await dealt(evening, "A B", "C C", topic=None)
    page = await devices.of(anna)
    await evening.wait(anna.wait["left_ms"] / 1000)
    await expect(verdict(page)).to_contain_text("Out of time: the game picked the list")


async def test_teams_have_short_names_and_plural_verbs(evening, devices):
    phones = await evening.lobby(6, "gnammotti")
    await phones[0].ask("teams", count=2)
    await phones[0].ask("configure", starter=phones[0].seat_id)
    await phones[0].ask("start")
    page = await devices.of(phones[1], language="it", size=SMALL_PHONE)
    await expect(Player(page).prompt).to_have_text("Anna & co. pescano da te")


async def test_names_that_begin_alike_keep_their_difference_in_sight(evening, devices):
    await evening.open_table()
    names = ("Massimiliano", "Massimiliana", "Maria Antonietta", "Maria Giuseppina", "Giovanni", "Giovanna")
    host, *_ = [await evening.join(name) for name in names]
    await host.ask("start")
    page = await devices.of(host, size=SMALL_PHONE)
    endings = page.locator(".cl-seats .alike > :last-child")
    await expect(endings).to_have_text(["o", "a", "Antonietta", "Giuseppina", "i", "a"])
    await screenshot(page, "names-alike")
    assert (
        min(await endings.evaluate_all("all => all.map((one) => one.clientWidth / Math.min(one.scrollWidth, 18))")) >= 1
    )


@pytest.mark.parametrize("text_size", ["100%", "200%"])
async def test_a_replays_figures_can_be_made_out_on_a_small_phone(evening, devices, deal, text_size):
    phones = await deal("head wolf take", "pause", names=LONG_NAMES)
    await phones[0].ask("end", what="game")
    page = await devices.open(f"/t/{evening.code}/replay/1", size=SMALL_PHONE)
    await shows(page, "replay")
    await page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
    await screenshot(page, f"gnammotti-replay-{text_size[:3]}")
    assert (await page.locator(".gn-plate .gn-figure svg").first.bounding_box())["height"] >= 36
    await expect(button(page, "Next step")).to_be_in_viewport(ratio=1)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def test_with_text_twice_the_size_the_cards_to_pick_and_the_clock_are_in_sight(evening, devices, deal):
    anna, bruno, _ = await deal("head wolf take", "head", names=LONG_NAMES[:3])
    page = await devices.of(bruno, size=SMALL_PHONE, language="it")
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await pick(evening, anna)
    await Player(page).sees(anna.board)
    await screenshot(page, "gnammotti-large-text")
    for part in (Player(page).choices.first, Player(page).choices.last, page.get_by_role("timer")):
        await expect(part).to_be_in_viewport(ratio=1)
