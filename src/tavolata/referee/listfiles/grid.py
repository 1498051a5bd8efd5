"""Finds the lists in rows of cells, from a CSV file or a sheet."""

from collections.abc import Iterable, Iterator

import msgspec

from tavolata.referee.listfiles.ownlists import Cell, Finding
from tavolata.referee.listfiles.titles import (
    is_caption,
    may_be_title,
    sounds_like_caption,
    sounds_like_title,
    stands_over,
)
from tavolata.referee.listfiles.vocabulary import ANSWER_HEADS, LIST_HEADS
from tavolata.referee.matching.folding import fold, tidy

_MOST_CAPTION_ROWS = 5


class Row(msgspec.Struct, frozen=True):
    """The cells that hold something, by column. `width` counts the empty ones too."""

    line: int
    cells: dict[int, Cell]
    width: int

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))


def row_of(line: int, values: Iterable[tuple[int, str]], width: int) -> Row:
    return Row(line, {column: Cell(text, line) for column, value in values if (text := tidy(value))}, width)


def pair_columns(row: Row) -> tuple[int, int] | None:
    """The columns headed `list` and `answer`, if this row heads them."""
    heads = {fold(cell.text[:20]).rstrip(":"): column for column, cell in row.cells.items()}
    lists = [column for head, column in heads.items() if head in LIST_HEADS]
    answers = [column for head, column in heads.items() if head in ANSWER_HEADS]
    return (lists[0], answers[0]) if lists and answers else None


def read_grid(rows: list[Row]) -> Iterator[Finding]:
    """`rows` holds no empty row."""
    for place, row in enumerate(rows[: _MOST_CAPTION_ROWS + 1]):
        if columns := pair_columns(row):
            return _read_pairs(rows[place + 1 :], *columns, header=row)
    return _read_columns(rows[_header_place(rows) :]) if rows else iter(())


def _read_pairs(rows: list[Row], list_column: int, answer_column: int, header: Row) -> Iterator[Finding]:
    title = None
    for row in rows:
        # People write a title once, or merge its cells, and leave the rows under it blank.
        title = row.cells.get(list_column, title)
        answer = row.cells.get(answer_column)
        stray = next((cell for column, cell in row.cells.items() if column not in header.cells), None)
        if stray:
            raise stray.refused("missing_title")
        if answer and not title:
            raise answer.refused("missing_title")
        if title:
            yield title, answer


def _read_columns(rows: list[Row]) -> Iterator[Finding]:
    header, *body = rows
    if len(header.cells) == 2:
        _refuse_headless_pairs(rows)
    for title in header.cells.values():
        yield title, None
    for row in body:
        for column, answer in row.cells.items():
            if column not in header.cells:
                raise answer.refused("missing_title")
            yield header.cells[column], answer


def _refuse_headless_pairs(rows: list[Row]) -> None:
    """A first column that repeats itself holds titles, one beside each answer, and lacks the header that says so."""
    column = min(rows[0].cells)
    texts = [row.cells[column].text for row in rows if column in row.cells]
    repeats = len(texts) - len(set(texts))
    if repeats and (texts[0] == texts[1] or repeats * 2 >= len(texts)):
        sample = texts[:20]
        commonest = max(sample, key=sample.count)
        raise Cell(commonest, rows[0].line).refused("missing_header")


def _header_place(rows: list[Row]) -> int:
    """Skips a caption: the rows of one cell above the first row of several."""
    place = next((place for place, row in enumerate(rows[: _MOST_CAPTION_ROWS + 1]) if len(row.cells) > 1), None)
    if place is None:
        return _single_header_place(rows)
    if place:
        above, header = rows[place - 1], rows[place]
        top = rows[0].first.text
        is_apart = header.line > above.line + 1 or above.width < header.width
        has_titles = any(may_be_title(cell.text) for cell in header.cells.values()) or any(
            stands_over(header.first.text, row.first.text) for row in rows[place + 1 : place + 2]
        )
        heads_answers = sounds_like_title(top) or stands_over(top, header.first.text)
        # `Animali,` over `cane,mela` is no caption over two titles: it is a column that lacks its title.
        if heads_answers and not (is_apart or has_titles or sounds_like_caption(top)):
            return 0
    return place


def _single_header_place(rows: list[Row]) -> int:
    """Over a lone column, a caption shows by its words, or by the gap under it and the title that follows."""
    place, texts = 0, [row.first.text for row in rows[: _MOST_CAPTION_ROWS + 2]]
    while place < len(texts) - 2 and is_caption(texts[place], texts[place + 1 :]):
        place += 1
    if place or len(rows) < 3:
        return place
    top, row, below = (row.first for row in rows[:3])
    if row.line == top.line + 1 or below.line > row.line + 1 or not row.text[0].isupper():
        return 0
    if sounds_like_title(top.text) and not sounds_like_title(row.text):
        return 0
    if below.text[0].islower() or sounds_like_title(row.text):
        return 1
    raise row.refused("ambiguous_caption")
