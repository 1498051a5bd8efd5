"""Lists as people type them in a note or a message."""

import re
from collections.abc import Iterator
from itertools import groupby

import msgspec

from tavolata.referee.folding import tidy
from tavolata.referee.listfiles.ownlists import Cell, Finding
from tavolata.referee.listfiles.titles import sounds_like_caption, sounds_like_title

_BULLET = re.compile(r"(?:[-*+–—]|[0-9]{1,4}[.)]) |[•·◦▪‣] ?|-(?=\w)")
_RULE = re.compile(r"[-=_*#:,; ]*")


class _Line(msgspec.Struct, frozen=True):
    cell: Cell
    has_bullet: bool
    block: int
    """Lines with no empty line between them share this number."""


def read_text(text: str) -> Iterator[Finding]:
    lines = list(_lines(text))
    if len(lines) > 1 and sounds_like_caption(lines[0].cell.text) and lines[1].block > lines[0].block:
        del lines[0]
    if any(_heading(line.cell) for line in lines[:6]) or (lines and _inline(lines[0].cell)):
        return _read_marked(lines)
    return _read_blocks(lines)


def _lines(text: str) -> Iterator[_Line]:
    block = 0
    for number, line in enumerate(map(tidy, text.split("\n")), 1):
        if not line:
            block += 1
        elif not _RULE.fullmatch(line):
            bullet = _BULLET.match(line)
            if rest := line[bullet.end() :] if bullet else line:
                yield _Line(Cell(rest, number), bullet is not None, block)


def _heading(cell: Cell) -> Cell | None:
    """The title in `Frutta:`, `# Frutta` or `**Frutta:**`."""
    text = cell.text.strip("* ")
    is_heading = text.endswith(":") or cell.text.startswith(("# ", "##", "**"))
    title = text.strip("#:* ")
    return Cell(title, cell.line) if is_heading and title else None


def _inline(cell: Cell) -> tuple[Cell, list[Cell]] | None:
    """`Frutta: mela, pera` as a title and its answers."""
    title, colon, rest = cell.text.partition(":")
    if not colon or not title:
        return None
    answers = [text for part in rest.split(";" if ";" in rest else ",") if (text := part.strip())]
    return Cell(title.strip(), cell.line), [Cell(text, cell.line) for text in answers]


def _read_marked(lines: list[_Line]) -> Iterator[Finding]:
    """Each title is marked by a colon or a `#`. What stands above the first is a caption."""
    title, is_open, block = None, False, None
    for line in lines:
        cell, starts_block, block = line.cell, line.block != block, line.block
        if heading := _heading(cell):
            title, is_open = heading, True
            yield title, None
        elif (inline := _inline(cell)) and (not is_open or _is_new_list(inline[1], starts_block=starts_block)):
            (title, answers), is_open = inline, False
            yield from ((title, answer) for answer in answers)
        elif title and (is_open or line.has_bullet):
            yield title, cell
        elif title:
            raise cell.refused("ambiguous_title")
        elif cell is not lines[0].cell:
            raise cell.refused("missing_title")


def _is_new_list(answers: list[Cell], *, starts_block: bool) -> bool:
    """Under a title, a colon may be an answer's own (`Mission: Impossible`), so a new list must show two signs."""
    return bool(answers) and starts_block + (len(answers) > 1) + answers[0].text[0].islower() >= 2


def _read_blocks(lines: list[_Line]) -> Iterator[Finding]:
    """With no marks, the first line of each block is its title, unless the whole block is titles."""
    for _, group in groupby(lines, key=lambda line: line.block):
        first, *rest = group
        yield first.cell, None
        if rest and _are_titles(first, rest):
            yield from ((line.cell, None) for line in rest)
        else:
            yield from ((first.cell, line.cell) for line in rest)


def _are_titles(first: _Line, rest: list[_Line]) -> bool:
    if not first.has_bullet and all(line.has_bullet for line in rest):
        return False
    like_titles = [line.cell for line in rest if sounds_like_title(line.cell.text)]
    if first.has_bullet or len(like_titles) * 2 >= len(rest):
        return True
    is_set_off = first.cell.text[0].isupper() and sum(line.cell.text[0].islower() for line in rest) * 2 > len(rest)
    are_short = sum(line.cell.text.count(" ") < 2 for line in rest) * 2 > len(rest)
    if is_set_off or (are_short and len(like_titles) * 10 <= len(rest)):
        return False
    raise (like_titles or [rest[0].cell])[0].refused("ambiguous_title")
