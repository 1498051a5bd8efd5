"""Fuzzes the reader of players' lists. Needs `pip install atheris`.

python tests/fuzz/list_reader.py -max_total_time=120 -artifact_prefix=/tmp/
"""

import io
import sys
import tempfile
import zipfile
from pathlib import Path

import atheris
import openpyxl

with atheris.instrument_imports(include=["tavolata"]):
    from tavolata.referee import ListFileError, WordList, check_lists, read_lists, warm_up, write_lists

TEXTS = (
    "Animali:\n- cane\n- gatto\n\nFrutta: mela, pera\n# Città\nForlì",
    "Cose rosse\nfragola\n\nThings in a fridge\nNames for a cat",
    'Le mie liste;;\n;;\nAnimali;Film\ncane;"Il buono; 2"\n',
    "sep=,\nlista,risposta\nFilm,La carica dei 101 | '=1\n,L'era glaciale: 2\n",
)
PARTS = ("xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml", "[Content_Types].xml")


def sample_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Animali", "Film"], ["cane", 1917]):
        book.active.append(row)
    book.save(saved)
    with zipfile.ZipFile(saved) as exports:
        return {name: exports.read(name) for name in exports.namelist()}


WORKBOOK = sample_workbook()


def as_file(data):
    """The first byte picks the kind. Mutating a part of a workbook gets past the checksums of its archive."""
    kind, content = data[0], data[1:]
    if kind >= len(PARTS):
        return content, "lists.csv" if kind % 2 else ""
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as exports:
        for name, part in (WORKBOOK | {PARTS[kind]: content}).items():
            exports.writestr(name, part)
    return saved.getvalue(), "lists.xlsx"


def read_one(data):
    try:
        lists = read_lists(*as_file(data or b" "))
    except ListFileError:
        return
    assert check_lists(lists) == lists
    for lang in ("it", "en"):
        assert read_lists(write_lists(lists, lang), "lists.csv") == lists
        words = WordList.from_answers(lang, lists[0].title, lists[0].answers[:8])
        for own in lists[:3]:
            for text in (own.title, *own.answers[:3]):
                words.judge(text)
        assert all(
            words.judge(known.text, card).verdict == "valid" for card in "AC" for known in words.well_known(card)
        )


def main():
    # Instrumented, this takes long enough to pass for an input that hangs.
    for lang in ("it", "en"):
        warm_up(lang)
    seeds = [
        kind + text.encode(encoding) for text in TEXTS for kind in (b"@", b"A") for encoding in ("utf-8", "utf-16")
    ]
    seeds += [bytes([kind]) + WORKBOOK[name] for kind, name in enumerate(PARTS)]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, "-timeout=10", corpus], read_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
