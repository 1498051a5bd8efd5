"""The red deck: the list files that ship with the package."""

from functools import cache

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from tavolata.referee.datafiles.lexicon import load_lexicon, members
from tavolata.referee.datafiles.lists import list_paths, read_file
from tavolata.referee.datafiles.parsing import parse_header
from tavolata.referee.languages import Language
from tavolata.referee.matching.entries import DeckFile
from tavolata.referee.matching.folding import fold
from tavolata.referee.matching.frequency import zipf
from tavolata.referee.matching.once import once
from tavolata.referee.matching.verdicts import ListInfo
from tavolata.referee.wordlist import WordList


class UnknownListError(LookupError):
    """No list has this id. `suggestion` is the nearest id that exists."""

    def __init__(self, lang: Language, list_id: str, suggestion: str | None) -> None:
        hint = f" Did you mean {suggestion!r}?" if suggestion else ""
        super().__init__(f"There is no list {list_id!r} in language {lang!r}.{hint}")
        self.suggestion = suggestion


@cache
def catalogue(lang: Language) -> tuple[ListInfo, ...]:
    """Every list of the deck in this language, sorted by id."""
    lists = []
    for list_id, path in sorted(list_paths(lang).items()):
        with path.open(encoding="utf-8") as lines:
            header = parse_header(lines, f"{lang}/{list_id}")
        lists.append(ListInfo(list_id, header.title, header.level, header.kind, header.emoji, header.packs))
    return tuple(lists)


@once
def load_list(lang: Language, id: str) -> WordList:
    """The list with this id, read on first use and then shared."""
    if id not in list_paths(lang):
        raise UnknownListError(lang, id, _nearest_id(lang, id))
    return WordList(lang, read_with_includes(lang, id))


def warm_up(lang: Language) -> None:
    """Loads now what the first verdict on an unlisted answer would have to wait for."""
    catalogue(lang)
    load_lexicon(lang)
    zipf("", lang)


def read_with_includes(lang: Language, list_id: str) -> list[DeckFile]:
    """The list's file, then each file that it includes at any depth, then the kinds that these take, each once."""
    names, files = [list_id], []
    for name in names:
        file = read_file(lang, name)
        files.append(file)
        names += [included for included in file.header.include if included not in names]
    files.sort(key=lambda file: not file.is_for_bots)
    taken = load_lexicon(lang).named([kind for file in files for kind in file.header.takes])
    for name in dict.fromkeys(name for kind in taken for name in kind.lists if name not in names):
        files.append(replace(read_file(lang, name), is_for_bots=False))
    return files + [members(lang, kind) for kind in taken]


def _nearest_id(lang: Language, wanted: str) -> str | None:
    """Titles count too: someone who asks for `frutta` wants `fruit`."""
    ids = {fold(info.title): info.id for info in catalogue(lang)}
    ids |= {info.id: info.id for info in catalogue(lang)}
    nearest = process.extractOne(fold(wanted), list(ids), scorer=fuzz.ratio)
    return ids[nearest[0]] if nearest else None
