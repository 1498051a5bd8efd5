"""A file gives its author's lists at once, or names the layout that does."""

import json
from itertools import product

import pytest

from tavolata.referee import ListFileError, OwnList, WordList, read_lists

TITLES = ["Cose in cantina", "Al mercato", "Nomi da cane", "Scuse per restare"]
FLOWERS = ("rosa", "viola", "dalia")
THREE = {"Fiori": ("rosa", "viola"), "Laghi": ("Garda", "Iseo"), "Venti": ("bora", "ostro")}
ROWS = "Fiori,rosa,viola\nLaghi,Garda,Iseo\nVenti,bora,ostro"
PAIRS = "\n".join(f"{title},{answer}" for title in THREE for answer in THREE[title])
PORTS = ("Bari, Italia", "Nizza, Francia", "Porto, Portogallo")
MEANT = {
    "titles.csv": ("\n".join(TITLES), dict.fromkeys(TITLES, ())),
    "named.csv": ("Cose rosse\nScuse per restare\nAl mare", {"Cose rosse": (), "Scuse per restare": (), "Al mare": ()}),
    "titles.txt": ("Laghi\nVenti\nFiumi", dict.fromkeys(["Laghi", "Venti", "Fiumi"], ())),
    "many.txt": ("\n".join(f"Stanza {n}" for n in range(500)), {f"Stanza {n}": () for n in range(500)}),
    "fiori.txt": ("rosa\nviola\ndalia", {"fiori": FLOWERS}),
    "notes.txt": ("# Scrivete qui\n# Una, o due\nrosa\nviola\ndalia", {"notes": FLOWERS}),
    "line.txt": ("rosa,viola,dalia", {"line": FLOWERS}),
    "long.txt": (",".join(f"fiore {n}" for n in range(20)), {"long": tuple(f"fiore {n}" for n in range(20))}),
    "rows.csv": (ROWS, THREE),
    "rows.txt": (ROWS, THREE),
    "ragged.csv": ("Laghi,Garda\nVenti,bora,ostro", {"Laghi": ("Garda",), "Venti": ("bora", "ostro")}),
    "known.csv": ("categoria,parola\n" + PAIRS, THREE),
    "unknown.csv": ("tema,voce\n" + PAIRS, THREE),
    "headless.csv": (PAIRS, THREE),
    "ports.txt": ("\n".join(["Porti", *PORTS]), {"Porti": PORTS}),
    "queue.txt": ("Liste di attesa\nFilm\nVisite\nEsami", {"Liste di attesa": ("Film", "Visite", "Esami")}),
}
HABITS = {
    "clean": lambda text: text,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "cr": lambda text: text.replace("\n", "\r"),
    "an empty row": lambda text: text.replace("\n", "\n\n", 1),
    "empty rows": lambda text: "\n" + text.replace("\n", "\n\n"),
    "a title above": lambda text: "Le mie liste\n\n" + text,
}


def plain(lists):
    return {own.title: own.answers for own in lists}


def offered(data, name):
    try:
        reading = read_lists(data, name)
    except ListFileError as error:
        return [plain(read_lists(data, name, layout)) for layout in error.other_layouts]
    assert read_lists(data, name, reading.layout) == reading
    return [plain(read_lists(data, name, layout)) for layout in (None, *reading.other_layouts)]


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", MEANT)
def test_the_authors_lists_are_among_the_readings_offered(name, habit):
    text, meant = MEANT[name]
    assert meant in offered(HABITS[habit](text).encode(), name)


@pytest.mark.parametrize("name", ["titles.csv", "fiori.txt", "notes.txt", "rows.csv", "ports.txt", "queue.txt"])
def test_a_title_above_need_not_sound_like_one(name):
    text, meant = MEANT[name]
    assert meant in offered(f"Serata da Anna\n\n{text}".encode(), name)


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("gaps", list(product(["\n", "\n\n"], repeat=3)))
def test_a_title_that_sounds_like_a_caption_may_stand_under_one(gaps, name):
    text = "Le mie liste{}Liste di nozze{}Piatti{}Bicchieri\nPosate".format(*gaps)
    assert {"Liste di nozze": ("Piatti", "Bicchieri", "Posate")} in offered(text.encode(), name)


def test_answers_that_look_like_a_marked_list_are_offered_with_the_refusal():
    films = ("Mission: Impossible", "Up", "Rocky")
    assert {"film": films} in offered("\n".join(films).encode(), "film.txt")


@pytest.mark.parametrize(
    ("text", "name", "layout"),
    [
        ("Fiori:\nRosa\nViola", "a.txt", "blocks"),
        ("Fiori\nrosa\nviola\n\nVenti\nbora", "a.txt", "blocks"),
        ("Città\nRoma\n\nAnimali\nCane", "a.txt", "blocks"),
        ("# Cugini\nAnna\n# Zii\nUgo", "a.md", "blocks"),
        ("Cose rosse\nNomi da cane", "a.txt", "titles"),
        ("Venti\nbora\nostro", "a.csv", "columns"),
        ("Venti;Laghi\nbora;Garda", "a.csv", "columns"),
        ("categoria,parola\n" + PAIRS, "a.csv", "pairs"),
    ],
)
def test_a_plain_file_gets_no_question(text, name, layout):
    reading = read_lists(text.encode(), name)
    assert (reading.layout, reading.other_layouts) == (layout, ())


@pytest.mark.parametrize(
    ("layout", "meant"),
    [
        ("titles", dict.fromkeys(["Anna", "Bice", "Ciro", "Dino"], ())),
        ("answers", {"zii": ("Anna", "Bice", "Ciro", "Dino")}),
        ("columns", {"Anna": ("Ciro",), "Bice": ("Dino",)}),
        ("rows", {"Anna": ("Bice",), "Ciro": ("Dino",)}),
        ("pairs", {"Ciro": ("Dino",)}),
    ],
)
def test_a_layout_that_is_named_is_taken_with_no_question(layout, meant):
    reading = read_lists(b"Anna;Bice\nCiro;Dino", "casa/zii.csv", layout)
    assert (plain(reading), reading.layout, reading.other_layouts) == (meant, layout, ())


@pytest.mark.parametrize(
    ("layout", "code"), [("table", "unknown_layout"), ("answers", "missing_title"), ("pairs", "missing_header")]
)
def test_a_layout_that_does_not_fit_says_why(layout, code):
    with pytest.raises(ListFileError) as caught:
        read_lists(b"rosa\nviola", layout=layout)
    assert caught.value.code == code


def test_json_holds_titles_or_lists():
    assert read_lists(json.dumps(TITLES).encode()) == [OwnList(title) for title in TITLES]
    assert read_lists(b'[{"title": "Zii", "answers": ["Ugo"]}]') == [OwnList("Zii", ("Ugo",))]
    assert {"fiori": FLOWERS} in offered(json.dumps(FLOWERS).encode(), "fiori.json")


def test_an_old_macs_csv_keeps_its_accents():
    data = "Città;Dolci\rCefalù;babà\rForlì;caffè freddo\r".encode("mac-roman")
    assert plain(read_lists(data, "a.csv")) == {"Città": ("Cefalù", "Forlì"), "Dolci": ("babà", "caffè freddo")}


def test_text_that_starts_like_a_picture_is_text():
    assert read_lists(b"BMW\nAudi", "auto.txt", "answers") == [OwnList("auto", ("BMW", "Audi"))]


def test_a_note_in_brackets_need_not_be_said_and_bots_leave_it_out():
    [own] = read_lists(b"Laghi: Garda (grande, blu), Iseo")
    words = WordList.from_answers("it", own.title, own.answers)
    assert {words.judge(answer).verdict for answer in ("Garda", "Garda (grande, blu)")} == {"valid"}
    assert [known.text for known in words.well_known("G")] == ["Garda"]
