"""Final screens, the rematch and the replay."""

import json

from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.scenes import button, first_turn, heard, seat_names, shows, tap, won_by_bots


async def test_a_win_is_cheered_and_counted_and_the_game_can_be_saved_and_replayed(evening, devices):
    anna, bruno = await evening.game(2, "gnammotti", split="quick")
    winner = await won_by_bots(evening, anna)
    page = await devices.of(anna if winner == "Anna" else bruno)
    await expect(page.get_by_role("heading", level=1)).to_have_text("You win!")
    await expect(page.locator(".shell-scores li").first).to_contain_text("1 win")
    await expect(page.locator(".shell-scores li").first).to_contain_text(winner)
    await expect(page.locator(".shell-recap")).to_be_visible()
    await assert_accessible(page)

    stranger = await devices.open(await page.get_by_role("link", name="Replay").get_attribute("href"))
    async with stranger.expect_download() as saving:
        await stranger.get_by_role("link", name="Download the game").click()
    assert json.loads((await (await saving.value).path()).read_text())["outcome"] == anna.game["outcome"]

    await tap(stranger, "Next step", "Next step", "Previous step")
    await expect(stranger.get_by_text("Step 2 of")).to_be_visible()
    await stranger.get_by_role("button", name="Play", exact=True).click()
    await expect(stranger.get_by_text("Step 2 of")).to_have_count(0)
    await stranger.get_by_role("slider").press("End")
    await expect(stranger.locator(".shell-player")).to_contain_text(f"{winner} wins!")
    await assert_accessible(stranger)


async def test_playing_again_keeps_the_room_and_its_players_and_resets_the_rounds(evening, devices):
    anna, bruno = await evening.game(2, rounds=1)
    winner = await won_by_bots(evening, anna)
    page = await devices.of(anna, language="it")
    await expect(page.get_by_role("heading", level=1)).to_have_text(
        "Hai vinto!" if winner == "Anna" else "Vince Bruno!"
    )
    assert sum(bruno.board["wins"]) == 1
    await tap(page, "Rivincita!")
    await shows(page, "game")
    await heard(bruno, lambda: bruno.wait)
    assert (seat_names(bruno), bruno.board["wins"], bruno.board["said"]) == (["Anna", "Bruno"], [0, 0], [])
    assert [(seat["bot"], seat["wins"]) for seat in bruno.room["seats"] if seat["name"] == winner] == [(None, 1)]


async def test_a_stopped_game_and_a_draw_have_their_screens_and_lead_to_another_game(evening, devices):
    anna, bruno = await first_turn(evening, 2, rounds=1)
    page = await devices.of(anna, motion=True)
    early = await devices.open(f"/t/{evening.code}/replay/1")
    await expect(early.get_by_text("This game isn’t over yet")).to_be_visible()
    await tap(page, "Menu", "End the game", "End the game")
    await expect(page.get_by_role("heading", name="Game stopped")).to_be_focused()

    await anna.ask("start")
    await shows(page, "game")
    await anna.ask("end", what="round")
    await expect(page.get_by_role("heading", name="It’s a draw!")).to_be_visible()
    await expect(page.locator(".shell-confetti")).to_be_attached()
    await assert_accessible(page)

    await tap(page, "Change game", "Gnammotti")
    await expect(button(page, "Gnammotti")).to_have_attribute("aria-pressed", "true")
    await tap(page, "Start!")
    await heard(bruno, lambda: bruno.game and bruno.game["name"] == "gnammotti")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Gnammotti")
