"""Reads xlsx workbooks within bounds: a small file can unpack to gigabytes, or claim a million empty rows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from tavolata.referee.listfiles.grid import Row, read_grid, row_of
from tavolata.referee.listfiles.ownlists import MAX_UNPACKED_BYTES, Finding, ListFileError

_ZIP = b"PK\x03\x04"
# Old xls files, and xlsx files with a password, are kept in this container.
_COMPOUND = b"\xd0\xcf\x11\xe0"
# Empty cells cost time too, and one stray cell in the last column pads its row to 16,384.
_MOST_CELLS = 3_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND))


def read_workbook(data: bytes) -> Iterator[Finding]:
    """The lists of every visible sheet."""
    if data.startswith(_COMPOUND):
        raise ListFileError(
            "broken_workbook" if "EncryptedPackage".encode("utf-16-le") in data else "unsupported_format"
        )
    try:
        _check_archive(data)
        sheets = _sheets(data)
    except ListFileError:
        raise
    # On damaged input zipfile, the XML parser and openpyxl raise nearly every exception that there is.
    except Exception as error:
        raise ListFileError("broken_workbook") from error
    for rows in sheets:
        yield from read_grid(rows)


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    if not any(member.filename.startswith("xl/") for member in members):
        raise ListFileError("unsupported_format")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise ListFileError("broken_workbook")
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise _too_large()


def _sheets(data: bytes) -> list[list[Row]]:
    import openpyxl  # Slow to import, and most evenings need no workbook.

    sheets, cells = [], 0
    with warnings.catch_warnings(action="ignore"):
        book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # Some programs state a wrong size.
            rows: list[Row] = []
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells += len(values) + 2
                if cells > _MOST_CELLS:
                    raise _too_large()
                row = row_of(line, ((at, _text(value)) for at, value in enumerate(values) if value is not None), 0)
                if row.cells:
                    rows.append(row)
            sheets.append(rows)
    return sheets


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def _too_large() -> ListFileError:
    return ListFileError("too_large_unpacked", limit=MAX_UNPACKED_BYTES // 1024**2)
