import json
import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tavolata.cli import _app
from tests.support.process import run

GAME = json.loads((Path(__file__).parents[1] / "formats/1/gnammotti.json").read_bytes())


def replay(tmp_path, data):
    path = tmp_path / "game.json"
    path.write_bytes(data)
    return CliRunner().invoke(_app, ["replay", str(path)])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a game exported"),
        ({"version": 99}, "Upgrade Tavolata"),
        ({"game": "scopa"}, "The games are"),
        ({"steps": GAME["steps"][1:]}, "do not follow"),
        ({"steps": GAME["steps"][:-1]}, "cut short"),
        ({"setup": 7}, "do not follow"),
    ],
)
def test_a_file_that_is_no_whole_game_is_refused_with_the_cause(tmp_path, change, cause):
    result = replay(tmp_path, json.dumps(GAME | change).encode())
    assert (result.exit_code, cause in result.stderr) == (1, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_game_saved_again_by_an_editor_tells_the_same_story(tmp_path, encoding):
    edited = json.dumps(GAME, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert replay(tmp_path, edited).output == replay(tmp_path, json.dumps(GAME).encode()).output


def test_names_reach_the_terminal_as_text(tmp_path):
    seats = [{**seat, "name": "\x1b[2J"} for seat in GAME["seats"]]
    assert "Player 1 is  [2J." in replay(tmp_path, json.dumps(GAME | {"seats": seats}).encode()).output


def test_a_name_that_the_output_cannot_spell_is_escaped(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(GAME | {"seats": [{**seat, "name": "Niccolò 🍫"} for seat in GAME["seats"]]}))
    done = run("replay", path, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, encoding="cp1252")
    assert (done.returncode, "Niccolò \\U0001f36b" in done.stdout) == (0, True), done.stderr
