"""Orders the layouts that a sheet may have, and finds where its caption ends. A plain sheet has one layout."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tavolata.referee.listfiles.blocks import Line, are_titles, is_marked, is_set_off, lines_of, paragraphs_of
from tavolata.referee.listfiles.layouts import READERS, Sheet
from tavolata.referee.listfiles.ownlists import MAX_TEXT_LENGTH, Finding, Row
from tavolata.referee.listfiles.wording import may_be_title, names_file, pair_columns, sounds_like_title, stands_over

_SAMPLE_ROWS = 2000


class Guess(NamedTuple):
    sheet: Sheet
    caption: int
    layouts: list[str]
    one_list: str = ""
    """The layout that takes the caption for the title of all that follows."""

    def read(self, layout: str) -> Iterable[Finding]:
        body = self.sheet.below(self.caption)
        captioned = self.sheet.below(max(self.caption - 1, 0))
        if layout == self.one_list:
            rows = body.rows if names_file(body.rows[0].first.text) else captioned.rows
            return [(rows[0].joined, [row.joined for row in rows[1:]])]
        if layout in (self.layouts[0], "blocks"):
            return READERS[layout](body)
        if layout == "titles" and sounds_like_title(captioned.rows[0].first.text):
            return READERS[layout](captioned)
        return READERS[layout](body.below(1) if _has_heading(body.rows, layout) else body)


def guess_at(sheet: Sheet) -> Guess:
    caption = _caption_length(sheet)
    rows = sheet.rows[caption:_SAMPLE_ROWS]
    if not (lines := lines_of(rows)):
        return Guess(sheet, 0, ["blocks"])
    first, *others = _table_layouts(rows) if len(rows[0].cells) > 1 else _line_layouts(lines, bool(sheet.typed))
    is_one_column = all(not line.is_apart and len(line.cell.split()) == 1 for line in lines_of(sheet.rows[:1] + rows))
    is_doubtful = is_one_column or "rows" in others or "titles" in others
    if not caption or is_marked(lines) or not is_doubtful:
        return Guess(sheet, caption, [first, *others])
    if is_one_column and first == "blocks" and not lines[-1].bullet:
        first = "columns"
    one_list = "columns" if first == "blocks" else "blocks"
    return Guess(sheet, caption, [first, one_list, *others], one_list)


def _line_layouts(lines: list[Line], is_typed: bool) -> list[str]:
    texts, paragraphs = [line.cell.text for line in lines], paragraphs_of(lines)
    usual = ["blocks"] if is_typed else ["columns", "blocks"]
    if is_marked(lines):
        has_comments = re.fullmatch(".?#+[^#]+", "".join(text[0] for text in texts)) and not lines[-1].bullet
        return [*usual, "answers"] if has_comments and not may_be_title(texts[0].lstrip("# ")) else usual
    if len(lines) == 1 and (len(texts[0]) > MAX_TEXT_LENGTH or len(lines[0].cell.split()) > 4):
        return ["answers", "rows", "titles"]
    if len(paragraphs) == 1 and are_titles(lines):
        usual[-1] = "titles"
    if all(map(may_be_title, texts)) or all(_is_plain(part, is_alone=len(paragraphs) == 1) for part in paragraphs):
        return usual
    return [*usual, "titles", "answers", "columns", "rows"]


def _is_plain(paragraph: list[Line], *, is_alone: bool) -> bool:
    """Whether its first line, and no other, shows as a title. Words alone are enough only among several lists."""
    title, *rest = paragraph
    if not rest or names_file(title.cell.text) or any(may_be_title(line.cell.text) for line in rest if not line.bullet):
        return False
    if is_alone:
        return is_set_off(title, rest[0]) and not rest[0].is_apart
    return is_set_off(title, rest[0]) or may_be_title(title.cell.text)


def _table_layouts(rows: list[Row]) -> list[str]:
    header, *body = rows
    if pair_columns(header):
        return ["pairs"]
    heads = [cell.text for cell in header.cells.values()]
    firsts = [row.first.text for row in rows if min(row.cells) == min(header.cells)]
    repeats = len(firsts) - len(set(firsts)) if len(heads) == 2 else 0
    if repeats and (firsts[0] == firsts[1] or repeats * 2 >= len(firsts)):
        return ["pairs", "columns"]
    below = [cell.text for row in body for cell in row.cells.values()]
    if sum(map(may_be_title, below)) * 2 > len(below):
        return ["columns", "titles", "rows"]
    last = (below or heads)[-1]
    has_titles = all(may_be_title(head) or (" " in head and stands_over(head, last)) for head in heads[1:])
    has_answers = len(firsts) > 1 and all(stands_over(head, firsts[1]) for head in heads)
    if (has_titles or has_answers) and not repeats:
        return ["columns"]
    return ["columns", "rows", "pairs" if len(heads) == 2 and body else "answers"]


def _has_heading(rows: list[Row], layout: str) -> bool:
    """Whether a line that the likeliest layout takes for a title is only a caption in this one."""
    if len(rows) < 2 or len(rows[0].cells) > 1:
        return False
    top, second = rows[0].first.text, rows[1].first.text
    is_apart = rows[1].line > rows[0].line + 1
    if layout == "answers":
        return names_file(top) or (is_apart and (stands_over(top, second) or second.startswith("#")))
    is_over_title = may_be_title(second) or names_file(second)
    return is_over_title and not may_be_title(top) and (is_apart or names_file(top))


def _caption_length(sheet: Sheet) -> int:
    """How many rows stand above the lists. There are at most five, and in typed text one."""
    rows = sheet.rows[:7]
    texts = [row.first.text for row in rows]
    if headers := [*filter(pair_columns, rows)] or [row for row in rows if len(row.cells) > 1]:
        place = rows.index(headers[0])
        # `Animali,` over `cane,mela` is no caption over two titles: it is a column that lacks its title.
        is_close = headers[0].line == rows[place - 1].line + 1 and headers[0].width <= rows[place - 1].width
        is_title = (sounds_like_title(texts[0]) or stands_over(texts[0], texts[place])) and not names_file(texts[0])
        has_titles = any(may_be_title(cell.text) for cell in headers[0].cells.values()) or pair_columns(headers[0])
        has_answers = any(stands_over(texts[place], text) for text in texts[place + 1 : place + 2])
        return 0 if is_close and is_title and not (has_titles or has_answers) else place
    if len(lines := lines_of(rows)) < 2:
        return 0
    is_apart, texts = lines[1].is_apart, [line.cell.text for line in lines] if sheet.typed else texts
    if sheet.typed and ":" in texts[0]:
        return is_apart and names_file(texts[0]) and (is_marked(lines[1:2]) or may_be_title(texts[1]))
    if sheet.typed:
        return _is_caption(*texts) and (is_apart or may_be_title(texts[1]))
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
