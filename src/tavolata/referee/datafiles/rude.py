"""The `rude.txt` of every language. People swear in each other's, so they are read as one."""

from collections.abc import Iterator
from functools import cache

from tavolata.referee.datafiles.parsing import meaningful
from tavolata.referee.languages import LANGUAGES, lists_folder
from tavolata.referee.matching.rudeness import Rudeness


def _entries() -> Iterator[tuple[str, str]]:
    for lang in LANGUAGES:
        path = lists_folder(lang).parent / "rude.txt"
        for line in meaningful(path.read_text(encoding="utf-8").splitlines()):
            mark = "" if line[0].isalpha() or line[0] == "*" else line[0]
            yield from ((mark, entry.strip()) for entry in line.removeprefix(mark).split(","))


@cache
def load_rudeness() -> Rudeness:
    return Rudeness(_entries())


def is_rude_name(name: str) -> bool:
    """Whether a person's name has a rude word that is nobody's real name."""
    return any(word.mark != "+" for word in load_rudeness().find(name))
