"""The client's Italian and English, read from their files."""

import json
import re
from pathlib import Path

import pytest

import tavolata
from tavolata.kits import KITS

PACKAGE = Path(tavolata.__file__).parent
WEB = PACKAGE / "web"
FOLDERS = sorted(str(locales.parent.relative_to(WEB)) for locales in WEB.rglob("locales"))
# Raised only by the command line.
NEVER_SENT = {"bad_export", "newer_format"}
# A move that lost a race is dropped in silence.
NEVER_SHOWN = {"wrong_stage", "game_over"}


def words(folder, language="en"):
    return json.loads((WEB / folder / "locales" / f"{language}.json").read_text("utf-8"))


def book_of(path):
    return next(folder for folder in path.parents if (folder / "locales").is_dir())


def blanks(entry):
    forms = entry.values() if isinstance(entry, dict) else [entry]
    return {name for form in forms for name in re.findall(r"\{(\w+)\}", form)} - {"count"}


def refusals(*patterns):
    sources = "".join(path.read_text("utf-8") for pattern in patterns for path in PACKAGE.glob(pattern))
    return set(re.findall(r'RefusedError\(\s*"(\w+)"', sources))


def translated(*folders):
    return {key.removeprefix("error.") for folder in folders for key in words(folder) if key.startswith("error.")}


@pytest.mark.parametrize("folder", FOLDERS)
def test_italian_and_english_have_the_same_keys_and_blanks(folder):
    italian, english = ({key: blanks(entry) for key, entry in words(folder, one).items()} for one in ("it", "en"))
    assert italian == english


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("language", ["it", "en"])
def test_every_plural_has_a_form_for_one_and_for_more(folder, language):
    entries = words(folder, language)
    assert all(entries.values())
    assert [key for key, entry in entries.items() if isinstance(entry, dict) and {"one", "other"} - set(entry)] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_key_that_the_code_names_has_words(folder):
    code = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js") if book_of(path) == WEB / folder)
    named = set(re.findall(r'\bt\(\s*"([\w.-]+)"', code))
    assert named
    assert named - set(words(folder)) - set(words(".")) == set()


def test_every_refusal_of_the_table_and_the_server_is_translated():
    codes = refusals("table/**/*.py", "server/**/*.py") - NEVER_SENT
    assert {"name_taken", "rate_limited"} <= codes
    assert codes - translated(".") == set()


@pytest.mark.parametrize("game", KITS)
def test_every_refusal_of_a_game_is_translated(game):
    codes = refusals(f"games/{game}/*.py", f"kits/{game}.py", "games/*.py") - NEVER_SHOWN
    own = [folder for folder in FOLDERS if folder.startswith(f"games/{game}")]
    assert "not_your_turn" in codes
    assert codes - translated(".", *own) == set()


def test_every_fault_in_a_file_of_lists_is_translated():
    sources = "".join(path.read_text("utf-8") for path in PACKAGE.glob("referee/listfiles/*.py"))
    codes = {f"lists_{code}" for code in re.findall(r'^    "(\w+)": "', sources, re.MULTILINE)}
    assert "lists_broken_quotes" in codes
    assert codes - translated(*FOLDERS) == set()


def test_the_client_offers_the_games_that_the_server_has():
    registry = (WEB / "games" / "registry.js").read_text("utf-8")
    offered = dict(re.findall(r'^  (\w+): \{.*seats: "(.*?)"', registry, re.MULTILINE))
    assert offered == {name: f"{kit.rules.min_seats}–{kit.rules.max_seats}" for name, kit in KITS.items()}
    assert all(f"blurb.{name}" in words(".") and "starter" in words(f"games/{name}") for name in KITS)
