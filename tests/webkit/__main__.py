"""Play a whole game of Crack List and of Gnammotti in WebKit. Any page error fails."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tavolata.server.page import WEB
from tests.support.evening import Evening
from tests.webkit.party import Party
from tests.webkit.window import opened, watched_copy

GAMES = ("cracklist", "gnammotti")
PHONE, TV = (0, 375, 667), (400, 1920, 1080)


async def play(game, folder, pictures):
    evening = await Evening(str(folder / "tavolata.db"), watched_copy(WEB, folder)).start()
    try:
        async with (
            opened(evening.port, PHONE, folder, pictures) as phone,
            opened(evening.port, TV, folder, pictures) as tv,
        ):
            party = Party(evening, game, phone, tv)
            await party.hold()
    finally:
        await evening.stop()
    print(f"{game}: ok, {party.moves} moves through the page")


parser = argparse.ArgumentParser("scripts/test-webkit", description=__doc__)
parser.add_argument("--game", choices=GAMES, help="play only this one")
parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="save a picture of every screen here")
arguments = parser.parse_args()
if arguments.screenshots:
    arguments.screenshots.mkdir(parents=True, exist_ok=True)
for name in [arguments.game] if arguments.game else GAMES:
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(play(name, Path(scratch), arguments.screenshots))
