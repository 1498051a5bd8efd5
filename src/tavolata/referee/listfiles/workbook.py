"""Reads xlsx workbooks within bounds: a small file can unpack to gigabytes, or claim a million empty rows."""

import io
import re
import warnings
import zipfile
from collections import Counter
from datetime import datetime, time
from typing import IO, Any

from tavolata.referee.listfiles.ownlists import MAX_LISTS, MAX_UNPACKED_BYTES, ListFileError, Row, check_cells, row_of
from tavolata.referee.listfiles.wording import WORDS
from tavolata.referee.matching.folding import tidy

# Old xls files, and xlsx files with a password, are kept in this container.
_COMPOUND = b"\xd0\xcf\x11\xe0"
WORKBOOK_STARTS = (b"PK\x03\x04", _COMPOUND)
# Reading takes time by the tag. These leave room for the most answers that a file may hold.
_MOST_CELL_TAGS = 320_000
_MOST_OTHER_TAGS = 30_000
_CELL_TAG = re.compile(rb"</?(?:\w{1,9}:)?(?:row|c|v|f|is|si|t)[ />]")
# One stray cell in the last column pads its row to 16,384, and one in the last row brings a million rows.
_MOST_CELLS = 3_000_000
_PICTURES = "xl/media/"
_ERROR = re.compile(r"#N/A|#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!)")
_NOTES = re.compile("|".join(words.NOTES_SHEET for words in WORDS), re.IGNORECASE)
_SUMMARY = re.compile("|".join(words.SUMMARY_SHEET for words in WORDS), re.IGNORECASE)
_TABLE_NAME = re.compile("|".join(words.TABLE_NAME for words in WORDS))


class _Archive(zipfile.ZipFile):
    """Hands out each part a few times only, and never more of it than its stated size."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._opened: Counter[str] = Counter()

    def open(self, name: str | zipfile.ZipInfo, *_: object, **__: object) -> IO[bytes]:
        member = self.getinfo(name) if isinstance(name, str) else name
        self._opened[member.filename] += 1
        # Thousands of sheets can all name the same part. Pictures are not measured, so they are not read either.
        if self._opened[member.filename] > 4 or member.filename.startswith(_PICTURES):
            raise ListFileError("broken_workbook")
        with super().open(member) as part:
            return io.BytesIO(part.read(member.file_size + 1))


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The rows of every visible sheet, by its name, except for notes and what Numbers adds."""
    if data.startswith(_COMPOUND):
        is_locked = "EncryptedPackage".encode("utf-16-le") in data
        raise ListFileError("broken_workbook" if is_locked else "unsupported_format")
    try:
        with _Archive(data) as archive:
            _check_archive(archive)
            sheets = _sheets(data, archive)
    except ListFileError:
        raise
    # On damaged input zipfile, the XML parser and openpyxl raise nearly every exception that there is.
    except Exception as error:
        raise ListFileError("broken_workbook") from error
    # Numbers' summary ends each row with a table's name and its sheet's, and the table's name tops that sheet.
    summary = [[*row.cells.values()] for name in filter(_SUMMARY.fullmatch, sheets) for row in sheets[name]]
    names = {cells[-2].text for cells in summary if len(cells) > 1}
    for rows in filter(None, sheets.values()):
        if len(rows[0].cells) == 1 and (rows[0].first.text in names or _TABLE_NAME.fullmatch(rows[0].first.text)):
            del rows[0]
    return {name: rows for name, rows in sheets.items() if rows and not _SUMMARY.fullmatch(name)}


def _check_archive(archive: zipfile.ZipFile) -> None:
    members = archive.infolist()
    if not any(member.filename.startswith("xl/") for member in members):
        raise ListFileError("unsupported_format")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise ListFileError("broken_workbook")
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise _too_large()
    cell_tags = tags = 0
    for member in members:
        if not member.filename.startswith(_PICTURES):
            content = archive.read(member)
            tags += content.count(b"<")
            cell_tags += _CELL_TAG.subn(b"", content)[1]
    if cell_tags > _MOST_CELL_TAGS or tags - cell_tags > _MOST_OTHER_TAGS:
        raise _too_large()


def _sheets(data: bytes, archive: _Archive) -> dict[str, list[Row]]:
    from openpyxl.reader.excel import ExcelReader  # Slow to import, and most evenings need no workbook.

    sheets: dict[str, list[Row]] = {}
    cells = filled = 0
    with warnings.catch_warnings(action="ignore"):
        reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.archive = archive
        reader.read()
        visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > MAX_LISTS:
            raise ListFileError("too_many_lists", limit=MAX_LISTS)
        without_notes = [sheet for sheet in visible if not _NOTES.fullmatch(sheet.title.strip())]
        for sheet in without_notes or visible:
            sheet.reset_dimensions()  # Some programs state a wrong size.
            rows = sheets[sheet.title] = []
            for line, row in enumerate(sheet.iter_rows(values_only=True), 1):
                cells += len(row) + 2
                if cells > _MOST_CELLS:
                    raise _too_large()
                found = row_of(line, ["" if value is None else _text(value) for value in row])
                check_cells(filled := filled + len(found.cells))
                if found.cells:
                    rows.append(Row(line, found.cells, width=0))
    return sheets


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, datetime) and value.time() == time():
        value = value.date()
    # Excel writes a control character as its number: `_x000D_`.
    lines = re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), str(value)).splitlines()
    return "\n".join(text for text in map(tidy, lines) if text and not _ERROR.fullmatch(text))


def _too_large() -> ListFileError:
    return ListFileError("too_large_unpacked", limit=MAX_UNPACKED_BYTES // 1024**2)
