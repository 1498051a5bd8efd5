"""Lists as people type them in a note or a message."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

import msgspec

from tavolata.referee.listfiles.ownlists import Cell, Finding
from tavolata.referee.listfiles.titles import (
    BULLET,
    is_caption,
    may_be_title,
    sounds_like_caption,
    sounds_like_title,
    stands_over,
)
from tavolata.referee.matching.folding import tidy

_RULE = re.compile(r"[-=_*#:,; ]*")


class _Line(msgspec.Struct, frozen=True):
    cell: Cell
    bullet: str
    block: int
    """Lines with no empty line between them share this number."""

    @property
    def is_numbered(self) -> bool:
        return self.bullet[:1].isdigit()


def read_text(text: str) -> Iterator[Finding]:
    lines = list(_lines(text))
    if len(lines) > 1 and _starts_with_caption(lines):
        del lines[0]
    if lines and lines[0].is_numbered and not all(line.is_numbered for line in lines):
        lines = [_as_heading(line) if line.is_numbered else line for line in lines]
    is_marked = any(_heading(line.cell) for line in lines[:6]) or (lines and _inline(lines[0].cell))
    return _with_runs_split(_read_marked(lines) if is_marked else _read_blocks(lines))


def _lines(text: str) -> Iterator[_Line]:
    block = 0
    for number, line in enumerate(map(tidy, text.split("\n")), 1):
        if not line:
            block += 1
        elif not _RULE.fullmatch(line):
            found = BULLET.match(line)
            bullet = found[0] if found else ""
            if rest := line.removeprefix(bullet):
                yield _Line(Cell(rest, number), bullet, block)


def _starts_with_caption(lines: list[_Line]) -> bool:
    top, below = lines[0].cell.text, [line.cell.text for line in lines[1:3]]
    is_apart = lines[1].block > lines[0].block
    if top.endswith(":") or _inline(lines[0].cell):
        is_marked = _heading(lines[1].cell) or _inline(lines[1].cell)
        return is_apart and sounds_like_caption(top) and bool(is_marked or may_be_title(below[0]))
    return is_caption(top, below) and (is_apart or may_be_title(below[0]))


def _as_heading(line: _Line) -> _Line:
    return line if ":" in line.cell.text else _Line(Cell(line.cell.text + ":", line.cell.line), "", line.block)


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
    return Cell(title.strip(), cell.line), _run_of(Cell(rest, cell.line))


def _run_of(cell: Cell) -> list[Cell]:
    parts = cell.text.split(";" if ";" in cell.text else ",")
    return [Cell(text, cell.line) for part in parts if (text := part.strip())]


def _with_runs_split(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Commas part the answers of a list that has them on every line. Elsewhere they belong to an answer."""
    for title, group in groupby(findings, key=lambda finding: finding[0]):
        answers = [answer for _, answer in group if answer]
        if all(answer.line != title.line and re.search("[,;]", answer.text) for answer in answers):
            answers = [part for answer in answers for part in _run_of(answer)]
        yield title, None
        yield from ((title, answer) for answer in answers)


def _read_marked(lines: list[_Line]) -> Iterator[Finding]:
    """Each title is marked by a colon or a `#`. What stands above the first is a caption."""
    title, is_open, block = None, False, None
    for line in lines:
        cell = line.cell
        starts_block = line.block != block
        block = line.block
        if heading := _heading(cell):
            title, is_open = heading, True
            yield title, None
        elif (inline := _inline(cell)) and (not is_open or _is_new_list(*inline, starts_block=starts_block)):
            title, answers = inline
            is_open = False
            yield from ((title, answer) for answer in answers)
        elif title and (is_open or line.bullet):
            yield title, cell
        elif title:
            raise cell.refused("ambiguous_title")
        elif cell is not lines[0].cell:
            raise cell.refused("missing_title")


def _is_new_list(title: Cell, answers: list[Cell], *, starts_block: bool) -> bool:
    """Under a title, a colon may be an answer's own (`Mission: Impossible`), so a new list must show two signs."""
    if not answers:
        return False
    signs = [starts_block, may_be_title(title.text), len(answers) > 1, answers[0].text[0].islower()]
    return sum(signs) >= 2


def _read_blocks(lines: list[_Line]) -> Iterator[Finding]:
    """With no marks, the first line of each paragraph is its title, unless the whole paragraph is titles."""
    for first, *rest in _paragraphs(lines):
        yield first.cell, None
        if rest and _are_titles(first, rest):
            yield from ((line.cell, None) for line in rest)
        else:
            yield from ((first.cell, line.cell) for line in rest)


def _paragraphs(lines: list[_Line]) -> list[list[_Line]]:
    """An empty line ends a paragraph, unless answers plainly go on after it."""
    paragraphs: list[list[_Line]] = []
    for _, group in groupby(lines, key=lambda line: line.block):
        block = list(group)
        if paragraphs and _goes_on(paragraphs[-1], block):
            paragraphs[-1] += block
        else:
            paragraphs.append(block)
    return paragraphs


def _goes_on(paragraph: list[_Line], block: list[_Line]) -> bool:
    title, first, text = paragraph[0], block[0], block[0].cell.text
    if (first.bullet and not title.bullet) or stands_over(title.cell.text, text):
        return True
    has_answers = any(line.bullet or stands_over(text, line.cell.text) for line in block[1:2])
    # Under a lone `Città`, `Roma` may be its first answer or the next title.
    if len(paragraph) == 1 and not (first.bullet or has_answers or may_be_title(text) or text.count(" ") > 1):
        raise first.cell.refused("ambiguous_title")
    return False


def _are_titles(first: _Line, rest: list[_Line]) -> bool:
    if not first.bullet and all(line.bullet for line in rest):
        return False
    like_titles = [line.cell for line in rest if sounds_like_title(line.cell.text)]
    if first.bullet or len(like_titles) * 2 >= len(rest):
        return True
    are_lower_case = sum(line.cell.text[0].islower() for line in rest) * 2 > len(rest)
    is_set_off = first.cell.text[0].isupper() and are_lower_case
    are_short = sum(line.cell.text.count(" ") < 2 for line in rest) * 2 > len(rest)
    if is_set_off or (are_short and len(like_titles) * 10 <= len(rest)):
        return False
    doubtful = like_titles[0] if like_titles else rest[0].cell
    raise doubtful.refused("ambiguous_title")
