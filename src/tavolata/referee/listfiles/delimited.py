"""CSV in and out, whatever its separator."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from tavolata.referee.languages import Language, language_pack
from tavolata.referee.listfiles.ownlists import MAX_FILE_BYTES, MAX_TEXT_LENGTH, ListFileError, OwnList, Row, row_of
from tavolata.referee.listfiles.wording import BULLET, pair_columns, stands_over
from tavolata.referee.matching.folding import tidy

_SEPARATORS = "\t;,"
_NO_SEPARATOR = "\x00"
_SAMPLE_ROWS = 200
_DECLARED = re.compile(r'\s*"?sep=([\t;,|])"?[\t;,]*(?=\n)', re.IGNORECASE)
# A spreadsheet runs a cell that starts like this. An apostrophe in front keeps it text.
_FORMULA = re.compile(r"'*[=+\-@]")
_GUARD = re.compile(rf"\A'(?={_FORMULA.pattern})")


def write_lists(lists: Collection[OwnList], lang: Language = "en") -> bytes:
    """A two-column CSV with the separator and the header that Excel's users expect in this language."""
    words = language_pack(lang).listfiles
    for repeats_titles in (True, False):
        out = io.StringIO()
        csv.writer(out, delimiter=words.CSV_SEPARATOR).writerow(words.CSV_HEADER)
        # Every cell is quoted, so that no other separator inside it can start a new cell, and so a formula.
        writer = csv.writer(out, delimiter=words.CSV_SEPARATOR, quoting=csv.QUOTE_ALL)
        for own in lists:
            for place, answer in enumerate(own.answers or ("",)):
                cells = (own.title if repeats_titles or not place else "", answer)
                writer.writerow(["'" + cell if _FORMULA.match(cell.lstrip()) else cell for cell in cells])
        # A file that is too large could not be read back.
        if len(data := out.getvalue().encode("utf-8-sig")) <= MAX_FILE_BYTES:
            break
    return data


def read_rows(text: str) -> list[Row]:
    if declared := _DECLARED.match(text):
        return list(_rows(text[declared.end() :], declared[1]))
    return list(_rows(text, _separator(text)))


def looks_like_table(text: str) -> bool:
    """Whether text that is not named as a CSV file is one all the same, as cells pasted from a spreadsheet are."""
    separator = _separator(text)
    rows = _sample(text, separator)
    if _DECLARED.match(text) or any(map(pair_columns, rows[:6])):
        return True
    wide = [row for row in rows if len(row.cells) > 1]
    # Word puts a tab after each bullet.
    if not wide or ":" in wide[0].first.text or BULLET.fullmatch(wide[0].first.text + " "):
        return False
    # In `Cose rosse, gialle o blu`, what follows the comma is no title.
    if separator == "\t" or stands_over(rows[0].first.text, wide[0].cells[max(wide[0].cells)].text):
        return separator == "\t"
    is_most_rows = len(wide) > 1 and sum(row.width > 1 for row in rows) * 2 > len(rows)
    return is_most_rows and not rows[0].first.text.endswith(":") and rows[-1].width <= wide[0].width


def _separator(text: str) -> str:
    samples = {separator: _sample(text, separator) for separator in _SEPARATORS}
    split = {separator: sum(row.width > 1 for row in rows) for separator, rows in samples.items()}
    best = max(_SEPARATORS, key=lambda one: (any(map(pair_columns, samples[one][:6])), split[one]))
    rows = samples[best]
    if not rows or rows[0].width > 1 or any(map(pair_columns, rows[:6])):
        return best
    # A lone column is saved with no quotes around the other separators: `Il buono, il brutto, il cattivo`.
    if best == "\t":
        return _NO_SEPARATOR if split[best] == 1 and len(rows) > 2 else best
    return _NO_SEPARATOR if split[best] * 2 <= len(rows) and not re.search(rf"{best}\S", text) else best


def _sample(text: str, separator: str) -> list[Row]:
    rows: list[Row] = []
    # Under the wrong separator quotes need not pair up; under the right one the full read reports it.
    with suppress(ListFileError):
        rows.extend(islice(_rows(text, separator), _SAMPLE_ROWS))
    return rows


def _rows(text: str, separator: str) -> Iterator[Row]:
    # The sentinel line is swallowed by a cell whose quote is never closed, and stands alone otherwise.
    reader = csv.reader(io.StringIO(text + "\n\x01"), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for values in reader:
            if values == ["\x01"]:
                return
            if values and values[-1].endswith("\x01"):
                raise ListFileError("broken_quotes", line=line)
            if any(values) and (row := row_of(line, [value and tidy(_GUARD.sub("", value)) for value in values])).cells:
                yield row
            line = reader.line_num + 1
    except csv.Error:
        # The one thing that the lenient reader refuses is a cell of more than 128 KiB.
        start = text.split("\n")[line - 1]
        if '"' in start:
            raise ListFileError("broken_quotes", line=line) from None
        raise ListFileError("text_too_long", line=line, text=start[:40], limit=MAX_TEXT_LENGTH) from None
