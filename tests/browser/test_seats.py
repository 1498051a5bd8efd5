"""A hand belongs to its seat, and the room has no dead ends."""

from playwright.async_api import expect

from tests.browser.devices import assert_accessible, screenshot
from tests.browser.scenes import button, first_turn, heard, shows, tap


async def test_a_second_person_on_the_hosts_phone_gets_no_rivals_seat_but_a_latecomer_does(evening, devices):
    anna, bruno = await first_turn(evening, 2)
    await anna.ask("join", name="Spy")
    await evening.join("Carla")
    host, rival = await devices.of(anna), await devices.of(bruno)
    await tap(host, "Menu", "Players", "Spy")
    await host.get_by_role("combobox", name="Seat").select_option("In a team with Bruno")
    await expect(host.locator(".toast")).to_be_visible()
    await expect(host.get_by_role("combobox", name="Seat").locator(":checked")).to_have_text("Plays from the next game")
    await tap(host, "Close", "Carla")
    await host.get_by_role("combobox", name="Seat").select_option("In a team with Bruno")
    await expect(rival.locator(".toast")).to_have_text("Carla has joined your team, and can see your cards.")


async def test_a_stand_in_is_offered_only_what_keeps_the_game_going(evening, devices):
    anna, bruno = await evening.game(2, seconds=None)
    page = await devices.of(bruno)
    await evening.drop(anna)
    await evening.wait(16)
    await expect(page.locator(".toast")).to_contain_text("you keep the game going")
    await tap(page, "Menu")
    await expect(button(page, "End the round")).to_be_visible()
    await expect(button(page, "End the game").or_(page.get_by_role("switch"))).to_have_count(0)
    await tap(page, "Players", "Anna")
    await expect(page.get_by_role("dialog", name="Anna").locator(".sheet-body button")).to_have_text(["Let a bot play"])


async def test_the_host_removes_a_screen_and_it_comes_back_only_if_allowed(evening, devices):
    (anna,) = await evening.lobby(1)
    host, screen = await devices.of(anna), await devices.screen()
    await tap(host, "Menu", "Players")
    await screenshot(host, "players-with-screen")
    await tap(host, "Remove Shared screen 1", "Close")
    await expect(screen.get_by_text("The host has removed this screen.")).to_be_visible()
    await screen.reload()
    await expect(screen.get_by_text("The host has to allow this screen.")).to_be_visible()
    number = await screen.locator(".shell-claim-number").inner_text()
    await expect(host.get_by_text(f"only if it shows the number {number}.")).to_be_visible()
    await tap(host, "Allow")
    await shows(screen, "lobby")


async def test_a_lone_host_comes_back_on_another_phone_with_the_return_code(evening, devices):
    (anna,) = await first_turn(evening, 1, bots=1)
    old = await devices.of(anna)
    await tap(old, "Menu", "Change device")
    code = await old.locator(".shell-return-code").inner_text()
    await screenshot(old, "return-code")
    await old.close()
    new = await devices.open(f"/t/{evening.code}")
    await tap(new, "I was already playing", "Anna")
    await new.get_by_label("return code").fill("AAAA-AAAA")
    await new.keyboard.press("Enter")
    await expect(new.get_by_role("alert")).not_to_be_empty()
    await assert_accessible(new)
    await screenshot(new, "return-code-asked")
    await new.get_by_label("return code").fill(code.lower())
    await new.keyboard.press("Enter")
    await shows(new, "game")


async def test_a_personal_link_asks_before_it_replaces_a_seat_even_when_pasted_as_a_code(evening, devices):
    anna, bruno = await evening.lobby(2)
    page = await devices.of(anna)
    link = page.url + f"#key={bruno.token}"
    await page.goto(link)
    await expect(page.get_by_role("heading", name="Play as Bruno?")).to_be_visible()
    await screenshot(page, "personal-link")
    await tap(page, "Keep my seat")
    await expect(button(page, "Anna")).to_contain_text("you")

    await page.goto("/")
    await page.get_by_label("Got a table code?").fill(link)
    await tap(page, "Join", "Switch to Bruno")
    await expect(button(page, "Bruno")).to_contain_text("you")
    await page.reload()
    await expect(button(page, "Bruno")).to_contain_text("you")


async def test_whoever_opens_the_table_is_its_host_even_if_a_guest_is_quicker(evening, devices):
    page = await devices.open()
    await tap(page, "Crack List", "Play with friends")
    await page.get_by_label("Your name").fill("Nonna")
    evening.code = page.url.rpartition("/")[2]
    guest = await evening.join("Bruno")
    await tap(page, "Take a seat")
    await expect(button(page, "Nonna")).to_contain_text("you · host")

    await evening.drop(guest)
    await tap(page, "Bruno")
    await expect(button(page, "Remove from the table")).to_be_visible()
    await expect(button(page, "Make host")).to_have_count(0)


async def test_a_latecomer_at_a_full_table_watches_and_is_told_why(evening, devices):
    anna, *_ = await evening.lobby(6, "gnammotti")
    page = await devices.join("Gina")
    await expect(page.get_by_text("The table is full, so you are watching.")).to_be_visible()
    assert [len(seat["people"]) for seat in anna.room["seats"]] == [1] * 6


async def test_a_locked_table_takes_another_player_on_a_phone_that_is_inside(evening, devices):
    anna, bruno = await evening.lobby(2)
    await anna.ask("configure", locked=True)
    page = await devices.of(bruno)
    await tap(page, "Another player here")
    await page.get_by_label("Their name").fill("Bimba")
    await tap(page, "Add to the table")
    await heard(anna, lambda: len(anna.room["people"]) == 3)


async def test_the_pause_names_who_paused_whoever_is_host_now(evening, devices):
    anna, bruno, carla = await first_turn(evening, 3)
    await anna.ask("pause")
    await anna.ask("pass_host", person=bruno.person)
    page = await devices.of(carla)
    await expect(page.get_by_text("Anna has paused the game.")).to_be_visible()
