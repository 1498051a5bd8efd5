"""Gnammotti with a stacked deck, and a page played as a person would.

anna, bruno = await deal("head wolf take", picks="wolf head")
await Player(await devices.of(anna)).pick()
"""

from random import Random

from playwright.async_api import expect

from tests.support.evening import NAMES

LONG_NAMES = ("Maria Antonietta Bo", "Bartolomeo Colleoni", "WWWWWWWWWWWWWWWWWWWW", "Gianfrancesco Neri", "Nonna", "Al")

_CUT_OFF = """(table) => {
    const stage = table.parentElement, room = stage.getBoundingClientRect(), faults = [];
    const excess = stage.scrollHeight - stage.clientHeight;
    if (excess > 1) faults.push(`scrolls ${excess}px`);
    for (const one of table.querySelectorAll(".gn-figure, .gn-card, .gn-shields, .gn-wolf, button, h2, p, seat-chip")) {
        const box = one.getBoundingClientRect(), slack = 1 + box.width * 0.06;
        const frame = one.closest(".gn-tray, .gn-middle, .gn-market button")?.getBoundingClientRect() ?? room;
        const fits = ({left, top, right, bottom}) =>
            Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom) < slack;
        if (box.width && !(fits(room) && fits(frame))) faults.push(one.outerHTML.slice(0, 90));
    }
    return faults;
}"""


class _StackedDeck(Random):
    """Deals so that these cards lie face up and these are picked in turn, from seat 0. The rest is seeded."""

    def stack(self, seats, face_up, picks):
        self._seats, self._face_up, self._picks = seats, face_up, picks

    def shuffle(self, pile):
        super().shuffle(pile)
        seats, picks = self._seats, self._picks
        if not self._face_up:
            return
        for card in (*self._face_up, *picks):
            pile.remove(card)
        # Each pick is from the next seat, which then draws the card that it will hold out a round later.
        first = [*picks[:seats], *(pile.pop() for _ in range(seats - len(picks)))]
        hands = [card for seat in range(seats) for card in (first[seat - 1], pile.pop(), pile.pop())]
        pile += reversed([*hands, *self._face_up, *picks[seats:]])
        self._face_up = []

    def choice(self, options):
        return self._picks.pop(0) if self._picks and self._picks[0] in options else super().choice(options)


def dealer(evening):
    chance = _StackedDeck(1)
    evening.randomness.games = chance
    evening.randomness.bots = Random(1)

    async def deal(face_up, picks, *, names=NAMES[:2], bots=0, honoured=None, **options):
        chance.stack(len(names) + bots, face_up.split(), picks.split())
        await evening.open_table("gnammotti")
        phones = [await evening.join(name) for name in names]
        host = phones[0]
        for _ in range(bots):
            await host.ask("add_bot")
        pictured = None if honoured is None else phones[honoured].seat_id
        await host.ask("configure", starter=host.seat_id, honoured=pictured)
        await host.ask("set_options", game="gnammotti", options=options)
        await host.ask("start")
        await evening.settle()
        return phones

    return deal


async def pick(evening, *phones):
    """These phones pick in turn, over their sockets."""
    for phone in phones:
        await phone.move("pick", position=0)
        await evening.settle()


class Player:
    def __init__(self, page):
        self.page = page
        self.table = page.locator("gnammotti-table")
        self.prompt = page.locator("#gn-prompt")
        self.story = page.locator(".gn-story")
        self.note = page.locator(".gn-note")
        self.choices = page.locator(".gn-dock:not([data-busy]) button")

    def plate(self, seat):
        return self.page.locator(f".gn-plate[data-seat='{seat}']")

    async def sees(self, board):
        """The page has caught up with this board."""
        await self.page.locator(
            f"gnammotti-table[data-picks='{board['picks']}'][data-stage={board['stage']}]"
        ).wait_for()

    async def sees_plates(self, board):
        for seat, plate in enumerate(board["plates"]):
            for figure in plate:
                parts = self.plate(seat).locator(f"[data-creature='{figure['creature']}'] [data-part]")
                await expect(parts).to_have_count(len(figure["parts"]))
            await expect(self.plate(seat).locator(".gn-figure")).to_have_count(len(plate))

    async def tap(self, move, at=0):
        await self.choices.and_(self.page.locator(f"[data-move={move}]")).nth(at).click()

    async def recall(self, label="What happened"):
        """The entries of the history, the latest first."""
        await self.page.get_by_role("button", name=label).click()
        await self.page.locator(".gn-history").wait_for()
        entries = await self.page.locator(".gn-history li").all_inner_texts()
        await self.page.keyboard.press("Escape")
        return entries

    async def cut_off(self):
        """Whatever sticks out of the screen, or of the plate or panel that it lies on."""
        return await self.table.evaluate(_CUT_OFF)


async def play_out(evening, phones, answer):
    """To the end of the game. `answer(seat)` makes one move on that seat's page, and bots are given their time."""
    host = phones[0]
    while host.wait:
        people = [seat for seat in host.wait["seats"] if seat < len(phones)]
        if people:
            seq = host.seq
            await answer(people[0])
            await host.until(lambda message, seq=seq: message.get("seq", 0) > seq)
            await evening.settle()
        else:
            await evening.wait(2)


async def stop_time(page):
    """Once the page takes taps. However slow the test, its next taps then come within one instant."""
    await page.locator("html:not([data-settling])").wait_for(state="attached")
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)


async def tap_at_once(target):
    """As a finger does, without waiting until the target takes taps."""
    box = await target.bounding_box()
    await target.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def outlines(picture, part="head"):
    """The strokes of one part of a creature, which tell it from the fifteen others."""
    paths = picture.locator(f"[data-part={part}] path")
    await paths.first.wait_for(state="attached")
    return await paths.evaluate_all("paths => paths.map((path) => path.getAttribute('d'))")
