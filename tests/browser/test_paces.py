"""Each game with all three paces and a shared phone."""

import asyncio
from random import Random

from playwright.async_api import expect

from tests.browser import cracklist, gnammotti
from tests.browser.devices import assert_accessible, screenshot

TEXT_SIZE = "parseFloat(getComputedStyle(document.documentElement).fontSize)"


async def tap(page, name):
    await page.get_by_role("button", name=name).last.click()


async def choose_pace(page, pace):
    await page.get_by_role("radio", name=pace).check()
    await expect(page.get_by_role("radio", name=pace)).to_be_checked()
    await page.keyboard.press("Escape")


async def family(evening, devices, game, **options):
    """Anna, the host, shares her phone with a relaxed Nonna. Bruno, a child, has his own."""
    anna, bruno = await evening.lobby(2, game)
    await anna.ask("join", name="Nonna")
    await anna.ask("configure", starter=anna.seat_id)
    await anna.ask("set_options", game=game, options=options)
    shared, own = await devices.of(anna), await devices.of(bruno)
    usual = await own.evaluate(TEXT_SIZE)
    for name, pace in [("Bruno", "Child"), ("Nonna", "Relaxed")]:
        await shared.locator("button.shell-seat", has_text=name).click()
        await screenshot(shared, f"pace-sheet-{name}")
        await choose_pace(shared, pace)
        await expect(own.locator(".shell-seat", has_text=name)).to_contain_text(pace.lower())
    assert await own.evaluate(TEXT_SIZE) > usual
    await screenshot(own, "pace-lobby")
    await anna.ask("start")
    await evening.settle()
    return anna, shared, own


async def until(phone, is_true):
    await phone.catch_up()
    if not is_true():
        await phone.until(lambda message: is_true())


class Sharer(cracklist.Player):
    """Lifts the curtain before a turn, and judges an answer once for each owner."""

    async def in_turn(self, question):
        if not question["cards"]:
            await tap(self.page, "Show my cards")
            await self.page.locator("[data-card]").first.wait_for()
        await super().in_turn({**question, "cards": await cracklist.cards_held(self.page)})

    async def in_window(self, question):
        judges = self.page.locator(".cl-panel seat-chip[data-active]")
        while names := await judges.locator(".name").all_inner_texts():
            await self.press(cracklist.move(self.page, "accept"))
            await expect(judges.filter(has_text=names[0])).to_have_count(0)

    async def in_choosing(self, question):
        if await self.page.locator(".shell-curtain").count():
            await tap(self.page, "Show my cards")
        await super().in_choosing(question)


async def test_crack_list_with_every_pace_and_a_shared_phone(evening, devices):
    evening.randomness.games = Random(1)
    anna, shared, own = await family(evening, devices, "cracklist", rounds=1, cards={"A": 26, "C": 26, "M": 26})
    await tap(shared, "Show my cards")
    await cracklist.move(shared, "choose").first.click()
    await cracklist.move(shared, "pass").click()

    await until(anna, lambda: anna.wait["seats"] == [1])
    assert anna.wait["total_ms"] is None
    await screenshot(own, "pace-child-turn")
    await tap(shared, "Hide Anna’s cards")
    await expect(shared.locator("[data-card]")).to_have_count(0)
    await assert_accessible(shared)
    await screenshot(shared, "pace-peek")
    await tap(shared, "Nonna’s cards")
    await expect(shared.locator("[data-card]")).to_have_count(8)
    assert await cracklist.cards_held(shared) == anna.game["hands"][1]["hand"]["cards"]
    await screenshot(shared, "pace-peeking")
    await tap(shared, "Hide Nonna’s cards")
    await cracklist.move(own, "pass").click()

    await until(anna, lambda: not anna.wait["running"])
    await evening.wait(15)
    await screenshot(shared, "pace-curtain")
    await tap(shared, "Show my cards")
    await until(anna, lambda: anna.wait["running"])
    assert (anna.wait["seats"], anna.wait["left_ms"]) == ([2], 50_000)
    await screenshot(shared, "pace-relaxed-turn")

    await asyncio.gather(Sharer(shared, "it").play(), cracklist.Player(own, "it").play())
    await evening.settle()
    assert anna.game["outcome"]["reason"] == "won"


async def test_gnammotti_with_every_pace_and_a_shared_phone(evening, devices):
    evening.randomness.games = Random(1)
    anna, shared, own = await family(evening, devices, "gnammotti", split=1)
    players = [gnammotti.Player(page) for page in (shared, own, shared)]
    for player in players[:2]:
        await player.sees(anna.board)
        await assert_accessible(player.page)
        assert await player.cut_off() == []
    await screenshot(shared, "pace-gnammotti")

    await players[0].plate(1).locator("seat-chip").click()
    await expect(shared.get_by_role("radio", name="Child")).to_be_checked()
    await shared.keyboard.press("Escape")
    await tap(shared, "Menu")
    await shared.get_by_label("Time in this game").select_option(label="Double")
    await screenshot(shared, "pace-menu")
    await shared.keyboard.press("Escape")
    await until(anna, lambda: anna.room["clock"] == "slow")

    picks = {}
    while anna.wait:
        seat, seq = anna.wait["seats"][0], anna.seq
        if anna.wait["kind"] == "pick":
            picks[seat] = anna.wait["total_ms"]
        await players[seat].sees(anna.board)
        await players[seat].choices.first.click()
        await until(anna, lambda seq=seq: anna.seq > seq)
    assert picks == {0: 30_000, 1: None, 2: 60_000}
    await shared.locator("main[data-view=final]").wait_for()
