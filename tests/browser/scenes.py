"""Steps that the shell's tests share."""

from playwright.async_api import expect


def button(page, name):
    """In the topmost sheet, if one is open."""
    return page.get_by_role("button", name=name).and_(
        page.locator("dialog[open]:last-of-type *, body:not(:has(dialog[open])) *")
    )


async def tap(page, *names):
    for name in names:
        # The last button may still be opening its sheet, and its name may hold this one.
        await button(page, name).and_(page.locator(":not([data-busy])")).click()


async def speak(page, language):
    await page.locator(".shell-language select").last.select_option(label=language)


async def shows(page, view):
    await expect(page.locator("main")).to_have_attribute("data-view", view)


async def heard(phone, is_so):
    """Reads on until the phone's picture of the table is as the test expects."""
    if not is_so():
        await phone.until(lambda message: is_so())


def seat_names(phone):
    return [seat["name"] for seat in phone.room["seats"]]


async def first_turn(evening, people, **options):
    """A game of Crack List in which the host is to answer."""
    phones = await evening.game(people, **options)
    await phones[0].move("choose", index=0)
    await evening.settle()
    return phones


async def won_by_bots(evening, host):
    """Bots finish the game for everybody, and play again after a draw."""
    while True:
        for seat in host.room["seats"]:
            await host.ask("set_bot", seat=seat["id"], level="normal")
        while not host.game["outcome"]:
            await evening.wait(120)
        if host.game["outcome"]["reason"] == "won":
            return host.room["seats"][host.game["outcome"]["winners"][0]]["name"]
        await host.ask("start")
