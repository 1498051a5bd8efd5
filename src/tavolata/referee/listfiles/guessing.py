"""Orders the layouts that a sheet may have, and finds where its caption ends. A plain sheet has one layout."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tavolata.referee.listfiles.blocks import are_titles, is_marked, is_set_off, lines_of, paragraphs_of
from tavolata.referee.listfiles.layouts import READERS, Sheet
from tavolata.referee.listfiles.ownlists import MAX_TEXT_LENGTH, Cell, Finding, Row
from tavolata.referee.listfiles.wording import may_be_title, names_file, pair_columns, sounds_like_title, stands_over


class Guess(NamedTuple):
    sheet: Sheet
    layouts: list[str]
    """The likeliest first."""
    caption: Row | None = None
    """One that may well be the title of all that follows. The second layout takes it so."""

    def read(self, layout: str) -> Iterator[Finding]:
        findings = READERS[layout](self.sheet)
        if self.caption and layout == self.layouts[1]:
            findings = ((self.caption.joined, row.joined) for row in self.sheet.rows)
        # Lines within a workbook's cell are one title, or several answers.
        for title, cell in findings:
            whole = Cell(title.text.replace("\n", " "), title.line)
            yield from ((whole, answer) for answer in (cell.split("\n") if cell and "\n" in cell.text else [cell]))


def guess_at(sheet: Sheet) -> Guess:
    length = _caption_length(sheet)
    body = sheet._replace(rows=sheet.rows[length:])
    if not body.has_words:
        return Guess(sheet, ["blocks"])
    layouts = _table_layouts(body.rows) if len(body.rows[0].cells) > 1 else _line_layouts(body)
    if not length or not {"rows", "answers"} & {*layouts}:
        return Guess(body, layouts)
    is_one_column = all(not line.is_apart and not line.cell.split()[1:] for line in lines_of(sheet.rows))
    first = "columns" if layouts[0] == "blocks" and is_one_column and not is_marked(lines_of(body.rows)) else layouts[0]
    return Guess(body, [first, "columns" if first == "blocks" else "blocks", *layouts[1:]], sheet.rows[length - 1])


def _line_layouts(sheet: Sheet) -> list[str]:
    lines = lines_of(sheet.rows)
    texts, paragraphs = [line.cell.text for line in lines], paragraphs_of(lines)
    usual = ["blocks"] if sheet.typed else ["columns", "blocks"]
    if is_marked(lines):
        has_comments = re.fullmatch(".?#+[^#]+", "".join(text[0] for text in texts)) and not lines[-1].bullet
        return [*usual, "answers"] if has_comments and not may_be_title(texts[0].lstrip("# ")) else usual
    if len(lines) == 1 and (len(texts[0]) > MAX_TEXT_LENGTH or len(lines[0].cell.split()) > 4):
        return ["answers", "rows", "titles"]
    if len(paragraphs) == 1 and are_titles(lines):
        usual[-1] = "titles"
    is_plain = all(len(part) > 1 and is_set_off(*part[:2]) for part in paragraphs) and not names_file(texts[0])
    # Words alone show titles only if every line is one, or every paragraph of several starts with one.
    starts = [part[0].cell.text for part in paragraphs if part[1:]] if paragraphs[1:] else []
    if is_plain or all(map(may_be_title, starts if len(starts) == len(paragraphs) else texts)):
        return usual
    has_runs = sum(len(line.cell.split()) > 1 for line in lines) * 2 > len(lines)
    return [*usual, "rows" if has_runs else "columns", "titles", "answers"]


def _table_layouts(rows: list[Row]) -> list[str]:
    header, *body = rows
    if pair_columns(header):
        return ["pairs"]
    heads = [cell.text for cell in header.cells.values()]
    below = [cell.text for row in body for cell in row.cells.values()]
    firsts = [row.first.text for row in rows if min(row.cells) == min(header.cells)]
    repeats = len(firsts) - len(set(firsts)) if len(heads) == 2 else 0
    if repeats and (firsts[0] == firsts[1] or repeats * 2 >= len(firsts)):
        return ["pairs", "columns"]
    if sum(map(may_be_title, below)) * 2 > len(below):
        return ["columns", "titles", "rows"]
    has_titles = all(
        may_be_title(head) or (" " in head and below and stands_over(head, below[-1])) for head in heads[1:]
    )
    has_answers = len(firsts) > 1 and all(stands_over(head, firsts[1]) for head in heads)
    if (has_titles or has_answers) and not repeats:
        return ["columns"]
    if heads[0][0].islower() and (len(heads) > 2 or not body):
        return ["columns", "rows", "answers"]
    return ["columns", "rows", "pairs"] if len(heads) == 2 else ["columns", "rows"]


def _caption_length(sheet: Sheet) -> int:
    """How many rows stand above the lists. There are at most five, and in typed text one."""
    rows = sheet.rows[:7]
    texts = [row.first.text for row in rows]
    if headers := [*filter(pair_columns, rows)] or [row for row in rows if len(row.cells) > 1]:
        place = rows.index(headers[0])
        # `Animali,` over `cane,mela` is no caption over two titles: it is a column that lacks its title.
        is_close = headers[0].line == rows[place - 1].line + 1 and headers[0].width <= rows[place - 1].width
        is_title = (sounds_like_title(texts[0]) or stands_over(texts[0], texts[place])) and not names_file(texts[0])
        return 0 if is_close and is_title and "rows" in _table_layouts(rows[place:]) else place
    is_apart = len(rows) > 1 and rows[1].line > rows[0].line + 1
    if sheet.typed:
        if len(rows) > 1 and ":" in texts[0]:
            return is_apart and names_file(texts[0]) and (is_marked(lines_of(rows[1:2])) or may_be_title(texts[1]))
        return len(rows) > 1 and _is_caption(*texts) and (is_apart or may_be_title(texts[1]))
    place = 0
    while place < len(texts) - 2 and _is_caption(*texts[place:]):
        place += 1
    if place or not is_apart or len(rows) < 3 or rows[2].line > rows[1].line + 1 or not texts[1][0].isupper():
        return place
    return sounds_like_title(texts[1]) or not sounds_like_title(texts[0])


def _is_caption(top: str, second: str, *rest: str) -> bool:
    """Whether the first of some lines is no title, since the title is the next. `Liste della spesa` may be one."""
    if names_file(top):
        return may_be_title(second) or not (sounds_like_title(top) or stands_over(top, second))
    return bool(rest) and not may_be_title(top) and may_be_title(second) and stands_over(second, rest[0])
