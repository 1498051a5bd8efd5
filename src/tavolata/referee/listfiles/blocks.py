"""Titles, each with its answers, as people type them in a note or a message."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tavolata.referee.listfiles.ownlists import Cell, Finding, Row
from tavolata.referee.listfiles.wording import BULLET, may_be_title, sounds_like_title, stands_over


class Line(NamedTuple):
    cell: Cell
    bullet: str
    is_apart: bool


def lines_of(rows: list[Row]) -> list[Line]:
    lines = []
    for above, row in pairwise(rows[:1] + rows):
        bullet = found[0] if (found := BULLET.match(row.first.text)) else ""
        if (text := row.joined.text.removeprefix(bullet)).strip("-=_*#:,; "):
            lines.append(Line(Cell(text, row.line), bullet, is_apart=row.line > above.line + 1))
    numbered = [line.bullet[:1].isdigit() for line in lines]
    # Numbered lines over lines with no number are titles.
    for place, (cell, _, is_apart) in enumerate(lines if any(numbered[:1]) and not all(numbered) else []):
        if numbered[place] and ":" not in cell.text:
            lines[place] = Line(Cell(cell.text + ":", cell.line), "", is_apart)
    return lines


def read_blocks(rows: list[Row]) -> Iterator[Finding]:
    """Commas part the answers of a list that has them on every line. Elsewhere they belong to an answer."""
    read = _read_marked if is_marked(lines := lines_of(rows)) else _read_paragraphs
    for title, answers in read(lines):
        if all(answer.line != title.line and re.search("[,;]", answer.text) for answer in answers):
            answers = [part for answer in answers for part in answer.split()]
        yield title, answers


def is_marked(lines: list[Line]) -> bool:
    return any(_heading(line.cell) for line in lines[:6]) or any(_inline(line.cell) for line in lines[:1])


def _heading(cell: Cell) -> Cell | None:
    """The title in `Frutta:`, `# Frutta` or `**Frutta:**`."""
    is_heading = cell.text.strip("* ").endswith(":") or cell.text.startswith(("# ", "##", "**"))
    return Cell(title, cell.line) if is_heading and (title := cell.text.strip("#:* ")) else None


def _inline(cell: Cell) -> Finding | None:
    """`Frutta: mela, pera` as a title and its answers."""
    title, colon, rest = cell.text.partition(":")
    return (Cell(title.strip(), cell.line), Cell(rest.strip(), cell.line).split()) if colon and title else None


def _read_marked(lines: list[Line]) -> list[Finding]:
    """Each title is marked by a colon or a `#`. What stands above the first is a caption."""
    blocks: list[Finding] = []
    is_open = False
    for cell, bullet, is_apart in lines:
        if title := _heading(cell):
            blocks.append((title, []))
            is_open = True
        elif (inline := _inline(cell)) and (not is_open or _is_new_list(*inline, is_apart=is_apart)):
            blocks.append(inline)
            is_open = False
        elif blocks and (is_open or bullet):
            blocks[-1][1].append(cell)
        elif cell is not lines[0].cell:
            raise cell.refused("ambiguous_title" if blocks else "missing_title")
    return blocks


def _is_new_list(title: Cell, answers: list[Cell], *, is_apart: bool) -> bool:
    """Under a title, a colon may be an answer's own (`Mission: Impossible`), so a new list must show two signs."""
    signs = [is_apart, may_be_title(title.text), len(answers) > 1, any(one.text[0].islower() for one in answers[:1])]
    return bool(answers) and sum(signs) >= 2


def _read_paragraphs(lines: list[Line]) -> Iterator[Finding]:
    """The first line of each is its title. Among lists, a paragraph may also be titles with no answers."""
    for paragraph in (paragraphs := paragraphs_of(lines)):
        cells = [line.cell for line in paragraph]
        if len(paragraphs) > 1 and are_titles(paragraph):
            yield from ((title, []) for title in cells)
        elif cells:
            yield cells[0], cells[1:]


def paragraphs_of(lines: list[Line]) -> list[list[Line]]:
    """An empty line ends a paragraph, unless answers plainly go on after it."""
    paragraphs = [lines[:1]]
    for above, line, below in zip(lines, lines[1:], [*lines[2:], *lines[-1:]], strict=False):
        is_between_bullets = above.bullet and below.bullet and not line.bullet
        if is_between_bullets or (line.is_apart and not is_set_off(paragraphs[-1][0], line)):
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def is_set_off(title: Line, answer: Line) -> bool:
    return bool(answer.bullet and not title.bullet) or stands_over(title.cell.text, answer.cell.text)


def are_titles(paragraph: list[Line]) -> bool:
    first, *rest = paragraph
    if rest and not first.bullet and all(line.bullet for line in rest):
        return False
    return bool(first.bullet) or sum(sounds_like_title(line.cell.text) for line in rest) * 2 >= len(rest)
