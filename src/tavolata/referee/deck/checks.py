"""What every list of the deck must satisfy (docs/list-format.md)."""

from collections.abc import Iterator
from string import ascii_uppercase

from tavolata.referee.datafiles.lexicon import load_lexicon
from tavolata.referee.datafiles.lists import read_file
from tavolata.referee.datafiles.parsing import DeckFileError
from tavolata.referee.deck.loading import read_with_includes
from tavolata.referee.languages import Language, language_pack
from tavolata.referee.matching.entries import DeckFile
from tavolata.referee.matching.folding import fold, words_of
from tavolata.referee.matching.form import Form
from tavolata.referee.matching.frequency import zipf
from tavolata.referee.wordlist import WordList

_LONGEST_TITLE = 48
_FEWEST_FOR_BOTS = 40


def faults(lang: Language, list_id: str) -> list[str]:
    """What is wrong with a list, in words for its writer."""
    try:
        files = read_with_includes(lang, list_id)
    except DeckFileError as error:
        return [str(error)]
    words = WordList(lang, files)
    own = files[0]
    return [*_header_faults(own), *_kind_faults(lang, own), *_answer_faults(own, words), *_bot_faults(own, words)]


def unknown_words(lang: Language, list_id: str) -> list[str]:
    """The answers with a word that wordfreq has never met: the likeliest to be misspelt or invented."""
    names = (name for entry in read_file(lang, list_id).entries for name in entry.names)
    return [name for name in names if _has_unknown_word(name, lang)]


def _has_unknown_word(name: str, lang: Language) -> bool:
    return any(word.isalpha() and not zipf(word, lang) for word in words_of(fold(name)))


def _header_faults(file: DeckFile) -> Iterator[str]:
    header = file.header
    if not 0 < len(header.title) <= _LONGEST_TITLE:
        yield f"the title must have 1 to {_LONGEST_TITLE} characters"
    if not header.emoji:
        yield "the header has no emoji"
    if not header.source:
        yield "the header has no source"
    if (header.kind == "form") != bool(header.pattern or header.rhyme):
        yield "form lists, and only those, have a pattern or a rhyme"


def _kind_faults(lang: Language, file: DeckFile) -> Iterator[str]:
    header = file.header
    named = (*header.takes, *header.may, *header.cannot)
    for name in named:
        if not load_lexicon(lang).named([name]):
            yield f"the lexicon has no kind or group {name!r}"
    if named and header.kind in ("closed", "form"):
        yield "closed and form lists name no kinds"


def _answer_faults(file: DeckFile, words: WordList) -> Iterator[str]:
    form = Form(file, language_pack(words.lang))
    line_of: dict[str, str] = {}
    for entry in file.entries:
        line = " | ".join(entry.names)
        for name in entry.names:
            judgement = words.judge(name)
            if entry.mark == "!":
                if judgement.verdict != "invalid":
                    yield f"{name!r} is marked wrong and judged {judgement.verdict}"
            elif judgement.verdict != "valid" or not judgement.letters:
                yield f"{name!r} cannot be played: {judgement.verdict}, {judgement.reason}"
            elif not form.matches("".join(words_of(fold(name)))):
                yield f"{name!r} does not fit the pattern"
            elif line_of.setdefault(fold(name), line) != line:
                yield f"{name!r} is on two lines: {line_of[fold(name)]!r} and {line!r}"


def _bot_faults(file: DeckFile, words: WordList) -> Iterator[str]:
    needed = 16 if file.header.level == "easy" else 12
    if len(words.initials) < needed:
        yield f"well-known answers need {needed} initials and have {len(words.initials)}: {''.join(words.initials)}"
    known = {answer.canonical for card in ascii_uppercase for answer in words.well_known(card)}
    if file.header.kind == "subjective" and len(known) < _FEWEST_FOR_BOTS:
        yield f"it has {len(known)} well-known answers of the {_FEWEST_FOR_BOTS} needed"
