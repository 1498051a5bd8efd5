"""What the words of a line say about it. A file does not say its language, so those of all languages count."""

import re

from tavolata.referee.languages import LANGUAGES, language_pack
from tavolata.referee.listfiles.ownlists import MAX_TEXT_LENGTH, Row
from tavolata.referee.matching.folding import fold

WORDS = [language_pack(lang).listfiles for lang in LANGUAGES]
BULLET = re.compile(r"(?:[-*+–—]|[0-9]{1,4}[.)]) |[•·◦▪‣\uf0b7] ?|-(?=\w)")
_TITLE = re.compile("|".join(words.TITLE for words in WORDS))
_CATEGORY = re.compile("|".join(words.CATEGORY for words in WORDS))
_CAPTION = re.compile(rf"\b(?:crack list|tavolata|{'|'.join(words.CAPTION for words in WORDS)})\b|^# .*:")


def sounds_like_title(text: str) -> bool:
    """Whether it has a word that many titles and few answers have: `Cose`, `things`."""
    return _TITLE.search(fold(text[:MAX_TEXT_LENGTH])) is not None


def names_file(text: str) -> bool:
    """Whether it names the file and not a list: `Le mie liste`, `# Exported: Monday`."""
    return _CAPTION.search(fold(text[:MAX_TEXT_LENGTH])) is not None


def may_be_title(text: str) -> bool:
    """Also true of `Frutta`, which is as good an answer."""
    return sounds_like_title(text) or (text[0].isupper() and bool(_CATEGORY.fullmatch(fold(text[:MAX_TEXT_LENGTH]))))


def stands_over(top: str, below: str) -> bool:
    """Whether capitals alone set a title off from its answer: `Frutta` over `mela`."""
    return top[0].isupper() and below[0].islower() and not sounds_like_title(below)


def pair_columns(row: Row) -> tuple[int, int] | None:
    """The columns headed `list` and `answer`, if this row heads them."""
    heads = {fold(cell.text[:20]).rstrip(":"): column for column, cell in row.cells.items()}
    lists = [heads[head] for words in WORDS for head in words.LIST_HEADS & heads.keys()]
    answers = [heads[head] for words in WORDS for head in words.ANSWER_HEADS if head in heads]
    return (min(lists), answers[0]) if lists and answers else None
