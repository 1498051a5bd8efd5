"""The words by which a file is read. A file does not say its language, so those of all languages count."""

import re

from tavolata.referee.languages import LANGUAGES, language_pack

_WORDS = [language_pack(lang).listfiles for lang in LANGUAGES]
_CAPTION_WORDS = "|".join(["crack list", "tavolata", *(words.CAPTION for words in _WORDS)])

LIST_HEADS = {head for words in _WORDS for head in words.LIST_HEADS}
ANSWER_HEADS = {head for words in _WORDS for head in words.ANSWER_HEADS}
TITLE = re.compile("|".join(words.TITLE for words in _WORDS))
CATEGORY = re.compile("|".join(words.CATEGORY for words in _WORDS))
CAPTION = re.compile(rf"\b(?:{_CAPTION_WORDS})\b|^# .*:")
NOTES_SHEET = re.compile("|".join(words.NOTES_SHEET for words in _WORDS), re.IGNORECASE)
