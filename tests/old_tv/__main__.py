"""Show a whole game of Crack List and of Gnammotti on a shared screen with Chromium 87. Any page error fails."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.old_tv.tv import switched_on
from tests.support.evening import Evening
from tests.support.playing import awaited, play

GAMES = {"cracklist": {"rounds": 1}, "gnammotti": {}}
SIZES = {"720": (1280, 720), "1080": (1920, 1080)}
MIDGAME_MOVES = 12


async def arrive(tv, code, game):
    await tv.open("/")
    await tv.shows("main[data-view=home]")
    await tv.look("home")
    await tv.run(f"document.querySelector('#code').value = '{code}'")
    await tv.press(".shell-code-form button")
    await tv.shows("main[data-view=door]")
    await tv.look("door")
    assert not await tv.run("!!document.querySelector('input[name=name]')"), "It was offered a seat."
    await tv.press("a[href$='/screen']")
    await tv.shows("main[data-view=lobby]")
    await tv.look(f"{game}-lobby")


async def watch(tv, evening, phones, game):
    """Looks at each stage the first time that it comes, and again once the table has filled."""
    seen, moves = set(), 0
    while phones[0].wait:
        stage = phones[0].board["stage"]
        stage = stage if isinstance(stage, str) else stage["type"]
        name = f"{game}-{stage}{'-later' * (moves >= MIDGAME_MOVES)}"
        if name not in seen:
            seen.add(name)
            await tv.shows(f".shell-stage [data-stage={stage}]")
            await tv.look(name)
        await move(evening, phones)
        moves += 1
    await tv.shows("main[data-view=final] .shell-standings")
    await tv.look(f"{game}-final")
    return moves


async def move(evening, phones):
    """A sensible one, but for a made-up word on each new list and its challenge, which lead to a vote."""
    phone = awaited(phones)
    can = phone.hand.get("can", ())
    letters = [card for card in phone.hand.get("playable", ()) if len(card) == 1]
    if "play" in can and letters and not phone.board["said"]:
        await phone.move("answer", card=letters[0], text=f"{letters[0]}orpindex")
    elif "challenge" in can:
        await phone.move("challenge")
    elif "vote" in can:
        await phone.move("vote", ballot="yes")
    else:
        await play(evening, phones, moves=1)
    await evening.settle()


async def show(game, size, people, folder, pictures):
    evening = await Evening(str(folder / "tavolata.db")).start(public_url="http://192.168.1.20:8000")
    try:
        async with switched_on(evening.port, size, pictures) as tv:
            phones = await evening.lobby(people, game)
            await arrive(tv, evening.code, game)
            await phones[0].ask("set_options", game=game, options=GAMES[game])
            await phones[0].ask("start")
            await evening.settle()
            moves = await watch(tv, evening, phones, game)
    finally:
        await evening.stop()
    print(f"{game} at {size[1]}p: ok, {moves} moves")


parser = argparse.ArgumentParser("scripts/test-old-tv", description=__doc__)
parser.add_argument("--game", choices=GAMES, help="show only this one")
parser.add_argument("--height", choices=SIZES, help="use only this size of screen")
parser.add_argument("--players", type=int, default=4, help="how many sit at the table (4)")
parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="save a picture of every screen here")
arguments = parser.parse_args()
if arguments.screenshots:
    arguments.screenshots.mkdir(parents=True, exist_ok=True)
for name in [arguments.game] if arguments.game else GAMES:
    for height in [arguments.height] if arguments.height else SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(show(name, SIZES[height], arguments.players, Path(scratch), arguments.screenshots))
