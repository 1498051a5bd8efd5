"""Players' own lists, from text and CSV."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tavolata.referee import MAX_FILE_BYTES, ListFileError, OwnList, check_lists, read_lists, write_lists

LISTS = [OwnList("Animali", ("cane", "orso bruno")), OwnList("Città", ("Forlì", "L’Aquila"))]
COLUMNS = "Animali,Città\ncane,Forlì\norso bruno,L’Aquila\n"
PAIRS = "lista,risposta\nAnimali,cane\nAnimali,orso bruno\nCittà,Forlì\nCittà,L’Aquila\n"
HABITS = {
    "clean": lambda text: text,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "empty rows": lambda text: "\n" + text.replace("\n", "\n,\n\n"),
    "empty cells": lambda text: "".join(f",{line},,\n" for line in text.splitlines()),
    "stray spaces": lambda text: text.replace(",", " ,\u00a0").replace("\n", "  \n"),
    "quotes": lambda text: "".join('"' + line.replace(",", '","') + '"\n' for line in text.splitlines()),
    "title above": lambda text: "Serata da Anna,\n" + text,
    "title like a list's above": lambda text: "Giochi di Natale,\n" + text,
    "title and gap above": lambda text: "Serata da Anna\n\n" + text.replace(",", ";"),
    "declared separator": lambda text: "sep=;\n" + text.replace(",", ";"),
    "code block": lambda text: f"```csv\n{text}```\n",
}


def refusal(data, filename=""):
    with pytest.raises(ListFileError) as caught:
        read_lists(data.encode() if isinstance(data, str) else data, filename)
    return caught.value


@pytest.mark.parametrize("filename", ["liste.CSV", ""])
@pytest.mark.parametrize("layout", [COLUMNS, PAIRS], ids=["columns", "pairs"])
@pytest.mark.parametrize("habit", HABITS)
def test_a_table_as_people_save_or_paste_it_gives_the_same_lists(habit, layout, filename):
    assert read_lists(HABITS[habit](layout).encode(), filename) == LISTS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_every_usual_encoding_gives_the_same_lists(encoding):
    assert read_lists(COLUMNS.encode(encoding), "liste.csv") == LISTS


@pytest.mark.parametrize(
    "text",
    [
        "Answer,Notes,List\ncane,,Animali\norso bruno,big,animali.\nForlì,,Città\nL’Aquila,,Città",
        "list,answer\nAnimali,cane\n,orso bruno\nCittà,Forlì\n,L’Aquila\n,forlì",
    ],
)
def test_pairs_may_come_in_any_order_with_titles_written_once_and_repeats(text):
    assert read_lists(text.encode(), "a.csv") == LISTS


@pytest.mark.parametrize(
    "top", ["Città\n", "Città\n\n", "Serata\n\nCittà\n", "Le mie liste\nCittà\n", "# Da: Anna\nCittà\n"]
)
def test_a_lone_column_finds_its_title(top):
    assert read_lists(f"{top}Roma\nForlì\n".encode(), "a.csv") == [OwnList("Città", ("Roma", "Forlì"))]


@pytest.mark.parametrize("filename", ["a.csv", "a.txt"])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("title", ["Things on shopping lists", "Categorie del pugilato", "Liste della spesa"])
def test_a_title_may_hold_a_word_of_captions(title, gap, filename):
    assert read_lists(f"{title}\n{gap}latte\npane\n".encode(), filename) == [OwnList(title, ("latte", "pane"))]


def test_a_colon_makes_a_title_of_what_sounds_like_a_caption():
    assert read_lists(b"Liste della spesa:\n\nLatte\nPane") == [OwnList("Liste della spesa", ("Latte", "Pane"))]


@pytest.mark.parametrize(
    "text", ["Serata di Natale\nFrutta\nmela\npera", "Giochi di Natale;\nFrutta;Colori\nmela;Rosso\npera"]
)
def test_a_caption_in_any_words_is_passed_over(text):
    assert read_lists(text.encode(), "a.csv")[0] == OwnList("Frutta", ("mela", "pera"))


def test_titles_with_commas_are_no_table():
    titles = ["Cose rosse, gialle o blu", "Cose fredde, calde o tiepide"]
    assert read_lists("\n".join(titles).encode()) == [OwnList(title) for title in titles]


@pytest.mark.parametrize("filename", ["a.csv", "a.txt"])
def test_a_comma_in_a_lone_column_is_part_of_the_answer(filename):
    [films] = read_lists(b"Film\nUp\nIl buono, il brutto, il cattivo\nRocky\n", filename)
    assert films.answers == ("Up", "Il buono, il brutto, il cattivo", "Rocky")


@pytest.mark.parametrize(
    "text",
    [
        "Animali:\ncane\n\norso bruno\nCittà:\nForlì\nL’Aquila",
        "Animali: cane, orso bruno\nCittà: Forlì, L’Aquila",
        "# Animali\n- cane\n- orso bruno\n\n**Città**\n1. Forlì\n2. L’Aquila",
        "Animali\ncane\norso bruno\n\nCittà\nForlì\nL’Aquila",
        "Le mie liste\n\nAnimali\n• cane\n• orso bruno\n\nCittà\n-----\nForlì\nL’Aquila",
        "Animali\n\ncane\n\norso bruno\n\nCittà\n\n- Forlì\n\n- L’Aquila",
        "Serata da Anna\nAnimali\ncane\norso bruno\n\nCittà\nForlì\nL’Aquila",
        "Animali:\n1.\tcane\n2.\torso bruno\nCittà:\n•\tForlì\n\uf0b7\tL’Aquila",
        "Animali\n•\tcane\n•\torso bruno\n\nCittà\n•\tForlì\n•\tL’Aquila",
        "Animali:\ncane, orso bruno\nCittà:\nForlì; L’Aquila",
        "Animali\ncane, orso bruno\n\nCittà\nForlì, L’Aquila",
        "Animali:\ncane\norso bruno\nCittà: Forlì, L’Aquila",
        "1. Animali\n- cane\n- orso bruno\n2. Città\n- Forlì\n- L’Aquila",
        "Animali:\n\x1b[32mcane\x1b[0m\norso bruno\nCittà:\nForli\u0300\nL’Aquila",
    ],
)
def test_typed_text_gives_the_same_lists(text):
    assert read_lists(text.encode(), "liste.txt") == LISTS


@pytest.mark.parametrize(
    ("text", "filename"),
    [("Cose rosse\nNomi di gatti", ""), ("Cose rosse:\nNomi di gatti:", ""), ("Cose rosse;Nomi di gatti", "a.csv")],
)
def test_lists_may_have_no_answers(text, filename):
    assert read_lists(text.encode(), filename) == [OwnList("Cose rosse"), OwnList("Nomi di gatti")]


@pytest.mark.parametrize("rest", ["\nFrutta: mela", "Frutta: mela, pera", "\nCittà: Roma, Bari"])
def test_a_list_on_one_line_may_follow_a_list_on_many(rest):
    first, second = read_lists(f"Animali:\ncane\n{rest}".encode())
    assert first == OwnList("Animali", ("cane",))
    assert f"{second.title}: {', '.join(second.answers)}" == rest.strip()


def test_a_colon_under_a_title_is_part_of_the_answer():
    assert read_lists(b"Film:\nMission: Impossible") == [OwnList("Film", ("Mission: Impossible",))]


@pytest.mark.parametrize(
    ("data", "filename", "code", "detail"),
    [
        (" \n\n", "", "empty", {}),
        (b"%PDF-1.7", "a.pdf", "unsupported_format", {}),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "a.csv", "unsupported_format", {}),
        ('Animali\n"cane\ngatto', "a.csv", "broken_quotes", {"line": 2}),
        ("Animali,\ncane,mela", "a.csv", "missing_title", {"line": 2, "text": "mela"}),
        ("Città,\nRoma,Mela", "a.csv", "missing_title", {"line": 2, "text": "Mela"}),
        ("Frutta: mela\nAl mare", "", "ambiguous_title", {"line": 2, "text": "Al mare"}),
        ('{"Frutta": 1}', "a.json", "unsupported_format", {}),
        ("A:\n" + "x" * 81, "", "text_too_long", {"line": 2, "limit": 80}),
        (b"a" * (MAX_FILE_BYTES + 1), "", "too_large", {"limit": 512}),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, filename, code, detail):
    error = refusal(data, filename)
    assert error.code == code
    assert error.detail.items() >= detail.items()
    assert all(str(value) in str(error) for value in detail.values())


def many(lists, answers, title="L"):
    return [OwnList(f"{title}{place}", tuple(f"a{number}" for number in range(answers))) for place in range(lists)]


@pytest.mark.parametrize(
    ("most", "over", "code"),
    [
        ((500, 0), (501, 0), "too_many_lists"),
        ((1, 5000), (1, 5001), "list_too_long"),
        ((5, 4000), (5, 4001), "too_many_answers"),
    ],
)
def test_files_and_parsed_lists_have_the_same_limits(most, over, code):
    assert read_lists(write_lists(many(*most)), "a.csv") == check_lists(many(*most)) == many(*most)
    assert refusal(write_lists(many(*over)), "a.csv").code == code
    with pytest.raises(ListFileError) as caught:
        check_lists(many(*over))
    assert caught.value.code == code


def test_parsed_lists_are_tidied_and_need_titles():
    assert check_lists([OwnList(" A\n", ("b", " ", "B")), OwnList(""), OwnList("a", ("c",))]) == [
        OwnList("A", ("b", "c"))
    ]
    assert check_lists([]) == []
    with pytest.raises(ListFileError, match="under no title"):
        check_lists([OwnList(" ", ("cane",))])


def test_a_large_export_stays_small_enough_to_read_back():
    lists = many(2, 4000, title="Un titolo lungo " * 4)
    assert read_lists(write_lists(lists), "a.csv") == lists


def test_an_export_keeps_formulas_as_text():
    assert b'''"'=SUM(1)";"'@a"''' in write_lists([OwnList("=SUM(1)", ("@a",))], "it")


TEXT = st.text("ab,;\t\"'=-:#|à `", max_size=8) | st.text(max_size=8)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(TEXT, st.lists(TEXT, max_size=3)), min_size=1, max_size=3), st.sampled_from(["it", "en"]))
def test_an_export_reads_back_the_same(drawn, lang):
    lists = check_lists(OwnList(title + "x", tuple(answers)) for title, answers in drawn)
    assert read_lists(write_lists(lists, lang), "a.csv") == lists
