"""Whole games, and each way to play one."""

from playwright.async_api import expect

from tests.browser.cracklist import Player, answer, card, cards_held, field, move, play_whole_match, stage, verdict
from tests.browser.cracklist_deals import dealt, stacked
from tests.browser.devices import LAPTOP, assert_accessible, screenshot
from tests.support.process import served


async def test_two_players_and_a_bot_play_a_whole_match_with_a_challenge_a_vote_and_a_reload(browser, database):
    with served(database, "--bot-pace", "0") as server:
        assert "win" in (await play_whole_match(browser, server.url)).lower()


class Typist(Player):
    """Has no pointer: reaches each control with Tab, and each card with the arrows."""

    async def press(self, control, **_):
        control = control.first
        await control.wait_for()
        for _ in range(40):
            key = await control.evaluate(
                """(wanted) => {
                    const at = document.activeElement;
                    if (at === wanted) return "Enter";
                    if (wanted.dataset.card && at.dataset.card) return "ArrowRight";
                    return at.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
                }"""
            )
            await self.page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"The keyboard never reached {control}")

    async def write(self, text):
        await expect(field(self.page)).to_be_focused()
        await self.page.keyboard.type(text)
        await self.page.keyboard.press("Enter")


async def test_a_whole_game_can_be_played_by_keyboard_alone(evening, devices):
    await evening.restart(bot_pace=0)
    many = "X " * 9
    hands = ["B C L L CRACK STOP SWAP", many, many]
    [anna] = await dealt(evening, *hands, bots=2, topic=None, rounds=1, seconds=None)
    page = await devices.of(anna, size=LAPTOP)

    class AmongBots(Typist):
        async def press(self, control, **_):
            await super().press(control)
            await self._let_bots_play()

        async def write(self, text):
            await super().write(text)
            await self._let_bots_play()

        async def _let_bots_play(self):
            await expect(page.locator("[data-busy]")).to_have_count(0)
            await evening.wait(0)

    player = AmongBots(page)
    await player.play()
    await expect(page.locator("h1")).to_contain_text("You win")
    assert {"choosing", "turn", "penalising"} <= player.stages


async def test_teammates_share_a_hand_and_can_play_each_others_draft(evening, devices):
    anna, bruno, carla = await evening.lobby(3)
    await anna.ask("place", person=carla.person, seat=anna.seat_id)
    await dealt(evening, "B C G", "A A", phones=[anna, bruno, carla])
    annas, carlas = await devices.of(anna), await devices.of(carla)

    await field(annas).fill("giraffe")
    draft = carlas.get_by_role("button", name="Anna: giraffe")
    await draft.click()
    await expect(card(carlas, "G")).to_have_attribute("aria-pressed", "true")
    await assert_accessible(carlas)
    await screenshot(carlas, "cracklist-team")
    await move(carlas, "play").click()

    await expect(verdict(annas)).to_contain_text("giraffe")
    await expect(field(annas)).to_have_value("")
    await expect(draft).to_have_count(0)
    assert await cards_held(annas) == ["B", "C"]
    await evening.settle()
    assert not [message for message in bruno.heard if message["type"] == "drafted"]


async def test_out_loud_a_tap_plays_the_card_and_the_others_may_challenge(evening, devices):
    anna, bruno = await dealt(evening, "B C JOKER", "A A A", aloud=True)
    page = await devices.of(anna, has_touch=True, is_mobile=True)
    await expect(card(page, "B")).to_be_visible()
    await expect(field(page)).to_be_hidden()
    await assert_accessible(page)
    await screenshot(page, "cracklist-aloud")

    await card(page, "B").tap()
    await stage(page, "window").wait_for()
    await evening.settle()
    await bruno.move("accept")
    await expect(verdict(page)).to_contain_text("B, out loud")
    await bruno.move("answer", card="A")
    await move(page, "challenge").tap()
    await move(page, "no").tap()
    await expect(verdict(page)).to_contain_text("Voted down.")

    await card(page, "JOKER").tap()
    await move(page, "play").tap()
    await expect(page.locator(".cl-note")).to_have_text("Choose the Joker’s letter")
    await page.get_by_label("Choose the Joker’s letter").select_option("Z")
    await screenshot(page, "cracklist-joker")
    await move(page, "play").tap()
    await expect(page.locator(".cl-panel")).to_contain_text("Z, out loud")


async def test_on_a_shared_device_no_card_or_draft_is_left_for_the_next_player(evening, devices):
    [anna] = await evening.lobby(1)
    await anna.ask("join", name="Bruno")
    await dealt(evening, "B C SWAP", "Z Z", phones=[anna])
    page = await devices.of(anna)
    lift = page.get_by_role("button", name="Show my cards")
    await lift.click()
    await field(page).fill("bear")
    await card(page, "SWAP").click()
    await move(page, "play").click()
    await page.locator("[data-give=C]").click()

    await expect(page.get_by_role("heading", name="Pass the phone to Bruno")).to_be_visible()
    assert await cards_held(page) == []
    assert "You gave" not in await page.locator("body").text_content()
    await lift.click()
    assert await cards_held(page) == ["C", "Z"]
    await expect(field(page)).to_have_value("")
    await expect(page.locator(".cl-note")).to_have_text("You gave Z and got C.")

    await answer(page, "Zabalu")
    await expect(page.locator(".cl-panel seat-chip")).to_have_text("Anna")


async def test_a_screen_and_a_spectator_see_no_hand_until_the_replay(evening, devices):
    anna, bruno = await dealt(evening, "Z B", "A C", rounds=1)
    screen, spectator = await devices.screen(size=LAPTOP), await devices.of(await evening.join("Carla", spectate=True))
    await anna.move("answer", card="Z", text="zebra")
    for page, story in ((screen, screen.locator(".cls-latest")), (spectator, verdict(spectator))):
        await expect(story).to_contain_text("Anna deals Bruno 3 cards.")
        await expect(page.locator(".shell-stage").locator("[data-card], [data-face=B], input:visible")).to_have_count(0)
    await assert_accessible(screen)

    await evening.settle()
    await bruno.move("pass")
    await evening.settle()
    await anna.move("answer", card="B", text="bear")
    await expect(spectator.locator(".shell-awards")).to_contain_text("Anna dealt Bruno 3 cards")
    await expect(spectator.locator(".shell-answers b")).to_have_text(["zebra", "bear"])
    await assert_accessible(spectator)
    await spectator.locator(".shell-answers").scroll_into_view_if_needed()
    await screenshot(spectator, "cracklist-recap")

    await spectator.goto(f"/t/{evening.code}/replay/1")
    await expect(spectator.locator(".cl-shown .cl-card b")).to_have_text(["B", "Z", "A", "C"])
    for _ in range(2):
        await spectator.get_by_role("button", name="Next step").click()
    await expect(verdict(spectator)).to_contain_text("zebra")
    await assert_accessible(spectator)
    await screenshot(spectator, "cracklist-replay")


async def test_a_three_way_tie_leads_to_a_deciding_round_that_the_fourth_player_judges(evening, devices):
    hands = ["STOP"] * 4
    phones = anna, bruno, carla, dario = await dealt(evening, *hands)
    page = await devices.of(dario)
    for winner in (anna, bruno, carla):
        await evening.settle()
        if winner is not anna:
            with stacked(hands):
                await evening.wait(15)
            opener = phones[winner.seat - 1]
            await opener.move("choose", index=0)
            await opener.move("pass")
            await evening.settle()
        await winner.move("discard", card="STOP")
    await expect(page.locator(".cl-now")).to_contain_text("Carla wins the round!")
    await expect(page.locator(".cl-panel")).to_contain_text("Anna, Bruno and Carla play a deciding round.")
    await assert_accessible(page)
    await screenshot(page, "cracklist-tie")

    await move(page, "ready").click()
    await expect(page.locator(".cl-panel")).to_contain_text("Waiting for Anna, Bruno and Carla")
    with stacked(["B", "A", "Z Z", ""]):
        await evening.wait(15)
    await carla.move("choose", index=0)
    await expect(page.locator(".cl-now")).to_contain_text("Deciding round: you’re on the jury")
    await expect(field(page)).to_be_hidden()
