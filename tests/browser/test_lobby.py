"""What the host arranges before a game."""

from playwright.async_api import expect

from tests.browser.devices import SMALL_PHONE, TV, assert_accessible
from tests.browser.scenes import button, heard, seat_names, shows, speak, tap

HOSTILE = ["<img src=x onerror=a", "</bdi><h1>{name}$&", "W" * 20, "مرحبا بالعالم"]


async def test_the_host_adds_bots_by_level_and_orders_the_seats(evening, devices):
    anna, bruno = await evening.lobby(2)
    page = await devices.of(anna)
    await tap(page, "Add a bot", "Pepe")
    await page.get_by_role("radio", name="Hard").check()
    await tap(page, "Earlier")
    await expect(page.get_by_text("Order of play: 2 of 3")).to_be_visible()
    await expect(button(page, "Earlier")).to_be_focused()
    await assert_accessible(page)
    await heard(bruno, lambda: seat_names(bruno) == ["Anna", "Pepe", "Bruno"])
    assert bruno.room["seats"][1]["bot"] == "hard"
    await tap(page, "Remove the bot")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await heard(bruno, lambda: seat_names(bruno) == ["Anna", "Bruno"])


async def test_the_host_sets_teams_starter_word_language_game_and_guest_of_honour(evening, devices):
    anna, bruno, *_ = await evening.lobby(4)
    page = await devices.of(anna)
    await tap(page, "Options")
    await page.get_by_text("More options").click()
    await page.get_by_role("radio", name="English").check()
    await page.get_by_role("combobox", name="Teams").select_option("2 teams")
    await page.get_by_role("combobox", name="Goes first").select_option("Bruno + Dario")
    await page.get_by_role("switch", name="Lock the table").check()
    await heard(bruno, lambda: bruno.room["locked"])
    assert (bruno.room["language"], bruno.room["starter"]) == ("en", bruno.seat_id)

    await tap(page, "Done", "Anna + Carla", "Carla")
    await page.get_by_role("combobox", name="Seat").select_option("Just watching")
    await heard(bruno, lambda: seat_names(bruno) == ["Anna", "Bruno + Dario"])

    await tap(page, "Close", "Close", "Gnammotti")
    await expect(button(page, "Gnammotti")).to_have_attribute("aria-pressed", "true")
    await tap(page, "Options")
    await page.get_by_text("More options").click()
    await page.get_by_role("combobox").filter(has_text="Nobody").select_option("Anna")
    await tap(page, "Done", "Start!")
    await shows(page, "game")
    await heard(bruno, lambda: bruno.game)
    assert (bruno.game["name"], bruno.board["honoured"]) == ("gnammotti", 0)


async def test_a_table_that_cannot_start_says_why(evening, devices):
    anna, *_ = await evening.lobby(7)
    await anna.ask("configure", game="gnammotti")
    page = await devices.of(anna)
    await expect(page.get_by_role("status")).to_contain_text("only 6 seats")
    await expect(button(page, "Start!")).to_be_disabled()


async def test_whoever_is_removed_is_told_and_the_host_can_hand_over_and_leave(evening, devices):
    anna, bruno, carla = await evening.lobby(3)
    host, guest = await devices.of(anna), await devices.of(bruno)
    await expect(button(guest, "Start!")).to_have_count(0)
    await expect(guest.get_by_text("Waiting for Anna to start")).to_be_visible()
    await tap(host, "Bruno", "Remove from the table", "Remove from the table")
    await expect(guest.get_by_text("The host has removed you")).to_be_visible()

    await tap(host, "Carla", "Make host", "Make host")
    await heard(carla, lambda: carla.you["host"])
    await tap(host, "Anna", "Leave the table", "Leave the table")
    await shows(host, "home")
    await expect(host.get_by_role("link", name="Back to")).to_have_count(0)
    await heard(carla, lambda: seat_names(carla) == ["Carla"])


async def test_hostile_and_long_names_stay_text_and_fit_from_a_small_phone_to_a_tv(evening, devices):
    await evening.open_table()
    host, *_ = [await evening.join(name) for name in (*HOSTILE, *(f"Massimiliano Rossi {n}" for n in range(4)))]
    await evening.join("<script>1</script>", spectate=True)
    page = await devices.of(host, size=SMALL_PHONE, language="it")

    async def assert_text():
        for name in HOSTILE:
            await expect(page.get_by_text(name, exact=True).last).to_be_visible()
        assert await page.locator("img[src=x], body script, bdi h1").count() == 0
        await assert_accessible(page)

    await assert_text()
    await button(page, "<script>").scroll_into_view_if_needed()
    claimant = await evening.visitor()
    await claimant.ask("claim", person=host.person)
    await expect(page.get_by_text(f"continuare come {HOSTILE[0]}")).to_be_in_viewport()
    await evening.drop(claimant)
    await page.set_viewport_size({"width": TV[0], "height": TV[1]})
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    await tap(page, "Menu", "Chi gioca")
    await assert_text()
    await host.ask("start")
    await shows(page, "game")
    await host.ask("end", what="game")
    await shows(page, "final")
    await assert_text()


async def test_settings_take_effect_at_once_and_are_remembered(evening, devices):
    (anna,) = await evening.lobby(1)
    page = await devices.of(anna, motion=True)
    root = page.locator("html")
    await tap(page, "Menu", "Settings")
    await page.get_by_role("radio", name="Dark").check()
    await page.get_by_role("switch", name="Animations").uncheck()
    await assert_accessible(page)
    await speak(page, "Italiano")
    await tap(page, "Chiudi")
    await expect(button(page, "Aggiungi un bot")).to_be_visible()
    await page.reload()
    await expect(button(page, "Aggiungi un bot")).to_be_visible()
    await expect(root).to_have_attribute("data-theme", "dark")
    await expect(root).to_have_attribute("data-still", "")
