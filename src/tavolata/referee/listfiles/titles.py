"""What the wording of a line says about it, where the layout of a file leaves doubt."""

import re
from collections.abc import Sequence

from tavolata.referee.listfiles.ownlists import MAX_TEXT_LENGTH
from tavolata.referee.listfiles.vocabulary import CAPTION, CATEGORY, TITLE
from tavolata.referee.matching.folding import fold

BULLET = re.compile(r"(?:[-*+–—]|[0-9]{1,4}[.)]) |[•·◦▪‣\uf0b7] ?|-(?=\w)")


def sounds_like_title(text: str) -> bool:
    """Whether it has a word that many titles and few answers have: `Cose`, `things`."""
    return TITLE.search(fold(text[:MAX_TEXT_LENGTH])) is not None


def sounds_like_caption(text: str) -> bool:
    """Whether it names the file and not a list: `Le mie liste`, `# Exported: Monday`."""
    return CAPTION.search(fold(text[:MAX_TEXT_LENGTH])) is not None


def may_be_title(text: str) -> bool:
    """Also true of `Frutta`, which is as good an answer, and so counts only where the layout points the same way."""
    if sounds_like_title(text):
        return True
    is_category = CATEGORY.fullmatch(fold(text[:MAX_TEXT_LENGTH])) is not None
    return is_category and text[0].isupper()


def stands_over(top: str, below: str) -> bool:
    """Whether capitals alone set a title off from its answer: `Frutta` over `mela`."""
    return top[0].isupper() and below[0].islower() and not sounds_like_title(below)


def is_caption(top: str, below: Sequence[str]) -> bool:
    """Whether the first of some lines is no title, since the title is the next. `Liste della spesa` may be one."""
    if sounds_like_caption(top):
        return may_be_title(below[0]) or not (sounds_like_title(top) or stands_over(top, below[0]))
    return len(below) > 1 and not may_be_title(top) and may_be_title(below[0]) and stands_over(below[0], below[1])
