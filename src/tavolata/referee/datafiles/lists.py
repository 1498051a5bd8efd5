"""The list files of a language."""

from functools import cache
from pathlib import Path

from tavolata.referee.datafiles.parsing import DeckFileError, parse_entries, parse_header
from tavolata.referee.languages import Language, lists_folder
from tavolata.referee.matching.entries import DeckFile


@cache
def list_paths(lang: Language) -> dict[str, Path]:
    return {path.stem: path for path in lists_folder(lang).glob("*.txt")}


def read_file(lang: Language, name: str) -> DeckFile:
    path = lists_folder(lang) / f"{name}.txt"
    try:
        lines = iter(path.read_text(encoding="utf-8").splitlines())
    except FileNotFoundError:
        raise DeckFileError(f"{lang}/{name}: a list includes it, but there is no such file") from None
    header = parse_header(lines, f"{lang}/{name}")
    return DeckFile(header, tuple(parse_entries(lines)), is_for_bots=not name.startswith("facts/"))
