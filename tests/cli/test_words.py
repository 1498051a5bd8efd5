import json
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from tavolata.cli.words import judge, lists_app

APP = typer.Typer()
APP.command()(judge)
APP.add_typer(lists_app, name="lists")


def run(*arguments, typed=None):
    return CliRunner().invoke(APP, list(map(str, arguments)), input=typed)


def objects(result):
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_judge_prints_one_object_an_answer_and_exits_0_whatever_the_verdicts():
    first, second, third = objects(run("judge", "countries", "Perù", "peru", "Milano", "--lang", "it", "--json"))
    assert first == {"answer": "Perù", "verdict": "valid", "reason": "listed", "canonical": "peru", "letters": ["P"]}
    assert second == first | {"answer": "peru"}
    assert (third["verdict"], third["reason"]) == ("invalid", "not_in_set")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_judge_answers_every_line_of_standard_input(encoding):
    lines = objects(run("judge", "countries", "--json", typed="Perù\r\n\r\nItalia".encode(encoding)))
    assert [(line["answer"], line["reason"]) for line in lines] == [
        ("Perù", "listed"),
        ("", "empty"),
        ("Italia", "listed"),
    ]


def test_judge_holds_answers_to_the_letter_and_says_so_in_words():
    assert run("judge", "animals", "dogs", "dolphine", "cat", "--lang", "en", "--letter", "d").stdout.splitlines() == [
        "dogs: valid (listed), with D",
        "dolphine: valid (typo for dolphin), with D",
        "cat: invalid (wrong initial), with C",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["animls"], "Did you mean 'animals'?"),
        (["animals", "--letter", "ab"], "'ab'"),
        (["animals", "--lang", "fr"], "'fr'"),
    ],
)
def test_judge_names_what_is_wrong_with_its_arguments(arguments, cause):
    result = run("judge", *arguments, "cane")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_lists_describes_the_deck():
    [deck] = objects(run("lists", "--lang", "en", "--json"))
    elements = next(each for each in deck if each["id"] == "elements")
    assert list(elements) == ["id", "title", "level", "kind", "answers", "initials", "emoji", "packs"]
    assert (elements["emoji"], elements["packs"]) == ("⚗️", ["experts"])
    assert (elements["kind"], elements["answers"]) == ("closed", 118)
    assert "O" in elements["initials"]
    assert "J" not in elements["initials"]
    assert len(run("lists", "--lang", "en").stdout.splitlines()) == 1 + len(deck)


def test_check_shows_what_a_file_holds(tmp_path):
    file = tmp_path / "liste.csv"
    file.write_bytes("Città;Scuse\r\nForlì;\r\n".encode("cp1252"))
    assert objects(run("lists", "check", file, "--json")) == [
        [{"title": "Città", "answers": ["Forlì"]}, {"title": "Scuse", "answers": []}]
    ]
    assert run("lists", "check", file).stdout == "Città: 1 answer (Forlì)\nScuse: no answers, so the players judge it\n"


def test_check_names_the_layout_that_it_took_and_reads_its_own_json(tmp_path):
    file = tmp_path / "venti.txt"
    file.write_text("bora\nostro\n")
    assert (
        "read as blocks. If it is laid out another way, try --layout titles or --layout answers."
        in run("lists", "check", file).stderr
    )
    named = run("lists", "check", file, "--layout", "answers", "--json")
    assert (objects(named), named.stderr) == ([[{"title": "venti", "answers": ["bora", "ostro"]}]], "")
    file.write_text(named.stdout)
    assert run("lists", "check", file, "--json").stdout == named.stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), ('A\n"b', "Line 2"), ("a" * 600_000, "512 KiB")],
    ids=["missing", "broken", "large"],
)
def test_check_fails_with_the_cause(tmp_path, content, cause):
    file = tmp_path / "liste.csv"
    if content:
        file.write_text(content)
    result = run("lists", "check", file, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_the_commands_load_without_the_referee():
    probe = "import sys, tavolata.cli.words; sys.exit('tavolata.referee' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
