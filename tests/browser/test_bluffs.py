"""A bluffer at the table, and against bots."""

from playwright.async_api import expect

from tavolata import referee
from tests.browser.cracklist import answer, field, move, stage
from tests.browser.devices import screenshot

_ANIMALS = {"animals", "mammals", "birds"}


async def deal_animals(evening, host, **options):
    """The host holds only Ts, and is to name an animal."""
    others = [info.id for info in referee.catalogue("it") if info.id not in _ANIMALS]
    await host.ask("set_options", game="cracklist", options={"left_out": others, "cards": {"T": 30}, **options})
    await host.ask("configure", starter=host.seat_id)
    await host.ask("start")
    await host.move("choose", index=0)


async def test_a_bluff_goes_to_a_vote_with_its_reason_and_a_rude_answer_is_masked(evening, devices):
    bluffer, juror = await evening.lobby(2)
    await deal_animals(evening, bluffer, call_bluffs=True, family=True)
    phone = await devices.of(juror, language="it", size=(320, 568))
    screen = await devices.screen(language="it")
    await bluffer.move("answer", text="Totti")
    for name, shown in (("phone", phone.locator(".cl-panel")), ("screen", screen.locator(".cls-note"))):
        await expect(shown).to_contain_text("«Totti» è un calciatore")
        await screenshot(shown.page, f"bluff-{name}")
    await move(phone, "no").click()
    await stage(phone, "turn").wait_for()
    await move(phone, "pass").click()
    await stage(phone, "choosing").wait_for()
    await evening.settle()
    await bluffer.move("choose", index=0)
    await bluffer.move("answer", text="topo di merda")
    for name, shown in (("phone", phone.locator(".cl-panel")), ("screen", screen.locator(".cls-word"))):
        await expect(shown).to_contain_text("T•••")
        await screenshot(shown.page, f"masked-{name}")


async def test_past_the_allowance_the_page_says_why_and_keeps_the_player_typing(evening, devices):
    (player,) = await evening.lobby(1)
    await player.ask("add_bot")
    await deal_animals(evening, player, keeps=0)
    page = await devices.of(player, size=(320, 568), has_touch=True, is_mobile=True)
    await answer(page, "Tirlocco")
    await expect(page.locator(".cl-note")).to_contain_text("No more on trust")
    await expect(field(page)).to_be_focused()
    await screenshot(page, "no-keeps-left")
    await page.keyboard.type("t")
    await expect(field(page)).to_have_value("t")
