"""A file of lists that 1.0.0 read as its author meant gives the same lists for ever. 1.0.0 wrote `readings.json`."""

import json
from pathlib import Path

import pytest

from tavolata.referee import OwnList, read_lists

FOLDER = Path(__file__).parent / "1-lists"
READINGS = json.loads((FOLDER / "readings.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", READINGS)
def test_with_no_layout_given_a_file_gives_the_lists_that_it_always_gave(name):
    then = [OwnList(title, tuple(answers)) for title, answers in READINGS[name].items()]
    assert read_lists((FOLDER / name).read_bytes(), name) == then
