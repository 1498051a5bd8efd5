"""Gnammotti's table, played through the page."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE, assert_accessible, screenshot
from tests.browser.gnammotti import LONG_NAMES, Player, dealer, outlines, pick, play_out, stop_time, tap_at_once
from tests.support.playing import sensible_move

QUICK_DECK = {"head": 4, "feet": 4, "body": 4, "whole": 16, "shield": 2}


@pytest.fixture
def deal(evening):
    return dealer(evening)


async def test_two_players_and_a_bot_play_a_whole_game_with_a_shield_a_doubled_bite_and_a_reload(
    evening, devices, deal
):
    phones = await deal("shield wolf body", "shield wolf body", bots=1, split=2, deck=QUICK_DECK)
    host = phones[0]
    anna, bruno = players = [Player(await devices.of(phone)) for phone in phones]

    await anna.tap("pick")
    await expect(bruno.plate(0).get_by_role("img", name="1 shield")).to_be_visible()
    await bruno.tap("pick", 2)
    await expect(anna.page.locator(".gn-wolf")).to_have_text("Next meal ×2")
    await evening.wait(2)

    await expect(anna.story).to_contain_text("Body: everyone else eats a body. Hungry wolf: ×2!")
    await anna.tap("shield")
    await expect(anna.prompt).to_have_text("Bruno is choosing a bite")
    await expect(bruno.prompt).to_contain_text("Bite 1 of 2")
    await bruno.tap("bite", 0)
    await expect(bruno.prompt).to_contain_text("Bite 2 of 2")
    await expect(anna.plate(1).locator(".gn-figure [data-part]")).to_have_count(6)

    await bruno.page.reload()
    await expect(bruno.prompt).to_contain_text("Bite 2 of 2")
    await expect(bruno.page.locator(".gn-dock .gn-figure [data-part]")).to_have_count(4)
    await bruno.page.get_by_role("button", name=re.compile("Eat .*: body and feet")).click()
    await expect(bruno.note).to_contain_text(
        re.compile("You ate a head, 2 bodies and a pair of feet: .* paired “Body”")
    )
    await expect(anna.note).to_contain_text("Your shield saved you")
    await expect(anna.plate(0).locator(".gn-shields")).to_be_hidden()
    await evening.settle()
    assert [[figure["parts"] for figure in plate] for plate in host.board["plates"][:2]] == [
        [["head", "body", "feet"]] * 2,
        [["feet"], ["head"]],
    ]
    await anna.sees_plates(host.board)

    async def answer(seat):
        await players[seat].sees(host.board)
        await players[seat].choices.first.click()

    await play_out(evening, phones, answer)
    (winner,) = host.game["outcome"]["winners"]
    recap = bruno.page.locator(".gn-recap[data-reason=won]")
    await expect(recap.locator(".gn-figure")).to_have_count(len(host.board["plates"][winner]))
    eaten = sum(row[winner] for row in host.board["fed"])
    await expect(bruno.page.locator(".shell-standings li").first).to_contain_text(f"{eaten} eaten")
    await assert_accessible(bruno.page)

    await anna.page.get_by_role("button", name="Play again").click()
    await expect(bruno.page.locator(".gn-plate .gn-figure [data-part]")).to_have_count(18)


async def test_a_whole_game_needs_only_the_keyboard_and_is_told_to_screen_readers(evening, devices, deal):
    picks = "take body pause feet body"
    phones = await deal("take feet whole", picks, names=("Anna", "Bruno", "Carla"), split=2, deck=QUICK_DECK)
    host = phones[0]
    anna = Player(await devices.of(host, size=LAPTOP))
    played = set()
    await anna.sees(host.board)
    assert await anna.cut_off() == []

    async def answer(seat):
        if seat:
            move = sensible_move(phones[seat])
            return await phones[seat].ask("move", seat=seat, decision=host.wait["decision"], move=move)
        await anna.sees(host.board)
        await expect(anna.choices.first).to_be_focused()
        if await anna.choices.count() > 1:
            await anna.page.keyboard.press("Tab")
        played.add(host.board["stage"])
        return await anna.page.keyboard.press("Enter")

    await play_out(evening, phones, answer)
    assert played >= {"pick", "take", "bite"}
    await expect(anna.page.locator(".announcements")).to_contain_text("makes a pair! Whole: everyone else eats")
    await expect(anna.page.locator("main[data-view=final] h1")).to_be_focused()


async def test_those_who_eat_their_last_pieces_together_see_a_draw(evening, devices, deal):
    names = ("Anna", "Bruno", "Carla")
    phones = await deal("whole head feet", "pause whole whole whole", names=names, split=[1, 1, 2])
    anna = Player(await devices.of(phones[0], language="it"))
    await pick(evening, *phones)
    await expect(anna.plate(0)).to_contain_text("Solo briciole")
    await expect(anna.note).to_contain_text("Hai mangiato uno gnammotto intero: Bruno ha fatto coppia con «Intero».")
    await expect(anna.note).to_contain_text("Rientri con una coppia di «Prendi»")
    await assert_accessible(anna.page)
    await anna.tap("pick")
    await expect(anna.page.locator(".gn-recap[data-reason=drawn] h2")).to_have_text("Sono rimaste solo le briciole")
    await expect(anna.page.locator("main")).to_contain_text("Tra Bruno e Carla")
    await assert_accessible(anna.page)
    await screenshot(anna.page, "gnammotti-draw")


async def test_six_players_fit_the_smallest_phone_at_every_stage(evening, devices, deal):
    picks = "shield head pause vacuum personal wolf give body body feet whole give take"
    phones = await deal("shield wolf take", picks, names=LONG_NAMES, honoured=1, deck={"whole": 6})
    host = phones[0]
    maria = Player(await devices.of(host, size=SMALL_PHONE, language="it"))

    async def holds(stage):
        await evening.settle()
        assert host.board["stage"] == stage
        await maria.sees(host.board)
        assert await maria.cut_off() == []
        await assert_accessible(maria.page)
        await screenshot(maria.page, f"gnammotti-six-{stage}")

    await pick(evening, *phones)
    await holds("pick")
    await expect(maria.table.locator(".gn-plate .gn-figure, .gn-reserve .gn-figure")).to_have_count(16)
    for glance in (".gn-wolf", ".gn-mine .gn-shields", ".gn-face-up [data-card=personal]"):
        await expect(maria.table.locator(glance)).to_be_in_viewport(ratio=1)
    await pick(evening, *phones[:3])
    await holds("bite")
    await expect(maria.table.locator(".gn-rivals .gn-tag:visible")).to_have_text(["sceglie…"] * 4)
    await host.move("shield")
    await evening.wait(26)
    await holds("pick")
    await pick(evening, *phones[3:])
    await phones[5].move("give", opponent=1)
    await evening.settle()
    await pick(evening, host)
    await holds("take")


async def test_a_figure_is_taken_by_a_tap_on_its_plate_and_names_stay_text(evening, devices, deal):
    phones = await deal("take give pause", "take", names=("<b>Anna</b>", "Bruno", "Carla"), split=1)
    anna, bruno = [Player(await devices.of(phone)) for phone in phones[:2]]
    await anna.tap("pick")
    await expect(anna.choices).to_have_count(2)
    await anna.plate(1).click()
    await expect(bruno.plate(0).locator(".gn-figure")).to_have_count(2)
    await expect(bruno.note).to_contain_text("<b>Anna</b> paired “Take” and took your")
    await expect(bruno.note).to_contain_text("Only crumbs left!")


async def test_a_gift_goes_to_the_player_who_is_chosen_and_a_pause_asks_for_a_drink(evening, devices, deal):
    phones = await deal("give pause head", "give feet wolf pause", names=("Anna", "Bruno", "Carla"))
    anna = Player(await devices.of(phones[0]))
    await anna.tap("pick")
    await expect(anna.prompt).to_have_text("Who gets a figure from you?")
    await assert_accessible(anna.page)
    await anna.choices.filter(has_text="Carla").click()
    await expect(anna.plate(2).locator(".gn-figure")).to_have_count(5)
    await evening.settle()
    await pick(evening, *phones[1:])
    await expect(anna.story).to_contain_text("“Hungry wolf” stays face up. If paired: the next meal is doubled.")
    await anna.tap("pick")
    await expect(anna.note).to_have_text("Go on, have a real sip. Cheers!")
    await anna.page.get_by_role("button", name="What happened").click()
    await expect(anna.page.locator(".gn-history")).to_contain_text(re.compile("You give .* to Carla"))


async def test_no_choice_waits_for_an_animation_and_the_table_is_never_more_than_one_card_behind(
    evening, devices, deal
):
    phones = await deal("head body wolf", "head pause take body", split=2)
    anna = Player(await devices.of(phones[0], motion=True))
    await anna.sees(phones[0].board)
    session = await anna.page.context.new_cdp_session(anna.page)
    await session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await pick(evening, *phones, *phones)
    await expect(anna.page.locator(".gn-face-up [data-card=take]")).to_be_attached()
    await expect(anna.page.locator(".gn-flip [data-card=body]")).to_be_attached()
    await expect(anna.story).to_contain_text("“Take” stays face up")
    await expect(anna.plate(1).locator(".gn-figure [data-part]")).to_have_count(5)
    await anna.tap("bite")
    await expect(anna.plate(0).locator(".gn-figure [data-part]")).to_have_count(4)
    await session.send("Animation.setPlaybackRate", {"playbackRate": 1})
    await expect(anna.page.locator(".flying")).to_have_count(0)


async def test_a_bite_is_not_marked_until_its_card_has_landed(evening, devices, deal):
    phones = await deal("head body wolf", "head", split=2)
    anna = Player(await devices.of(phones[0], motion=True))
    await anna.sees(phones[0].board)
    session = await anna.page.context.new_cdp_session(anna.page)
    await session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await pick(evening, phones[0])
    await anna.page.locator(".gn-flip").evaluate("(card) => card.getAnimations()[0].finish()")
    await expect(anna.story).to_contain_text("You make a pair!")
    await expect(anna.plate(1).locator(".gn-figure [data-part]")).to_have_count(6)
    await expect(anna.plate(1)).not_to_contain_text("Yum!")
    await session.send("Animation.setPlaybackRate", {"playbackRate": 1})
    await expect(anna.plate(1).locator(".gn-figure [data-part]")).to_have_count(5)


async def test_a_double_tap_is_one_bite_of_a_doubled_meal(evening, devices, deal):
    phones = await deal("wolf body head", "wolf body")
    await pick(evening, *phones)
    anna = Player(await devices.of(phones[0], size=SMALL_PHONE, tap_guard=True))
    await expect(anna.choices).to_have_count(12)
    await assert_accessible(anna.page)
    await stop_time(anna.page)
    await anna.tap("bite", 0)
    await expect(anna.prompt).to_contain_text("Bite 2 of 2")
    await tap_at_once(anna.choices.first)
    await anna.page.clock.resume()
    await expect(anna.choices).to_have_count(10)
    await evening.settle()
    assert len(phones[0].hand["chosen"]) == 1


async def test_a_double_tap_on_a_card_does_not_choose_whose_figure_is_taken(evening, devices, deal):
    phones = await deal("take give pause", "take", names=("Anna", "Bruno", "Carla"), split=1)
    anna = Player(await devices.of(phones[0], tap_guard=True))
    await anna.sees(phones[0].board)
    await stop_time(anna.page)
    await anna.tap("pick")
    await expect(anna.choices).to_have_count(2)
    await tap_at_once(anna.choices.first)
    await tap_at_once(anna.plate(1))
    await anna.page.clock.resume()
    await anna.plate(2).click()
    await expect(anna.plate(2)).to_contain_text("Only crumbs")
    await expect(anna.plate(1).locator(".gn-figure")).to_have_count(1)


async def test_what_happened_outlasts_a_reload_and_a_change_of_language(evening, devices, deal):
    phones = await deal("shield wolf take", "feet pause shield")
    anna = Player(await devices.of(phones[0]))
    await anna.sees(phones[0].board)
    await pick(evening, *phones, phones[0])
    await anna.sees(phones[0].board)
    told = await anna.recall()
    assert [entry[:16] for entry in told] == ["You make a pair!", "No pair for Brun", "No pair for you."]

    await anna.page.reload()
    await expect(anna.story).to_contain_text("Not hungry: you keep a shield")
    assert await anna.recall() == told

    await anna.page.get_by_role("button", name="Menu").click()
    await anna.page.get_by_role("button", name="Settings").click()
    await anna.page.get_by_label("Language").select_option("Italiano")
    await expect(anna.story).to_contain_text("scudo")
    await anna.page.keyboard.press("Escape")
    assert len(await anna.recall("Che cosa è successo")) == 3


async def test_an_open_sheet_shows_the_latest_cards_and_news(evening, devices, deal):
    phones = await deal("shield wolf take", "feet pause")
    anna = Player(await devices.of(phones[0]))
    await anna.page.get_by_role("button", name="Face up").click()
    await pick(evening, phones[0])
    await expect(anna.page.locator(".gn-legend li")).to_have_count(4)
    await anna.page.keyboard.press("Escape")
    await anna.page.get_by_role("button", name="What happened").click()
    await pick(evening, phones[1])
    await expect(anna.page.locator(".gn-history li").first).to_contain_text("No pair for Bruno.")


async def test_a_replay_keeps_its_story_on_a_step_back_and_a_drag(evening, devices, deal):
    phones = await deal("shield wolf take", "feet pause shield")
    await pick(evening, *phones, phones[0])
    await phones[0].ask("end", what="game")
    replay = Player(await devices.open(f"/t/{evening.code}/replay/1"))
    await replay.page.get_by_role("slider").fill("3")
    await expect(replay.story).to_contain_text("Anna keeps a shield")
    await replay.page.get_by_role("button", name="Previous step").click()
    await expect(replay.story).to_contain_text("No pair for Bruno. “Have a break” stays face up.")
    assert [entry[:16] for entry in await replay.recall()] == ["No pair for Brun", "No pair for Anna"]
    await screenshot(replay.page, "gnammotti-replay")


async def test_players_who_share_a_phone_are_asked_by_name_and_no_cards_show(evening, devices):
    anna, _ = await evening.lobby(2, "gnammotti")
    await anna.ask("configure", starter=anna.seat_id)
    await anna.ask("join", name="Carla")
    await anna.ask("start")
    phone = Player(await devices.of(anna))
    await expect(phone.prompt).to_have_text("Anna · Your turn: pick a card!")
    await expect(phone.table.locator(".gn-rivals .gn-plate")).to_have_count(3)
    await expect(phone.table.locator(".gn-hand .gn-card")).to_have_count(0)


async def test_a_spectator_sees_no_hand_and_the_replay_shows_all(evening, devices, deal):
    phones = await deal("personal wolf take", "personal", honoured=0, split=[1, 2])
    await phones[0].ask("edit", person=phones[0].person, avatar=[12, 3, 3])
    watcher = Player(await devices.of(await evening.join("Zia", spectate=True)))
    await expect(watcher.prompt).to_have_text("Anna picks from Bruno")
    await expect(watcher.table.locator(".gn-hand .gn-card, .gn-dock button")).to_have_count(0)
    faces = [watcher.table.locator(".gn-face-up [data-card=personal]"), watcher.plate(0).locator(".avatar")]
    card, avatar = [await outlines(face) for face in faces]
    assert card == avatar
    assert await watcher.cut_off() == []
    await assert_accessible(watcher.page)
    await pick(evening, phones[0])
    await expect(watcher.story).to_contain_text("VIP: all but Anna eat a whole figure.")
    await phones[0].ask("end", what="game")
    await expect(watcher.page.locator(".gn-recap[data-reason=stopped]")).to_be_visible()

    replay = watcher
    await replay.page.goto(f"/t/{evening.code}/replay/1")
    await expect(replay.table.locator(".gn-hand .gn-card")).to_have_count(6)
    await replay.page.get_by_role("button", name="Next step").click()
    await expect(replay.plate(1).locator(".gn-figure")).to_have_count(1)
    await assert_accessible(replay.page)
    await replay.page.get_by_role("button", name="Previous step").click()
    await expect(replay.plate(1).locator(".gn-figure")).to_have_count(2)
    await expect(replay.story).not_to_contain_text("VIP")
