"""Tells what kind of file a host has given, and reads it in each layout that it may have."""

import re
from contextlib import suppress
from pathlib import PurePath

import msgspec

from tavolata.decoding import text_of
from tavolata.referee.listfiles import ownlists
from tavolata.referee.listfiles.blocks import lines_of
from tavolata.referee.listfiles.delimited import looks_like_table, read_rows
from tavolata.referee.listfiles.guessing import Guess, guess_at
from tavolata.referee.listfiles.layouts import READERS, Sheet
from tavolata.referee.listfiles.ownlists import MAX_FILE_BYTES, ListFileError, OwnList, gather, row_of
from tavolata.referee.listfiles.workbook import WORKBOOK_STARTS, read_workbook
from tavolata.referee.matching.folding import tidy

_OTHER_FORMATS = re.compile(r"\A\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html)|[\x00-\x08\x0e-\x1a]", re.IGNORECASE)
# Left by copying from a chat or a terminal: the fence of a code block, colour codes, a byte order mark.
_WRAPPING = re.compile(r"^\ufeff?```\w*[ \t]*$|\x1b\[[0-9;]*m|\ufeff", re.MULTILINE)


class Reading(list[OwnList]):
    """A file's lists, with the `layout` that gave them and the `other_layouts` that its author may have meant."""

    def __init__(self, lists: list[OwnList], layout: str = "blocks", other_layouts: tuple[str, ...] = ()) -> None:
        super().__init__(lists)
        self.layout, self.other_layouts = layout, other_layouts


def read_lists(data: bytes, filename: str = "", layout: str | None = None) -> Reading:
    """The lists in a text, CSV, JSON or xlsx file (docs/own-lists.md). Pasted text has no file name.

    Raises `ListFileError`, and nothing else, whatever the bytes are.
    """
    if layout and layout not in READERS:
        raise ListFileError("unknown_layout", layouts=", ".join(READERS))
    if len(data) > MAX_FILE_BYTES:
        raise ListFileError("too_large", limit=MAX_FILE_BYTES // 1024)
    name = PurePath(filename).stem
    if data.startswith(WORKBOOK_STARTS):
        tabs = read_workbook(data)
        reading = _read_sheets([Sheet(tab if len(tabs) > 1 else name, rows) for tab, rows in tabs.items()], layout)
    elif re.match(r'\s*[\[{]\s*["{\[\]]', text := _text(data)):
        reading = _read_json(text, name, layout)
    elif filename.lower().endswith((".csv", ".tsv")) or looks_like_table(text):
        reading = _read_sheets([Sheet(name, read_rows(text))], layout)
    else:
        lines = [row_of(number, [line]) for number, line in enumerate(map(tidy, text.split("\n")), 1) if line]
        reading = _read_sheets([Sheet(name, lines, text)], layout)
    if not reading:
        raise ListFileError("empty")
    return reading


def _text(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        text = text_of(data).rstrip("\x00\x1a")
        if not (data.startswith((b"\x89PNG", b"%PDF")) or _OTHER_FORMATS.search(text)):
            return _WRAPPING.sub("", re.sub("\r{0,2}\n|[\r\u2028\u2029]", "\n", text))
    raise ListFileError("unsupported_format")


def _read_json(text: str, name: str, layout: str | None) -> Reading:
    try:
        items = msgspec.json.decode(text, type=list[str | OwnList])
    except (msgspec.DecodeError, RecursionError):
        raise ListFileError("unsupported_format") from None
    words = tuple(item for item in items if isinstance(item, str))
    if words and layout == "answers":
        return Reading(ownlists.check_lists([OwnList(name, words)]), "answers")
    lists = ownlists.check_lists(OwnList(item) if isinstance(item, str) else item for item in items)
    may_be_answers = words and words[0].islower() and name and not layout
    return Reading(lists, "titles" if words else "blocks", ("answers",) if may_be_answers else ())


def _read_sheets(sheets: list[Sheet], layout: str | None) -> Reading:
    ownlists.check_cells(sum(len(row.cells) for sheet in sheets for row in sheet.rows))
    guesses = [guess_at(sheet) for sheet in sheets if lines_of(sheet.rows)]
    if layout or not guesses:
        return Reading(_read(guesses, layout), layout or "blocks")
    plausible = [name for guess in guesses if guess.layouts[1:] for name in guess.layouts]
    try:
        lists = _read(guesses, None)
    except ListFileError as error:
        # Where a line fits under no title, the guess itself may be at fault.
        plausible += ["rows", "titles", "answers"] if error.code.endswith("_title") else []
        error.other_layouts = _others(guesses, plausible, [])
        raise
    return Reading(lists, (plausible or guesses[0].layouts)[0], _others(guesses, plausible, lists))


def _read(guesses: list[Guess], layout: str | None) -> list[OwnList]:
    """Among several sheets, one that is headed `list` and `answer` is read so whatever the layout."""
    taken = [(guess, None if guesses[1:] and guess.layouts == ["pairs"] else layout) for guess in guesses]
    return gather(finding for guess, name in taken for finding in guess.read(name or guess.layouts[0]))


def _others(guesses: list[Guess], layouts: list[str], taken: list[OwnList]) -> tuple[str, ...]:
    """Those that can read the sheets, and give other lists."""
    readings: dict[tuple[OwnList, ...], str] = {}
    for layout in dict.fromkeys(layouts):
        with suppress(ListFileError):
            readings.setdefault(tuple(_read(guesses, layout)), layout)
    return tuple(layout for lists, layout in readings.items() if lists and lists != tuple(taken))
