"""Playing Crack List through the page, as people do."""

import asyncio
from contextlib import suppress
from itertools import count

from playwright.async_api import TimeoutError as NeverHappened
from playwright.async_api import expect

from tavolata import referee
from tests.browser.devices import PATIENCE_MS, lift_tap_guard

HOUSE_LIST = "Things that Grandma says"

# Resolves once the page asks its player something other than `last`, or to null at the final screen.
_NEXT_QUESTION = """(last) => new Promise((resolve) => {
    const look = () => {
        if (document.querySelector("main[data-view=final]")) return resolve(null);
        const table = document.querySelector("crack-table[data-asked]");
        const key = table && `${table.dataset.decision} ${table.dataset.stage}`;
        if (!key || key === last || table.querySelector("[data-busy]")) return setTimeout(look, 10);
        const all = (selector, read = (found) => found.textContent) => [...table.querySelectorAll(selector)].map(read);
        resolve({
            key,
            stage: table.dataset.stage,
            cards: all("[data-card]", (card) => card.dataset.card),
            said: all(".cl-said li"),
            title: all(".cl-title")[0],
            panel: all(".cl-panel")[0] ?? "",
            offer: all(".cl-offer b"),
            owed: all(".cl-left .cl-back").length,
        });
    };
    look();
})"""
_inventions = count()


def card(page, name):
    return page.locator(f"[data-card={name}]").first


def move(page, name):
    return page.locator(f"crack-table [data-move={name}]")


def field(page):
    return page.locator("input[name=answer]")


def stage(page, name):
    return page.locator(f"crack-table[data-stage={name}]")


def verdict(page):
    return page.locator(".cl-latest")


async def cards_held(page):
    return await page.locator("[data-card]").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


async def answer(page, text):
    await field(page).fill(text)
    await page.keyboard.press("Enter")


class Player:
    """Answers whatever a page asks, with the deck's own words. `press` is how it works a control."""

    is_bluffing = False
    """It makes every word up."""

    def __init__(self, page, language="en"):
        self.page, self._language = page, language
        self._list_ids = {info.title: info.id for info in referee.catalogue(language)}
        self.stages = set()

    async def play(self):
        """To the final screen."""
        last = None
        while question := await self.page.evaluate(_NEXT_QUESTION, last):
            last = question["key"]
            self.stages.add(question["stage"])
            await getattr(self, f"in_{question['stage']}")(question)

    async def press(self, control, **options):
        await control.first.click(**options)

    async def write(self, text):
        await answer(self.page, text)

    async def press_in_time(self, name):
        """Some decisions have a clock whatever the options, and on a busy machine it may run out first."""
        with suppress(NeverHappened):
            await self.press(move(self.page, name), timeout=5000)

    async def in_choosing(self, question):
        offer = question["offer"]
        await self.press(move(self.page, "choose").nth(offer.index(HOUSE_LIST) if HOUSE_LIST in offer else 0))

    async def in_turn(self, question):
        cards = question["cards"]
        # Neither of these can end a round, so they go first.
        actions = [name for name in ("CRACK", "SWAP") if name in cards and len(cards) > 1]
        if (not actions or self.is_bluffing) and (text := self._word(question)):
            await self.write(text)
            return
        actions += [name for name in ("STOP", "REVERSE") if name in cards]
        if not actions:
            await self.press(move(self.page, "pass"))
            return
        await self.press(card(self.page, actions[0]))
        await self.press(move(self.page, "play"))
        if actions[0] == "SWAP":
            if await (opponents := self.page.locator("[data-opponent]")).count():
                await self.press(opponents)
            await self.press(self.page.locator("[data-give]"))

    def _word(self, question):
        letters = [name for name in question["cards"] if len(name) == 1]
        if not self.is_bluffing and (list_id := self._list_ids.get(question["title"])):
            words = referee.load_list(self._language, list_id)
            said = {words.judge(text).canonical for text in question["said"]}
            for letter in letters:
                for known in words.well_known(letter):
                    if known.canonical not in said and known.text[0].upper() == letter and known.text.isalpha():
                        return known.text
        # Friends will let it pass.
        return letters and f"{letters[0]}abalu {next(_inventions)}"

    async def in_penalising(self, question):
        for _ in range(question["owed"]):
            await self.press(self.page.locator("[data-opponent]").last)

    async def in_window(self, question):
        await self.press_in_time("accept")

    async def in_voting(self, question):
        await self.press_in_time("yes")

    async def in_appealing(self, question):
        await self.press(move(self.page, "appeal"))

    async def in_keeping(self, question):
        await self.press(move(self.page, "keep"))

    async def in_interval(self, question):
        await self.press_in_time("ready")


class _Doubter(Player):
    """Bluffs and challenges, until one of the two has reloaded the page during a vote and voted an answer down."""

    def __init__(self, page, voted_down):
        super().__init__(page)
        self._voted_down = voted_down

    @property
    def is_bluffing(self):
        return not self._voted_down.is_set()

    async def in_window(self, question):
        await self.press_in_time("challenge" if self.is_bluffing else "accept")

    async def in_voting(self, question):
        if not self.is_bluffing or "Challenged by" not in question["panel"]:
            await super().in_voting(question)
            return
        await self.page.reload()
        await self.page.locator("crack-table").wait_for()
        # After a very slow reload the vote has closed without this player, who tries again with the next answer.
        if await move(self.page, "no").is_visible():
            assert await cards_held(self.page) == question["cards"]
            await self.press(move(self.page, "no"))
            await expect(self.page.locator(".announcements")).to_contain_text("Voted down.", timeout=PATIENCE_MS)
            self._voted_down.set()


async def play_whole_match(browser, url):
    """Anna, Bruno and a bot play three rounds, with a challenge, a vote and a reload. Returns the final headline.

    The server must have been started with --bot-pace 0.
    """
    faults, contexts = [], []
    try:
        for _ in range(2):
            context = await browser.new_context(
                viewport={"width": 375, "height": 667}, locale="en", reduced_motion="reduce", base_url=url
            )
            contexts.append(context)
            await lift_tap_guard(context)
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda error: faults.append(error.error.stack))
            context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        anna, bruno = [await context.new_page() for context in contexts]
        await _gather(anna, bruno)
        voted_down = asyncio.Event()
        async with asyncio.TaskGroup() as group:
            for page in (anna, bruno):
                group.create_task(_Doubter(page, voted_down).play())
        assert voted_down.is_set()
        for page in (anna, bruno):
            await expect(page.locator(".shell-answers")).to_contain_text("The best words", timeout=PATIENCE_MS)
        rounds = await anna.locator(".shell-standings li > b").all_inner_texts()
        wins = [int(line.split()[-2]) for line in rounds]
        assert wins == sorted(wins, reverse=True)
        export = await anna.request.get(f"/api/tables/{anna.url.rpartition('/')[2]}/games/1")
        game = await export.json()
        events = [event["type"] for step in game["steps"] for event in step["events"]]
        assert game["outcome"]["reason"] == "won"
        assert events.count("round_ended") in (3, 4)
        assert faults == []
        return await anna.locator("h1").inner_text()
    finally:
        for context in contexts:
            await context.close()


async def _gather(anna, bruno):
    await anna.goto("/")
    await anna.get_by_role("button", name="Crack List").click()
    await anna.get_by_role("button", name="friends").click()
    await _sit(anna, "Anna")
    await bruno.goto(anna.url)
    await _sit(bruno, "Bruno")
    await anna.get_by_role("button", name="Add a bot").click()
    await anna.get_by_role("button", name="Options").click()
    await anna.get_by_text("More options").click()
    await anna.get_by_label("The youngest").select_option(label="Anna")
    await anna.get_by_label("Play against the clock").click()
    # The referee knows no answer to this list, so there will be one to challenge.
    await anna.get_by_role("button", name="Add your own lists").click()
    await anna.get_by_label("Title of a new list").fill(HOUSE_LIST)
    await anna.keyboard.press("Enter")
    await anna.locator(".cl-own li").wait_for()
    for _ in range(2):
        await anna.get_by_role("button", name="Done").last.click()
    await anna.locator(".shell-dock .primary").click()


async def _sit(page, name):
    await page.locator("input[name=name]").fill(name)
    await page.keyboard.press("Enter")
    await page.locator("main[data-view=lobby]").wait_for()
