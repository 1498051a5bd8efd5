"""One short stored game of each kind, so that a change of rules shows as a diff.

After a change that is meant, write them again with `python -m tests.games.test_transcripts`.
"""

from pathlib import Path
from random import Random

import msgspec
import pytest

from tavolata.games import Match
from tavolata.kits import KITS, GameContext
from tavolata.kits.cracklist_lists import WordLists
from tavolata.referee import OwnList

FOLDER = Path(__file__).parent / "transcripts"

# With lists of its own and one word for each letter, a transcript depends on neither the deck nor word frequencies.
LISTS = {
    "Animali": "asino balena cane delfino elefante foca gatto iena koala lupo mucca narvalo orso pecora quaglia rana "
    "serpente tigre upupa volpe zebra",
    "Città": "Ancona Bari Como Domodossola Empoli Firenze Genova Imola Jesolo Lecce Milano Napoli Otranto Parma Roma "
    "Siena Torino Udine Verona",
    "Cibi": "arrosto burro cavolo dattero fungo gelato hamburger insalata lasagna mela noce oliva pane riso salame "
    "torta uva wurstel yogurt zucca",
    "Mestieri": "attore barista cuoco dentista editore fabbro giudice idraulico libraio medico notaio orafo pilota "
    "regista sarto tassista usciere vigile",
}
GAMES = {
    "cracklist": {"seats": 3, "seed": 42, "options": {"rounds": 1, "levels": []}},
    "gnammotti": {"seats": 3, "seed": 83, "options": {"split": 2}},
}


def transcript(name, seats, seed, options):
    kit, rng = KITS[name], Random(seed)
    context = GameContext(
        seats=seats, resources=WordLists(own=[OwnList(title, tuple(words.split())) for title, words in LISTS.items()])
    )
    setup = kit.setup(msgspec.convert(options, kit.options_type), context, rng)
    match, bot = Match(kit.rules, setup, rng), kit.bot("random", context.resources)
    events = match.begin()
    while wait := match.awaited:
        seat = wait.seats[0]
        events += match.play(seat, kit.admit(match.state, seat, bot(match.view(seat), rng), context))

    retold, lines = Match(kit.rules, setup), []
    for event in events:
        lines.append(kit.rules.narrate(retold.state, event))
        retold.replay([event])
    return "".join(f"{line}\n" for line in lines if line)


@pytest.mark.parametrize("name", KITS)
def test_a_seeded_game_goes_as_it_did_before(name):
    assert transcript(name, **GAMES[name]) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name, game in GAMES.items():
        (FOLDER / f"{name}.txt").write_text(transcript(name, **game), encoding="utf-8")
