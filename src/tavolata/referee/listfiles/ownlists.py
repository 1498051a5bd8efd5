"""Players' own lists: what they are, their limits, and why a file of them is refused."""

import re
from collections.abc import Iterable, Sequence

import msgspec

from tavolata.referee.matching.folding import fold, tidy

MAX_FILE_BYTES = 512 * 1024
MAX_UNPACKED_BYTES = 8 * 1024 * 1024
MAX_LISTS = 500
MAX_ANSWERS_PER_LIST = 5_000
MAX_ANSWERS = 20_000
MAX_TEXT_LENGTH = 80

_MESSAGES = {
    "empty": "The file holds no lists.",
    "too_large": "The file is larger than {limit} KiB.",
    "too_large_unpacked": "The workbook is too large. It must hold only the lists, and unpack to under {limit} MiB.",
    "too_many_lists": "The file holds more than {limit} lists.",
    "list_too_long": "The list “{title}” has more than {limit} answers.",
    "too_many_answers": "The file holds more than {limit} answers in all.",
    "text_too_long": "Line {line}: “{text}…” is longer than {limit} characters.",
    "unsupported_format": "This is not a text, CSV, JSON or xlsx file of lists. Save it as one of those.",
    "broken_workbook": "The workbook is damaged or has a password. Save it again as xlsx or CSV.",
    "broken_quotes": "Line {line}: a quotation mark is opened and never closed.",
    "missing_title": "Line {line}: “{text}” is under no title. Give its list a title.",
    "missing_header": "Pairs take two columns, such as “list” and “answer”.",
    "ambiguous_title": "Line {line}: “{text}” could be a title or an answer. Put a colon after each title.",
    "unknown_layout": "There is no such layout. The layouts are {layouts}.",
}


class OwnList(msgspec.Struct, frozen=True):
    title: str
    answers: tuple[str, ...] = ()


class ListFileError(ValueError):
    """A file of lists cannot be read. `code` is stable, and `detail` holds the values that its message shows."""

    other_layouts: tuple[str, ...] = ()

    def __init__(self, code: str, **detail: str | int) -> None:
        super().__init__(_MESSAGES[code].format(**detail))
        self.code = code
        self.detail = detail


class Cell(msgspec.Struct, frozen=True, gc=False):
    """A title or an answer, and the line or row where it stands."""

    text: str
    line: int

    def split(self, separator: str = "") -> list["Cell"]:
        """By default at semicolons, or else at commas. Never within brackets."""
        separator = separator or (";" if ";" in self.text else ",")
        if separator not in self.text:
            return [self] if self.text else []
        parts = re.findall(rf"(?:\([^()\n]{{0,80}}\)|[^{separator}])++", self.text)
        return [Cell(text, self.line) for part in parts if (text := part.strip())]

    def refused(self, code: str, **detail: int) -> ListFileError:
        return ListFileError(code, line=self.line, text=self.text[:40], **detail)


class Row(msgspec.Struct, frozen=True, gc=False):
    """The cells that hold something, by column. `width` counts the empty ones too."""

    line: int
    cells: dict[int, Cell]
    width: int

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    @property
    def joined(self) -> Cell:
        return Cell(", ".join(cell.text for cell in self.cells.values()), self.line)


def row_of(line: int, values: Sequence[str]) -> Row:
    return Row(line, {column: Cell(text, line) for column, text in enumerate(values) if text}, len(values))


# A title and some of its answers.
Finding = tuple[Cell, list[Cell]]
NO_TITLE = Cell("", 0)


def gather(findings: Iterable[Finding]) -> list[OwnList]:
    """Groups answers by title, drops repeats, and holds the lists to their limits."""
    lists: dict[str, tuple[str, dict[str, str]]] = {}
    for title, found in findings:
        if not title.text:
            if found:
                raise found[0].refused("missing_title")
            continue
        # Lines within a workbook's cell are one title, or several answers.
        cells = [part for cell in found for part in cell.split("\n")]
        if long := next((cell for cell in (title, *cells) if len(cell.text) > MAX_TEXT_LENGTH), None):
            raise long.refused("text_too_long", limit=MAX_TEXT_LENGTH)
        shown = title.text.replace("\n", " ")
        _, answers = lists.setdefault(fold(shown).rstrip(".: "), (shown, {}))
        for cell in cells:
            answers.setdefault(cell.text.casefold(), cell.text)
    gathered = [OwnList(title, tuple(answers.values())) for title, answers in lists.values()]
    check_counts(gathered)
    return gathered


def check_lists(lists: Iterable[OwnList]) -> list[OwnList]:
    """Lists that come already parsed, tidied and held to the same limits as those of a file.

    Raises `ListFileError`, whose `line` is then the place of the list, from 1.
    """
    check_counts(given := list(lists))
    checked = gather(_finding(own, place) for place, own in enumerate(given, 1))
    if sum(len(text.encode()) for own in checked for text in (own.title, *own.answers)) > MAX_FILE_BYTES:
        raise ListFileError("too_large", limit=MAX_FILE_BYTES // 1024)
    return checked


def check_counts(lists: Sequence[OwnList]) -> None:
    """The part of `check_lists` that reads no answer, and so takes no time. Repeats and blanks count."""
    if len(lists) > MAX_LISTS:
        raise ListFileError("too_many_lists", limit=MAX_LISTS)
    for own in lists:
        if len(own.answers) > MAX_ANSWERS_PER_LIST:
            raise ListFileError("list_too_long", title=tidy(own.title[:MAX_TEXT_LENGTH]), limit=MAX_ANSWERS_PER_LIST)
    if sum(len(own.answers) for own in lists) > MAX_ANSWERS:
        raise ListFileError("too_many_answers", limit=MAX_ANSWERS)


def check_cells(count: int) -> None:
    """A file's lines or cells may be titles and repeats too, but each takes time in every layout that is tried."""
    if count > 4 * MAX_ANSWERS:
        raise ListFileError("too_many_answers", limit=MAX_ANSWERS)


def _finding(own: OwnList, place: int) -> Finding:
    return Cell(tidy(own.title), place), [Cell(text, place) for text in map(tidy, own.answers) if text]
