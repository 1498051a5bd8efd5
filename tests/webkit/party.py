"""One game, from the home page to its replay. Anna hosts in WebKit, beside a TV, Bruno on a socket, and a bot."""

from collections import Counter

from tests.support.playing import sensible_move

_TITLES = {"cracklist": "Crack List", "gnammotti": "Gnammotti"}
_RELOAD_BEFORE_MOVE = 4
_MADE_UP = ("abalu", "orpindex")


class Party:
    def __init__(self, evening, game, phone, tv):
        self._evening, self._game, self._phone, self._tv = evening, game, phone, tv
        self._anna = self._bruno = None
        self._seen = set()
        self._bluffs = Counter()
        self.moves = 0

    async def hold(self):
        await self._arrive()
        await self._set_up()
        await self._play()
        await self._look_back()

    async def _arrive(self):
        phone, evening = self._phone, self._evening
        await phone.open("/")
        await phone.shows("main[data-view=home]")
        await self._look("home", tv="/")
        await phone.tap(text=_TITLES[self._game])
        await self._look("sheet")
        await phone.tap(text="Play with friends")
        await phone.shows("main[data-view=door]")
        await self._look("join")
        await phone.tap(text="Change creature")
        await phone.shows(".ws")
        await phone.tap(text="Surprise me")
        await self._look("workshop")
        await phone.tap(text="That’s me")
        await phone.enter("input[name=name]", "Anna")
        await phone.shows("main[data-view=lobby]")
        evening.code = await phone.run("return location.pathname.split('/')[2]")
        # The same device on a socket, only to know what the page should be offering.
        token = await phone.run(f"return JSON.parse(localStorage.getItem('tavolata.token.{evening.code}'))")
        self._anna, self._bruno = await evening.visitor(token), await evening.join("Bruno")

    async def _set_up(self):
        phone = self._phone
        await phone.tap(text="Add a bot")
        await phone.shows(".shell-seats li:nth-child(3) .shell-figure")
        await self._look("lobby", tv=self._screen)
        await phone.tap(text="Options")
        await phone.shows("dialog .shell-foot")
        await self._look("options")
        await phone.run("for (const more of document.querySelectorAll('dialog details')) more.open = true")
        await phone.run("document.querySelector('.sheet-body').scrollTop = innerHeight * 1.5")
        await self._look("options-more")
        await phone.tap(text="Done")
        await phone.tap(text="Start!")
        await phone.shows("main[data-view=game]")
        await self._evening.settle()
        await phone.tap(text="How to play")
        await phone.shows("dialog")
        await self._look("rules")
        await phone.tap(text="Close")

    async def _play(self):
        anna, bruno, evening = self._anna, self._bruno, self._evening
        await evening.settle()
        while anna.wait:
            if anna.seat in anna.wait["seats"]:
                await self._take_turn()
            elif bruno.seat in anna.wait["seats"]:
                await self._look_once("waiting")
                await bruno.ask("move", seat=bruno.seat, decision=bruno.wait["decision"], move=self._choice(bruno))
            else:
                await evening.wait(1)
            await evening.settle()
        assert anna.game["outcome"]["reason"] == "won"
        assert self.moves >= _RELOAD_BEFORE_MOVE

    async def _take_turn(self):
        anna, seq = self._anna, self._anna.seq
        self.moves += 1
        if self.moves == _RELOAD_BEFORE_MOVE:
            await self._phone.reload()
        await self._look_once("asked")
        await self._make(self._choice(anna))
        await anna.until(lambda message: message.get("seq", 0) > seq)

    def _choice(self, player):
        """Sensible, but for two made-up words on each list and their challenges, which lead to a vote."""
        can = player.hand.get("can", ())
        letters = [card for card in player.hand.get("playable", ()) if len(card) == 1]
        if "play" in can and letters and self._bluffs[topic := player.board["topic"]["id"]] < len(_MADE_UP):
            self._bluffs[topic] += 1
            return {"type": "answer", "card": letters[0], "text": letters[0] + _MADE_UP[self._bluffs[topic] - 1]}
        if "challenge" in can:
            return {"type": "challenge"}
        if "vote" in can:
            return {"type": "vote", "ballot": "yes"}
        return sensible_move(player)

    async def _make(self, move):
        phone, kind = self._phone, move["type"]
        if self._game == "gnammotti":
            await phone.tap(f".gn-dock [data-move={kind}]")
        elif kind == "answer":
            await phone.tap(f"[data-card={move['card']}]")
            await phone.enter("input[name=answer]", move["text"])
        elif kind in ("discard", "swap"):
            await phone.tap(f"[data-card={move.get('card', 'SWAP')}]")
            await phone.tap("[data-move=play]")
            if kind == "swap":
                await self._look("swap")
                if await phone.run("return !!document.querySelector('[data-opponent]')"):
                    await phone.tap("[data-opponent]")
                await phone.tap("[data-give]")
        elif kind == "penalise":
            for _ in move["targets"]:
                await phone.tap("[data-opponent]")
        else:
            await phone.tap(f"[data-move={move.get('ballot', kind)}]")

    async def _look_once(self, role):
        """Waits for the page to catch up, and looks at a stage the first time that it comes."""
        board = self._anna.board
        if self._game == "gnammotti":
            stage, table = board["stage"], f"gnammotti-table[data-picks='{board['picks']}']"
        else:
            stage, table = board["stage"]["type"], f"crack-table[data-decision='{self._anna.wait['decision']}']"
        await self._phone.shows(f"{table}[data-stage={stage}]")
        if (stage, role) not in self._seen:
            is_new = all(seen != stage for seen, _ in self._seen)
            self._seen.add((stage, role))
            await self._look(f"{stage}-{role}", tv=is_new and self._screen)

    async def _look_back(self):
        phone = self._phone
        await phone.shows("main[data-view=final]")
        await self._look("final", tv=self._screen)
        replay = f"/t/{self._evening.code}/replay/1"
        await phone.shows(f"a[href='{replay}']")
        await phone.open(replay)
        for _ in range(8):
            await phone.tap(text="Next step")
        await self._look("replay", tv=replay)

    @property
    def _screen(self):
        return f"/t/{self._evening.code}/screen"

    async def _look(self, name, tv=None):
        await self._phone.look(f"{self._game}-{name}")
        if tv:
            await self._tv.open(tv)
            await self._tv.shows("main:not([data-view=waiting])")
            await self._tv.look(f"tv-{self._game}-{name}")
            # Without a graphics card, a TV that stayed on would slow the whole game.
            await self._tv.open("/healthz")
