import re
from pathlib import Path

import msgspec

from tavolata.games.gnammotti import Deck
from tavolata.kits import KITS
from tavolata.lab import Report, Scenario, simulate
from tavolata.lab.deckfile import read_deck

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def test_the_python_examples_run(capsys):
    exec(compile("\n".join(examples("python.md", "python")), "python.md", "exec"), {})
    assert "not_your_turn" in capsys.readouterr().out


def test_the_deck_files_shown_can_be_played_and_gnammottis_is_ours(tmp_path):
    decks = {}
    for game, text in zip(["gnammotti", "cracklist"], examples("lab.md", "toml"), strict=True):
        (tmp_path / game).write_text(text)
        decks[game] = read_deck(KITS[game], tmp_path / game)
        assert simulate(Scenario(game, 4, options=decks[game]), games=2).unfinished == 0
    assert decks["gnammotti"] == {"deck": msgspec.to_builtins(Deck())}


def test_every_field_of_the_report_is_documented():
    page = (DOCS / "lab.md").read_text(encoding="utf-8")
    assert [field for field in Report.__struct_fields__ if f"`{field}`" not in page] == []
