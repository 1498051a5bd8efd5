"""Judges answers against the red deck and against players' own lists (docs/referee.md)."""

from tavolata.referee.datafiles.rude import is_rude_name
from tavolata.referee.deck.loading import UnknownListError, catalogue, load_list, warm_up
from tavolata.referee.languages import DEFAULT_LANGUAGE, LANGUAGES, Language, UnknownLanguageError, language_pack
from tavolata.referee.listfiles.delimited import write_lists
from tavolata.referee.listfiles.ownlists import MAX_FILE_BYTES, ListFileError, OwnList, check_counts, check_lists
from tavolata.referee.listfiles.reading import read_lists
from tavolata.referee.matching.folding import bare
from tavolata.referee.matching.verdicts import Judgement, Kind, KnownAnswer, Level, ListInfo, Pack, Verdict
from tavolata.referee.wordlist import WordList, memory_for

__all__ = [
    "DEFAULT_LANGUAGE",
    "LANGUAGES",
    "MAX_FILE_BYTES",
    "Judgement",
    "Kind",
    "KnownAnswer",
    "Language",
    "Level",
    "ListFileError",
    "ListInfo",
    "OwnList",
    "Pack",
    "UnknownLanguageError",
    "UnknownListError",
    "Verdict",
    "WordList",
    "bare",
    "catalogue",
    "check_counts",
    "check_lists",
    "is_rude_name",
    "language_pack",
    "load_list",
    "memory_for",
    "read_lists",
    "warm_up",
    "write_lists",
]
