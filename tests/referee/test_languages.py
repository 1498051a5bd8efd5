"""A language is one folder, and nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import tavolata
from tavolata import referee
from tavolata.referee.languages import lists_folder


def file_names(lang):
    return {path.name for path in lists_folder(lang).parent.glob("*.py")}


@pytest.mark.parametrize("lang", referee.LANGUAGES)
def test_every_language_has_the_same_files(lang):
    assert file_names(lang) == file_names(referee.DEFAULT_LANGUAGE)
    assert referee.language_pack(lang).code == lang


@pytest.mark.parametrize("lang", ["xx", "IT", "", "it.cards", "../it"])
@pytest.mark.parametrize(
    "use",
    [
        referee.catalogue,
        referee.warm_up,
        lambda lang: referee.load_list(lang, "animals"),
        lambda lang: referee.WordList.from_answers(lang, "Animaux", ["chat"]),
        lambda lang: referee.write_lists([], lang),
    ],
)
def test_an_unknown_language_is_an_error_that_names_the_known_ones(use, lang):
    with pytest.raises(referee.UnknownLanguageError, match=f"no language '{lang}': choose it or en"):
        use(lang)


def test_a_message_cannot_name_an_unknown_language():
    assert msgspec.convert("en", referee.Language) == "en"
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert("xx", referee.Language)


def test_a_new_folder_is_a_language_that_can_be_judged_and_played(tmp_path):
    package = tmp_path / "tavolata"
    shutil.copytree(Path(tavolata.__file__).parent, package, ignore=shutil.ignore_patterns("lists", "web"))
    dutch = package / "referee/languages/nl"
    shutil.copytree(lists_folder("en").parent, dutch, ignore=shutil.ignore_patterns("__pycache__"))
    for module in dutch.glob("*.py"):
        source = module.read_text("utf-8")
        module.write_text(source.replace("languages.en", "languages.nl").replace('"en"', '"nl"'), "utf-8")
    (dutch / "lists/dieren.txt").write_text("title: Dieren\nkind: open\nwords: beings\n---\n*olifant\n", "utf-8")

    def run(command):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-m", "tavolata", *command.split()], env=environment, text=True)

    assert run("judge dieren ollifant --lang nl") == "ollifant: valid (typo for olifant), with O\n"
    assert "Player 1" in run("simulate cracklist --lang nl --rounds 1 --workers 1 --transcript")
