"""Players' own lists, from xlsx."""

import io
import zipfile

import openpyxl
import pytest

from tavolata.referee import ListFileError, OwnList, read_lists

SHEET = "xl/worksheets/sheet1.xml"
ANIMALS = [["Animali"], ["cane"]]


def workbook(hidden=(), **sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def altered(part, before, added):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(Foglio=ANIMALS))) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert before in parts[part]
    parts[part] = parts[part].replace(before, added + before, 1)
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def code_for(data):
    with pytest.raises(ListFileError) as caught:
        read_lists(data, "liste.xlsx")
    return caught.value.code


def test_a_sheet_is_read_like_a_csv_whatever_the_file_is_called():
    rows = [["Serata"], [], [None, "Animali", "Film"], [None, " cane ", 1917], [], [None, None, 300.0]]
    assert read_lists(workbook(Foglio=rows), "liste.csv") == [
        OwnList("Animali", ("cane",)),
        OwnList("Film", ("1917", "300")),
    ]


def test_every_sheet_counts_except_hidden_ones_and_notes():
    pairs = [["lista", "risposta"], ["Frutta", "mela"]]
    data = workbook(Leggimi=[["Ciao"]], Uno=ANIMALS, Bozza=[["Vecchia"]], Due=pairs, hidden=["Bozza"])
    assert read_lists(data) == [OwnList("Animali", ("cane",)), OwnList("Frutta", ("mela",))]


def test_what_numbers_adds_to_a_workbook_is_skipped():
    summary = [["This document was exported from Numbers."], ["Foglio 1"], [None, "Bozza", "Uno"]]
    data = workbook(**{"Export Summary": summary}, Uno=[["Bozza"], *ANIMALS], Due=[["Tabella 1"], ["Venti"], ["bora"]])
    assert read_lists(data) == [OwnList("Animali", ("cane",)), OwnList("Venti", ("bora",))]


def test_a_cell_holds_an_answer_on_each_line_and_none_if_it_is_an_error():
    rows = [["Animali_x000D_\nveri"], ["cane_x000D_\ngatto"], ["#N/A"], ["topo_x000D_"]]
    assert read_lists(workbook(Foglio=rows)) == [OwnList("Animali veri", ("cane", "gatto", "topo"))]


def test_sheets_of_answers_are_named_by_their_tabs():
    data = workbook(Venti=[["bora"], ["ostro"]], Laghi=[["Garda"]])
    assert "answers" in read_lists(data, "a.xlsx").other_layouts
    assert read_lists(data, "a.xlsx", "answers") == [OwnList("Venti", ("bora", "ostro")), OwnList("Laghi", ("Garda",))]


@pytest.mark.parametrize(
    ("before", "added", "times"),
    [
        (b"</sheetData>", b" ", 9 * 1024**2),
        (b"</sheetData>", b"<row/>", 400_000),
        (b"</sheetData>", b'<row r="2000000000"><c><v>1</v></c></row>', 1),
        (b"</sheetData>", b'<row><c r="XFD3"><v>1</v></c></row>', 200),
        (b"<pageMargins", b'<conditionalFormatting sqref="A1"/>', 50_000),
    ],
    ids=["bytes", "rows", "last row", "last column", "formatting"],
)
def test_a_small_file_cannot_unpack_into_endless_work(before, added, times):
    assert code_for(altered(SHEET, before, added * times)) == "too_large_unpacked"


def test_many_sheets_cannot_share_one_part():
    sheet = b'<sheet xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" name="x" sheetId="2" r:id="rId1"/>'  # noqa: E501
    assert code_for(altered("xl/workbook.xml", b"</sheets>", sheet * 50)) == "broken_workbook"


def test_xml_entities_are_refused():
    assert code_for(altered(SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]>')) == "broken_workbook"


def test_a_damaged_or_locked_workbook_says_so():
    assert code_for(workbook(Foglio=ANIMALS)[:-200]) == "broken_workbook"
    assert code_for(b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")) == "broken_workbook"


def test_other_documents_are_not_taken_for_workbooks():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
    assert code_for(saved.getvalue()) == "unsupported_format"
    assert code_for(b"\xd0\xcf\x11\xe0 an old xls") == "unsupported_format"
