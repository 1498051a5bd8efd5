"""The shared screen, one device for several players, spectators, and the host's hand on a game."""

import json
import re

from playwright.async_api import expect

from tests.browser.cracklist import cards_held
from tests.browser.devices import assert_accessible
from tests.browser.scenes import button, first_turn, heard, seat_names, shows, tap

SENSES = """
    window.felt = [];
    navigator.vibrate = (pattern) => felt.push("buzz");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { felt.push(this.frequency.value); start.call(this, when) };
"""


async def test_a_shared_screen_shows_the_way_in_and_the_clock_and_is_sent_no_hand(evening, devices):
    anna, bruno = await evening.lobby(2)
    laptop, updates = await devices.of(anna), []
    await tap(laptop, "Menu", "Shared screen")
    async with laptop.context.expect_page() as opening:
        await laptop.get_by_role("button", name="Open it on this device").click()
    screen = await opening.value
    await screen.set_viewport_size({"width": 1920, "height": 1080})
    await shows(screen, "lobby")
    screen.on("websocket", lambda socket: socket.on("framereceived", lambda text: updates.append(json.loads(text))))
    await screen.reload()
    await expect(screen.get_by_text("Waiting for Anna to start")).to_be_visible()
    await assert_accessible(screen)

    await anna.ask("configure", starter=anna.seat_id)
    await anna.ask("start")
    await anna.move("choose", index=0)
    for shown in (screen.get_by_alt_text("QR code"), screen.get_by_role("timer")):
        await expect(shown).to_be_in_viewport(ratio=1)
    await expect(screen.get_by_text(anna.board["topic"]["title"]).first).to_be_visible()
    await assert_accessible(screen)
    assert {len(update["game"]["hands"]) for update in updates if update.get("game")} == {0}

    await bruno.send({"type": "react", "person": bruno.person, "emoji": "😂"})
    await expect(screen.locator(".announcements")).to_contain_text("Bruno: 😂")
    await expect(laptop.get_by_role("textbox")).to_be_visible()


async def test_players_on_one_device_have_a_curtain_between_their_hands(evening, devices):
    (anna,) = await evening.lobby(1)
    page = await devices.of(anna, language="it")
    await tap(page, "Un’altra persona qui")
    await page.get_by_label("Come si chiama?").fill("Bruno")
    await tap(page, "Aggiungi un posto")
    await heard(anna, lambda: len(anna.you["people"]) == 2)
    await anna.ask("configure", starter=anna.seat_id)
    await tap(page, "Si gioca!")
    await shows(page, "game")
    table, cards = page.locator("crack-table"), page.locator("[data-card]")

    await heard(anna, lambda: anna.game)
    await anna.move("choose", index=0, seat=0)
    await expect(table).to_contain_text(anna.board["topic"]["title"])
    await expect(page.get_by_role("heading", name="Passa il telefono ad Anna")).to_be_focused()
    await expect(cards).to_have_count(0)
    await assert_accessible(page)
    await tap(page, "Mostra le mie carte")
    await expect(cards).to_have_count(8)
    assert await cards_held(page) == anna.game["hands"][0]["hand"]["cards"]

    await anna.move("pass", seat=0)
    await expect(page.get_by_role("heading", name="Passa il telefono a Bruno")).to_be_visible()
    await expect(cards).to_have_count(0)
    await tap(page, "Mostra le mie carte")
    await expect(cards).to_have_count(8)
    assert await cards_held(page) == anna.game["hands"][1]["hand"]["cards"]

    await anna.ask("end", what="round")
    await anna.move("ready", seat=1)
    await expect(cards).to_have_count(0)
    await expect(button(page, "Mostra le mie carte")).to_have_count(0)


async def test_a_game_without_secret_hands_needs_no_curtain(evening, devices):
    (anna,) = await evening.lobby(1, "gnammotti")
    await anna.ask("join", name="Bruno")
    await anna.ask("configure", starter=anna.room["seats"][1]["id"])
    await anna.ask("start")
    page = await devices.of(anna)
    await expect(page).to_have_title("Over to Bruno! · Gnammotti · Tavolata")
    await expect(button(page, "Show my cards")).to_have_count(0)


async def test_a_latecomer_and_a_spectator_who_asks_get_a_seat_at_the_next_game(evening, devices):
    anna, _ = await first_turn(evening, 2)
    late = await devices.join("Carla")
    await expect(late.get_by_text("You’ll have a seat in the next game")).to_be_visible()
    watcher = await devices.open(f"/t/{evening.code}")
    await watcher.get_by_label("Your name").fill("Dario")
    await tap(watcher, "Just watch")
    await expect(watcher.get_by_text(anna.board["topic"]["title"]).first).to_be_visible()
    await expect(watcher.get_by_role("textbox")).to_have_count(0)
    await assert_accessible(watcher)

    await anna.ask("end", what="game")
    await anna.ask("start")
    assert seat_names(anna) == ["Anna", "Bruno", "Carla"]
    await expect(late.get_by_text("You are watching")).to_have_count(0)
    await tap(watcher, "Play the next game")
    await expect(watcher.get_by_text("You’ll have a seat in the next game")).to_be_visible()


async def test_the_host_pauses_ends_a_round_and_gives_a_latecomer_a_bots_seat(evening, devices):
    anna, bruno = await first_turn(evening, 2, bots=1)
    host, guest = await devices.of(anna), await devices.of(bruno)
    await tap(host, "Menu")
    await assert_accessible(host)
    await tap(host, "Pause")
    await expect(guest.get_by_text("Anna has paused the game")).to_be_visible()
    await expect(button(guest, "Carry on")).to_have_count(0)
    await assert_accessible(guest)
    await tap(host, "Carry on")
    await expect(guest.get_by_text("Anna has paused the game")).to_have_count(0)

    carla = await evening.join("Carla")
    await tap(host, "Menu", "Players", "Carla")
    await host.get_by_role("combobox", name="Seat").select_option("Instead of the bot Pepe")
    await heard(carla, lambda: carla.game["hands"])
    await tap(host, "Close", "Close", "Menu", "End the round", "End the round")
    await heard(carla, lambda: carla.wait["kind"] == "interval")


async def test_a_game_against_bots_waits_while_its_rules_are_read(evening, devices):
    (anna,) = await first_turn(evening, 1, bots=1)
    page = await devices.of(anna)
    await tap(page, "How to play")
    await heard(anna, lambda: anna.room["paused"])
    assert not anna.wait["running"]
    await tap(page, "Close")
    await heard(anna, lambda: anna.wait["running"])


async def test_a_bot_is_offered_for_a_seat_that_keeps_missing_turns_and_its_player_takes_it_back(evening, devices):
    anna, bruno = await first_turn(evening, 2)
    host, guest = await devices.of(anna), await devices.of(bruno)
    while not anna.room["seats"][1]["offer_bot"]:
        if anna.wait["seats"] == [1]:
            await evening.wait(anna.wait["left_ms"] / 1000)
        else:
            await (anna.move("pass") if anna.wait["kind"] == "turn" else anna.move("choose", index=0))
    await expect(host.get_by_text("Bruno keeps missing turns")).to_be_visible()
    await tap(host, "Let a bot play")
    await expect(guest.get_by_text("A bot is playing for Bruno")).to_be_visible()
    await evening.settle()
    assert anna.room["seats"][1]["bot"] == "normal"
    await tap(guest, "Take my seat back")
    await heard(anna, lambda: anna.room["seats"][1]["bot"] is None)


async def test_a_turn_and_its_countdown_are_heard_felt_and_announced(evening, devices):
    anna, bruno = await first_turn(evening, 2)
    page = await devices.blank()
    await page.add_init_script(SENSES)
    await page.goto(f"/t/{evening.code}#key={bruno.token}")
    await tap(page, "Send a reaction", "👏")
    assert (await anna.next("reaction"))["emoji"] == "👏"

    await anna.move("pass")
    await expect(page.locator(".announcements")).to_contain_text("Your turn!")
    assert {"buzz", 659, 880} <= set(await page.evaluate("felt"))
    await evening.wait(20.5)
    await anna.ask("configure", locked=True)
    await expect(page.locator(".announcements")).to_contain_text(re.compile(r"\d seconds? left"))
    assert 990 in await page.evaluate("felt")

    await tap(page, "Menu", "Settings")
    for effect in ("Sound", "Vibration"):
        await page.get_by_role("switch", name=effect).uncheck()
    await page.evaluate("felt.length = 0")
    await anna.ask("end", what="round")
    await expect(page.get_by_role("dialog").get_by_text("Your turn!")).to_be_visible()
    assert await page.evaluate("felt") == []
