"""Each way in which rows of cells can hold lists. A line of typed text is a row of one cell."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tavolata.referee.listfiles.blocks import lines_of, read_blocks
from tavolata.referee.listfiles.delimited import read_rows
from tavolata.referee.listfiles.ownlists import MAX_TEXT_LENGTH, NO_TITLE, Cell, Finding, ListFileError, Row
from tavolata.referee.listfiles.wording import pair_columns
from tavolata.referee.matching.folding import tidy


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    typed: str = ""
    """The whole text, unless it is a table."""

    @property
    def entries(self) -> list[Cell]:
        if self.typed:
            return [line.cell for line in lines_of(self.rows)]
        return [part for row in self.rows for cell in row.cells.values() for part in cell.split("\n")]

    @property
    def grid(self) -> list[Row]:
        return [row for row in read_rows(self.typed) if row.line >= self.rows[0].line] or self.rows

    def below(self, count: int) -> "Sheet":
        return self._replace(rows=self.rows[count:])


def _answers(sheet: Sheet) -> Iterator[Finding]:
    comments = {row.line for row in sheet.rows if row.first.text.startswith("#")}
    answers = [cell for cell in sheet.entries if cell.line not in comments]
    # A comma on a few lines belongs to an answer: `Il buono, il brutto, il cattivo`.
    if sum(bool(re.search("[,;]", cell.text)) for cell in answers) * 2 >= len(answers):
        answers = [part for cell in answers for part in cell.split()]
    if answers:
        yield Cell(tidy(sheet.name[:MAX_TEXT_LENGTH]), 1), answers


def _columns(sheet: Sheet) -> Iterator[Finding]:
    header, *body = sheet.grid
    yield from ((title, []) for title in header.cells.values())
    for row in body:
        yield from ((header.cells.get(column, NO_TITLE), [cell]) for column, cell in row.cells.items())


def _pairs(sheet: Sheet) -> Iterator[Finding]:
    header, *body = rows = sheet.grid
    if len(header.cells) < 2:
        raise ListFileError("missing_header")
    titles, answers, *_ = pair_columns(header) or header.cells
    is_headless = not pair_columns(header) and any(row.first.text == header.first.text for row in body)
    title = NO_TITLE
    for row in rows if is_headless else body:
        # People write a title once, or merge its cells, and leave the rows under it blank.
        title = row.cells.get(titles, title)
        yield NO_TITLE, [cell for column, cell in row.cells.items() if column not in header.cells]
        yield title, [row.cells[answers]] if answers in row.cells else []


READERS: dict[str, Callable[[Sheet], Iterator[Finding]]] = {
    "blocks": lambda sheet: read_blocks(sheet.rows),
    "titles": lambda sheet: ((title, []) for title in sheet.entries),
    "answers": _answers,
    "columns": _columns,
    "rows": lambda sheet: ((row.first, [*row.cells.values()][1:]) for row in sheet.grid),
    "pairs": _pairs,
}
